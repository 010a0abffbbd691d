package store

import (
	"math"
	"slices"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"fivedice/internal/limits"
	"fivedice/internal/sample"
	"fivedice/sim"
)

// IsPrecise reports whether a summary of the run has the precision that Until asks for.
func (r *Run) IsPrecise(summary *sim.Summary) bool {
	if r.OnlyDiffs {
		return gamesForDiffs(summary, r.Until) <= float64(summary.Games)
	}
	// A pair of strategies that hardly ever differ has no interval, and counts as precise.
	tooWide := func(interval *sim.Interval) bool { return interval[1]-interval[0] > 2*r.Until }
	hasWideMean := slices.ContainsFunc(summary.Strategies, func(s sim.StrategySummary) bool { return s.CI95 == nil || tooWide(s.CI95) })
	hasWidePair := slices.ContainsFunc(summary.Pairs, func(p sim.PairSummary) bool { return p.CI95 != nil && tooWide(p.CI95) })
	return !hasWideMean && !hasWidePair
}

// gamesForDiffs estimates how many games bring every difference of a summary within ± margin: in points, and
// for wins in percentage points, as the answer writes them. An exact difference needs none.
func gamesForDiffs(summary *sim.Summary, margin float64) float64 {
	const percent = 100
	games := float64(summary.Games)
	spread := 0.0
	for i := range summary.Strategies {
		if sd := summary.Strategies[i].SD; sd != nil {
			spread = max(spread, *sd)
		}
	}
	needed := 0.0
	// step is about how much a game changes the figure, in the share of games that are changed.
	require := func(interval *sim.Interval, margin, step, changed float64) {
		if interval == nil {
			// Too few games differ for an interval. It takes enough games that so few could not matter,
			// and enough for the interval that they will give if they go on differing as often.
			ratio := 2 * step / margin
			needed = max(needed, sample.FewestForInterval, math.Sqrt(sample.FewestForInterval)*ratio, changed*ratio*ratio)
			return
		}
		ratio := (interval[1] - interval[0]) / (2 * margin)
		needed = max(needed, games*ratio*ratio)
	}
	add := func(score sim.ScoreDifference, wins sim.WinDifference, changed float64) {
		if score.ExactDiff == nil {
			require(score.CI95, margin, spread, changed)
		}
		if wins.WinShareDiff != nil && wins.ExactWinShareDiff == nil {
			require(wins.WinShareDiffCI95, margin/percent, 1, 0)
		}
	}
	for i := range summary.Pairs {
		add(summary.Pairs[i].ScoreDifference, summary.Pairs[i].WinDifference, summary.Pairs[i].Changed)
	}
	for i := range summary.Effects {
		add(summary.Effects[i].ScoreDifference, summary.Effects[i].WinDifference, summary.Effects[i].Changed)
	}
	return needed
}

// roughGames writes a number of games, rounded up to two digits.
func roughGames(games float64) string {
	if games > limits.MaxGames {
		return "more games than a run can have"
	}
	digits, unit := int64(math.Ceil(games)), int64(1)
	for digits >= 100 {
		digits = (digits + 9) / 10
		unit *= 10
	}
	return message.NewPrinter(language.English).Sprintf("about %d games", digits*unit)
}
