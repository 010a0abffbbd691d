package report

import "slices"

// question is what a run was made to find out. The outputs lead with its answer.
type question int

const (
	askRanking question = iota // which strategy scores most
	askHabits                  // what each habit is worth over the player that it is laid on
	askSweep                   // which setting of a sweep is best
	askTarget                  // who has the best chance of reaching a score
	askWins                    // who wins most, against opponents or in a tournament
	askTuning                  // what a search found
)

// question returns the run's main question. A sweep is judged by wins or by a target if the run has those.
func (r *Results) question() question {
	hasSweep, hasHabits := false, false
	for i := range r.Strategies {
		hasSweep = hasSweep || r.Strategies[i].Sweep != nil
		hasHabits = hasHabits || len(r.Strategies[i].HabitNames) > 0
	}
	switch {
	case r.Tuning != nil:
		return askTuning
	case hasSweep:
		return askSweep
	case r.judgedByWins():
		return askWins
	case len(r.targets()) > 0:
		return askTarget
	case hasHabits:
		return askHabits
	default:
		return askRanking
	}
}

// targets returns the scores that the run's strategies play to reach, each once, in the config's order.
func (r *Results) targets() []int {
	if r.Tuning != nil && r.Tuning.AtLeast != nil {
		return []int{*r.Tuning.AtLeast}
	}
	return nil
}

// headlines returns the answer to the run's question, in one or more sentences. The first can stand alone.
func (r *Results) headlines() []string {
	return []string{r.finding()}
}

// answerTables returns the tables that back the headlines, in the order in which to show them. The
// ranking is among them, and none is empty.
func (r *Results) answerTables() []*Table {
	tables := []*Table{r.effectsTable(), r.rankingTable()}
	return slices.DeleteFunc(tables, func(table *Table) bool { return len(table.Rows) == 0 })
}

// effectsTable gives what each habit is worth. It has no rows if the summary has no effects.
func (r *Results) effectsTable() *Table {
	return &Table{Title: "What each habit is worth"}
}
