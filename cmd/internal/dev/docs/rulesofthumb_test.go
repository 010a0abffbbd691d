package docs

import (
	"fmt"
	"regexp"
	"testing"
)

// ruleOfThumb captures a strategy's name, what it plays, and its one habit as the config has it.
var ruleOfThumb = regexp.MustCompile(`- name: (.*)\n +play: (.*)\n +habits:\n +- (.*["}])(?: +#[^"\n]*)?\n`)

// rulesOfThumb lists the rules of a built-in experiment, each with what it is worth over its base.
func rulesOfThumb(t *testing.T, experiment string, worth func(rule, base strategy) string) string {
	t.Helper()
	r := readRun(t, experiment)
	table := newMarkdownTable("A player says", "The habit", "Points")
	for _, found := range ruleOfThumb.FindAllStringSubmatch(readFile(t, project, "configs", experiment+".yaml"), -1) {
		sentence, base, habit := found[1], found[2], found[3]
		table.addRow(sentence, code(habit), worth(r.strategy(sentence), r.strategy(base)))
	}
	return table.String()
}

func yachtRulesOfThumb(t *testing.T) string {
	t.Helper()
	return rulesOfThumb(t, "yacht-rules-of-thumb", func(rule, base strategy) string {
		return fmt.Sprintf("%+.2f", rule.number("exact_mean")-base.number("exact_mean"))
	})
}

func expressRulesOfThumb(t *testing.T) string {
	t.Helper()
	return rulesOfThumb(t, "express-rules-of-thumb", func(rule, base strategy) string {
		return rule.effectInPoints() + " for " + code(base.name)
	})
}
