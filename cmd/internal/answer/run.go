package answer

import (
	"slices"

	"fivedice/cmd/internal/chart"
	"fivedice/sim"
)

// Brief returns the answer to the run's question, with the tables that back it, and no sections.
func (r *Results) Brief(options Options) *Answer {
	if r.Explanation != nil {
		return r.briefExplanation()
	}
	a := r.opening()
	if r.Discovery != nil {
		a.Tables = r.discoveryTables()
		return a
	}
	ranking := r.shortRankingTable()
	a.Tables = r.tablesAround(ranking)
	if r.question() == askSweep && r.isOneSweep(r.standings(r.goal())) {
		// The sweep's table ranks them all. The ranking would only add a gain over the first setting,
		// which could be taken for the worth of the habit.
		a.Tables = slices.DeleteFunc(a.Tables, func(table *Table) bool { return table == ranking })
		settings := a.Tables[0]
		settings.Notes = slices.Concat([]string{r.rankingLegend(false)}, settings.Notes, r.caveats())
	}
	if r.Tuning == nil {
		a.Sketch = r.sketch(options)
		a.Closing = append(a.Closing, r.explainAdvice()...)
	}
	return a
}

// Full returns all that the run says. It also returns a warning for each option that could not be followed.
func (r *Results) Full(options Options) (*Answer, []string) {
	if r.Explanation != nil {
		return r.fullExplanation(options), nil
	}
	a := r.opening()
	a.Tables = r.tablesAround(r.rankingTable())
	a.TablesLead = r.Discovery != nil || r.Tuning != nil
	a.Sketch = r.sketch(options)
	v := r.newView(options)
	a.Sections = v.sections()
	a.Card = r.card()
	a.Config = r.Config
	a.Command = r.RepeatCommand
	return a, v.warnings
}

func (r *Results) opening() *Answer {
	return &Answer{
		Title:         r.Title,
		Heading:       r.heading(),
		Circumstances: r.circumstances(),
		Headlines:     r.headlines(),
		Warnings:      r.AllWarnings(),
	}
}

// sketch has the scores of the best of the strategies that the options ask to draw.
func (r *Results) sketch(options Options) *Sketch {
	const tail = 1e-3 // the share of games that is left out at each end
	drawn := slices.DeleteFunc(r.ranking(), func(i int) bool { return !options.draws(r.Strategies[i].Name) })
	var shown []*sim.StrategySummary
	for _, i := range firstOf(drawn, chart.Colours) {
		shown = append(shown, &r.Strategies[i])
	}
	b := roundBins(trimmedRange(shown, tail), scoreStep(shown), SketchBins)
	sketch := &Sketch{Start: b.start, Width: b.width, Of: len(drawn)}
	for place, s := range shown {
		sketch.Histograms = append(sketch.Histograms, Histogram{Name: r.label(drawn[place]), Amounts: sumByBin(b, s.Histogram)})
	}
	return sketch
}
