package configfile

import (
	"cmp"
	"errors"
	"io"
	"slices"
	"strings"

	"fivedice/internal/games"
	"fivedice/internal/limits"
	"fivedice/internal/registry"
	"fivedice/internal/written"
)

const (
	playersKey = "players"
	turnsKey   = "turns"
)

// ReadWrittenGame reads a game that a person wrote down, and checks each move against the rules.
// docs/review.md has the format. name stands for the file in errors, which are of type [*Error].
func ReadWrittenGame(name string, r io.Reader) (*games.Written, error) {
	data, err := readUpTo(r, maxBytes)
	if err != nil {
		return nil, &Error{Source: name, Cause: err}
	}
	root, err := decode(name, data, "`fivedice review --help` shows how to write a game")
	if err != nil {
		return nil, err
	}
	if players := root.field("strategies"); players != nil {
		return nil, players.errorf("this is an experiment, not a written game; " +
			"`fivedice replay --record` writes down one game of a run")
	}
	fields, err := root.fields("a written game", "game", "rules", startKey, playersKey, turnsKey)
	if err != nil {
		return nil, err
	}
	table, err := readTable(root, fields, Flags{}, positionUse{needsScore: true})
	if err != nil {
		return nil, err
	}

	game, err := table.readSeats(fields[playersKey])
	if err != nil {
		return nil, err
	}
	turnNodes := cmp.Or(fields[turnsKey], root.withKind(emptyNode)).elements()
	for _, n := range turnNodes {
		turn, err := readTurn(n, game)
		if err != nil {
			return nil, err
		}
		game.Turns = append(game.Turns, turn)
	}
	if _, err := game.Follow(); err != nil {
		at := root
		if fault, isFault := errors.AsType[*registry.TurnError](err); isFault {
			at = nodeAtFault(turnNodes[fault.Turn-1], fault)
		}
		return nil, at.wrapError(err)
	}
	return game, nil
}

// readSeats returns a game without turns. A player without a start of its own has the table's.
func (t *Table) readSeats(players *node) (*games.Written, error) {
	game := &games.Written{Game: t.Game}
	common := written.Seat{Start: registry.Opponent{Position: t.Game.Position()}}
	if players == nil {
		game.Seats = []written.Seat{common}
		return game, nil
	}
	items := players.elements()
	if len(items) == 0 || len(items) > limits.MaxSeats {
		return nil, players.errorf("a game has 1 to %d players, not %d", limits.MaxSeats, len(items))
	}
	readStart := func(n *node) (registry.Opponent, error) {
		playing, finished, err := t.readOpponentStart(n)
		switch {
		case err != nil:
			return registry.Opponent{}, err
		case finished != nil:
			return *finished, nil
		}
		// Only the empty sheet leads to every player's.
		game.Game, err = games.Open(t.Game.Catalogue().Name, games.Keys{Preset: t.setup.Preset, HouseRules: t.setup.HouseRules})
		return registry.Opponent{Position: playing.Game.Position()}, n.wrapError(err)
	}
	for _, item := range items {
		seat := common
		entry := item
		if item.kind != mappingNode {
			entry = mappingOf("name", item)
		}
		err := entry.readMapping("a player", 1, keyFor("name", &seat.Name, readName), keyFor(startKey, &seat.Start, readStart))
		if err != nil {
			return nil, err
		}
		if seatNamed(game.Seats, seat.Name) >= 0 {
			return nil, item.errorf("two players are named %q", seat.Name)
		}
		game.Seats = append(game.Seats, seat)
	}
	if !slices.ContainsFunc(game.Seats, func(seat written.Seat) bool { return seat.Start.FinalScore == nil }) {
		return nil, players.errorf("every player has finished before the first turn")
	}
	return game, nil
}

// seatNamed returns the index of the seat with a name, in capitals or not, or -1.
func seatNamed(seats []written.Seat, name string) int {
	return slices.IndexFunc(seats, func(seat written.Seat) bool { return strings.EqualFold(normalize(seat.Name), normalize(name)) })
}

// nodeAtFault returns the smallest part of a turn that an error is about.
func nodeAtFault(turn *node, fault *registry.TurnError) *node {
	value := turn.field(fault.Key)
	switch {
	case fault.Key == "" || value == nil:
		return turn
	case value.kind == listNode && fault.Item >= 1 && fault.Item <= len(value.items):
		return value.items[fault.Item-1]
	}
	return value
}

// MarshalWrittenGame returns the file from which [ReadWrittenGame] reads the same game.
// It fails if the rules do not allow the game.
func MarshalWrittenGame(game *games.Written) ([]byte, error) {
	if _, err := game.Follow(); err != nil {
		return nil, err
	}
	table := newTable(game.Game)
	root := mappingOf("game", newText(game.Game.Catalogue().Name))
	root.add("rules", table.rulesToNode())
	seats := game.Players()
	seatToNode := func(seat written.Seat) *node {
		if seat.Start.IsEmptySheet() {
			return newText(seat.Name)
		}
		n := mappingOf("name", newText(seat.Name))
		n.add(startKey, table.ownStartToNode(&seat.Start))
		return n
	}
	if len(seats) > 1 || seats[0].Name != "" {
		root.add(playersKey, newList(seats, seatToNode))
	} else if !seats[0].Start.IsEmptySheet() {
		root.add(startKey, table.ownStartToNode(&seats[0].Start))
	}
	root.add(turnsKey, newList(game.Turns, func(turn registry.WrittenTurn) *node { return turnToNode(turn, seats[turn.Seat].Name) }))
	return root.encode(!withComments)
}
