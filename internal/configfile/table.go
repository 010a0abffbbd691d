package configfile

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"fivedice/internal/games"
	"fivedice/internal/registry"
	"fivedice/internal/setting"
	"fivedice/internal/spelling"
	"fivedice/sim/yacht"
)

// Table is a game as it is set up before anyone sits down: its rules and its starting position.
// It must come from [NewTable], or from a [Config].
type Table struct {
	// Game builds players for these rules and this position, and gives advice on it.
	Game games.Game
	// Yacht holds the rules if the game is Yacht, and is otherwise nil. It is for reading:
	// a change to it does not reach Game. Game.RuleSet() is the way that works for any game.
	Yacht *yacht.Rules

	// start is the position as it is saved, with every key written out. It is nil for an empty sheet.
	start *node
	// setup has the rules and the keys of the position as they were given.
	setup games.Keys
}

const presetKey = "preset"

// NewTable sets up a game, such as "yacht" or "express", without a config. Of the flags it reads
// Rules and Set. position has the keys of a config's start, and values in the same forms, as in
// {"open": "fives, sixes", "upper": "40"}. Without any, the sheet is empty. A position that leaves out
// a key on which the play depends is refused.
func NewTable(game string, flags Flags, position map[string]string) (*Table, error) {
	table, err := readEmptyTable(newFlag("the game", game), nil, flags)
	if err != nil || len(position) == 0 {
		return table, err
	}
	return table.At(position, false)
}

// readTable reads the game, rules and start among the fields of a config or a written game.
func readTable(root *node, fields map[string]*node, flags Flags, use positionUse) (*Table, error) {
	if fields["game"] == nil {
		return nil, root.errorf("the file needs game: %s", strings.Join(gameNames(), " or game: "))
	}
	table, err := readEmptyTable(fields["game"], fields["rules"], flags)
	if err != nil || fields[startKey] == nil {
		return table, err
	}
	return table.readStart(fields[startKey], use)
}

// readEmptyTable returns the table of a game and its rules, which may be nil, with an empty sheet.
func readEmptyTable(game, rules *node, flags Flags) (*Table, error) {
	catalogue, err := readGame(game)
	if err != nil {
		return nil, err
	}
	ruleFields, err := readRuleFields(catalogue, rules, flags)
	if err != nil {
		return nil, err
	}
	setup, err := readRules(catalogue, ruleFields)
	if err != nil {
		return nil, err
	}
	return openTable(catalogue, setup, ruleFields, cmp.Or(rules, game))
}

// openTable returns the table of a setup. An error is laid at the field that it names, or else at the whole.
func openTable(catalogue *registry.Catalogue, setup games.Keys, fields map[string]*node, whole *node) (*Table, error) {
	game, err := games.Open(catalogue.Name, setup)
	if faulty, namesSetting := errors.AsType[*setting.Error](err); namesSetting {
		whole = cmp.Or(fields[faulty.Key], whole)
	}
	if err != nil {
		return nil, whole.wrapError(err)
	}
	table := newTable(game)
	table.setup = setup
	return table, nil
}

func newTable(game games.Game) *Table {
	table := &Table{Game: game}
	if position := game.Position(); position != nil {
		table.start = settingsToNode(position, game.Catalogue().PositionKeys)
	}
	table.Yacht, _ = game.RuleSet().(*yacht.Rules)
	return table
}

func gameNames() []string {
	return mapped(games.Catalogues(), func(catalogue *registry.Catalogue) string { return catalogue.Name })
}

// readGame reads a game's name or one of its aliases.
func readGame(n *node) (*registry.Catalogue, error) {
	catalogues := games.Catalogues()
	for _, catalogue := range catalogues {
		if n.is(catalogue.Name) || n.isOneOf(catalogue.Aliases...) {
			return catalogue, nil
		}
	}
	for _, catalogue := range catalogues {
		if preset, found := spelling.Find(n.text, catalogue.Presets); found {
			return nil, n.errorf("%s is a rule set of the game %s; name the game %[2]s and the rules %[1]s",
				preset, catalogue.Name)
		}
	}
	_, err := n.word("game", gameNames()) // This fails, and suggests the nearest.
	return nil, err
}

// readRuleFields returns the preset and the house rules by key: those of the config's rules,
// which may be nil, overridden by the flags.
func readRuleFields(catalogue *registry.Catalogue, rules *node, flags Flags) (map[string]*node, error) {
	fields := map[string]*node{}
	switch {
	case rules == nil:
	case rules.kind == mappingNode:
		keys := append([]string{presetKey}, settingKeys(catalogue.HouseRules)...)
		written, err := rules.fields("the rules", keys...)
		if err != nil {
			return nil, err
		}
		fields = written
	default:
		fields[presetKey] = rules
	}

	if flags.Rules != "" {
		fields[presetKey] = newFlag("--rules", flags.Rules)
	}
	overrides, err := readSetFlags(catalogue, flags.Set)
	if err != nil {
		return nil, err
	}
	maps.Copy(fields, overrides)
	return fields, nil
}

func houseRuleKeys(catalogue *registry.Catalogue) []string {
	return settingKeys(catalogue.HouseRules)
}

// readSetFlags splits each KEY=VALUE of the flag --set.
func readSetFlags(catalogue *registry.Catalogue, assignments []string) (map[string]*node, error) {
	fields := map[string]*node{}
	for _, assignment := range assignments {
		flag := newFlag("--set", assignment)
		typedKey, value, found := strings.Cut(normalize(assignment), "=")
		if !found {
			return nil, flag.expected("KEY=VALUE")
		}
		key, err := flag.withText(typedKey).wordOfGame("house rule", catalogue, houseRuleKeys)
		if err != nil {
			return nil, err
		}
		if fields[key] != nil {
			return nil, flag.errorf("%s is given twice", key)
		}
		fields[key] = flag.withText(value)
	}
	return fields, nil
}

// readRules returns a setup with the preset and the house rules. The default preset is the first.
func readRules(catalogue *registry.Catalogue, fields map[string]*node) (games.Keys, error) {
	readPreset := func(n *node) (string, error) {
		return n.word("rule set of "+catalogue.Name, catalogue.Presets)
	}
	preset, err := optional(fields[presetKey], catalogue.Presets[0], readPreset)
	if err != nil {
		return games.Keys{}, err
	}
	for _, info := range catalogue.HouseRules {
		presetLacksIt := info.OnlyPreset != "" && info.OnlyPreset != preset
		if presetLacksIt && fields[info.Key] != nil {
			return games.Keys{}, fields[info.Key].errorf("%s is a house rule of %s only, not of %s",
				info.Key, info.OnlyPreset, preset)
		}
	}
	houseRules, err := readSettings(fields, catalogue.HouseRules)
	return games.Keys{Preset: preset, HouseRules: houseRules}, err
}

// rulesToNode writes the preset, and the house rules that differ from it.
func (t *Table) rulesToNode() *node {
	rules := t.Game.RuleSet()
	houseRules := rules.HouseRules()
	if len(houseRules) == 0 {
		return newText(rules.Name())
	}
	n := mappingOf(presetKey, newText(rules.Name()))
	for _, key := range slices.Sorted(maps.Keys(houseRules)) {
		value := houseRules[key]
		if strings.Contains(value, ",") {
			n.add(key, newList(strings.Split(value, ","), newText))
		} else {
			n.add(key, newText(value))
		}
	}
	return n
}
