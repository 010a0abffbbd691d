package configfile

import (
	"maps"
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
	maps.DeleteFunc(fields, func(_ string, value *node) bool { return value.kind == emptyNode })
	err = readKeys(fields,
		keyFor("rolls", &turn.Rolls, readRolls),
		keyFor("keeps", &turn.Keeps, readKeeps),
		keyFor("box", &turn.Box, readBox),
		keyFor("dice", &turn.Dice, readThrow),
		keyFor("fifth", &turn.Fifth, readFifth),
		keyFor("sums", &turn.Sums, readSums),
		keyFor("stop", &turn.Stop, (*node).boolean))
	turn.Free = fields["fifth"] != nil && turn.Fifth == 0
	return turn, err
}

// hand reads five dice: a list, or 1,2,5,5,6 or 1-2-5-5-6 or 12556.
func (n *node) hand() (dice.Hand, error) {
	text := normalize(n.text)
	switch {
	case n.kind == listNode && len(n.items) == 1:
		return n.items[0].hand()
	case n.kind == listNode:
	case !strings.ContainsAny(text, "0123456789"):
		return 0, n.expected("five dice, as in 12556")
	case strings.Trim(text, "0123456789") == "":
		n = n.withText(strings.Join(strings.Split(text, ""), ","))
	case strings.Count(text, "-") > 1: // With a single dash, the text is a range such as 1-5.
		n = n.withText(strings.ReplaceAll(text, "-", ","))
	}
	faces, err := n.integers()
	if err != nil {
		return 0, err
	}
	hand, err := dice.HandOf(faces...)
	return hand, n.wrapError(err)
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

// readFifth reads a face. For a word that says that the throw is free, it returns 0.
func readFifth(n *node) (int, error) {
	if n.isOneOf(freeThrow, "free throw", "none") || slices.Contains([]string{"-", "0"}, normalize(n.text)) {
		return 0, nil
	}
	face, err := n.integerBetween("the fifth die", 1, dieFaces)
	if err != nil {
		return 0, n.expected("a fifth die from 1 to 6, or " + freeThrow)
	}
	return face, nil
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

// turnToNode writes the keys for which a turn has a value.
func turnToNode(turn registry.WrittenTurn) *node {
	n := newMapping()
	if len(turn.Rolls) > 0 {
		n.add("rolls", newList(turn.Rolls, handToNode))
	}
	if len(turn.Keeps) > 0 {
		n.add("keeps", newList(turn.Keeps, facesToNode))
	}
	if turn.Box != "" {
		n.add("box", newText(turn.Box))
	}
	if turn.Dice != nil {
		n.add("dice", handToNode(*turn.Dice))
	}
	if turn.Free {
		n.add("fifth", newText(freeThrow))
	} else if turn.Fifth != 0 {
		n.add("fifth", newInteger(turn.Fifth))
	}
	if len(turn.Sums) > 0 {
		n.add("sums", newList(turn.Sums, newInteger))
	}
	if turn.Stop {
		n.add("stop", newBoolean(true))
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
	return newText(strings.Join(mapped(faces, strconv.Itoa), ""))
}
