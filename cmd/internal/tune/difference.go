package tune

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"

	"fivedice/internal/sample"
	"fivedice/sim"
)

// folds is the number of groups into which games are dealt, by game number. Each fold is one
// observation, so any two candidates can be compared on the same dice from their sums over the
// folds. Sums for each pair of candidates would take far more time and space.
const folds = 128

// alpha is the chance that a 95% interval may miss the truth.
const alpha = 0.05

// foldSums holds a candidate's objective, in whole units, added up over the games of each fold.
type foldSums []int64

func (s foldSums) total() int64 {
	var total int64
	for _, sum := range s {
		total += sum
	}
	return total
}

// difference is how far one candidate is ahead of another, for each game.
type difference struct {
	mean          float64
	standardError float64
	// hasInterval is false with too few games, or too few folds that differ, to trust standardError.
	hasInterval bool
}

// compare returns how far a is ahead of b. Both must cover the same games, at least one.
// unit is the sum that stands for an objective of 1.
func compare(a, b foldSums, games, unit int64) difference {
	differing := 0
	for fold := range a {
		if a[fold] != b[fold] {
			differing++
		}
	}
	// The sample is of folds. Scale it up to the total over all folds, and then down to one game.
	perFold := sample.Differences(a, b, 1)
	total := perFold.Mean() * folds
	varianceOfTotal := perFold.Variance() * folds
	scale := float64(games * unit)
	return difference{
		mean:          total / scale,
		standardError: math.Sqrt(varianceOfTotal) / scale,
		hasInterval:   games >= folds && differing >= sample.FewestForInterval,
	}
}

// isBehind reports whether the difference lies more than t standard errors below 0.
func (d difference) isBehind(t float64) bool {
	return d.hasInterval && d.mean < -t*d.standardError
}

// interval returns the t interval that misses the truth with the given chance, or nil if there is none.
func (d difference) interval(missChance float64) *sim.Interval {
	if !d.hasInterval {
		return nil
	}
	margin := float64(criticalT(missChance/2) * d.standardError)
	return &sim.Interval{sample.Rounded(d.mean - margin), sample.Rounded(d.mean + margin)}
}

// compareCautiously is compare, with an allowance for large differences that have yet to turn up.
//
// Two close candidates mostly differ by little, and now and then by much, as when one of them just
// misses a bonus. A short race may hold none of those rare games. Then both the difference and its
// standard error are too small, and the interval misses. So the variance is taken as if there had
// been two more games in which the candidates' results were unrelated. That is the idea of the
// "plus four" interval for a proportion, and it fades as the games add up.
func compareCautiously(a, b foldSums, games, unit int64) difference {
	const imaginedGames = 2
	d := compare(a, b, games, unit)
	varianceOfUnrelated := a.varianceOfGame(games, unit) + b.varianceOfGame(games, unit)
	allowance := imaginedGames * varianceOfUnrelated / float64(games) / float64(games)
	d.standardError = math.Sqrt(float64(d.standardError*d.standardError) + allowance)
	return d
}

// varianceOfGame estimates the variance of one game's objective, from sums over so many games.
//
// A run of folds may have one game more than the others, which would pass for variance. So it works
// from the differences between neighbouring folds, each of which has twice the variance of a fold.
func (s foldSums) varianceOfGame(games, unit int64) float64 {
	neighbours := sample.Differences(s[1:], s[:len(s)-1], unit)
	return neighbours.Variance() / 2 * folds / float64(games)
}

// excludesZero reports whether there is an interval, and 0 lies outside it.
func excludesZero(interval *sim.Interval) bool {
	return interval != nil && (interval[0] > 0 || interval[1] < 0)
}

// criticalT returns the t that a difference between equal candidates exceeds with this chance.
// It keeps five decimals, so that all processors agree.
//
// sample.StudentQuantile differs in the fifth decimal for a few numbers of candidates. That could
// change who is dropped from a race, and so the result for a seed.
func criticalT(chance float64) float64 {
	const fiveDecimals = 1e5
	t := distuv.StudentsT{Sigma: 1, Nu: folds - 1}.Quantile(1 - float64(chance))
	return math.Round(t*fiveDecimals) / fiveDecimals
}
