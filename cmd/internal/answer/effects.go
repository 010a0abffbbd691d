package answer

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"fivedice/sim"
)

// habitEffect is a [sim.Effect], with its strategies known by their indices.
type habitEffect struct {
	strategy, over int
	habits         []string
}

// askedEffects returns the effects of habits that the user wrote, less those that a sweep's table shows.
// An effect that also takes in inherited habits is left out: it is not the worth of what the strategy's
// name stands for, and would be taken for that. The largest comes first, be it a gain or a loss, so a
// table that is cut short loses only the smallest.
func (r *Results) askedEffects() []habitEffect {
	var inSweeps []int
	for _, group := range r.comparableSweeps() {
		inSweeps = append(inSweeps, group.members...)
	}
	indexOf := r.indexByName()
	var effects []habitEffect
	for _, effect := range r.Effects {
		i := indexOf[effect.Strategy]
		if !slices.Contains(inSweeps, i) && addsOnlyWrittenHabits(&r.Strategies[i], effect.Habits) {
			effects = append(effects, habitEffect{strategy: i, over: indexOf[effect.Over], habits: effect.Habits})
		}
	}
	s := r.standings(r.goal())
	size := func(e habitEffect) float64 { return math.Abs(s.compare(e.strategy, e.over).value) }
	slices.SortStableFunc(effects, func(a, b habitEffect) int { return cmp.Compare(size(b), size(a)) })
	return effects
}

func addsOnlyWrittenHabits(s *sim.StrategySummary, added []string) bool {
	written := writtenHabits(s)
	isInherited := func(habit string) bool { return !slices.Contains(written, habit) }
	return len(added) <= len(written) && !slices.ContainsFunc(added, isInherited)
}

// habitFindings says what the user's habits are worth, or of many the few that matter most.
func (r *Results) habitFindings() []string {
	const maxEffectsInWords = 3
	s := r.standings(r.goal())
	var sentences []string
	for _, e := range firstOf(r.askedEffects(), maxEffectsInWords) {
		c := s.compare(e.strategy, e.over)
		sentences = append(sentences, differenceFinding(s.goal, c, r.nameOf(e.strategy), r.nameOf(e.over)))
	}
	return sentences
}

// effectsTable gives what each habit is worth.
func (r *Results) effectsTable() *Table {
	const maxAddedLength = 80
	table := &Table{Title: "What the habits are worth", Header: []string{"Strategy", "Adds", "To"}, WordColumns: 3}
	goals := appendIfNew([]goal{r.goal()}, byPoints)
	if len(goals) > 1 {
		table.Header = append(table.Header, goals[0].header())
	}
	table.Header = append(table.Header, "Points")
	for _, e := range r.askedEffects() {
		adds := habitList(e.habits, maxAddedLength)
		if recipe := r.Strategies[e.strategy].Recipe; recipe != nil && recipe.Adapt {
			adds += ", adapt: true"
		}
		cells := []string{r.label(e.strategy), adds, r.label(e.over)}
		for _, g := range goals {
			cells = append(cells, table.difference(g, r.standings(g).compare(e.strategy, e.over)))
		}
		table.Add(cells...)
	}
	return table
}

// missingPlayerAdvice says what to add to the run, if some of the user's habits have nothing to be
// measured against. It is one sentence, or none.
func (r *Results) missingPlayerAdvice() []string {
	if r.Effects == nil {
		return nil
	}
	// A strategy that another adds habits to is in the run to be measured against.
	isAnswered := map[string]bool{}
	indexOf := r.indexByName()
	for _, effect := range r.Effects {
		isAnswered[effect.Over] = true
		if addsOnlyWrittenHabits(&r.Strategies[indexOf[effect.Strategy]], effect.Habits) {
			isAnswered[effect.Strategy] = true
		}
	}
	var sentences []string
	for i := range r.Strategies {
		s := &r.Strategies[i]
		if s.Recipe != nil && len(writtenHabits(s)) > 0 && !isAnswered[s.Name] {
			sentences = append(sentences, fmt.Sprintf("To see what the habits of %s are worth, add plain %s to the strategies.",
				r.nameOf(i), plainPlayer(s.Recipe)))
		}
	}
	return firstOf(sentences, 1)
}
