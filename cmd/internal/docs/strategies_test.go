package docs

import (
	"fmt"
	"testing"

	"fivedice/strategies"
)

func catalogueOf(t *testing.T, game string) *strategies.Catalogue {
	t.Helper()
	for _, catalogue := range strategies.Catalogues() {
		if catalogue.Game == game {
			return catalogue
		}
	}
	t.Fatalf("there is no game %q", game)
	return nil
}

func habitCatalogue(game string) func(*testing.T) string {
	return func(t *testing.T) string {
		t.Helper()
		table := newMarkdownTable("Habit", "In words", "Rank of a move")
		for _, habit := range catalogueOf(t, game).Habits {
			usage := habit.Name
			if habit.Example != "" {
				usage += ": " + habit.Example
			}
			table.addRow(code(usage), habit.Help, habit.Rank)
		}
		return table.String()
	}
}

func variableCatalogue(game string) func(*testing.T) string {
	return func(t *testing.T) string {
		t.Helper()
		catalogue := catalogueOf(t, game)
		table := newMarkdownTable(catalogue.Title, "Of the move", "Meaning")
		for _, variable := range catalogue.Variables {
			ofMove := ""
			if variable.OfMove {
				ofMove = "yes"
			}
			table.addRow(code(variable.Name), ofMove, variable.Help)
		}
		return table.String()
	}
}

// tunedWeights lists the default weights of the player "weighted", which must be those that tune found.
func tunedWeights(t *testing.T) string {
	t.Helper()
	tuning := readTuning(t, "express-weighted")
	table := newMarkdownTable("Feature", "Points", "For")
	for _, feature := range catalogueOf(t, "express").Features {
		weight := fmt.Sprint(feature.Weight)
		best, tuned := tuning.Best[feature.Name]
		if tuned && string(best) != weight {
			t.Errorf("the default of %s is %s, but tune found %s", feature.Name, weight, best)
		}
		table.addRow(code(feature.Name), weight, feature.Help)
	}
	mean := estimate(tuning.Validation.Value, *tuning.Validation.CI95)
	return fmt.Sprintf("%s\nOn fresh dice it averages %s points.\n", table, mean)
}
