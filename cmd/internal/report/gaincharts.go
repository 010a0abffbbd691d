package report

import (
	"cmp"
	"slices"
	"strconv"

	"fivedice/cmd/internal/chart"
)

// gain is one strategy's figure less another's.
type gain struct {
	comparison
	// strategy is the index of the one, and over the name of the other.
	strategy int
	over     string
}

// gainMeasure is a figure in which gains are measured.
type gainMeasure struct {
	*standings
	// what names it within a title, and label on an axis.
	what, label string
	caption     string
}

func (v *view) gainInPoints() *gainMeasure {
	return &gainMeasure{standings: v.standings(byPoints), what: "points", label: "Difference in mean score"}
}

func (v *view) gainInWins() *gainMeasure {
	return &gainMeasure{
		standings: v.standings(byWins),
		what:      "wins",
		label:     "Difference in win rate",
		caption:   "Wins " + v.seating() + ", in percentage points. ",
	}
}

// note writes a gain, and says if it is not to be relied on.
func (m *gainMeasure) note(g gain) string {
	text := withSign(m.goal.format(g.estimate))
	switch {
	case g.verdict == identical:
		return "no game differs"
	case g.verdict == equal:
		return "equal"
	case g.rarelyChanged != "":
		return "hardly ever changes " + g.rarelyChanged
	case g.verdict == tooFewDiffer:
		return "too few games to tell"
	case g.verdict == withinNoise:
		return text + ", within noise"
	default:
		return exactly(g.estimate) + text
	}
}

// gainsOver returns the gains of some strategies over one, which is passed over if it is among them.
// It returns nil unless all are exact or were measured game by game.
func (v *view) gainsOver(over string, strategies []int, m *gainMeasure) []gain {
	if m.goal == byWins && !v.hasPairedWins() {
		return nil
	}
	other := v.indexByName()[over]
	var gains []gain
	for _, i := range strategies {
		if i == other {
			continue
		}
		c := m.compare(i, other)
		if _, isPaired := m.measured(i, other); !isPaired && !c.exact {
			return nil
		}
		gains = append(gains, gain{comparison: c, strategy: i, over: over})
	}
	return gains
}

func largestFirst(gains []gain) []gain {
	return slices.SortedStableFunc(slices.Values(gains), func(a, b gain) int {
		return cmp.Compare(b.value, a.value)
	})
}

func newGainChart(file, title string, gains []gain, m *gainMeasure) *chart.Chart {
	caption := "Computed exactly."
	if slices.ContainsFunc(gains, func(g gain) bool { return !g.exact }) {
		caption = "Paired on the same dice. " + intervalsCaption
	}
	return &chart.Chart{
		File:       file,
		Title:      title,
		Caption:    m.caption + caption,
		ValueLabel: m.label,
		Percent:    m.goal != byPoints,
		Zero:       true,
	}
}

// gainChart has a row for each gain, in the order given. It is nil if there are none.
func (v *view) gainChart(file, title string, gains []gain, m *gainMeasure) *chart.Chart {
	if len(gains) == 0 {
		return nil
	}
	c := newGainChart(file, title, gains, m)
	c.Kind = chart.Dots
	c.CSVRows = v.gainsCSV(gains)
	trace := chart.Trace{Name: m.label, Owner: chart.NoOwner, NotInLegend: true}
	for _, g := range gains {
		c.Rows = append(c.Rows, v.Strategies[g.strategy].Name)
		c.RowNotes = append(c.RowNotes, m.note(g))
		c.RowOwners = append(c.RowOwners, g.strategy)
		appendEstimate(&trace, g.estimate)
	}
	c.Traces = []chart.Trace{trace}
	return c
}

func (v *view) gainsCSV(gains []gain) [][]string {
	rows := [][]string{{"strategy", "over", "diff", "low", "high", "within_noise"}}
	for _, g := range gains {
		low, high := endsOrNaN(g.interval)
		rows = append(rows, []string{
			chart.TextCell(v.Strategies[g.strategy].Name), chart.TextCell(g.over),
			chart.NumberCell(g.value), chart.NumberCell(low), chart.NumberCell(high),
			strconv.FormatBool(g.verdict != beyondNoise),
		})
	}
	return rows
}

// differencesChart shows each strategy's points over the baseline's. It is nil if no other is drawn.
func (v *view) differencesChart() *chart.Chart {
	over := v.Strategies[baseline].Name
	m := v.gainInPoints()
	c := v.gainChart("differences", "Points gained over "+over, v.gainsOver(over, v.drawnByRank(), m), m)
	if c != nil {
		// Scripts read this file, with the columns that charts have by default.
		c.CSVRows = nil
		c.Traces[0].CSVName = "mean, 95% interval"
	}
	return c
}

// winDifferencesChart is differencesChart for wins. It is nil unless those were paired.
func (v *view) winDifferencesChart() *chart.Chart {
	over := v.Strategies[baseline].Name
	m := v.gainInWins()
	return v.gainChart("win-differences", "Wins gained over "+over, v.gainsOver(over, v.drawnByRank(), m), m)
}

// effectsChart shows what each of the user's habits is worth over the strategy that it is laid on. It is
// nil if there are none besides those of sweeps, which have charts of their own.
func (v *view) effectsChart(file string, m *gainMeasure) *chart.Chart {
	var gains []gain
	for _, effect := range v.askedEffects() {
		if slices.Contains(v.drawn, effect.strategy) {
			gains = append(gains, v.gainsOver(v.Strategies[effect.over].Name, []int{effect.strategy}, m)...)
		}
	}
	return v.pairsChart(file, "What each habit is worth, in "+m.what, gains, m)
}

// pairsChart is a gainChart, largest first, in which each row names the strategy that it is set against.
func (v *view) pairsChart(file, title string, gains []gain, m *gainMeasure) *chart.Chart {
	gains = largestFirst(gains)
	c := v.gainChart(file, title, gains, m)
	for row, g := range gains {
		c.Rows[row] += "\nover " + g.over
	}
	return c
}
