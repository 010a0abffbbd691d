package sim

import (
	"maps"
	"slices"

	"fivedice/internal/sample"
)

// Outcomes is the chances that one strategy scores more than another, the same, and less.
type Outcomes struct {
	Win  float64 `json:"win"`
	Tie  float64 `json:"tie"`
	Loss float64 `json:"loss"`
}

// hasDistribution reports whether there are exact figures, with a whole distribution.
func (e *Exact) hasDistribution() bool { return e != nil && len(e.Distribution) > 0 }

// eachScore calls visit for each score of some exact distributions, from the lowest up, with the chances of each.
func eachScore(exact []*Exact, visit func(chances []scoreChance)) {
	byScore := map[float64][]float64{}
	for i, e := range exact {
		for _, row := range e.Distribution {
			score, probability := row[0], row[1]
			if byScore[score] == nil {
				byScore[score] = make([]float64, len(exact))
			}
			byScore[score][i] = probability
		}
	}
	chances := make([]scoreChance, len(exact))
	for _, score := range slices.Sorted(maps.Keys(byScore)) {
		for i, probability := range byScore[score] {
			chances[i] = scoreChance{lower: chances[i].lower + chances[i].equal, equal: probability}
		}
		visit(chances)
	}
}

// exactOutcomes returns PairSummary.ExactOutcomes.
func (s *setup) exactOutcomes(a, b *Exact) *Outcomes {
	if s.SharedDice || !a.hasDistribution() || !b.hasDistribution() {
		return nil
	}
	var win, tie, loss float64
	eachScore([]*Exact{a, b}, func(chances []scoreChance) {
		win += float64(chances[0].equal * chances[1].lower)
		tie += float64(chances[0].equal * chances[1].equal)
		loss += float64(chances[0].lower * chances[1].equal)
	})
	return &Outcomes{Win: sample.Rounded(win), Tie: sample.Rounded(tie), Loss: sample.Rounded(loss)}
}

// exactWinShares returns each strategy's share of the wins, as independentWins does but from
// the entrants' exact distributions. It returns nil unless all have one, and their own dice.
func (s *setup) exactWinShares(exact []*Exact) []float64 {
	lacksOne := slices.ContainsFunc(exact, func(e *Exact) bool { return !e.hasDistribution() })
	if !s.comparesWins() || !s.scoresAreIndependent() || lacksOne {
		return nil
	}
	tables := s.tables()
	sums := make([]float64, len(s.Strategies))
	var splitter tieSplitter
	eachScore(exact, func(chances []scoreChance) {
		splitter.eachShare(tables, chances, func(strategy int, share float64) {
			sums[strategy] += float64(chances[strategy].equal * share)
		})
	})
	for strategy, sum := range sums {
		sums[strategy] = sum / float64(s.tablesPerStrategy())
	}
	return sums
}
