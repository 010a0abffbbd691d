package answer

import (
	"fmt"
	"slices"
	"strconv"

	"fivedice/cmd/internal/chart"
	"fivedice/cmd/internal/store"
)

// A discovery finds a list of habits of each length, and measures them on fresh dice. The run's
// strategies are the base, each list, and perhaps the best player, so a list's index is its length.

// leastGain is what a habit must add to be worth learning, in points or in percentage points. Without it,
// exact figures would make every gain a clear one.
const leastGain = 0.1

// usefulLength returns the length of the last list that clearly gains on the one before it, and that is
// ahead of every shorter one and of the base by leastGain. It returns 0 if there is none.
func (r *Results) usefulLength() int {
	s := r.standings(r.goal())
	merits := s.merits()
	margin := leastGain
	if r.goal() != byPoints {
		margin /= 100
	}
	useful := 0
	for length := 1; length <= len(r.Discovery.Lists); length++ {
		if s.compare(length, length-1).isClearGain() && merits[length] >= slices.Max(merits[:length])+margin {
			useful = length
		}
	}
	return useful
}

// discoveryFindings returns a discovery's result in plain sentences.
func (r *Results) discoveryFindings() []string {
	discovery := r.Discovery
	g := r.goal()
	measure := r.measure(g)
	base := inProse(discovery.Base.Name)
	s := r.standings(g)
	baseFigure := s.figureInProse(baseline)

	useful := r.usefulLength()
	finding := fmt.Sprintf("The search found no habits for %s that clearly raise its %s, which is %s.",
		base, measure, baseFigure)
	if useful > 0 {
		finding = fmt.Sprintf("Adding %s to %s raises its %s from %s to %s.", Plural(useful, "habit"),
			base, measure, baseFigure, s.figureInProse(useful))
	}
	if best := discovery.BestPlayer; best != nil {
		finding += fmt.Sprintf(" For comparison, %s has %s.", inProse(best.Name), s.figureInProse(len(discovery.Lists)+1))
	}
	sentences := []string{finding}
	if useful > 0 && useful < max(len(discovery.Lists), discovery.Longest) {
		sentences = append(sentences, "The search found no further habit that clearly gains.")
	}
	return append(sentences, r.perfectRerolls()...)
}

// discoveryTables returns the card, and the figures of all lists.
func (r *Results) discoveryTables() []*Table {
	if card := r.card(); card != nil {
		return append(card.tables(), r.strengthTable())
	}
	return []*Table{r.strengthTable()}
}

// strengthTable gives each list's figure, between the base's and the best player's.
func (r *Results) strengthTable() *Table {
	discovery := r.Discovery
	s := r.standings(r.goal())
	table := &Table{Title: "The best list found of each length, on fresh dice", WordColumns: 1, MinRows: len(r.Strategies)}
	search := "The search"
	if discovery.SearchGames > 0 {
		search += fmt.Sprintf(" played %s on other dice. It", Plural(discovery.SearchGames, "game"))
	}
	table.note(fmt.Sprintf("%s %s does not try every list, so a better one may exist.", r.marginLegend(), search))
	shorter := func(length int) (int, bool) { return length - 1, 0 < length && length <= len(discovery.Lists) }
	table.fill(slices.Sorted(slices.Values(s.order)),
		r.nameColumn(), s.figureColumn(), table.differenceColumn(s, "vs one habit fewer", shorter))
	return table
}

// adviceTable says a list that is not on the card in words, beside its habits.
func (r *Results) adviceTable(length int) *Table {
	list := &r.Discovery.Lists[length-1]
	table := &Table{
		Title:       fmt.Sprintf("%s: %s", list.Name, r.standings(r.goal()).figureInProse(length)),
		Header:      []string{"Rule", "Advice", "Habit"},
		WordColumns: 3,
	}
	labels := r.Strategies[length].HabitNames
	for i, sentence := range list.Sentences {
		table.Add(strconv.Itoa(i+1), sentence, readableHabit(labels[i]))
	}
	if len(list.Weights) > 0 {
		table.note("The weights that go with it are in " + store.DiscoveredFile + ".")
	}
	return table
}

// strengthChart draws a discovery's figures against the number of habits. It is nil for any other run.
func (v *view) strengthChart() *chart.Chart {
	discovery := v.Discovery
	if discovery == nil {
		return nil
	}
	g := v.goal()
	measure := g.name()
	lists := chart.Trace{Name: "the best list found", Style: chart.Points, Owner: chart.NoOwner, X: chart.Numbers{0}}
	s := v.standings(g)
	appendEstimate(&lists, s.figure(baseline))
	for i := range discovery.Lists {
		lists.X = append(lists.X, float64(i+1))
		appendEstimate(&lists, s.figure(i+1))
	}
	traces := []chart.Trace{lists, levelTrace(discovery.Base.Name, chart.NoOwner, lists.X, s.figure(baseline).value)}
	if best := discovery.BestPlayer; best != nil {
		level := levelTrace(best.Name, chart.NoOwner, lists.X, s.figure(len(discovery.Lists)+1).value)
		level.Colour++
		traces = append(traces, level)
	}
	caption := "The best list that the search found of each length"
	if hasIntervals(&lists) {
		caption += ", on fresh dice. The band is a 95% interval"
	}
	return &chart.Chart{
		File:       "strength",
		Kind:       chart.Lines,
		Title:      "Strength by the number of habits",
		Caption:    caption + ".",
		XLabel:     "Habits added to " + discovery.Base.Name,
		MinXStep:   1,
		ValueLabel: capitalized(measure),
		Percent:    g != byPoints,
		Traces:     traces,
	}
}
