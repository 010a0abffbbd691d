package odds

import (
	"context"

	"fivedice/cmd/internal/chart"
	"fivedice/cmd/internal/store"
	"fivedice/internal/sample"
	"fivedice/sim/dice"
)

// Landing returns the chance of landing on each square of a straight track, starting from square 0
// and moving by the sum of count dice. count, sides and squares must be at least 1.
func Landing(ctx context.Context, count, sides, squares int, simulation Simulation) (*Distribution, error) {
	if count*sides > maxMove {
		return nil, store.Refuse("dice times sides is %d; on a track the limit is %d", count*sides, maxMove)
	}
	seen := make([]float64, squares+1)
	// Each die moves at least one square, and the last move leaves the track.
	mostDice := squares + count
	err := simulation.run(ctx, mostDice, func(stream *dice.Stream) {
		for square := 0; square <= squares; square += throwSum(stream, count, sides) {
			seen[square]++
		}
	})
	if err != nil {
		return nil, err
	}
	return &Distribution{
		Dice:      count,
		Sides:     sides,
		Limit:     new(sample.Rounded(1 / meanSum(count, sides))),
		Exact:     numberedRows(1, landingChances(count, sides, squares)[1:]),
		Trials:    simulation.Trials,
		Simulated: simulation.shares(1, seen[1:]),
		file:      "landing",
		title:     "Landing on a square, moving by " + describeDice(count, sides),
		valueName: "Square",
		style:     chart.Points,
	}, nil
}

// landingChances returns the chance of each square, from square 0. Moves only go forward, so a square's
// chance is complete by the time that it is passed on to the squares within one move.
func landingChances(count, sides, squares int) []float64 {
	moveChances := sumChances(count, sides)
	chances := make([]float64, squares+1)
	chances[0] = 1
	for from := range chances {
		for i, moveChance := range moveChances {
			to := from + count + i
			if to > squares {
				break
			}
			chances[to] += float64(chances[from] * moveChance)
		}
	}
	return chances
}
