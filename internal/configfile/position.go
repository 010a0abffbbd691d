package configfile

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"fivedice/internal/setting"
	yachtgame "fivedice/internal/yacht"
	"fivedice/sim/yacht"
)

// This file reads a position, and refuses one that leaves out something on which the answer depends.
// Only Yacht's can: in Express the score follows from the rows, and those must fit the fifth dice.

const (
	openKey      = "open"
	upperKey     = "upper"
	yachtMadeKey = "yacht_made"
)

// positionUse says how a position was typed, and what it is for.
type positionUse struct {
	// asFlags is true for the flags of advise, and false for keys in YAML.
	asFlags bool
	// needsScore is true if the score so far changes more than where the count begins.
	needsScore bool
}

// At returns the table under the same rules, at a position given as for [NewTable]. With forChance, the
// position must give its score too.
func (t *Table) At(position map[string]string, forChance bool) (*Table, error) {
	start := &node{kind: mappingNode, source: "the position"}
	for _, key := range slices.Sorted(maps.Keys(position)) {
		start.add(key, newFlag("--"+strings.ReplaceAll(key, "_", "-"), position[key]))
	}
	table, err := t.readStart(start, positionUse{asFlags: true, needsScore: forChance})
	if err != nil {
		return nil, err
	}
	return table, start.wrapError(table.checkScoreAddsUp())
}

// OpenBeside returns the boxes that are open beside those of the flag --filled, as [Table.At] takes them.
func (t *Table) OpenBeside(filled string) (string, error) {
	flag := newFlag("--filled", filled)
	catalogue := t.Game.Catalogue()
	if t.Yacht == nil {
		return "", flag.errorf("%s has no boxes", catalogue.Name)
	}
	open := t.Yacht.Boxes()
	if flag.is("none") {
		return open.String(), nil
	}
	names, err := readTerms(flag, catalogue.Boxes)
	if err != nil {
		return "", err
	}
	for _, name := range names {
		box := openBoxes(t.Yacht, map[string]setting.Value{openKey: {Words: []string{name}}})
		if box == 0 {
			return "", flag.errorf("the rules %s have no box %s", t.Yacht.Name(), name)
		}
		open &^= box
	}
	if open == 0 {
		return "", flag.errorf("every box is filled, so the game is over")
	}
	return open.String(), nil
}

// readStart returns the table under the same rules, at a position.
func (t *Table) readStart(start *node, use positionUse) (*Table, error) {
	fields, err := start.fields("a position", settingKeys(t.Game.Catalogue().PositionKeys)...)
	if err != nil {
		return nil, err
	}
	return t.readStartFields(start, fields, use)
}

func (t *Table) readStartFields(start *node, fields map[string]*node, use positionUse) (*Table, error) {
	catalogue := t.Game.Catalogue()
	given, err := readSettings(fields, catalogue.PositionKeys)
	if err != nil {
		return nil, err
	}
	if err := t.checkNothingIsMissing(given, use); err != nil {
		return nil, start.wrapError(err)
	}
	setup := t.setup
	setup.Position = given
	return openTable(catalogue, setup, fields, start)
}

// checkNothingIsMissing asks for each key that matters, is not given, and does not follow from the others.
func (t *Table) checkNothingIsMissing(given map[string]setting.Value, use positionUse) error {
	rules := t.Yacht
	if rules == nil {
		return nil
	}
	open := openBoxes(rules, given)
	if open.Len() < len(given[openKey].Words) {
		return nil // A box that the rules lack is the first thing to mend.
	}
	filled := rules.Boxes() &^ open
	upper, hasUpper := given[upperKey]
	score, hasScore := given[startScoreKey]
	_, hasYachtMade := given[yachtMadeKey]
	lacksUpper := !hasUpper && yachtgame.UpperMatters(rules, open)
	scoreFollows := filled == 0 || filled&^yacht.Upper == 0 && (hasUpper || lacksUpper)
	isTooLowForAYacht := hasScore && score.Number < rules.LeastScore(upper.Number, true)

	var missing, toType []string
	askFor := func(what, flag, key string) {
		missing = append(missing, what)
		if use.asFlags {
			toType = append(toType, flag)
		} else {
			toType = append(toType, key)
		}
	}
	if lacksUpper {
		askFor("the total of the upper boxes", "--upper N", "upper: N")
	}
	if use.needsScore && !hasScore && !scoreFollows {
		askFor("the score so far", "--score N", "score: N")
	}
	yachtMadeMatters := rules.ExtraYachtPoints > 0 && !open.Has(yacht.Yacht)
	if !hasYachtMade && yachtMadeMatters && !isTooLowForAYacht {
		askFor("whether the yacht box holds its points", "--yacht-made (or --yacht-made=false)", "yacht_made: true (or false)")
	}
	if missing == nil {
		return nil
	}
	return fmt.Errorf("the answer depends on %s; add %s", strings.Join(missing, " and on "), strings.Join(toType, " and "))
}

// openBoxes returns those of the rules' boxes that a position has open.
func openBoxes(rules *yacht.Rules, given map[string]setting.Value) yacht.Boxes {
	names, isGiven := given[openKey]
	var open yacht.Boxes
	for box := range rules.Boxes().All() {
		if !isGiven || slices.Contains(names.Words, box.String()) {
			open |= yacht.BoxesOf(box)
		}
	}
	return open
}

// checkScoreAddsUp refuses a score that falls between those that the filled boxes can make. It is for advice.
// A config's start is held only to the least and the most, so that every saved one opens.
func (t *Table) checkScoreAddsUp() error {
	given := t.setup.Position
	score, hasScore := given[startScoreKey]
	if t.Yacht == nil || !hasScore {
		return nil
	}
	open := openBoxes(t.Yacht, given)
	upper, hasUpper := given[upperKey]
	if !hasUpper && open&yacht.Upper != yacht.Upper {
		return nil // An upper total that is not known can make up the difference.
	}
	sheet, err := t.Yacht.Sheet(open, upper.Number, score.Number, given[yachtMadeKey].Flag)
	if err != nil {
		return err
	}
	return yachtgame.CheckScore(t.Yacht, sheet)
}

// checkScoreIsGiven asks for the start's score if it is to be set against a target or another start.
func (c *Config) checkScoreIsGiven(start *node) error {
	hasOwnStart := func(s strategy) bool { return s.Start != nil }
	playsForTarget := func(s strategy) bool { return s.Player == "target" }
	needsScore := c.Goal.Maximize == goalAtLeast || slices.ContainsFunc(c.opponents, hasOwnStart) ||
		slices.ContainsFunc(c.everyone(), playsForTarget)
	return start.wrapError(c.checkNothingIsMissing(c.setup.Position, positionUse{needsScore: needsScore}))
}
