package configfile

import (
	"cmp"
	"errors"
	"io"

	"fivedice/internal/games"
	"fivedice/internal/registry"
)

const turnsKey = "turns"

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
	fields, err := root.fields("a written game", "game", "rules", "start", turnsKey)
	if err != nil {
		return nil, err
	}
	table, err := readTable(root, fields, Flags{}, positionUse{needsScore: true})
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
	root.add(turnsKey, newList(game.Turns, turnToNode))
	return root.encode(!withComments)
}
