package docs

import (
	"fmt"
	"strings"
	"testing"

	"fivedice/internal/configfile"
	"fivedice/internal/registry"
	"fivedice/sim"
	"fivedice/strategies"
)

// defaultPars lists the default weights of Yacht's "weighted" under each preset, and the exact means
// that it, greedy and optimal have there.
func defaultPars(t *testing.T) string {
	t.Helper()
	players := []string{"greedy", "weighted", "optimal"}
	catalogue := catalogueOf(t, "yacht")
	headings := []string{"Weight"}
	cells := map[string][]string{} // by the name of a weight or a player
	for _, preset := range catalogue.Presets {
		headings = append(headings, code(preset))
		text := fmt.Sprintf("{game: yacht, rules: %s, exact: true, strategies: [%s]}", preset, strings.Join(players, ", "))
		config := must(configfile.Read(preset, strings.NewReader(text), configfile.Flags{}))

		defaults := config.Game.Weights("weighted")
		for _, feature := range catalogue.Weights {
			cells[feature.Name] = append(cells[feature.Name], weightOrBlank(defaults, feature.Name))
		}
		for _, played := range withExactFigures(t, config).Strategies {
			cells[played.Name] = append(cells[played.Name], fmt.Sprintf("%.2f", *played.ExactMean))
		}
	}

	table := newMarkdownTable(headings...)
	for _, feature := range catalogue.Weights {
		table.addRow(append([]string{code(feature.Name)}, cells[feature.Name]...)...)
	}
	for _, player := range players {
		table.addRow(append([]string{"Exact mean of " + code(player)}, cells[player]...)...)
	}
	return table.String()
}

func weightOrBlank(features []registry.Weight, name string) string {
	for _, feature := range features {
		if feature.Name == name {
			return fmt.Sprint(feature.Default)
		}
	}
	return ""
}

// withExactFigures runs a config for its exact figures, which do not depend on the games played.
func withExactFigures(t *testing.T, config *configfile.Config) *sim.Summary {
	t.Helper()
	const games = 2
	experiment := must(config.Game.Experiment(t.Context(), must(config.Lineup()), strategies.Options{Games: games}))
	return must(sim.Run(t.Context(), experiment, config.Seed, games))
}
