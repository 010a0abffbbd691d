package solver

import (
	"testing"

	"fivedice/sim/yacht"
)

// A Solution works out every state by itself, and so can tell whether those that are alike have one value.
func TestStatesThatAreAlikeHaveTheSameValue(t *testing.T) {
	t.Parallel()
	for _, preset := range []string{"clubhouse", "yahtzee", "yatzy"} {
		g := halfGame(preset)
		s := must(Solve(t.Context(), g.rules, g.start, WholeGame))
		shared := 0
		for _, level := range s.levels {
			for _, key := range level {
				valueOf := func(state int) float64 { return s.stateValues[s.rowStart(key)+s.nodes[key].upperOf(state)] }
				for alike := range s.statesAlike(key, yacht.Upper, 0) {
					for _, state := range alike {
						if valueOf(state) != valueOf(alike[0]) {
							t.Fatalf("%s, %s open: states %d and %d differ", preset, key.open(), alike[0], state)
						}
					}
					shared += alike[len(alike)-1] - alike[0]
				}
			}
		}
		if shared == 0 {
			t.Errorf("%s: no two states are alike", preset)
		}
	}
}
