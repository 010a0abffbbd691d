package configfile

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"fivedice/internal/games"
	"fivedice/internal/registry"
	"fivedice/internal/written"
	"fivedice/sim/dice"
)

// This file reads and writes the keys of a written turn. It goes by the form of each value alone.
// Which keys a game has, and whether a move is legal, are for the game to say.

const (
	dieFaces    = 6
	dicePerRoll = 5
	// keepNothing is the keep that rerolls all five dice, and freeThrow the fifth die that marks nothing.
	keepNothing = "none"
	freeThrow   = "free"
)

var (
	// spacedRolls matches several rolls with only spaces between them, as in 12556 23455.
	spacedRolls = regexp.MustCompile(`^\d{5}(?: +\d{5})+$`)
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
	fields, err := n.fields("a turn", append(game.Game.TurnKeys(), written.PlayerKey)...)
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
	readSeat := func(n *node) (int, error) { return readPlayer(n, game.Seats) }
	readRollsAfterKeeps := func(n *node) ([]dice.Hand, error) { return readRolls(n, turn.Keeps) }
	readSumsOrPairs := func(n *node) (sums []int, err error) {
		sums, turn.Paired, err = readSums(n)
		return sums, err
	}
	if len(game.Seats) > 1 && fields[written.PlayerKey] == nil {
		return turn, n.errorf("this turn needs its player, as in player: %s", game.Seats[0].Name)
	}
	err = readKeys(fields,
		keyFor(written.PlayerKey, &turn.Seat, readSeat),
		keyFor("keeps", &turn.Keeps, readKeeps),
		keyFor("rolls", &turn.Rolls, readRollsAfterKeeps),
		keyFor("box", &turn.Box, readBox),
		keyFor("points", &turn.Points, readPoints),
		keyFor("dice", &turn.Dice, readThrow),
		keyFor("fifth", &turn.Fifth, readFifth),
		keyFor("sums", &turn.Sums, readSumsOrPairs),
		keyFor("stop", &turn.Stop, (*node).boolean))
	turn.Free = fields["fifth"] != nil && turn.Fifth == 0
	return turn, err
}

// readPlayer returns the index of the seat that a turn names.
func readPlayer(n *node, seats []written.Seat) (int, error) {
	name, err := readName(n)
	seat := seatNamed(seats, name)
	switch {
	case err != nil:
		return 0, err
	case seats[0].Name == "":
		return 0, n.errorf("list the players in their order above the turns, as in players: [Me, Rival]")
	case seat < 0:
		names := mapped(seats, func(seat written.Seat) string { return seat.Name })
		return 0, n.errorf("%s is not among the players, who are %s", n.describe(), strings.Join(names, ", "))
	}
	return seat, nil
}

func readPoints(n *node) (*int, error) {
	points, err := n.integer()
	return &points, err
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
func readRolls(n *node, keeps [][]int) ([]dice.Hand, error) {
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
		var hands []dice.Hand
		for _, roll := range rolls {
			hand, err := readRoll(roll, hands, keeps)
			if err != nil {
				return nil, err
			}
			hands = append(hands, hand)
		}
		return hands, nil
	}
	hand, err := n.hand()
	if err != nil {
		return nil, n.errorf("expected five dice for each roll, written together, as in rolls: [12556, 23455]")
	}
	return []dice.Hand{hand}, nil
}

// readRoll reads the roll that follows some earlier ones. Under five dice are those that were rolled again.
func readRoll(n *node, earlier []dice.Hand, keeps [][]int) (dice.Hand, error) {
	hand, err := n.hand()
	rolled, notDice := readKeep(n)
	if err == nil || notDice != nil || len(rolled) == 0 || len(rolled) == dicePerRoll {
		return hand, err
	}
	if len(earlier) == 0 {
		return 0, n.errorf("the roll %s has too few dice; a turn's first roll has five", n.describe())
	}
	before := earlier[len(earlier)-1].Faces()
	kept := before[len(rolled):]
	switch {
	case len(keeps) >= len(earlier):
		kept = keeps[len(earlier)-1]
	case before[0] != before[dicePerRoll-1]:
		// To assume a keep would be to make up the dice, and with them the score.
		return 0, n.errorf("the roll %s has only the dice that were rolled again, so keeps must say which were kept; "+
			"or write all five as they lay", n.describe())
	}
	if len(kept)+len(rolled) != dicePerRoll {
		return 0, n.errorf("the roll %s and the keep before it make %d dice, not five", n.describe(), len(kept)+len(rolled))
	}
	hand, err = dice.HandOf(slices.Concat(kept, rolled)...)
	return hand, n.wrapError(err)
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

// readSums reads two sums, or the pairs of dice that make them, as in [[1, 6], [4, 4]].
func readSums(n *node) (sums, paired []int, err error) {
	isNoPair := func(item *node) bool { return item.kind != listNode || len(item.items) != 2 }
	switch {
	case n.kind == scalarNode:
		n = n.withText(betweenSums.ReplaceAllString(normalize(n.text), "$1 $2"))
	case n.kind == listNode && !slices.ContainsFunc(n.items, isNoPair):
		for _, item := range n.items {
			pair, err := readEach(item.items, func(die *node) (int, error) { return die.integerBetween("a die", 1, dieFaces) })
			if err != nil {
				return nil, nil, err
			}
			sums = append(sums, pair[0]+pair[1])
			paired = append(paired, pair...)
		}
		return sums, paired, nil
	}
	sums, err = n.integers()
	return sums, nil, err
}

// turnToNode writes the keys for which a turn has a value.
func turnToNode(turn registry.WrittenTurn, player string) *node {
	n := newMapping()
	if player != "" {
		n.add(written.PlayerKey, newText(player))
	}
	if turn.Dice != nil {
		n.add("dice", handToNode(*turn.Dice))
	}
	if len(turn.Rolls) > 0 {
		n.add("rolls", newList(turn.Rolls, handToNode))
	}
	if len(turn.Keeps) > 0 {
		n.add("keeps", newList(turn.Keeps, facesToNode))
	}
	if turn.Box != "" {
		n.add("box", newText(turn.Box))
	}
	if turn.Points != nil {
		n.add("points", newInteger(*turn.Points))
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
