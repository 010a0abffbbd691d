package report

import (
	"math"

	"fivedice/sim"
)

// scoreRange is the scores from lowest to highest, with both included.
type scoreRange struct{ lowest, highest int }

// bins cuts scores into ranges of equal width.
//
// In some games every score is a multiple of a step, such as 10. A bin's width is then a multiple of
// the step too, so that each bin holds the same number of possible scores. Otherwise the bars would
// rise and fall with that number.
type bins struct {
	start int // the lowest score of the first bin, a multiple of width
	width int
	step  int // the distance between possible scores
	count int
}

// newBins covers a range with bins of a width, which must be a positive multiple of step.
func newBins(scores scoreRange, width, step int) bins {
	start := roundDown(scores.lowest, width)
	return bins{start: start, width: width, step: step, count: (scores.highest-start)/width + 1}
}

// roundBins covers a range with at most maxBins bins, as narrow as they can be with a round width:
// the step times 1, 2, 5, 10, 20 and so on. maxBins must be at least 2, since no bin spans zero.
func roundBins(scores scoreRange, step, maxBins int) bins {
	for powerOfTen := 1; ; powerOfTen *= 10 {
		for _, multiple := range []int{1, 2, 5} {
			b := newBins(scores, step*multiple*powerOfTen, step)
			if b.count <= maxBins {
				return b
			}
		}
	}
}

// indexOf returns a score's bin, and false if it is in none.
func (b bins) indexOf(score int) (int, bool) {
	if score < b.start || score >= b.start+b.count*b.width {
		return 0, false
	}
	return (score - b.start) / b.width, true
}

// scoresOf returns the lowest and highest possible score of a bin.
func (b bins) scoresOf(bin int) scoreRange {
	lowest := b.start + bin*b.width
	return scoreRange{lowest: lowest, highest: lowest + b.width - b.step}
}

// centres returns the middle of each bin's possible scores.
func (b bins) centres() []float64 {
	centres := make([]float64, b.count)
	for bin := range centres {
		scores := b.scoresOf(bin)
		centres[bin] = float64(scores.lowest+scores.highest) / 2
	}
	return centres
}

// sumByBin takes rows of a score and an amount, and returns each bin's total amount.
// Scores outside the bins are left out.
func sumByBin[T int64 | float64](b bins, rows [][2]T) []float64 {
	sums := make([]float64, b.count)
	for _, row := range rows {
		score, amount := row[0], row[1]
		if bin, inRange := b.indexOf(int(score)); inRange {
			sums[bin] += float64(amount)
		}
	}
	return sums
}

// scoreStep returns the largest number of which all the strategies' scores are multiples. The scores of
// a few games may share a larger factor by chance, which only makes their bins wider.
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

// trimmedRange returns the range of the strategies' scores. It leaves out up to a share, tail, of each
// strategy's games at each end. At least one game must have been played.
func trimmedRange(strategies []*sim.StrategySummary, tail float64) scoreRange {
	kept := scoreRange{lowest: math.MaxInt, highest: math.MinInt}
	for _, s := range strategies {
		total := float64(histogramTotal(s))
		below := 0.0
		for _, row := range s.Histogram {
			score, count := int(row[0]), float64(row[1])
			inLowTail := below+count <= tail*total
			inHighTail := below >= (1-tail)*total
			if !inLowTail && !inHighTail {
				kept.lowest = min(kept.lowest, score)
				kept.highest = max(kept.highest, score)
			}
			below += count
		}
	}
	return kept
}

// rangeOfLikely returns the range of the scores that have at least some probability. The distribution's
// rows are a score and its probability, in ascending order, and one must be that likely.
func rangeOfLikely(distribution [][2]float64, minProbability float64) scoreRange {
	var likely []int
	for _, row := range distribution {
		if row[1] >= minProbability {
			likely = append(likely, int(row[0]))
		}
	}
	return scoreRange{lowest: likely[0], highest: likely[len(likely)-1]}
}

// histogramTotal returns how many scores a strategy's histogram counts. That is more than its games
// if it plays each game at several tables.
func histogramTotal(s *sim.StrategySummary) int64 {
	var total int64
	for _, row := range s.Histogram {
		total += row[1]
	}
	return total
}

// roundDown returns the highest multiple of a positive unit that is not above n.
func roundDown(n, unit int) int {
	remainder := n % unit
	if remainder < 0 {
		remainder += unit
	}
	return n - remainder
}

// gcd returns the greatest common divisor, which is never negative.
func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return max(a, -a)
}
