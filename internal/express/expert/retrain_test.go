package expert

import (
	"math"
	"testing"

	"fivedice/sim/express"
)

func TestDequantizingKeepsTheValues(t *testing.T) {
	t.Parallel()
	for _, preset := range express.Presets() {
		rules, _ := express.Preset(preset)
		shipped, _ := Shipped(rules)
		again, err := Retrain(t.Context(), rules, 0, nil)
		if err != nil {
			t.Fatal(err)
		}
		for _, turn := range randomGame(rules, 1) {
			got, want := again.LookAhead(turn.Sheet()), shipped.LookAhead(turn.Sheet())
			if math.Abs(got-want) > 0.5 {
				t.Errorf("%s, %v: got %v, want %v", preset, turn.Sheet(), got, want)
			}
		}
	}
}

// Whatever changes these checksums must also raise retrainVersion, or users' caches will hold stale models.
func TestRetrainingGivesOneModelOnEveryProcessor(t *testing.T) {
	t.Parallel()
	low, _ := express.Preset("standard")
	low.Penalty = 100
	odd, _ := express.Preset("boxed")
	odd.Track = 11
	odd.MayStop = true
	odd.Points[0] = 500
	for rules, want := range map[express.Rules]string{
		low: "56779417fa604dc077ceb6f075f4429e6d0ed5a63605efeab38dca8918fbfecd",
		odd: "a7c3a146c301b6941cc4a92fb641acbd464a378a356e108238b7246dc7b5b121",
	} {
		m, err := Retrain(t.Context(), rules, 3, func(int) {})
		if err != nil {
			t.Fatal(err)
		}
		if m.Checksum() != want {
			t.Errorf("%s: got %s, want %s", rules.Name(), m.Checksum(), want)
		}
	}
}

func TestOnlyOneGameHasOneRetrainKey(t *testing.T) {
	t.Parallel()
	keyWith := func(preset string, change func(*express.Rules)) string {
		rules, _ := express.Preset(preset)
		rules.Penalty = 100
		change(&rules)
		return RetrainKey(rules)
	}
	unchanged := func(*express.Rules) {}
	key := keyWith("standard", unchanged)
	if keyWith("easy", unchanged) != key {
		t.Error("one game has two keys")
	}
	for what, other := range map[string]string{
		"preset":   keyWith("boxed", unchanged),
		"penalty":  keyWith("standard", func(r *express.Rules) { r.Penalty++ }),
		"track":    keyWith("standard", func(r *express.Rules) { r.Track++ }),
		"points":   keyWith("standard", func(r *express.Rules) { r.Points[3]++ }),
		"may_stop": keyWith("standard", func(r *express.Rules) { r.MayStop = true }),
	} {
		if other == key {
			t.Errorf("the key overlooks the %s", what)
		}
	}
}
