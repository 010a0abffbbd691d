package sim

import (
	"fmt"
	"math"
	"math/big"

	"fivedice/sim/sample"
)

// summarizePair compares two strategies. The number of pairs in the whole summary
// sets how strict the test of significance is.
func (d *tallyData) summarizePair(p pair, counts *pairCounts, pairs int) PairSummary {
	differences := sample.Sample{
		Count:        d.Games,
		Sum:          new(big.Int).Sub(d.sumOverAllTables(p.a), d.sumOverAllTables(p.b)),
		SumOfSquares: counts.DiffSquares.Big(),
		Unit:         int64(d.Setup.tablesPerStrategy()),
	}
	// A game without a difference adds nothing to either sum, so only the count changes.
	whenChanged := differences
	whenChanged.Count = counts.Changed

	summary := PairSummary{
		A:           d.Setup.Strategies[p.a].Name,
		B:           d.Setup.Strategies[p.b].Name,
		Diff:        sample.Rounded(differences.Mean()),
		Changed:     ratio(counts.Changed, d.Games),
		WithinNoise: true,
	}
	if counts.Changed > 0 {
		summary.DiffWhenChanged = new(sample.Rounded(whenChanged.Mean()))
	}
	switch {
	case counts.Changed == 0:
		summary.Note = "no game differed"
	case counts.Changed < sample.FewestForInterval:
		summary.Note = fmt.Sprintf("too few games differed for an interval: %d", counts.Changed)
	default:
		summary.CI95 = meanInterval(differences)
		summary.CI95WhenChanged = meanInterval(whenChanged)
		summary.WithinNoise = math.Abs(differences.Mean()) <= differences.Margin(alpha/float64(pairs))
	}

	if d.Setup.countsPairMeetings() {
		summary.Win, summary.Tie, summary.Loss = countedOutcomes(counts)
	} else {
		scoresA, scoresB := &d.Counts.Strategies[p.a].Scores, &d.Counts.Strategies[p.b].Scores
		summary.Win, summary.Tie, summary.Loss = independentOutcomes(scoresA, scoresB)
	}
	return summary
}

// sumOverAllTables returns the sum of a strategy's scores over all its games and tables.
func (d *tallyData) sumOverAllTables(strategy int) *big.Int {
	sum := d.Counts.Strategies[strategy].Scores.sum()
	return sum.Mul(sum, big.NewInt(d.Setup.scaleToAllTables(strategy)))
}

// countedOutcomes returns the shares of a pair's meetings that the first won, tied and lost.
func countedOutcomes(c *pairCounts) (win, tie, loss float64) {
	losses := c.Meetings - c.Wins - c.Ties
	return ratio(c.Wins, c.Meetings), ratio(c.Ties, c.Meetings), ratio(losses, c.Meetings)
}

// independentOutcomes sets every score of a against every score of b, and returns the
// shares of those meetings that a wins, ties and loses.
func independentOutcomes(a, b *histogram) (win, tie, loss float64) {
	var wins, ties big.Int
	var lowerInB int64 // how many of b's scores lie below nextInB
	nextInB, _ := b.bounds()
	for score, count := range a.all() {
		for ; nextInB < score; nextInB++ {
			lowerInB += b.count(nextInB)
		}
		wins.Add(&wins, bigProduct(count, lowerInB))
		ties.Add(&ties, bigProduct(count, b.count(score)))
	}
	meetings := new(big.Int).Mul(a.total(), b.total())
	losses := new(big.Int).Sub(meetings, &wins)
	losses.Sub(losses, &ties)
	return bigRatio(&wins, meetings), bigRatio(&ties, meetings), bigRatio(losses, meetings)
}
