package sim

import (
	"fmt"
	"math"
	"math/big"

	"fivedice/internal/sample"
)

// winDifference returns the first win share of a pair less the second. The index is the pair's
// among all the comparisons, and count is the number of tests that share the 5% of false alarms.
func (c *comparer) winDifference(index, count int) WinDifference {
	if !c.hasWinDifferences(c.comparisons) {
		return WinDifference{}
	}
	p := c.pairs[index]
	diff, marginAt := c.winEstimate(index)
	result := WinDifference{
		WinShareDiff:        new(sample.Rounded(diff)),
		WinShareWithinNoise: new(true),
		WinShareNote:        c.whyNoWinInterval(index),
	}
	if result.WinShareNote != "" {
		return result
	}

	interval := intervalAround(diff, marginAt(alpha))
	// Where one side nearly always wins and the other loses, the few exceptions say little about
	// their own rate. Moved to the range from 0 to 1, the difference is then like a chance near an end.
	exceptions := float64((1 - math.Abs(c.shares[p.a]-c.shares[p.b])) * float64(c.Games))
	if exceptions < sample.FewestForInterval {
		chance := wilsonInterval((1+diff)/2, c.Games)
		interval[0] = min(interval[0], sample.Rounded(float64(2*chance[0])-1))
		interval[1] = max(interval[1], sample.Rounded(float64(2*chance[1])-1))
	}
	result.WinShareDiffCI95 = &Interval{max(-1, interval[0]), min(1, interval[1])}
	result.WinShareWithinNoise = new(math.Abs(diff) <= marginAt(alpha/float64(count)))
	return result
}

// winEstimate returns the difference of a pair's win shares, and a function for half the width of the
// interval that misses the truth with a given chance. That one needs enough games for an interval.
func (c *comparer) winEstimate(index int) (diff float64, marginAt func(alpha float64) float64) {
	p := c.pairs[index]
	if c.Setup.scoresAreIndependent() {
		// With the same scores, two shares can still differ by rounding.
		if c.differenceAt(index).Changed > 0 {
			diff = c.shares[p.a] - c.shares[p.b]
		}
		return diff, func(alpha float64) float64 { return c.jackknife().margin(p, alpha) }
	}
	a, b := &c.Counts.Strategies[p.a], &c.Counts.Strategies[p.b]
	differences := sample.Sample{
		Count:        c.Games,
		Sum:          new(big.Int).Sub(a.WinUnits.total(), b.WinUnits.total()),
		SumOfSquares: c.Counts.WinPairs[index].DiffSquares.Big(),
		Unit:         c.Setup.unitsPerGame(),
	}
	return differences.Mean(), differences.Margin
}

// whyNoWinInterval says why too few games tell a pair's wins apart, or returns "" if enough do.
func (c *comparer) whyNoWinInterval(index int) string {
	if c.Setup.countsTables() {
		changed := c.Counts.WinPairs[index].Changed
		switch {
		case changed == 0:
			return "no game's outcome differed"
		case changed < sample.FewestForInterval:
			return fmt.Sprintf("too few games' outcomes differed for an interval: %d", changed)
		}
		return ""
	}

	// No table was played, so the scores and the shares have to tell.
	if note := whyNoInterval(c.differenceAt(index).Changed); note != "" {
		return note
	}
	p := c.pairs[index]
	mostWins := max(c.shares[p.a], c.shares[p.b])
	mostLosses := 1 - min(c.shares[p.a], c.shares[p.b])
	if min(mostWins, mostLosses)*float64(c.Games) < sample.FewestForInterval {
		return "too few wins or losses for an interval"
	}
	return ""
}
