package odds

import (
	"context"
	"fmt"

	"fivedice/cmd/internal/answer"
	"fivedice/cmd/internal/chart"
	"fivedice/cmd/internal/store"
	"fivedice/internal/sample"
	"fivedice/sim/dice"
)

// Sum returns the distribution of the sum of count dice. count and sides must be at least 1.
func Sum(ctx context.Context, count, sides int, simulation Simulation) (*Distribution, error) {
	if count*sides > maxSum {
		return nil, store.Refuse("dice times sides is %d; the limit is %d", count*sides, maxSum)
	}
	lowest, highest := count, count*sides
	seen := make([]float64, highest-lowest+1)
	err := simulation.run(ctx, count, func(stream *dice.Stream) {
		seen[throwSum(stream, count, sides)-lowest]++
	})
	if err != nil {
		return nil, err
	}
	return &Distribution{
		Dice:      count,
		Sides:     sides,
		Mean:      new(meanSum(count, sides)),
		Variance:  new(sample.Rounded(float64(count) * float64(sides*sides-1) / 12)),
		Exact:     numberedRows(lowest, sumChances(count, sides)),
		Trials:    simulation.Trials,
		Simulated: simulation.shares(lowest, seen),
		file:      "sum",
		title:     "The sum of " + describeDice(count, sides),
		valueName: "Sum",
		style:     chart.Bars,
	}, nil
}

func meanSum(count, sides int) float64 { return float64(count*(sides+1)) / 2 }

// sumChances returns the chance of each sum of count dice, from the lowest sum.
//
// It adds one die at a time. The chance of a new sum is the average chance of the old sums from which
// one face leads to it. Those are neighbours, so their total is the difference of two running totals.
// In the upper tail both totals are nearly 1, and the difference would lose its digits. So only the
// lower half is worked out, and the upper half is its mirror image.
func sumChances(count, sides int) []float64 {
	const negligible = 1e-300 // Smaller floats are slow and lose digits, so they count as 0.
	chances := []float64{1}
	var totalBelow []float64
	for range count {
		totalBelow = append(totalBelow[:0], 0)
		for i, chance := range chances {
			totalBelow = append(totalBelow, totalBelow[i]+chance)
		}
		oldSums := len(chances)
		chances = append(chances, make([]float64, sides-1)...)
		for i := range (len(chances) + 1) / 2 {
			from, to := max(0, i+1-sides), min(i+1, oldSums)
			chance := (totalBelow[to] - totalBelow[from]) / float64(sides)
			if chance < negligible {
				chance = 0
			}
			chances[i] = chance
			chances[len(chances)-1-i] = chance
		}
	}
	return chances
}

func describeDice(count, sides int) string {
	if count == 1 {
		return fmt.Sprintf("one die of %s", answer.Plural(sides, "side"))
	}
	return fmt.Sprintf("%d dice of %s", count, answer.Plural(sides, "side"))
}
