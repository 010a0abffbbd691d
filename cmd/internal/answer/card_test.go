package answer

import (
	"testing"

	"fivedice/cmd/internal/store"
)

func TestAnExactGainThatIsTooSmallEarnsNoPlaceOnACard(t *testing.T) {
	t.Parallel()
	for second, want := range map[float64]int{101.09: 1, 101.11: 2} {
		r := threeStrategies()
		for i, mean := range []float64{100, 101, second} {
			r.Strategies[i].ExactMean = &mean
		}
		r.Discovery = &store.Discovery{Maximize: "mean", Lists: make([]store.HabitList, 2)}
		if got := r.usefulLength(); got != want {
			t.Errorf("with means of 100, 101 and %v, the card has %d rules", second, got)
		}
	}
}
