package answer

import (
	"strings"
	"testing"
)

func TestAnOldNoteOnATargetIsNotShownBesideHabitsOrMistakes(t *testing.T) {
	t.Parallel()
	r := playConfig(t, `
game: yacht
start: {open: [sixes, choice], upper: 45, score: 130}
strategies:
  - {name: plain, play: target, score: 200}
  - {name: hasty, play: target, score: 200, habits: [stop_at: 5]}
  - {name: sloppy, play: target, score: 200, mistakes: 0.5}
`, 30)
	for i := range r.Strategies {
		r.Strategies[i].Recipe = nil
		r.Strategies[i].Note = "the best chance of at least 200 is exactly 50.0000%"
	}
	checkText(t, strings.Join(r.caveats(), "\n"), `\Aplain: the best chance of at least 200`, `!hasty|sloppy`)
}

func TestResultsWithoutRecipesGetTheGamesCaveat(t *testing.T) {
	t.Parallel()
	r := playConfig(t, "{game: express, strategies: [{name: x, play: expert}]}", 1)
	r.Strategies[0].Recipe = nil
	checkText(t, screenOf(r, false), `expert is learned`)
}
