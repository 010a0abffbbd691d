package answer

import (
	"fmt"
	"strconv"

	"fivedice/sim"
)

// spreadTable gives each strategy's standard deviation and quantiles.
func (r *Results) spreadTable() *Table {
	table := &Table{
		Title:       "Spread of scores",
		Header:      []string{"Strategy", "SD", "5%", "25%", "Median", "75%", "95%"},
		WordColumns: 1,
	}
	for _, i := range r.ranking() {
		s := &r.Strategies[i]
		table.Add(r.label(i), formatOptional(deviationOf(s), 1),
			quantileCell(s, quantile05), quantileCell(s, quantile25), quantileCell(s, median),
			quantileCell(s, quantile75), quantileCell(s, quantile95))
	}
	return table
}

// extremesTable gives each strategy's worst and best games.
func (r *Results) extremesTable() *Table {
	table := &Table{
		Title:       "Worst and best games",
		Header:      []string{"Strategy", "Worst (game)", "Best (game)"},
		WordColumns: 1,
	}
	for _, i := range r.ranking() {
		s := &r.Strategies[i]
		table.Add(r.label(i), gameCell(s.WorstGame), gameCell(s.BestGame))
	}
	return table
}

// quantileShares gives the share of games that each key of a strategy's quantiles stands for.
var quantileShares = map[string]float64{quantile05: 0.05, quantile25: 0.25, median: 0.5, quantile75: 0.75, quantile95: 0.95}

func quantileCell(s *sim.StrategySummary, key string) string {
	if len(s.ExactDistribution) == 0 {
		return strconv.Itoa(s.Quantiles[key])
	}
	return strconv.Itoa(exactQuantile(s.ExactDistribution, quantileShares[key]))
}

// gameCell writes a game's score, and what the replay command needs to find the game.
func gameCell(game sim.Landmark) string {
	if game.Table > 0 {
		return fmt.Sprintf("%d (%d, table %d)", game.Score, game.Game, game.Table)
	}
	return fmt.Sprintf("%d (%d)", game.Score, game.Game)
}

// exactTable sets the simulation beside the computed result, for the strategies that have one.
func (r *Results) exactTable() *Table {
	const decimals = 6
	table := &Table{
		Title:       "Computed exactly",
		Header:      []string{"Strategy", "Exact mean", "Simulated", "Chi-square (df)", "p"},
		WordColumns: 1,
	}
	for _, i := range r.ranking() {
		s := &r.Strategies[i]
		// A mean with an error bound is given among the ranking's caveats instead.
		if s.ExactMean == nil || s.ExactErrorBound != 0 {
			continue
		}
		chiSquare, pValue := noValue, noValue
		if s.Fit != nil {
			chiSquare = fmt.Sprintf("%.1f (%d)", s.Fit.ChiSquare, s.Fit.Freedom)
			pValue = fmt.Sprintf("%.2g", s.Fit.P)
		}
		exact := formatFixed(*s.ExactMean, decimals)
		table.Add(r.label(i), exact, formatEstimate(s.Mean, s.CI95), chiSquare, pValue)
	}
	return table
}

// roundScoreTables gives everyone's chance of a few round scores, about the middle of the leader's.
func (r *Results) roundScoreTables() []*Table {
	const tail = 0.05
	leader := []*sim.StrategySummary{&r.Strategies[r.ranking()[0]]}
	b := roundBins(trimmedRange(leader, tail), 1, chancesPerTable+1)
	var scores []int
	for bin := 1; bin < b.count; bin++ {
		scores = append(scores, b.scoresOf(bin).lowest)
	}
	return r.chanceTables("Chance of a round score", scores)
}
