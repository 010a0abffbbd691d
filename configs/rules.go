package configs

import (
	"maps"
	"slices"
	"strings"

	"fivedice/sim/express"
	"fivedice/sim/yacht"
	"fivedice/strategies"
)

// Table is a game, its rules and its starting position. One of Yacht and Express is set.
type Table struct {
	Game    strategies.Game
	Yacht   *yacht.Rules
	Express *express.Rules

	start *node // normalised; nil for an empty sheet
}

func readGame(n *node) (string, error) {
	if _, known := match(n.text, []string{"Can't Stop Express", "Solitaire Dice"}); known {
		return "express", nil
	}
	if preset, known := match(n.text, yacht.Presets()); known {
		return "", n.errorf("%s is a rule set of the game yacht; name the game yacht and the rules %[1]s", preset)
	}
	return n.word("game", []string{"yacht", "express"})
}

// readTable reads the game's rules and start, either of which may be absent.
func readTable(game string, rules, start *node, flags Flags) (*Table, error) {
	house, err := readRuleKeys(game, rules, flags)
	if err != nil {
		return nil, err
	}
	if game == "yacht" {
		return readYachtTable(house, start)
	}
	return readExpressTable(house, start)
}

// readRuleKeys lays the flags over the config's rules.
func readRuleKeys(game string, rules *node, flags Flags) (house map[string]*node, err error) {
	var keys []string
	for _, c := range strategies.Catalogues() {
		if c.Game == game {
			keys = c.HouseRules
		}
	}
	switch {
	case rules == nil:
		house = map[string]*node{}
	case rules.kind != mapping:
		house = map[string]*node{"preset": rules}
	default:
		if house, err = rules.fields("the rules", append([]string{"preset"}, keys...)...); err != nil {
			return nil, err
		}
	}
	if flags.Rules != "" {
		house["preset"] = flagNode("--rules", flags.Rules)
	}
	set := map[string]bool{}
	for _, setting := range flags.Set {
		key, value, found := strings.Cut(plain(setting), "=")
		if !found {
			return nil, flagNode("--set", setting).expected("KEY=VALUE")
		}
		if key, err = flagNode("--set", key).word("house rule of "+game, keys); err != nil {
			return nil, err
		}
		if house[key] = flagNode("--set", value); set[key] {
			return nil, house[key].errorf("%s is given twice", key)
		}
		set[key] = true
	}
	return house, nil
}

func readPreset(game string, n *node, presets []string) (string, error) {
	if n == nil {
		return presets[0], nil
	}
	return n.word("rule set of "+game, presets)
}

// applyHouseRules checks after each rule, so that a bad one is blamed on its own line.
func applyHouseRules(house map[string]*node, check func() error, apply func(key string, value *node, failure *error)) (err error) {
	for _, key := range slices.Sorted(maps.Keys(house)) {
		if apply(key, house[key], &err); err != nil {
			return err
		}
		if err := check(); err != nil {
			return house[key].blame(err)
		}
	}
	return nil
}

func readYachtTable(house map[string]*node, start *node) (*Table, error) {
	preset, err := readPreset("yacht", house["preset"], yacht.Presets())
	if err != nil {
		return nil, err
	}
	rules, _ := yacht.Preset(preset) // The name is one of its own.
	numbers := map[string]*int{"bonus": &rules.Bonus, "bonus_at": &rules.BonusAt, "rolls": &rules.Rolls, "yacht_points": &rules.YachtPoints}
	err = applyHouseRules(house, rules.Check, func(key string, value *node, failure *error) {
		switch {
		case numbers[key] != nil:
			read(failure, value, numbers[key], (*node).integer)
		case key == "joker" && preset != "yahtzee":
			*failure = value.errorf("only yahtzee has a joker, not %s", preset)
		case key == "joker":
			read(failure, value, (*string)(&rules.Joker), func(n *node) (string, error) { return n.word("joker", jokers) })
		}
	})
	t, sheet := &Table{Yacht: &rules}, rules.EmptySheet()
	read(&err, start, &sheet, func(n *node) (yacht.Sheet, error) { return readYachtSheet(&rules, n) })
	if err != nil {
		return nil, err
	}
	if sheet != rules.EmptySheet() {
		t.start = yachtSheetNode(sheet)
	}
	t.Game, err = strategies.Yacht(rules, sheet)
	return t, err
}

var jokers = []string{string(yacht.ForcedJoker), string(yacht.FreeJoker), string(yacht.NoJoker)}

func readExpressTable(house map[string]*node, start *node) (*Table, error) {
	preset, err := readPreset("express", house["preset"], express.Presets())
	if err != nil {
		return nil, err
	}
	rules, _ := express.Preset(preset) // The name is one of its own.
	err = applyHouseRules(house, rules.Check, func(key string, value *node, failure *error) {
		switch key {
		case "points":
			read(failure, value, &rules.Points, func(n *node) ([express.Rows]int, error) { return readPoints(n, rules.Points) })
		case "penalty":
			read(failure, value, &rules.Penalty, (*node).integer)
		case "track":
			read(failure, value, &rules.Track, (*node).integer)
		case "may_stop":
			read(failure, value, &rules.MayStop, (*node).boolean)
		}
	})
	t, sheet := &Table{Express: &rules}, express.Sheet{}
	read(&err, start, &sheet, func(n *node) (express.Sheet, error) { return readExpressSheet(&rules, n) })
	if err != nil {
		return nil, err
	}
	if sheet != (express.Sheet{}) {
		t.start = expressSheetNode(&sheet)
	}
	t.Game, err = strategies.Express(rules, sheet)
	return t, err
}

// readPoints reads all eleven rows, or the six from 2 to 7 to be mirrored, or some by their sums.
func readPoints(n *node, points [express.Rows]int) ([express.Rows]int, error) {
	if isByNumber(n) {
		err := readByNumber(n, "row", 2, points[:])
		return points, err
	}
	numbers, err := n.integers()
	switch {
	case err != nil:
		return points, err
	case len(numbers) == express.Rows/2+1:
		for i, value := range numbers {
			points[i], points[express.Rows-1-i] = value, value
		}
		return points, nil
	case len(numbers) != express.Rows:
		return points, n.errorf("points needs 11 numbers, for rows 2 to 12, or 6 for rows 2 to 7; it has %d", len(numbers))
	}
	return [express.Rows]int(numbers), nil
}

func (t *Table) rules() (preset string, house map[string]string) {
	if t.Yacht != nil {
		return t.Yacht.Name(), t.Yacht.HouseRules()
	}
	return t.Express.Name(), t.Express.HouseRules()
}
