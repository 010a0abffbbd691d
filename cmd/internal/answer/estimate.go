package answer

import (
	"math"
	"slices"

	"fivedice/internal/sample"
	"fivedice/sim"
)

// estimate is the best that is known of a figure.
type estimate struct {
	value float64
	// interval is the 95% interval of a measured value. It is nil if the games are too few, or if the
	// value is exact.
	interval *sim.Interval
	// exact is true if the value was computed. It is then within errorBound of the truth.
	exact      bool
	errorBound float64
}

// exactDecimals is how many decimals an exact figure is shown with, at the least.
const exactDecimals = 3

// bounds returns the range in which the truth lies, or nil if the games are too few to tell.
func (e estimate) bounds() *sim.Interval {
	if e.exact {
		return &sim.Interval{e.value - e.errorBound, e.value + e.errorBound}
	}
	return e.interval
}

// clearsZero reports whether there is an interval, and it lies to one side of 0.
func (e estimate) clearsZero() bool {
	return e.interval != nil && (e.interval[0] > 0 || e.interval[1] < 0)
}

// meanOf returns a strategy's mean score.
func meanOf(s *sim.StrategySummary) estimate {
	if s.ExactMean != nil {
		return estimate{value: *s.ExactMean, exact: true, errorBound: s.ExactErrorBound}
	}
	return estimate{value: s.Mean, interval: s.CI95}
}

// winsOf returns a strategy's share of the wins.
func winsOf(s *sim.StrategySummary) estimate {
	if s.ExactWinShare != nil {
		return estimate{value: *s.ExactWinShare, exact: true}
	}
	return estimate{value: s.WinShare, interval: s.WinShareCI95}
}

// chanceOf returns a strategy's chance of a score or more.
func chanceOf(s *sim.StrategySummary, score int) estimate {
	if len(s.ExactDistribution) == 0 {
		return chanceWithoutDistribution(s, score)
	}
	chance := 0.0
	for _, row := range s.ExactDistribution {
		if row[0] >= float64(score) {
			chance += row[1]
		}
	}
	return estimate{value: sample.Rounded(min(chance, 1)), exact: true}
}

// chanceWithoutDistribution is exact only at a strategy's own target. That bounds the measured chances on
// either side, so that a higher score never seems the likelier.
func chanceWithoutDistribution(s *sim.StrategySummary, score int) estimate {
	chance, interval := s.AtLeast(score)
	if exact := s.ExactTargetChance; exact != nil && s.Recipe != nil && s.Recipe.Target != nil {
		switch target := *s.Recipe.Target; {
		case score == target:
			return estimate{value: *exact, exact: true}
		case score < target:
			chance = max(chance, *exact)
		default:
			chance = min(chance, *exact)
		}
	}
	return estimate{value: chance, interval: interval}
}

// deviationOf returns the standard deviation of a strategy's scores, or nil if it is not known.
func deviationOf(s *sim.StrategySummary) *float64 {
	if len(s.ExactDistribution) == 0 {
		return s.SD
	}
	variance := 0.0
	for _, row := range s.ExactDistribution {
		distance := row[0] - meanOf(s).value
		variance += float64(row[1] * distance * distance)
	}
	return new(math.Sqrt(variance))
}

// exactQuantile returns the lowest score of a distribution whose cumulative probability reaches a share.
func exactQuantile(distribution [][2]float64, share float64) int {
	cumulative := 0.0
	for _, row := range distribution {
		cumulative += row[1]
		if cumulative >= share-exactRounding {
			return int(row[0])
		}
	}
	return int(distribution[len(distribution)-1][0])
}

// exactRounding is how far two computations of one figure may differ, once they are cut to the 12
// digits of a summary.
const exactRounding = 1e-8

// exactDifference returns a less b, which must both be exact.
func exactDifference(a, b estimate) comparison {
	c := comparison{verdict: beyondNoise}
	c.estimate = estimate{value: sample.Rounded(a.value - b.value), exact: true, errorBound: a.errorBound + b.errorBound}
	if math.Abs(c.value) <= c.errorBound+exactRounding {
		c.value = 0
		c.verdict = equal
	}
	return c
}

// areExact reports whether some strategies' figures are all exact.
func areExact(strategies []int, figureOf func(int) estimate) bool {
	return !slices.ContainsFunc(strategies, func(i int) bool { return !figureOf(i).exact })
}

// ExactValue returns a strategy's computed figure for the goal of a search, or nil if it has none.
// The goal is given as in [store.Tuning].
func ExactValue(s *sim.StrategySummary, maximize string, atLeast *int) *float64 {
	figure := searchGoal(maximize, atLeast).of(s)
	if !figure.exact {
		return nil
	}
	return &figure.value
}

// ExactGain returns one computed figure less another, or nil unless both exist. It is 0 if they differ
// only by rounding.
func ExactGain(value, over *float64) *float64 {
	if value == nil || over == nil {
		return nil
	}
	return new(exactDifference(estimate{value: *value}, estimate{value: *over}).value)
}
