package report

import (
	"math"

	"fivedice/sim"
)

// bins cuts scores into equal ranges, each holding the same number of possible scores.
type bins struct {
	// step is the distance between scores that can occur.
	low, width, step, count int
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return max(a, -a)
}

// scoreStep returns what all the scores are a multiple of. A few games may share a
// larger factor by chance, which only makes their bins wider.
func scoreStep(strategies []*sim.StrategySummary) int {
	step := 0
	for _, s := range strategies {
		for _, row := range s.Histogram {
			step = gcd(step, int(row[0]))
		}
		for _, row := range s.ExactDistribution {
			step = gcd(step, int(row[0]))
		}
	}
	return max(step, 1)
}

// scoreRange returns the lowest and highest score, leaving out a share of games at each end.
func scoreRange(strategies []*sim.StrategySummary, trim float64) (lowest, highest int) {
	lowest, highest = math.MaxInt, math.MinInt
	for _, s := range strategies {
		all, below := float64(plays(s)), 0.0
		for _, row := range s.Histogram {
			if below+float64(row[1]) > trim*all && below < (1-trim)*all {
				lowest, highest = min(lowest, int(row[0])), max(highest, int(row[0]))
			}
			below += float64(row[1])
		}
	}
	return lowest, highest
}

func plays(s *sim.StrategySummary) (count int64) {
	for _, row := range s.Histogram {
		count += row[1]
	}
	return count
}

// newBins covers a range with bins of a width, which must be a multiple of step.
func newBins(lowest, highest, width, step int) bins {
	start := lowest - (lowest%width+width)%width
	return bins{start, width, step, (highest-start)/width + 1}
}

// roundWidth returns the narrowest round multiple of step that needs no more than so many bins.
func roundWidth(lowest, highest, step, most int) int {
	for power := 1; ; power *= 10 {
		for _, multiple := range []int{1, 2, 5} {
			if width := step * multiple * power; newBins(lowest, highest, width, step).count <= most {
				return width
			}
		}
	}
}

// of returns a score's bin, or -1.
func (b bins) of(score int) int {
	if score < b.low || score >= b.low+b.count*b.width {
		return -1
	}
	return (score - b.low) / b.width
}

// ends returns the lowest and highest possible score of a bin.
func (b bins) ends(i int) (lowest, highest int) {
	return b.low + i*b.width, b.low + (i+1)*b.width - b.step
}

func (b bins) centres() []float64 {
	centres := make([]float64, b.count)
	for i := range centres {
		lowest, highest := b.ends(i)
		centres[i] = float64(lowest+highest) / 2
	}
	return centres
}

// fill sums rows of a score and an amount by bin, each amount times scale.
func fill[T int64 | float64](b bins, rows [][2]T, scale float64) []float64 {
	sums := make([]float64, b.count)
	for _, row := range rows {
		if i := b.of(int(row[0])); i >= 0 {
			sums[i] += float64(row[1])
		}
	}
	for i := range sums {
		sums[i] *= scale
	}
	return sums
}
