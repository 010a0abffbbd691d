package answer

import "fivedice/sim"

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
