package answer

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"fivedice/cmd/internal/chart"
	"fivedice/cmd/internal/store"
	"fivedice/internal/explain"
)

// ExplanationFile is where the result of explain is saved.
const ExplanationFile = "explain.json"

// explained is the index of an explanation's strategy. Its base is the baseline.
const explained = 1

// briefExplanation is the answer of explain for one screen.
func (r *Results) briefExplanation() *Answer {
	const mostParts = 4
	return r.explanation(mostParts)
}

// fullExplanation is the answer of explain with more parts, and their chart.
func (r *Results) fullExplanation(options Options) *Answer {
	const mostParts = 8
	x := r.Explanation
	a := r.explanation(mostParts)
	a.TablesLead = true
	a.Config = r.Config
	a.Command = Command{"fivedice", "explain", store.ConfigFile, "--strategy", x.Strategy, "--over", x.Over}
	if slices.Contains(r.RepeatCommand, "--allow-exec") {
		a.Command = append(a.Command, "--allow-exec")
	}
	if len(x.Parts) == 0 {
		return a
	}
	c := &chart.Chart{
		File:       "parts",
		Kind:       chart.Dots,
		Title:      partsTitle,
		Caption:    partsNote + " " + intervalsCaption,
		ValueLabel: "Points a game",
		RowLabel:   "First different move",
		Zero:       true,
	}
	v := r.newView(options)
	trace := v.newTrace(explained)
	for _, part := range foldedParts(x.Parts, mostParts) {
		c.Rows = append(c.Rows, part.What)
		appendEstimate(&trace, estimate{value: part.Points, interval: part.CI95})
	}
	c.Traces = []chart.Trace{trace}
	a.Sections = []Section{{ID: "about-parts", Title: "The parts", Charts: v.finishCharts([]*chart.Chart{c})}}
	return a
}

func (r *Results) explanation(mostParts int) *Answer {
	x := r.Explanation
	a := &Answer{Title: r.Title, Heading: r.heading(), Circumstances: r.circumstances(), Warnings: r.AllWarnings()}
	if r.judgedByWins() {
		a.Circumstances = append(a.Circumstances, "This explains points, not wins.")
	}
	difference := r.standings(byPoints).compare(explained, baseline)
	finding := differenceFinding(byPoints, difference, r.nameOf(explained), r.nameOf(baseline))
	if x.Changed == 0 {
		a.say("%s", finding)
		return a
	}
	a.say("%s It changes the score in %s of games.", finding, formatPercent(x.Changed))
	a.say("%s", r.exceptionFinding())
	a.Tables = []*Table{partsTable(x, mostParts)}
	for _, example := range x.Examples {
		a.Exhibits = append(a.Exhibits, exhibitOf(example))
	}
	if x.Exception != nil {
		lines := strings.Split(strings.TrimRight(x.Exception.Lines, "\n"), "\n")
		a.Exhibits = append(a.Exhibits, Exhibit{Title: "The exception, to paste under strategies", Lines: lines, IsConfig: true})
	}
	return a
}

// exceptionFinding says when the habits do best. Doing best may still be a loss, which it must not hide.
func (r *Results) exceptionFinding() string {
	x := r.Explanation
	found := x.Exception
	switch {
	case x.NotSearched != "":
		return "No exception was looked for, since " + x.NotSearched + "."
	case found == nil:
		return fmt.Sprintf("No exception was found among %s. One must clearly help, and keep a fifth of the changed games.",
			Plural(x.Conditions, "simple condition"))
	}
	worth := estimateOf(found.Worth)
	verdict := fmt.Sprintf("cannot be told from %s (%s points)", r.nameOf(baseline), byPoints.formatDifference(worth))
	size := byPoints.formatSize(worth)
	switch bounds := worth.bounds(); {
	case bounds == nil:
	case bounds[0] > 0:
		verdict = "gains " + size + " over " + r.nameOf(baseline)
	case bounds[1] < 0:
		verdict = "still loses " + size + " to " + r.nameOf(baseline)
	}
	return fmt.Sprintf("It does best if used only when %s: %s better than without that condition. On fresh dice it then %s, and changes %s of games.",
		found.Phrase, byPoints.formatSize(estimateOf(found.Gain)), verdict, formatPercent(found.Changed))
}

func estimateOf(worth store.Worth) estimate {
	if worth.ExactDiff != nil {
		return estimate{value: *worth.ExactDiff, exact: true}
	}
	return estimate{value: worth.Diff, interval: worth.CI95}
}

const (
	partsTitle = "Where the difference comes from"
	partsNote  = "A game's whole difference counts for its first different move."
)

func partsTable(x *store.Explanation, mostParts int) *Table {
	table := &Table{
		Title:       partsTitle,
		Header:      []string{"First different move", "Games", "Points a game", "Margin"},
		WordColumns: 1,
		Notes:       []string{partsNote + " The Games column counts changed moves, not changed scores."},
	}
	decimals := 2
	if x.CI95 != nil {
		decimals = max(decimals, decimalsFor(marginOf(*x.CI95)))
	}
	addRow := func(part explain.Part) {
		margin := noValue
		if part.CI95 != nil {
			margin = "± " + formatFixed(marginOf(*part.CI95), decimals)
		}
		table.Add(part.What, formatPercent(part.Games), withSign(formatFixed(part.Points, decimals)), margin)
	}
	// The headline may be exact, and so differ from what these games add up to.
	all := explain.Part{What: "all, in these games", Games: sumOfParts(x.Parts).Games, Points: x.Diff, CI95: x.CI95}
	for _, part := range foldedParts(x.Parts, mostParts) {
		addRow(part)
	}
	addRow(all)
	table.MinRows = len(table.Rows)
	return table
}

// foldedParts returns at most so many parts, of which the last may stand for several, so that they still add up.
func foldedParts(parts []explain.Part, most int) []explain.Part {
	if len(parts) <= most {
		return parts
	}
	return append(slices.Clone(parts[:most-1]), sumOfParts(parts[most-1:]))
}

func sumOfParts(parts []explain.Part) explain.Part {
	sum := explain.Part{What: Plural(len(parts), "smaller part")}
	for _, part := range parts {
		sum.Games += part.Games
		sum.Points += part.Points
	}
	return sum
}

func exhibitOf(example explain.Example) Exhibit {
	change := "losing "
	if example.Loss < 0 {
		change = "gaining "
	}
	if !example.Exact {
		change += "about "
	}
	change += formatFixed(math.Abs(example.Loss), 1)
	if math.Abs(example.Loss) < 0.05 {
		change = "which is worth about the same"
	}
	return Exhibit{
		Title: fmt.Sprintf("Game %d: %s", example.Game, example.What),
		Lines: example.Drawing,
		Text:  fmt.Sprintf("Played %q instead of %q, %s.", example.Played, example.Instead, change),
	}
}

// explainAdvice points to explain, if the user's habit that matters most makes a clear difference in points.
// The folder is left for the reader to name, since what a run prints must not depend on where it is saved.
// Results without a config, such as a bare summary, cannot be explained.
func (r *Results) explainAdvice() []Remark {
	effects := r.askedEffects()
	if r.Config == "" || len(effects) == 0 || r.standings(byPoints).compare(effects[0].strategy, effects[0].over).verdict != beyondNoise {
		return nil
	}
	return []Remark{{
		Text:    "To see why, and when the habit does best, give explain the results folder:",
		Command: Command{"fivedice", "explain", "DIR", "--strategy", r.Strategies[effects[0].strategy].Name},
	}}
}
