package answer

import (
	"slices"
	"testing"

	"fivedice/sim"
)

func TestEveryOpponentsStartIsStated(t *testing.T) {
	t.Parallel()
	r := &Results{Summary: &sim.Summary{
		Complete:       true,
		Opponents:      []string{"optimal", "Ann"},
		OpponentStarts: []sim.OpponentStart{{Position: "--open choice --score 90"}, {FinalScore: new(200)}},
	}}
	want := []string{
		"Each strategy starts from: an empty sheet.",
		"Opponent 1 (optimal) starts from: open choice; score 90.",
		"Opponent 2 (Ann) has finished with 200.",
		"So the wins reflect these positions as well as the play.",
	}
	if got := r.circumstances(); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
