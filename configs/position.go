package configs

import (
	"slices"
	"strconv"
	"strings"

	"fivedice/sim/express"
	"fivedice/sim/yacht"
)

// boxAliases are the names that players of each game use.
var boxAliases = map[yacht.Box][]string{
	yacht.Ones: {"aces", "1s"}, yacht.Twos: {"deuces", "2s"}, yacht.Threes: {"treys", "3s"},
	yacht.Fours: {"4s"}, yacht.Fives: {"5s"}, yacht.Sixes: {"6s"},
	yacht.Choice:        {"chance"},
	yacht.OnePair:       {"pair", "1 pair"},
	yacht.TwoPairs:      {"two pair", "2 pairs", "2 pair"},
	yacht.ThreeOfAKind:  {"3 of a kind", "three of kind", "three kind"},
	yacht.FourOfAKind:   {"4 of a kind", "four of kind", "four kind", "four dice"},
	yacht.FullHouse:     {"house"},
	yacht.SmallStraight: {"little straight", "short straight", "low straight", "sm straight", "s. straight"},
	yacht.LargeStraight: {"big straight", "long straight", "high straight", "lg straight", "b. straight", "l. straight"},
	yacht.Yacht:         {"yahtzee", "yatzy", "five of a kind", "5 of a kind"},
}

func boxNames(boxes yacht.Boxes) []string { return strings.Split(boxes.String(), ",") }

func readBox(rules *yacht.Rules, n *node) (yacht.Box, error) {
	for box := range yacht.Yacht + 1 {
		if _, known := match(n.text, append([]string{box.String()}, boxAliases[box]...)); !known {
			continue
		}
		if !rules.Boxes().Has(box) {
			return 0, n.errorf("%s has no box %s", rules.Name(), box)
		}
		return box, nil
	}
	_, err := n.word("box", boxNames(rules.Boxes()))
	return 0, err
}

func readBoxes(rules *yacht.Rules, n *node) (boxes []yacht.Box, err error) {
	for _, item := range n.elements() {
		box, err := readBox(rules, item)
		if err != nil {
			return nil, err
		}
		if slices.Contains(boxes, box) {
			return nil, item.errorf("%s is listed twice", box)
		}
		boxes = append(boxes, box)
	}
	if len(boxes) == 0 {
		return nil, n.expected("a list of boxes")
	}
	return boxes, nil
}

func readYachtSheet(rules *yacht.Rules, n *node) (yacht.Sheet, error) {
	f, err := n.fields("a position", "open", "upper", "score", "yacht_made")
	open, upper, made := rules.Boxes(), 0, false
	read(&err, f["open"], &open, func(n *node) (yacht.Boxes, error) {
		if squash(n.text) == "all" {
			return rules.Boxes(), nil
		}
		boxes, err := readBoxes(rules, n)
		return yacht.BoxesOf(boxes...), err
	})
	read(&err, f["upper"], &upper, (*node).integer)
	read(&err, f["yacht_made"], &made, (*node).boolean)
	score := rules.LeastScore(upper, made)
	read(&err, f["score"], &score, (*node).integer)
	if err != nil {
		return yacht.Sheet{}, err
	}
	sheet, err := rules.Sheet(open, upper, score, made)
	return sheet, n.blame(err)
}

func readExpressSheet(rules *express.Rules, n *node) (express.Sheet, error) {
	f, err := n.fields("a position", "rows", "fifth")
	var rows [express.Rows]int
	var fifth [6]int
	if err == nil && f["rows"] != nil {
		err = readRows(f["rows"], rows[:])
	}
	if err == nil && f["fifth"] != nil {
		err = readByNumber(f["fifth"], "face", 1, fifth[:])
	}
	if err != nil {
		return express.Sheet{}, err
	}
	sheet, err := rules.Sheet(rows, fifth)
	return sheet, n.blame(err)
}

func readRows(n *node, rows []int) error {
	if isByNumber(n) {
		return readByNumber(n, "row", 2, rows)
	}
	numbers, err := n.integers()
	if err == nil && len(numbers) != len(rows) {
		return n.errorf("rows needs 11 numbers, for rows 2 to 12; it has %d", len(numbers))
	}
	copy(rows, numbers)
	return err
}

func isByNumber(n *node) bool { return n.kind == mapping || strings.Contains(plain(n.text), ":") }

// readByNumber reads {1: 7, 6: 5}, or 1:7,6:5, into values, whose first has the given number.
func readByNumber(n *node, what string, first int, values []int) error {
	keys, items := n.keys, n.items
	if n.kind != mapping {
		keys, items = n.elements(), nil
	}
	seen := map[int]bool{}
	for i, key := range keys {
		value := &node{}
		if items != nil {
			value = items[i]
		}
		if value.kind == empty {
			number, text, found := strings.Cut(plain(key.text), ":")
			if !found {
				return key.expected("a " + what + " and its number, as in 6:5")
			}
			key, value = key.like(number), key.like(text)
		}
		number, err := between("a "+what, first, first+len(values)-1)(key)
		if err == nil && seen[number] {
			err = key.errorf("%s %d is given twice", what, number)
		}
		if err != nil {
			return err
		}
		seen[number] = true
		if values[number-first], err = value.integer(); err != nil {
			return err
		}
	}
	return nil
}

func yachtSheetNode(sheet yacht.Sheet) *node {
	n := newMapping().set("open", textList(boxNames(sheet.Open())))
	n.set("upper", number(sheet.Upper())).set("score", number(sheet.Score()))
	return n.set("yacht_made", text(strconv.FormatBool(sheet.YachtMade())))
}

func expressSheetNode(sheet *express.Sheet) *node {
	var rows []int
	for sum := 2; sum <= 12; sum++ {
		rows = append(rows, sheet.Marks(sum))
	}
	fifth := newMapping()
	for face := 1; face <= 6; face++ {
		if sheet.InUse().Has(face) {
			fifth.set(strconv.Itoa(face), number(sheet.Fifth(face)))
		}
	}
	return newMapping().set("rows", numberList(rows)).set("fifth", fifth)
}
