package answer

import (
	"cmp"
	"slices"
	"strconv"

	"fivedice/cmd/internal/chart"
)

// gain is one strategy's figure less another's.
type gain struct {
	comparison
	strategy, over int
}

// gained names what is gained by a goal, within a title.
func (g goal) gained() string {
	if g == byWins {
		return "wins"
	}
	return "points"
}

// gainNote writes a gain, and says if it is not to be relied on.
func gainNote(g goal, c comparison) string {
	text := withSign(g.format(c.estimate))
	switch {
	case c.verdict == identical:
		return "no game differs"
	case c.verdict == equal:
		return "equal"
	case c.rarelyChanged != "":
		return "hardly ever changes " + c.rarelyChanged
	case c.verdict == tooFewDiffer:
		return "too few games to tell"
	case c.verdict == withinNoise:
		return text + ", " + c.noiseInWords()
	default:
		return exactly(c.estimate) + text
	}
}

// gainsOver returns the gains of some strategies over one, which is passed over if it is among them.
// It returns nil unless all are exact or were measured game by game.
func (v *view) gainsOver(over int, strategies []int, g goal) []gain {
	if g == byWins && !v.hasPairedWins() {
		return nil
	}
	s := v.standings(g)
	var gains []gain
	for _, i := range strategies {
		if i == over {
			continue
		}
		c := s.compare(i, over)
		if _, isPaired := s.measured(i, over); !isPaired && !c.exact {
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

func (v *view) newGainChart(file, title string, gains []gain, g goal) *chart.Chart {
	c := &chart.Chart{
		File:       file,
		Title:      title,
		Caption:    "Computed exactly.",
		ValueLabel: "Difference in " + g.name(),
		Percent:    g != byPoints,
		Zero:       true,
		CSVRows:    [][]string{{"strategy", "over", "diff", "low", "high", "within_noise"}},
	}
	for _, gained := range gains {
		if !gained.exact {
			c.Caption = "Paired on the same dice. " + intervalsCaption
		}
		low, high := endsOrNaN(gained.interval)
		c.CSVRows = append(c.CSVRows, []string{
			chart.TextCell(v.Strategies[gained.strategy].Name), chart.TextCell(v.Strategies[gained.over].Name),
			chart.NumberCell(gained.value), chart.NumberCell(low), chart.NumberCell(high),
			strconv.FormatBool(gained.verdict != beyondNoise),
		})
	}
	if g == byWins {
		c.Caption = "Wins " + v.seating() + ", in percentage points. " + c.Caption
	}
	return c
}

// gainChart has a row for each gain, in the order given. It is nil if there are none.
func (v *view) gainChart(file, title string, gains []gain, g goal) *chart.Chart {
	if len(gains) == 0 {
		return nil
	}
	c := v.newGainChart(file, title, gains, g)
	c.Kind = chart.Dots
	trace := chart.Trace{Name: c.ValueLabel, Owner: chart.NoOwner, NotInLegend: true}
	for _, gained := range gains {
		c.Rows = append(c.Rows, v.Strategies[gained.strategy].Name)
		c.RowNotes = append(c.RowNotes, gainNote(g, gained.comparison))
		appendEstimate(&trace, gained.estimate)
	}
	c.Traces = []chart.Trace{trace}
	return c
}

// differencesChart shows each strategy's gain over the baseline. It is nil if no other is drawn, or if
// the gains were not paired.
func (v *view) differencesChart(file string, g goal) *chart.Chart {
	title := capitalized(g.gained()) + " gained over " + v.label(baseline)
	c := v.gainChart(file, title, v.gainsOver(baseline, v.drawnByRank(), g), g)
	if c != nil && g == byPoints {
		// Scripts read this file, with the columns that charts have by default.
		c.CSVRows = nil
		c.Traces[0].CSVName = "mean, 95% interval"
	}
	return c
}

// effectsChart shows what each of the user's habits is worth over the strategy that it is laid on. It is
// nil if there are none besides those of sweeps, which have charts of their own.
func (v *view) effectsChart(file string, g goal) *chart.Chart {
	var gains []gain
	for _, effect := range v.askedEffects() {
		if slices.Contains(v.drawn, effect.strategy) {
			gains = append(gains, v.gainsOver(effect.over, []int{effect.strategy}, g)...)
		}
	}
	return v.pairsChart(file, "What each habit is worth, in "+g.gained(), gains, g)
}

// pairsChart is a gainChart, largest first, in which each row names the strategy that it is set against.
func (v *view) pairsChart(file, title string, gains []gain, g goal) *chart.Chart {
	gains = largestFirst(gains)
	c := v.gainChart(file, title, gains, g)
	for row, gained := range gains {
		c.Rows[row] += "\nover " + v.label(gained.over)
	}
	return c
}
