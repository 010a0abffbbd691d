package commands

import (
	"encoding/json"
	"os/exec"
	"slices"
	"testing"

	"fivedice/cmd/internal/store"
)

// BenchmarkYachtCard measures the time and peak memory of whole searches for eight rules on two cores, and the
// exact means of the cards that they find.
func BenchmarkYachtCard(b *testing.B) {
	program := buildProgram(b)
	for _, rules := range [][]string{{"clubhouse"}, {"yahtzee", "--set", "joker=free"}} {
		b.Run(rules[0], func(b *testing.B) {
			args := slices.Concat([]string{"discover", "yacht-card", "--habits", "8", "--json", "--rules"}, rules)
			command := exec.CommandContext(b.Context(), program, args...)
			command.Dir = b.TempDir()
			output, took := measure(b, command)

			var found store.Discovery
			check(b, json.Unmarshal(output, &found))
			var means []float64
			for _, list := range found.Lists {
				means = append(means, *list.ExactValue)
			}
			b.Logf("exact means by length %.2f; %v", means, took)
		})
	}
}
