package sim

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"sync"

	"fivedice/internal/sample"
)

// comparer works out the pairs and the effects of a tally that has some games.
type comparer struct {
	*tallyData
	comparisons *comparisons
	// pairs is comparisons.all. The methods know a pair by its index here.
	pairs []pair
	// exact holds each entrant's exact figures, or nil.
	exact []*Exact
	// exactShares holds each strategy's exact win share, or is nil.
	exactShares []float64
	// shares holds each strategy's win share, as the summary shows it.
	shares    []float64
	jackknife func() *winJackknife
}

func newComparer(d *tallyData, wins []winRecord) *comparer {
	c := &comparer{
		tallyData:   d,
		comparisons: d.Setup.comparisons(),
		jackknife:   sync.OnceValue(func() *winJackknife { return newWinJackknife(d) }),
	}
	c.pairs = c.comparisons.all()
	for entrant := range len(d.Setup.Strategies) + len(d.Setup.Opponents) {
		c.exact = append(c.exact, d.Setup.exactOf(entrant))
	}
	for _, record := range wins {
		c.shares = append(c.shares, record.share)
	}
	c.exactShares = d.Setup.exactWinShares(c.exact)
	return c
}

// pairSummaries returns Summary.Pairs.
func (c *comparer) pairSummaries() []PairSummary {
	summaries := []PairSummary{}
	for index, p := range c.comparisons.listed {
		summary := c.compare(index, len(c.comparisons.listed))
		if c.Setup.countsMeetings(p) {
			summary.Outcomes = countedOutcomes(&c.Counts.Pairs[index])
		} else {
			scoresA, scoresB := &c.Counts.Strategies[p.a].Scores, &c.Counts.Strategies[p.b].Scores
			summary.Outcomes = independentOutcomes(scoresA, scoresB)
		}
		summary.ExactOutcomes = c.Setup.exactOutcomes(c.exact[p.a], c.exact[p.b])
		summaries = append(summaries, summary)
	}
	return summaries
}

// effects returns Summary.Effects.
func (c *comparer) effects() []Effect {
	if !c.Setup.hasRecipes() || len(c.Counts.ExtraPairs) != len(c.comparisons.extra) {
		return nil
	}
	effects := []Effect{}
	for _, e := range c.comparisons.effects {
		summary := c.compare(slices.Index(c.pairs, e.pair()), len(c.comparisons.effects))
		effect := summary.asEffect()
		if e.over < e.strategy {
			effect = effect.reversed()
		}
		strategy, over := &c.Setup.Strategies[e.strategy], &c.Setup.Strategies[e.over]
		added, _ := addedHabits(strategy.Recipe.Habits, over.Recipe.Habits)
		for i, name := range strategy.Habits {
			if added>>i&1 != 0 {
				effect.Habits = append(effect.Habits, name)
			}
		}
		effects = append(effects, effect)
	}
	return effects
}

// differenceAt returns the counts of how a pair's scores differ.
func (c *comparer) differenceAt(index int) *differenceCounts {
	if index < len(c.Counts.Pairs) {
		return &c.Counts.Pairs[index].differenceCounts
	}
	return &c.Counts.ExtraPairs[index-len(c.Counts.Pairs)]
}

// compare sums up a pair, all but how often one beats the other. The count of the comparisons
// that are shown together sets how strict the test of significance is.
func (c *comparer) compare(index, count int) PairSummary {
	p := c.pairs[index]
	counts := c.differenceAt(index)
	differences := sample.Sample{
		Count:        c.Games,
		Sum:          new(big.Int).Sub(c.sumOverAllTables(p.a), c.sumOverAllTables(p.b)),
		SumOfSquares: counts.DiffSquares.Big(),
		Unit:         int64(c.Setup.scoresPerWatcher()),
	}
	// A game without a difference adds nothing to either sum, so only the count changes.
	whenChanged := differences
	whenChanged.Count = counts.Changed

	summary := PairSummary{
		A:               c.Setup.Strategies[p.a].Name,
		B:               c.Setup.Strategies[p.b].Name,
		ScoreDifference: ScoreDifference{Diff: sample.Rounded(differences.Mean()), WithinNoise: true},
		Changed:         ratio(counts.Changed, c.Games),
		Note:            whyNoInterval(counts.Changed),
		WinDifference:   c.winDifference(index, count),
	}
	if counts.Changed > 0 {
		summary.DiffWhenChanged = new(sample.Rounded(whenChanged.Mean()))
	}
	if summary.Note == "" {
		summary.CI95 = meanInterval(differences)
		summary.CI95WhenChanged = meanInterval(whenChanged)
		summary.WithinNoise = math.Abs(differences.Mean()) <= differences.Margin(alpha/float64(count))
	}
	if a, b := c.exact[p.a], c.exact[p.b]; a != nil && b != nil {
		summary.ExactDiff = new(exactDifference(a.Mean, b.Mean, a.ErrorBound+b.ErrorBound))
		summary.WithinNoise = *summary.ExactDiff == 0
	}
	if c.exactShares != nil && summary.WinShareDiff != nil {
		summary.ExactWinShareDiff = new(exactDifference(c.exactShares[p.a], c.exactShares[p.b], 0))
		summary.WinShareWithinNoise = new(*summary.ExactWinShareDiff == 0)
	}
	return summary
}

// exactDifference returns a less b, or 0 if the error of computing them could explain it.
func exactDifference(a, b, errorBound float64) float64 {
	const roundingError = 1e-9
	difference := a - b
	if math.Abs(difference) <= errorBound+roundingError {
		return 0
	}
	return sample.Rounded(difference)
}

// whyNoInterval says why so few differing games give no interval, or returns "" if they are enough.
func whyNoInterval(changed int64) string {
	switch {
	case changed == 0:
		return "no game differed"
	case changed < sample.FewestForInterval:
		return fmt.Sprintf("too few games differed for an interval: %d", changed)
	}
	return ""
}

// sumOverAllTables returns the sum of a strategy's scores over all its games and tables.
func (d *tallyData) sumOverAllTables(strategy int) *big.Int {
	sum := d.Counts.Strategies[strategy].Scores.sum()
	return sum.Mul(sum, big.NewInt(d.Setup.scaleToAllTables(strategy)))
}

// countedOutcomes returns the shares of a pair's meetings that the first won, tied and lost.
func countedOutcomes(c *pairCounts) Outcomes {
	losses := c.Meetings - c.Wins - c.Ties
	return Outcomes{Win: ratio(c.Wins, c.Meetings), Tie: ratio(c.Ties, c.Meetings), Loss: ratio(losses, c.Meetings)}
}

// independentOutcomes sets every score of a against every score of b, and returns the
// shares of those meetings that a wins, ties and loses.
func independentOutcomes(a, b *histogram) Outcomes {
	var wins, ties big.Int
	var lowerInB int64 // how many of b's scores have left restOfB
	restOfB := b.ascending()
	for score, count := range a.all() {
		for len(restOfB) > 0 && int(restOfB[0].score) < score {
			lowerInB += restOfB[0].count
			restOfB = restOfB[1:]
		}
		wins.Add(&wins, bigProduct(count, lowerInB))
		ties.Add(&ties, bigProduct(count, b.count(score)))
	}
	meetings := new(big.Int).Mul(a.total(), b.total())
	losses := new(big.Int).Sub(meetings, &wins)
	losses.Sub(losses, &ties)
	return Outcomes{Win: bigRatio(&wins, meetings), Tie: bigRatio(&ties, meetings), Loss: bigRatio(losses, meetings)}
}
