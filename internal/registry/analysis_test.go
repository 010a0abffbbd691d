package registry

import (
	"slices"
	"testing"

	"fivedice/sim"
)

func TestALossIsCountedOnlyBeyondRoundingAndAMistakeOnlyBeyondTheError(t *testing.T) {
	t.Parallel()
	values := [64]float64{10, 10 - 1e-12, 9.75, 7}
	valuation := Valuation{ErrorBound: 0.5}
	valuation.RankMoves(0b1111, &values, sim.Moves.First)
	var losses []float64
	var bestMoves []sim.Move
	for _, valued := range valuation.Moves {
		_, best := valuation.PlayedAndBest(valued.Move)
		losses = append(losses, valued.Loss)
		bestMoves = append(bestMoves, best.Move)
	}
	if !slices.Equal(losses, []float64{0, 0, 0.25, 3}) || !slices.Equal(bestMoves, []sim.Move{0, 1, 2, 0}) {
		t.Errorf("the losses are %v, against the moves %v", losses, bestMoves)
	}
}
