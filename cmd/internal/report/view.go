package report

import (
	"fmt"
	"math"
	"slices"

	"fivedice/cmd/internal/chart"
	"fivedice/sim"
)

// view is results as the options have them drawn.
type view struct {
	*Results
	// drawn lists the strategies in the charts, in the config's order.
	drawn []int
	// colours holds each strategy's place in the palette. Past the palette's end it starts hidden.
	colours []int
	// all covers every score in range; shown leaves out the thinnest tails.
	all, shown bins
	warnings   []string
}

func (r *Results) newView(options Options) *view {
	v := &view{Results: r, colours: make([]int, len(r.Strategies))}
	var strategies []*sim.StrategySummary
	for i := range r.Strategies {
		if len(options.Only) == 0 || slices.Contains(options.Only, r.Strategies[i].Name) {
			v.drawn, strategies = append(v.drawn, i), append(strategies, &r.Strategies[i])
		}
	}
	// The baseline and the best get the first colours.
	order := slices.DeleteFunc(r.ranking(), func(i int) bool { return i == v.drawn[0] || !slices.Contains(v.drawn, i) })
	for colour, i := range append(v.drawn[:1:1], order...) {
		v.colours[i] = colour
	}

	step := scoreStep(strategies)
	lowest, highest := scoreRange(strategies, 0)
	from, to := scoreRange(strategies, 5e-5)
	if asked := options.Range; asked != nil {
		// Empty room is drawn too, within reason.
		const room = 10_000
		lowest, highest = min(max(asked[0], lowest-room), highest+room), max(min(asked[1], highest+room), lowest-room)
		from, to = lowest, highest
	}
	// More games bear finer bins; a bar for each score is as fine as it gets.
	most := max(12, int(math.Round(4*math.Cbrt(float64(r.Games)))))
	if step > 1 || len(v.drawn) > 1 {
		most = min(most, 160)
	}
	width := roundWidth(from, to, step, min(most, 500))
	if options.Bin > 0 {
		const mostBins = 5000
		width = max((options.Bin+step-1)/step*step, roundWidth(lowest, highest, step, mostBins))
		if width != options.Bin {
			v.warnings = append(v.warnings, fmt.Sprintf("the bins are %d wide, not %d: scores here are multiples of %d, and a chart has at most %d bins",
				width, options.Bin, step, mostBins))
		}
	}
	v.all, v.shown = newBins(lowest, highest, width, step), newBins(from, to, width, step)
	return v
}

// trace starts a strategy's trace.
func (v *view) trace(i int, style chart.Style) chart.Trace {
	return chart.Trace{Name: v.Strategies[i].Name, Style: style, Owner: i, Colour: v.colours[i], Hidden: v.colours[i] >= chart.Colours}
}

// ranked returns the drawn strategies, best first.
func (v *view) ranked() []int {
	return slices.DeleteFunc(v.ranking(), func(i int) bool { return !slices.Contains(v.drawn, i) })
}

func add(t *chart.Trace, value float64, interval *sim.Interval) {
	t.Y, t.Low, t.High = append(t.Y, value), append(t.Low, low(interval)), append(t.High, high(interval))
}

// section is one part of the page.
type section struct {
	Title   string
	Charts  []*chart.Chart
	Tables  []*Table
	Regrets []regret
}

func (v *view) sections() []section {
	const mostInCrossTable = 12
	all := []section{
		{Title: "Ranking", Tables: []*Table{v.rankingTable()}},
		{Title: "Paired differences", Charts: []*chart.Chart{v.differences()}, Tables: []*Table{v.pairTable()}},
		{Title: "Scores", Charts: []*chart.Chart{v.histogram(), v.atLeast()}, Tables: []*Table{v.exactTable(), v.spreadTable()}},
		{Title: "Winning", Charts: []*chart.Chart{v.winShares(), v.crossChart(), v.winsByScore()}, Tables: []*Table{v.crossTable(mostInCrossTable)}},
		{Title: "Sweeps", Charts: v.sweeps()},
		{Title: "Inside the game", Charts: v.breakdowns(), Tables: []*Table{v.figuresTable(), v.habitTable()}},
		{Title: "Where the points go", Charts: []*chart.Chart{v.regretChart()}, Regrets: v.regrets()},
	}
	for i := range all {
		s := &all[i]
		s.Charts = slices.DeleteFunc(s.Charts, func(c *chart.Chart) bool { return c == nil })
		s.Tables = slices.DeleteFunc(s.Tables, func(t *Table) bool { return len(t.Rows) == 0 })
		for _, c := range s.Charts {
			c.Caption += " " + v.heading() + "."
		}
	}
	if v.Tuning != nil {
		all = slices.Insert(all, 0, section{Title: "The search", Tables: tuningTables(v.Tuning), Charts: []*chart.Chart{raceChart(v.Tuning)}})
	}
	return slices.DeleteFunc(all, func(s section) bool { return len(s.Charts)+len(s.Tables) == 0 })
}
