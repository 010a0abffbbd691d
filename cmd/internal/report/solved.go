package report

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"fivedice/cmd/internal/chart"
	"fivedice/strategies"
)

func story(h *strategies.Hump) string {
	words := map[[2]bool]string{{false, false}: "no bonus, no yacht", {true, false}: "bonus, no yacht", {false, true}: "yacht, no bonus", {true, true}: "bonus and yacht"}
	return fmt.Sprintf("%s, %d zeroed", words[[2]bool{h.Bonus, h.Yacht}], h.Zeroed)
}

const zeroedNote = `"Zeroed" counts the large straight, full house and four of a kind that hold 0.`

func byMean(humps []strategies.Hump) []strategies.Hump {
	return slices.SortedStableFunc(slices.Values(humps), func(a, b strategies.Hump) int { return cmp.Compare(a.Mean, b.Mean) })
}

// PrintSolved shows what is known exactly about a rule set.
func PrintSolved(t *Terminal, s *strategies.Solved) {
	t.Title(Heading("yacht", s.Rules, s.HouseRules))
	t.Say("Optimal mean: %.9f", s.Mean)
	if s.Chance != nil {
		t.Say("Best chance of at least %d: %.6g", *s.Target, *s.Chance)
	}
	if s.SD == nil {
		return
	}
	t.Say("Standard deviation: %.6f", *s.SD)
	t.Distribution("Final score", s.Distribution)
	if s.Humps == nil {
		table, reaching := &Table{Header: []string{"Score", "Probability", "At least"}}, 0.0
		for _, row := range slices.Backward(s.Distribution) {
			reaching += row[1]
			table.Add(fixed(row[0], 0), fmt.Sprintf("%.6g", row[1]), fmt.Sprintf("%.6g", reaching))
		}
		slices.Reverse(table.Rows)
		t.Table(table, 0)
		return
	}
	parts := &Table{Title: "The parts", Header: []string{"Games with", "Weight", "Mean"}, Texts: 1, Notes: []string{zeroedNote}}
	for _, h := range byMean(s.Humps) {
		parts.Add(story(&h), fixed(100*h.Weight, 2)+"%", fixed(h.Mean, 1))
	}
	t.Table(parts, 0)
	peaks := &Table{Title: "The peaks", Header: []string{"Score", "Mostly games with", "Their share"}, Texts: 2}
	for _, p := range s.Peaks {
		peaks.Add(strconv.Itoa(p.Score), story(&s.Humps[p.Hump]), percent(p.Share))
	}
	t.Table(peaks, 0)
}

// SolvedCharts draws the distribution, and its humps if they were asked for.
func SolvedCharts(s *strategies.Solved) []*chart.Chart {
	const invisible = 1e-5
	visible := slices.DeleteFunc(slices.Clone(s.Distribution), func(row [2]float64) bool { return row[1] < invisible })
	b := newBins(int(visible[0][0]), int(visible[len(visible)-1][0]), 1, 1)
	whole := chart.Chart{
		File: "distribution", Kind: chart.Lines, Title: "The optimal player's final score", Caption: "Computed exactly. " + Heading("yacht", s.Rules, s.HouseRules) + ".",
		XLabel: "Final score", ValueLabel: "Probability", Percent: true, Zero: true, Width: 1,
	}
	humps := whole
	whole.Traces = []chart.Trace{{Name: "optimal", Style: chart.Bars, X: b.centres(), Y: fill(b, s.Distribution, 1)}}
	if s.Humps == nil {
		return []*chart.Chart{&whole}
	}

	// The parts that cause a peak get a colour, and then the heaviest, as far as the colours go.
	order := make([]int, 0, len(s.Humps))
	for _, p := range s.Peaks {
		order = append(order, p.Hump)
	}
	for _, h := range slices.SortedStableFunc(slices.Values(s.Humps), func(a, b strategies.Hump) int { return cmp.Compare(b.Weight, a.Weight) }) {
		order = append(order, slices.IndexFunc(s.Humps, func(other strategies.Hump) bool { return story(&other) == story(&h) }))
	}
	var named []strategies.Hump
	var rest [][2]float64
	for place, i := range order {
		switch {
		case slices.Index(order, i) < place:
		case len(named) < chart.Colours:
			named = append(named, s.Humps[i])
		default:
			rest = append(rest, s.Humps[i].Distribution...)
		}
	}
	humps.File, humps.Title, humps.Caption = "humps", "What each hump is made of", humps.Caption+" "+zeroedNote
	for colour, h := range byMean(named) {
		humps.Traces = append(humps.Traces, chart.Trace{Name: story(&h), Style: chart.Stacked, Colour: colour, X: b.centres(), Y: fill(b, h.Distribution, 1)})
	}
	if rest != nil {
		const paleGrey = chart.Colours + 6
		humps.Traces = append(humps.Traces, chart.Trace{Name: "all other games", Style: chart.Stacked, Colour: paleGrey, X: b.centres(), Y: fill(b, rest, 1)})
	}
	return []*chart.Chart{&whole, &humps}
}
