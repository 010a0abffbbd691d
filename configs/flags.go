package configs

import (
	"maps"
	"slices"
	"strings"

	"fivedice/sim/dice"
)

// Flags is what a command line lays over a config. Empty fields leave it alone.
// Values take the same forms as in a file.
type Flags struct {
	Games, Seed, Rules string
	// Set holds house rules as KEY=VALUE.
	Set []string
}

// NewTable reads a game, its rules and a position from flags. The position has the
// keys of a config's start; without any, the sheet is empty.
func NewTable(game string, flags Flags, position map[string]string) (*Table, error) {
	name, err := readGame(flagNode("the game", game))
	if err != nil {
		return nil, err
	}
	var start *node
	if len(position) > 0 {
		start = &node{kind: mapping, source: "the position"}
	}
	for _, key := range slices.Sorted(maps.Keys(position)) {
		flag := "--" + strings.ReplaceAll(key, "_", "-")
		start.keys, start.items = append(start.keys, flagNode(flag, key)), append(start.items, flagNode(flag, position[key]))
	}
	return readTable(name, nil, start, flags)
}

// Integer reads a flag's whole number, which must be from low to high.
func Integer(flag, text string, low, high int64) (int64, error) {
	return between("it", low, high)(flagNode(flag, text))
}

// Seed reads a flag's seed.
func Seed(flag, text string) (uint64, error) { return flagNode(flag, text).seed() }

// Range reads a flag's LOW..HIGH.
func Range(flag, text string) (low, high int, err error) {
	n := flagNode(flag, text)
	low, high, isSpan, err := n.span()
	if !isSpan {
		err = n.expected("LOW..HIGH")
	}
	return low, high, err
}

// Dice reads a flag's five dice: 1,2,5,5,6 or 12556.
func Dice(flag, text string) (dice.Hand, error) {
	n := flagNode(flag, text)
	if digits := plain(text); strings.Trim(digits, "0123456789") == "" {
		n = n.like(strings.Join(strings.Split(digits, ""), ","))
	} else if strings.Count(digits, "-") > 1 {
		n = n.like(strings.ReplaceAll(digits, "-", ","))
	}
	faces, err := n.integers()
	if err != nil {
		return 0, err
	}
	hand, err := dice.HandOf(faces...)
	return hand, n.blame(err)
}
