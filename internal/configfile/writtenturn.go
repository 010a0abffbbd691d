package configfile

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"fivedice/internal/games"
	"fivedice/internal/registry"
	"fivedice/sim/dice"
)

// This file reads and writes the keys of a written turn. It goes by the form of each value alone.
// Which keys a game has, and whether a move is legal, are for the game to say.

const (
	dieFaces = 6
	// keepNothing is the keep that rerolls all five dice, and freeThrow the fifth die that marks nothing.
	keepNothing = "none"
	freeThrow   = "free"
)

var (
	// spacedRolls matches several rolls with only spaces between them, as in 12556 23455.
	spacedRolls = regexp.MustCompile(`^\d{5}(?: +\d{5})+$`)
	// tooFewDice matches one to four dice side by side.
	tooFewDice = regexp.MustCompile(`^[1-6]{1,4}$`)
	// dashedFaces matches the likes of 2-3-4, and dashedPair those that might also be a range.
	dashedFaces = regexp.MustCompile(`^\d(?: ?- ?\d)+$`)
	dashedPair  = regexp.MustCompile(`^(\d) ?- ?(\d)$`)
	// betweenSums matches what may join two sums, as in 7 and 8. A dash here is never a range.
	betweenSums = regexp.MustCompile(`(\d) ?(?:and|&|/|-) ?(\d)`)
)

// readTurn reads one of a game's turns. A key without a value counts as left out.
func readTurn(n *node, game *games.Written) (registry.WrittenTurn, error) {
	var turn registry.WrittenTurn
	for i, key := range n.keys {
		if isNumber(key.text) && n.items[i].kind == emptyNode {
			return turn, key.errorf("a comma ends a value here, which leaves %s on its own; "+
				"put a list in square brackets, as in [7, 8]", key.describe())
		}
	}
	fields, err := n.fields("a turn", game.Game.TurnKeys()...)
	if err != nil {
		return turn, err
	}
	readBox := func(n *node) (string, error) {
		if isNumber(n.text) {
			return "", n.errorf("%s may be a face or the points; box takes the box's name, as in box: fives", n.text)
		}
		return readTerm(n, game.Game.Catalogue().Boxes)
	}
	readers := map[string]func(*node) error{
		"rolls": storeIn(&turn.Rolls, readRolls),
		"keeps": storeIn(&turn.Keeps, readKeeps),
		"box":   storeIn(&turn.Box, readBox),
		"dice":  storeIn(&turn.Dice, readThrow),
		"fifth": func(n *node) error { return readFifth(n, &turn) },
		"sums":  storeIn(&turn.Sums, readSums),
		"stop":  storeIn(&turn.Stop, (*node).boolean),
	}
	for _, key := range game.Game.TurnKeys() {
		value := fields[key]
		if value == nil || value.kind == emptyNode {
			continue
		}
		if err := readers[key](value); err != nil {
			return turn, err
		}
	}
	return turn, nil
}

// hand reads five dice, in any form that [Dice] takes or as a list.
func (n *node) hand() (dice.Hand, error) {
	switch {
	case n.kind == listNode && len(n.items) == 1:
		return n.items[0].hand()
	case n.kind == listNode:
		faces, err := n.integers()
		if err != nil {
			return 0, err
		}
		hand, err := dice.HandOf(faces...)
		return hand, n.wrapError(err)
	case !strings.ContainsAny(normalize(n.text), "0123456789"):
		return 0, n.expected("five dice, as in 12556")
	}
	hand, err := Dice(n.source, n.text)
	if located, isLocated := errors.AsType[*Error](err); isLocated {
		return 0, n.errorf("cannot read %s as five dice: %w", n.describe(), located.Cause)
	}
	return hand, err
}

func readThrow(n *node) (*dice.Hand, error) {
	hand, err := n.hand()
	return &hand, err
}

// readRolls reads a list of rolls, or a single roll without a list around it.
func readRolls(n *node) ([]dice.Hand, error) {
	var rolls []*node
	for _, item := range n.elements() {
		text := normalize(item.text)
		if !spacedRolls.MatchString(text) {
			rolls = append(rolls, item)
			continue
		}
		for roll := range strings.FieldsSeq(text) {
			rolls = append(rolls, item.withText(roll))
		}
	}
	isMoreThanADie := func(item *node) bool { return len(normalize(item.text)) != 1 }
	if len(rolls) == 0 || slices.ContainsFunc(rolls, isMoreThanADie) {
		return readEach(rolls, readRoll)
	}
	hand, err := n.hand()
	if err != nil {
		return nil, n.errorf("expected five dice for each roll, written together, as in rolls: [12556, 23455]")
	}
	return []dice.Hand{hand}, nil
}

// readRoll reads one roll. Someone who writes too few dice has most likely left out the kept ones.
func readRoll(n *node) (dice.Hand, error) {
	if tooFewDice.MatchString(normalize(n.text)) {
		return 0, n.errorf("the roll %s has too few dice; write all five as they lay, the kept ones included",
			n.describe())
	}
	return n.hand()
}

// readKeeps reads a list of keeps. So [5, 5] is two keeps of one die, and [55] one keep of two.
func readKeeps(n *node) ([][]int, error) { return readEach(n.elements(), readKeep) }

// readKeep reads some dice, as in 55, "5 5", 5-5 or [5, 5], or none at all.
func readKeep(n *node) ([]int, error) {
	text := normalize(n.text)
	saysNothing := n.isOneOf(keepNothing, "nothing") || slices.Contains([]string{"", "-", "0"}, text)
	switch {
	case n.kind == mappingNode:
		return nil, n.expected("the dice that were kept, as in 55")
	case n.kind == listNode:
		keeps, err := readEach(n.items, readKeep)
		return slices.Concat(keeps...), err
	case saysNothing:
		return nil, nil
	case mayBeRangeOrPair(text):
		return nil, n.errorf("%s may be two dice or a range; write the dice side by side, as in 234", n.describe())
	case dashedFaces.MatchString(text):
		text = strings.ReplaceAll(text, "-", "")
	}
	var faces []int
	for _, digit := range strings.Join(strings.Fields(listPunctuation.Replace(text)), "") {
		face := int(digit - '0')
		if face < 1 || face > dieFaces {
			return nil, n.expected("the dice that were kept, each from 1 to 6 as in 55, or " + keepNothing)
		}
		faces = append(faces, face)
	}
	const dicePerRoll = 5
	if len(faces) > dicePerRoll {
		return nil, n.errorf("a keep has at most %d dice, and %s has %d", dicePerRoll, n.describe(), len(faces))
	}
	return faces, nil
}

// mayBeRangeOrPair reports whether a text such as 2-4 gives other dice as a range than as two faces.
func mayBeRangeOrPair(text string) bool {
	ends := dashedPair.FindStringSubmatch(text)
	return ends != nil && ends[2][0] > ends[1][0]+1
}

// readFifth reads a face, or a word for a free throw, into a turn.
func readFifth(n *node, turn *registry.WrittenTurn) error {
	if n.isOneOf(freeThrow, "free throw", "none") || slices.Contains([]string{"-", "0"}, normalize(n.text)) {
		turn.Free = true
		return nil
	}
	face, err := n.integerBetween("the fifth die", 1, dieFaces)
	if err != nil {
		return n.expected("a fifth die from 1 to 6, or " + freeThrow)
	}
	turn.Fifth = face
	return nil
}

func readSums(n *node) ([]int, error) {
	switch {
	case n.kind == listNode && len(n.items) == 0:
		return nil, nil
	case n.kind == scalarNode:
		return n.withText(betweenSums.ReplaceAllString(normalize(n.text), "$1 $2")).integers()
	}
	return n.integers()
}

// turnToNode writes those of a game's keys for which a turn has a value.
func turnToNode(turn registry.WrittenTurn, keys []string) *node {
	values := map[string]*node{}
	if len(turn.Rolls) > 0 {
		values["rolls"] = newList(turn.Rolls, handToNode)
	}
	if len(turn.Keeps) > 0 {
		values["keeps"] = newList(turn.Keeps, facesToNode)
	}
	if turn.Box != "" {
		values["box"] = newText(turn.Box)
	}
	if turn.Dice != nil {
		values["dice"] = handToNode(*turn.Dice)
	}
	if turn.Free {
		values["fifth"] = newText(freeThrow)
	} else if turn.Fifth != 0 {
		values["fifth"] = newInteger(turn.Fifth)
	}
	if len(turn.Sums) > 0 {
		values["sums"] = newList(turn.Sums, newInteger)
	}
	if turn.Stop {
		values["stop"] = newBoolean(true)
	}

	n := newMapping()
	for _, key := range keys {
		if values[key] != nil {
			n.add(key, values[key])
		}
	}
	return n
}

func handToNode(hand dice.Hand) *node {
	faces := hand.Faces()
	return facesToNode(faces[:])
}

func facesToNode(faces []int) *node {
	if len(faces) == 0 {
		return newText(keepNothing)
	}
	var digits strings.Builder
	for _, face := range faces {
		digits.WriteString(strconv.Itoa(face))
	}
	return newText(digits.String())
}
