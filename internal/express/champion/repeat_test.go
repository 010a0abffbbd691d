package champion

import (
	"testing"

	"fivedice/internal/express/expert"
	"fivedice/sim/express"
)

// The checksum covers both trainings. A change to either changes it, but every processor must give the same.
func TestASeedGivesOneModelOnEveryProcessor(t *testing.T) {
	t.Parallel()
	rules, _ := express.Preset("standard")
	training := expert.Training{Seed: 1, Rounds: 2}
	base, err := expert.Train(t.Context(), rules, expert.Objective{}, training, func(int) {})
	if err != nil {
		t.Fatal(err)
	}
	m, err := Train(t.Context(), base, nil, training, func(int) {})
	if err != nil {
		t.Fatal(err)
	}
	const want = "ecf51ec4bf9b576edb054a90b9694c5498ec1087858a3e0043769ce7bd0512bd"
	if m.Checksum() != want {
		t.Errorf("got %s, want %s", m.Checksum(), want)
	}
}
