package bot

import (
	"testing"

	"fivedice/sim"
)

func TestAnAnswerNamesMovesByTheirPlaceAmongThoseOffered(t *testing.T) {
	t.Parallel()
	const offered sim.Moves = 1<<2 | 1<<5 | 1<<40
	for answer, want := range map[string]sim.Moves{"0": 1 << 2, "2": 1 << 40, "[1]": 1 << 5, "[2, 0, 2]": 1<<2 | 1<<40} {
		if got, err := readAnswer([]byte(answer), offered); err != nil || got != want {
			t.Errorf("%s reads as %b (%v), want %b", answer, got, err, want)
		}
	}
	for _, answer := range []string{"3", "-1", "null", "[]", "[0, null]", "0.5", `"0"`, "[[0]]", "{}"} {
		if got, err := readAnswer([]byte(answer), offered); err == nil {
			t.Errorf("%s reads as %b", answer, got)
		}
	}
}
