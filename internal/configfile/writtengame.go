package configfile

import (
	"cmp"
	"errors"
	"io"
	"strings"

	"fivedice/internal/games"
	"fivedice/internal/registry"
)

const turnsKey = "turns"

// ReadWrittenGame reads a game that a person wrote down, and checks each move against the rules.
// docs/review.md has the format. name stands for the file in errors, which are of type [*Error].
func ReadWrittenGame(name string, r io.Reader) (*games.Written, error) {
	root, err := decodeWrittenGame(name, r)
	if err != nil {
		return nil, err
	}
	if players := root.field("strategies"); players != nil {
		return nil, players.errorf("this is an experiment, not a written game; " +
			"`fivedice replay --record` writes down one game of a run")
	}
	fields, err := root.fields("a written game", "game", "rules", "start", turnsKey)
	if err != nil {
		return nil, err
	}
	if fields["game"] == nil {
		return nil, root.errorf("a written game needs game: %s", strings.Join(gameNames(), " or game: "))
	}
	table, err := readEmptyTable(fields["game"], fields["rules"], Flags{})
	if err != nil {
		return nil, err
	}
	table, err = table.readStart(fields["start"], positionUse{needsScore: true})
	if err != nil {
		return nil, err
	}

	game := &games.Written{Game: table.Game}
	turnNodes := cmp.Or(fields[turnsKey], root.withKind(emptyNode)).elements()
	for _, n := range turnNodes {
		turn, err := readTurn(n, game)
		if err != nil {
			return nil, err
		}
		game.Turns = append(game.Turns, turn)
	}
	if err := game.Game.CheckTurns(game.Turns); err != nil {
		at := root
		if fault, isFault := errors.AsType[*registry.TurnError](err); isFault {
			at = nodeAtFault(turnNodes[fault.Turn-1], fault)
		}
		return nil, at.wrapError(err)
	}
	return game, nil
}

// decodeWrittenGame is decode, with the faults of a whole file put in the words of a game.
func decodeWrittenGame(name string, r io.Reader) (*node, error) {
	data, err := readUpTo(r, maxBytes)
	if err != nil {
		return nil, &Error{Source: name, Cause: err}
	}
	if len(data) > maxBytes {
		return nil, errorAt(name, noLine, "a written game has at most %d KiB", maxKiB)
	}
	root, err := decode(name, data)
	// In a file of this size, the only fault without a line is that there is nothing in it.
	if located, isLocated := errors.AsType[*Error](err); isLocated && located.Line == noLine {
		return nil, errorAt(name, noLine, "the file is empty; `fivedice review --help` shows how to write a game")
	}
	return root, err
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
	if err := game.Game.CheckTurns(game.Turns); err != nil {
		return nil, err
	}
	table := newTable(game.Game)
	root := mappingOf("game", newText(game.Game.Catalogue().Name))
	root.add("rules", table.rulesToNode())
	if table.start != nil {
		root.add("start", table.start)
	}
	writeTurn := func(turn registry.WrittenTurn) *node { return turnToNode(turn, game.Game.TurnKeys()) }
	root.add(turnsKey, newList(game.Turns, writeTurn))
	return root.encode(!withComments)
}
