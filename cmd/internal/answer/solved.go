package answer

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"fivedice/cmd/internal/chart"
	"fivedice/internal/solve"
)

// The distribution of Yacht's scores has several peaks. It is the sum of parts, called humps: each
// holds the games that agree on the bonus, the yacht, and how many of three big boxes scored 0.

// solvedGame is the one game that can be solved whole.
const solvedGame = "yacht"

const zeroedNote = `"Zeroed" counts the large straight, full house and four of a kind that hold 0.`

// humpName says which games a hump holds.
func humpName(hump *solve.Hump) string {
	var scored string
	switch {
	case hump.Bonus && hump.Yacht:
		scored = "bonus and yacht"
	case hump.Bonus:
		scored = "bonus, no yacht"
	case hump.Yacht:
		scored = "yacht, no bonus"
	default:
		scored = "no bonus, no yacht"
	}
	return fmt.Sprintf("%s, %d zeroed", scored, hump.Zeroed)
}

func sortedByMean(humps []solve.Hump) []solve.Hump {
	return slices.SortedStableFunc(slices.Values(humps), func(a, b solve.Hump) int {
		return cmp.Compare(a.Mean, b.Mean)
	})
}

// ForSolved gives what is known exactly about a rule set.
func ForSolved(solved *solve.Solved) *Answer {
	a := &Answer{Heading: Heading(solvedGame, solved.Rules, solved.HouseRules)}
	a.say("Optimal mean: %.9f", solved.Mean)
	if solved.Chance != nil {
		a.say("Best chance of at least %d: %.6g", *solved.Target, *solved.Chance)
	}
	if hasDistribution := solved.SD != nil; !hasDistribution {
		return a
	}
	a.say("Standard deviation: %.6f", *solved.SD)
	const minSketchedProbability = 2e-5
	b := roundBins(rangeOfLikely(solved.Distribution, minSketchedProbability), 1, SketchBins)
	scores := Histogram{Name: "optimal", Amounts: sumByBin(b, solved.Distribution)}
	a.Sketch = &Sketch{Start: b.start, Width: b.width, Histograms: []Histogram{scores}, Of: 1}
	a.Tables = []*Table{probabilityTable(solved.Distribution)}
	if solved.Humps != nil {
		a.Tables = []*Table{humpTable(solved), peakTable(solved)}
	}
	return a
}

func probabilityTable(distribution [][2]float64) *Table {
	table := &Table{Header: []string{"Score", "Probability", "At least"}}
	// Summing from the highest score keeps the digits of the tiny chances there.
	atLeast := 0.0
	for _, row := range slices.Backward(distribution) {
		score, probability := row[0], row[1]
		atLeast += probability
		table.Add(formatFixed(score, 0), fmt.Sprintf("%.6g", probability), fmt.Sprintf("%.6g", atLeast))
	}
	slices.Reverse(table.Rows)
	return table
}

func humpTable(solved *solve.Solved) *Table {
	table := &Table{
		Title:       "The parts",
		Header:      []string{"Games with", "Weight", "Mean"},
		WordColumns: 1,
		Notes:       []string{zeroedNote},
	}
	for _, hump := range sortedByMean(solved.Humps) {
		table.Add(humpName(&hump), formatFixed(100*hump.Weight, 2)+"%", formatFixed(hump.Mean, 1))
	}
	return table
}

func peakTable(solved *solve.Solved) *Table {
	table := &Table{
		Title:       "The peaks",
		Header:      []string{"Score", "Mostly games with", "Their share"},
		WordColumns: 2,
	}
	for _, peak := range solved.Peaks {
		table.Add(strconv.Itoa(peak.Score), humpName(&solved.Humps[peak.Hump]), formatPercent(peak.Share))
	}
	return table
}

// SolvedCharts describes a chart of the distribution, which must have been computed, and one of its
// humps if those were.
func SolvedCharts(solved *solve.Solved) []*chart.Chart {
	const minVisibleProbability = 1e-5
	b := roundBins(rangeOfLikely(solved.Distribution, minVisibleProbability), 1, maxListedBins)

	whole := newSolvedChart(solved, "distribution", "The optimal player's final score")
	whole.Width = float64(b.width)
	whole.Traces = []chart.Trace{distributionTrace("optimal", chart.Bars, 0, b, solved.Distribution)}
	if solved.Humps == nil {
		return []*chart.Chart{whole}
	}
	return []*chart.Chart{whole, humpChart(solved, b)}
}

func newSolvedChart(solved *solve.Solved, file, title string) *chart.Chart {
	c := newScoreChart(file, title, "Probability")
	c.Caption = "Computed exactly. " + Heading(solvedGame, solved.Rules, solved.HouseRules) + "."
	return c
}

func distributionTrace(name string, style chart.Style, colour int, b bins, rows [][2]float64) chart.Trace {
	return chart.Trace{
		Name:   name,
		Style:  style,
		Owner:  chart.NoOwner,
		Colour: colour,
		X:      b.centres(),
		Y:      sumByBin(b, rows),
	}
}

// humpChart stacks the humps. The most telling ones get a colour each, and the rest are lumped together.
func humpChart(solved *solve.Solved, b bins) *chart.Chart {
	c := newSolvedChart(solved, "humps", "What each hump is made of")
	c.Caption += " " + zeroedNote
	c.Width = float64(b.width)

	var coloured []solve.Hump
	var others [][2]float64
	for _, i := range humpsByImportance(solved) {
		if len(coloured) < chart.Colours {
			coloured = append(coloured, solved.Humps[i])
		} else {
			others = append(others, solved.Humps[i].Distribution...)
		}
	}
	for colour, hump := range sortedByMean(coloured) {
		c.Traces = append(c.Traces, distributionTrace(humpName(&hump), chart.Stacked, colour, b, hump.Distribution))
	}
	if len(others) > 0 {
		c.Traces = append(c.Traces, distributionTrace("all other games", chart.Stacked, chart.PaleGrey, b, others))
	}
	return c
}

// humpsByImportance returns the humps' indices: first those that cause a peak, and then the heaviest.
func humpsByImportance(solved *solve.Solved) []int {
	var order []int
	for _, peak := range solved.Peaks {
		order = appendIfNew(order, peak.Hump)
	}
	peakCauses := len(order)
	for i := range solved.Humps {
		order = appendIfNew(order, i)
	}
	slices.SortStableFunc(order[peakCauses:], func(i, j int) int {
		return cmp.Compare(solved.Humps[j].Weight, solved.Humps[i].Weight)
	})
	return order
}
