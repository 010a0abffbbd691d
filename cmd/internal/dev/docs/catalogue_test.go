package docs

import (
	"fmt"
	"strings"
	"testing"

	"fivedice/internal/registry"
	"fivedice/internal/setting"
	"fivedice/strategies"
)

func readyMadeStrategies(game string) func(*testing.T) string {
	return func(t *testing.T) string {
		t.Helper()
		catalogue := catalogueOf(t, game)
		var text strings.Builder
		for _, named := range catalogue.Strategies {
			fmt.Fprintf(&text, "- %s is %s: %s under %s.\n",
				code(named.Name), named.Help, code(named.Player), habitList(catalogue, named.Habits))
		}
		return text.String()
	}
}

func habitList(catalogue *registry.Catalogue, habits []strategies.Habit) string {
	var labels []string
	for _, habit := range habits {
		labels = append(labels, code(catalogue.Habit(habit.Name).Label(habit)))
	}
	return strings.Join(labels, ", ")
}

func houseRuleCatalogue(game string) func(*testing.T) string {
	return func(t *testing.T) string {
		t.Helper()
		table := newMarkdownTable("House rule", "Meaning", "Values")
		for _, rule := range catalogueOf(t, game).HouseRules {
			meaning := rule.Help
			if rule.OnlyPreset != "" {
				meaning += "; for " + code(rule.OnlyPreset) + " only"
			}
			table.addRow(code(rule.Key), meaning, allowedValues(t, rule))
		}
		return table.String()
	}
}

func allowedValues(t *testing.T, rule setting.Info) string {
	t.Helper()
	switch rule.Kind {
	case setting.Number:
		values := fmt.Sprintf("%d to %d", rule.Low, rule.High)
		for _, word := range rule.Vocabulary.Names() {
			values += ", " + code(word)
		}
		return values
	case setting.Numbered:
		return fmt.Sprintf("%d to %d for each %s", rule.Low, rule.High, rule.Index.Noun)
	case setting.Flag:
		return "`true`, `false`"
	case setting.Word, setting.Words:
		return code(strings.Join(rule.Vocabulary.Names(), "`, `"))
	}
	t.Fatalf("the house rule %s has no kind", rule.Key)
	return ""
}
