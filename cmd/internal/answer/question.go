package answer

import "slices"

// question is what a run was made to find out. The outputs lead with its answer.
type question int

const (
	askRanking   question = iota // which strategy scores most
	askHabits                    // what each habit is worth over the player that it is laid on
	askSweep                     // which setting of a sweep is best
	askTarget                    // who has the best chance of reaching a score
	askWins                      // who wins most, against opponents or in a tournament
	askTuning                    // what a search of variables found
	askDiscovery                 // which lists of habits a search found
)

// question returns the run's main question. A sweep is judged by wins or by a target if the run has those.
func (r *Results) question() question {
	switch {
	case r.Tuning != nil:
		return askTuning
	case r.Discovery != nil:
		return askDiscovery
	case len(r.comparableSweeps()) > 0:
		return askSweep
	case r.judgedByWins():
		return askWins
	case len(r.targets()) > 0:
		return askTarget
	case len(r.askedEffects()) > 0:
		return askHabits
	default:
		return askRanking
	}
}

// headlines returns the answer to the run's question, in one or more sentences. The first can stand alone.
func (r *Results) headlines() []string {
	if len(r.Strategies) == 1 && r.goal() == byWins && r.Tuning == nil && r.alwaysTies(baseline) {
		return r.tieFindings() // Its win rate says nothing about its play.
	}
	return slices.Concat(r.regretFindings(), r.findings(), r.tieFindings())
}

// findings returns what the run's figures say of its question.
func (r *Results) findings() []string {
	if r.Tuning != nil {
		return r.tuningFindings()
	}
	if r.Discovery != nil {
		return r.discoveryFindings()
	}
	s := r.standings(r.goal())
	habits := r.habitFindings()
	leader := []string{r.leaderFinding(s)}
	var sentences []string
	switch r.question() {
	case askWins:
		sentences = slices.Concat(leader, r.targetFindings())
		if leaderGivesGap := len(r.Strategies) == 2 && s.compare(s.order[0], s.order[1]).isClearGain(); !leaderGivesGap {
			sentences = append(sentences, habits...)
		}
	case askTarget:
		sentences = slices.Concat(r.targetFindings(), habits, []string{r.leaderFinding(r.standings(byPoints))})
	default:
		sentences = slices.Concat(r.sweepFindings(s), habits)
		// With two strategies, a habit's worth and the leader's lead are one gap, which is said only once.
		if isOneGap := len(r.Strategies) == 2 && len(habits) > 0; !isOneGap && !r.isOneSweep(s) && !r.sweepNamesLeader(s) {
			sentences = append(sentences, leader...)
		}
	}
	return slices.Concat(sentences, r.missingPlayerAdvice())
}

// tablesAround returns the tables that back the headlines, in order, given the ranking. None is empty.
func (r *Results) tablesAround(ranking *Table) []*Table {
	var tables []*Table
	switch r.question() {
	case askTuning:
		tables = []*Table{raceTable(r.Tuning), ranking}
	case askDiscovery:
		tables = r.discoveryTables()
		for length := len(r.Discovery.Lists); length > 0; length-- {
			if length != r.usefulLength() {
				tables = append(tables, r.adviceTable(length))
			}
		}
		tables = append(tables, ranking)
	case askWins, askTarget:
		tables = slices.Concat([]*Table{ranking}, r.targetTables(), []*Table{r.effectsTable()})
	default:
		tables = slices.Concat(r.sweepTables(), []*Table{r.effectsTable(), ranking}, r.targetTables())
	}
	return withRows(tables)
}
