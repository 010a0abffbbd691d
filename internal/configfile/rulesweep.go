package configfile

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// maxSettings is the most runs that a sweep of rules may make.
const maxSettings = 64

// RuleSweep is the vary at the top of a config. Its values are put in place of each $name in the rules,
// and the result is read like any other config.
type RuleSweep struct {
	// Variables names what is varied. Labels gives for each the rule that it alone sets, or else its name.
	Variables, Labels []string
	// Settings holds every combination of values. The last variable changes fastest.
	Settings []Setting

	// written holds the config's fields, with the flags taken into its rules.
	written map[string]*node
}

// Setting is one run of a [RuleSweep].
type Setting struct {
	// Values holds a value for each variable.
	Values []string
	// Config is the run's experiment.
	Config *Config
}

// WithoutRuleSweep passes on the result of reading a config, but refuses one that has a [RuleSweep].
func WithoutRuleSweep(c *Config, err error) (*Config, error) {
	if err == nil && c.RuleSweep != nil {
		return nil, c.RuleSweep.written["vary"].errorf("vary at the top makes a run for each setting of the rules, " +
			"which only `fivedice run` plays; give the rules one value each, as the config.yaml in a setting's subfolder does")
	}
	return c, err
}

// readRuleSweep reads and checks each setting of a config that has vary at its top.
func readRuleSweep(in input, root *node, fields map[string]*node, flags Flags) (*Config, error) {
	vary := fields["vary"]
	rules, err := rulesWithFlags(root, fields, flags)
	if err != nil {
		return nil, err
	}
	result := &RuleSweep{written: maps.Clone(fields)}
	result.written["rules"] = rules
	grid := &sweep{written: vary}
	read := func(name string, key, values *node) (Variable, error) {
		return readRuleVariable(name, key, values, fields, rules)
	}
	if err := grid.readVary(vary, "{b: [0, 35]}", read); err != nil {
		return nil, err
	}
	for _, variable := range grid.variables {
		result.Variables = append(result.Variables, variable.Name)
		result.Labels = append(result.Labels, ruleLabel(variable.Name, rules))
	}
	if grid.pointCount() > maxSettings {
		return nil, vary.errorf("vary makes more than %d settings of the rules; list fewer, or give a range a coarser step", maxSettings)
	}

	flags.Rules = ""
	flags.Set = nil
	for _, point := range grid.allPoints() {
		filled := maps.Clone(fields)
		filled["rules"] = grid.bindingAt(point).fill(rules, nil)
		config, err := readConfig(in, root, filled, flags)
		if fault, isInConfig := errors.AsType[*Error](err); isInConfig {
			fault.Cause = fmt.Errorf("%w (at %s = %s)", fault.Cause, strings.Join(result.Variables, ", "), strings.Join(point, ", "))
		}
		if err != nil {
			return nil, err
		}
		result.Settings = append(result.Settings, Setting{Values: point, Config: config})
	}
	whole := *result.Settings[0].Config
	whole.RuleSweep = result
	return &whole, nil
}

// rulesWithFlags returns a config's rules as keys and values, with those that flags give.
func rulesWithFlags(root *node, fields map[string]*node, flags Flags) (*node, error) {
	catalogue, err := readGame(fields["game"])
	if err != nil {
		return nil, err
	}
	byKey, err := readRuleFields(catalogue, fields["rules"], flags)
	rules := cmp.Or(fields["rules"], root).withKind(mappingNode)
	for _, key := range slices.Sorted(maps.Keys(byKey)) {
		rules.add(key, byKey[key])
	}
	return rules, err
}

// readRuleVariable reads one key of vary. rules is what the flags have left of those among the fields.
func readRuleVariable(name string, key, values *node, fields map[string]*node, rules *node) (Variable, error) {
	uses := cmp.Or(fields["rules"], newMapping()).countUses(name, nil)
	switch {
	case uses == 0:
		return Variable{}, key.errorf("vary at the top is for the rules, and they never use $%s; "+
			"write it as a rule's value, or move vary into a strategy", name)
	case rules.countUses(name, nil) < uses:
		return Variable{}, key.errorf("--set or --rules replaces a rule in which $%s stands; leave out the flag, or vary", name)
	}
	for _, part := range []string{"strategies", "opponents"} {
		for _, item := range cmp.Or(fields[part], newMapping().withKind(listNode)).elements() {
			own := cmp.Or(item.field("vary"), newMapping())
			if item.countUses(name, nil) > 0 && own.field(name) == nil && own.field("$"+name) == nil {
				return Variable{}, item.errorf("$%s is from the vary at the top, so it can stand only in rules", name)
			}
		}
	}
	return readVariable(name, values, true)
}

// ruleLabel returns the key of the rule whose whole value a variable is, or its name if it stands anywhere else.
func ruleLabel(name string, rules *node) string {
	i := slices.IndexFunc(rules.items, func(value *node) bool { return value.wholeVariable() == name })
	if i < 0 || rules.countUses(name, nil) > 1 {
		return name
	}
	return rules.keys[i].text
}

// restore turns the first setting, written out in full, into the whole sweep. The positions go back to how they
// were written, since what they leave out may follow from the rules.
func (s *RuleSweep) restore(config *node) {
	for i, key := range config.keys {
		switch key.text {
		case "rules", startKey:
			config.items[i] = cmp.Or(s.written[key.text], config.items[i])
		case "opponents":
			for j, written := range s.written[key.text].elements() {
				opponent := config.items[i].items[j]
				if at := slices.IndexFunc(opponent.keys, func(k *node) bool { return k.is(startKey) }); at >= 0 {
					opponent.items[at] = cmp.Or(written.field(startKey), opponent.items[at])
				}
			}
		}
	}
	config.add("vary", s.written["vary"])
}
