package sim

import (
	"strings"
	"testing"
)

func TestANoteWithoutARecipePromisesNoChanceToItsStrategy(t *testing.T) {
	t.Parallel()
	const note = "the best chance of at least 200 is exactly 73.0345%"
	old := setup{Strategies: []entrant{{Traits: Traits{Note: note}}, {Traits: Traits{Note: "another note"}}}}
	old.correctOldNotes()
	corrected := old.Strategies[0].Note
	if !strings.HasPrefix(corrected, "no strategy can reach 200 ") || !strings.Contains(corrected, "73.0345%") || old.Strategies[1].Note != "another note" {
		t.Errorf("the notes are %q and %q", corrected, old.Strategies[1].Note)
	}
	current := setup{Strategies: []entrant{{Traits: Traits{Note: note, Recipe: &Recipe{}}}}}
	if current.correctOldNotes(); current.Strategies[0].Note != note {
		t.Errorf("a note beside a recipe became %q", current.Strategies[0].Note)
	}
}
