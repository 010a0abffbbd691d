package report

import (
	"fmt"
	"slices"

	"fivedice/sim"
)

// pairTable sets each strategy against the baseline, and then adds a few pairs that play alike.
func (r *Results) pairTable() *Table {
	table := &Table{
		Title:       "Head to head",
		Header:      []string{"Strategy", "Against", "Higher", "Tie", "Lower", "Differ", "In those"},
		WordColumns: 2,
		Notes: []string{
			`"Higher", "Tie" and "Lower" compare the two final scores of a game between them. ` +
				`"Differ" is the games whose scores differ on the same dice, ` +
				`and "In those" the mean difference there.`,
		},
	}
	names := r.Names()
	withBaseline := firstOf(r.Pairs, len(r.Strategies)-1)
	for _, stored := range slices.Concat(withBaseline, r.similarPairs()) {
		pair := swapSides(withBestOutcomes(stored)) // The later strategy in the config is judged against the earlier.
		table.addFor(slices.Index(names, pair.A), pair.A, pair.B,
			formatPercent(pair.Win), formatPercent(pair.Tie), formatPercent(pair.Loss),
			formatPercent(pair.Changed), differenceWhenChangedCell(pair))
	}
	return table
}

// similarPairs returns the first few pairs, without the baseline, whose scores seldom differ.
// A sweep's settings are all alike, so they are left out.
func (r *Results) similarPairs() []sim.PairSummary {
	const maxShareChanged, maxPairs = 0.25, 6
	names := r.Names()
	var similar []sim.PairSummary
	for _, pair := range r.pairsAmongOthers() {
		inSweep := r.Strategies[slices.Index(names, pair.B)].Sweep != nil
		if pair.Changed <= maxShareChanged && !inSweep {
			similar = append(similar, pair)
		}
	}
	return firstOf(similar, maxPairs)
}

func differenceWhenChangedCell(pair sim.PairSummary) string {
	switch {
	case pair.CI95WhenChanged != nil:
		return withSign(formatEstimate(*pair.DiffWhenChanged, pair.CI95WhenChanged))
	case pair.Changed == 0:
		return noValue
	default:
		return "too few"
	}
}

// crossTable sets each of the best strategies against each other. It is empty unless all were compared.
func (r *Results) crossTable(maxStrategies int) *Table {
	table := &Table{Title: "Cross-table", Header: []string{"Win/tie/loss, %"}, WordColumns: 1}
	if !r.hasAllPairs() {
		return table
	}
	best := firstOf(r.entrants(r.ranking()), maxStrategies)
	pairs := r.pairMatrix()
	for column, i := range best {
		table.Header = append(table.Header, "vs "+columnLetter(column))
		cells := []string{columnLetter(column) + ": " + r.Strategies[i].Name}
		for _, j := range best {
			cells = append(cells, winTieLossCell(pairs[i][j]))
		}
		table.addFor(i, cells...)
	}
	return table
}

func winTieLossCell(pair *sim.PairSummary) string {
	if pair == nil {
		return noValue
	}
	return fmt.Sprintf("%.0f/%.0f/%.0f", 100*pair.Win, 100*pair.Tie, 100*pair.Loss)
}
