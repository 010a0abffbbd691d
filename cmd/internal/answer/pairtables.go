package answer

import (
	"fmt"

	"fivedice/sim"
)

// pairTable sets each strategy against the baseline.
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
	for i, stored := range firstOf(r.Pairs, len(r.Strategies)-1) {
		pair := swapSides(withBestOutcomes(stored)) // The later strategy in the config is judged against the earlier.
		table.Add(r.label(i+1), r.label(baseline),
			formatPercent(pair.Win), formatPercent(pair.Tie), formatPercent(pair.Loss),
			formatPercent(pair.Changed), differenceWhenChangedCell(pair))
	}
	return table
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

// crossTable sets each of the best strategies against each other. It is empty unless a tournament compared all.
func (r *Results) crossTable() *Table {
	const maxStrategies = 6 // More would not fit a screen.
	table := &Table{Title: "Cross-table", Header: []string{"Win/tie/loss, %"}, WordColumns: 1}
	if !r.Tournament || !r.hasAllPairs() {
		return table
	}
	best := firstOf(r.entrants(r.ranking()), maxStrategies)
	pairs := r.pairMatrix()
	for column, i := range best {
		letter := string(rune('A' + column)) // A number would read as a rank.
		table.Header = append(table.Header, "vs "+letter)
		cells := []string{letter + ": " + r.label(i)}
		for _, j := range best {
			cells = append(cells, winTieLossCell(pairs[i][j]))
		}
		table.Add(cells...)
	}
	return table
}

func winTieLossCell(pair *sim.PairSummary) string {
	if pair == nil {
		return noValue
	}
	return fmt.Sprintf("%.0f/%.0f/%.0f", 100*pair.Win, 100*pair.Tie, 100*pair.Loss)
}
