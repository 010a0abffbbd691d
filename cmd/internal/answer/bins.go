package answer

import (
	"math"
	"slices"

	"fivedice/internal/digits"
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

// centreOf returns the middle of a bin's possible scores.
func (b bins) centreOf(bin int) float64 {
	scores := b.scoresOf(bin)
	return float64(scores.lowest+scores.highest) / 2
}

// centres returns the middle of each bin's possible scores.
func (b bins) centres() []float64 {
	centres := make([]float64, b.count)
	for bin := range centres {
		centres[bin] = b.centreOf(bin)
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

// maxListedBins is the most bins that are all listed, even if they are empty.
const maxListedBins = 1000

// filledBin is a bin, and how much of one strategy's games it holds.
type filledBin struct {
	index int
	games float64
	// probability is from the exact distribution, and 0 without one.
	probability float64
}

// fill returns a strategy's bins in ascending order. Of more than maxListedBins it returns only those
// that hold something, so that memory follows the scores that occur, and not their range.
func (b bins) fill(s *sim.StrategySummary) []filledBin {
	games := map[int]float64{}
	probability := map[int]float64{}
	var listed []int
	for _, row := range s.Histogram {
		if bin, inRange := b.indexOf(int(row[0])); inRange {
			games[bin] += float64(row[1])
			listed = append(listed, bin)
		}
	}
	for _, row := range s.ExactDistribution {
		if bin, inRange := b.indexOf(int(row[0])); inRange {
			probability[bin] += row[1]
			listed = append(listed, bin)
		}
	}
	if b.count <= maxListedBins {
		for bin := range b.count {
			listed = append(listed, bin)
		}
	}
	slices.Sort(listed)
	var filled []filledBin
	for _, bin := range slices.Compact(listed) {
		filled = append(filled, filledBin{index: bin, games: games[bin], probability: probability[bin]})
	}
	return filled
}

// withoutComb widens bins until no strategy's bars form a comb. If that would take too few bins to show
// a shape, the comb is the shape, and the bins stay as they are.
//
// A weak player of Can't Stop Express often ends with several penalties and few points, so its scores
// bunch at each multiple of the penalty. Narrow bins show those teeth, and hide where its scores lie.
func withoutComb(b bins, scores scoreRange, strategies []*sim.StrategySummary) bins {
	// A single dip is worth seeing: a habit of stopping at some score makes one.
	const dipsInComb = 2
	wider := b
	for wider.count >= minBinLimit {
		isCombed := slices.ContainsFunc(strategies, func(s *sim.StrategySummary) bool {
			return countDips(sumByBin(wider, s.Histogram)) >= dipsInComb
		})
		if !isCombed {
			return wider
		}
		wider = roundBins(scores, b.step, wider.count-1)
	}
	return b
}

// countDips returns how often a row of counts falls and then rises again, both by enough to be seen.
func countDips(counts []float64) int {
	const visibleShareOfTallest = 0.03
	visible := float64(visibleShareOfTallest * slices.Max(counts))
	dips := 0
	isFalling := false
	extreme := 0.0 // the highest count since the last rise began, or the lowest since the last fall did
	for _, count := range counts {
		switch {
		case !isFalling && count < extreme-visible:
			isFalling = true
			extreme = count
		case !isFalling:
			extreme = max(extreme, count)
		case count > extreme+visible:
			dips++
			isFalling = false
			extreme = count
		default:
			extreme = min(extreme, count)
		}
	}
	return dips
}

// scoreStep returns the largest number of which all the strategies' scores are multiples. The scores of
// a few games may share a larger factor by chance, which only makes their bins wider.
func scoreStep(strategies []*sim.StrategySummary) int {
	step := 0
	for _, s := range strategies {
		for _, row := range s.Histogram {
			step = digits.GCD(step, int(row[0]))
		}
		for _, row := range s.ExactDistribution {
			step = digits.GCD(step, int(row[0]))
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
