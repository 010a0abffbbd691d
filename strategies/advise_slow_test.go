//go:build slow

package strategies_test

import (
	"testing"

	"fivedice/strategies"
)

func TestLongerGamesForAGoalAgreeWithABruteForce(t *testing.T) {
	t.Parallel()
	for name, kind := range map[string]smallTable{
		"two who have finished":    {openBoxes: []int{3}, finished: 2, games: 10},
		"the second of two seats":  {openBoxes: []int{3, 2}, games: 4},
		"an opponent who is late":  {openBoxes: []int{2, 3}, games: 4},
		"an opponent who is ahead": {openBoxes: []int{3, 1}, games: 6},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			kind.check(t)
		})
	}
}

// The chance is that of a separate implementation.
func TestTheAdviceForATargetOverAWholeGameMatchesTheReference(t *testing.T) {
	t.Parallel()
	advice := advise(t, "game: yacht", strategies.Question{Target: new(250)})
	near(t, "the chance of 250", advice.Value, 0.095359, 1e-6)
}
