package report

import (
	"fmt"
	"slices"
	"strconv"

	"fivedice/sim"
)

// strategyColumn is a column of a table that has a row for each strategy.
type strategyColumn struct {
	header string
	// cell writes the figure of strategy i, whose summary is s.
	cell func(i int, s *sim.StrategySummary) string
}

// rankingTable lists the strategies, best first, with their main figures.
func (r *Results) rankingTable() *Table {
	columns := r.rankingColumns()
	table := &Table{
		Header:      []string{"Strategy"},
		WordColumns: 1,
		Notes:       slices.Concat([]string{r.rankingLegend()}, r.caveats()),
	}
	for _, column := range columns {
		table.Header = append(table.Header, column.header)
	}
	rankDigits := len(strconv.Itoa(len(r.Strategies)))
	for rank, i := range r.ranking() {
		s := &r.Strategies[i]
		cells := []string{fmt.Sprintf("%*d. %s", rankDigits, rank+1, s.Name)}
		for _, column := range columns {
			cells = append(cells, column.cell(i, s))
		}
		table.addFor(i, cells...)
	}
	return table
}

func (r *Results) rankingColumns() []strategyColumn {
	columns := []strategyColumn{
		{header: "Mean", cell: func(_ int, s *sim.StrategySummary) string {
			return formatEstimate(s.Mean, s.CI95)
		}},
		{header: "SD", cell: func(_ int, s *sim.StrategySummary) string { return formatOptional(s.SD, 1) }},
		{header: "Median", cell: func(_ int, s *sim.StrategySummary) string { return quantileCell(s, median) }},
	}
	if len(r.Strategies) > 1 {
		columns = append(columns, strategyColumn{header: "vs baseline", cell: r.differenceCell})
	}
	if r.Seats > 1 {
		columns = append(columns, strategyColumn{header: "Wins", cell: r.winsCell})
	}
	return columns
}

// differenceCell writes a strategy's gain over the baseline. One within noise is written "~".
func (r *Results) differenceCell(i int, _ *sim.StrategySummary) string {
	if i == baseline {
		return "baseline"
	}
	pair := r.againstBaseline(i)
	switch {
	case pair.Changed == 0:
		return "identical"
	case pair.CI95 == nil:
		return "too few games"
	case pair.WithinNoise:
		margin := marginOf(*pair.CI95)
		return "~" + plusMinus + formatFixed(margin, decimalsFor(margin))
	default:
		return withSign(formatEstimate(pair.Diff, pair.CI95))
	}
}

func (r *Results) winsCell(_ int, s *sim.StrategySummary) string {
	if r.judgedByWins() {
		return formatShareEstimate(s.WinShare, s.WinShareCI95)
	}
	return formatPercent(s.WinShare)
}

// rankingLegend explains the ranking's signs and columns.
func (r *Results) rankingLegend() string {
	legend := "± is a 95% interval"
	if len(r.Strategies) > 1 {
		legend += "; differences are on the same dice, and ~ is within noise"
	}
	if r.Seats > 1 {
		legend += ". Wins are shares " + r.seating()
	}
	return legend + "."
}

// spreadTable gives each strategy's quantiles, and its worst and best games.
func (r *Results) spreadTable() *Table {
	table := &Table{
		Title:       "Spread",
		Header:      []string{"Strategy", "Worst (game)", "5%", "25%", "75%", "95%", "Best (game)"},
		WordColumns: 1,
	}
	for _, i := range r.ranking() {
		s := &r.Strategies[i]
		table.addFor(i, s.Name, gameCell(s.WorstGame),
			quantileCell(s, quantile05), quantileCell(s, quantile25),
			quantileCell(s, quantile75), quantileCell(s, quantile95),
			gameCell(s.BestGame))
	}
	return table
}

func quantileCell(s *sim.StrategySummary, key string) string {
	return strconv.Itoa(s.Quantiles[key])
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
	const exactDecimals = 6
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
		exact := formatFixed(*s.ExactMean, exactDecimals)
		table.addFor(i, s.Name, exact, formatEstimate(s.Mean, s.CI95), chiSquare, pValue)
	}
	return table
}
