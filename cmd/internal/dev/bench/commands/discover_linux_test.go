package commands

import (
	"encoding/json"
	"os/exec"
	"strconv"
	"testing"

	"fivedice/cmd/internal/store"
)

// BenchmarkDiscover measures the time and peak memory of whole searches for habits on two cores, and the
// strength of the lists that they find.
func BenchmarkDiscover(b *testing.B) {
	program := buildProgram(b)
	for _, search := range []struct {
		game   string
		habits int
	}{
		{game: "express", habits: 5},
		{game: "express", habits: 7},
		{game: "yacht", habits: 5},
	} {
		habits := strconv.Itoa(search.habits)
		b.Run(search.game+"-"+habits, func(b *testing.B) {
			command := exec.CommandContext(b.Context(), program, "discover", search.game, "--habits", habits, "--json")
			command.Dir = b.TempDir()
			output, took := measure(b, command)

			var found store.Discovery
			check(b, json.Unmarshal(output, &found))
			var means []float64
			for _, list := range found.Lists {
				means = append(means, list.Value)
			}
			b.Logf("means by length %.1f; %v", means, took)
		})
	}
}
