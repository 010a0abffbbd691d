package champion

import (
	"fivedice/internal/express/expert"
	"fivedice/sim/dice"
	"fivedice/sim/express"
)

// The estimates here are the champion's chance against opponents that play on as the expert does. In play it
// does not count on that, so the move with the best estimate is not always the one that it makes.

// Opponent is another player at the table, between two throws. It comes from [Playing] or [Finished].
type Opponent struct{ standing standing }

// Playing returns the opponent with a sheet, which may be over.
func Playing(sheet express.Sheet) Opponent {
	if sheet.Over() {
		return Finished(sheet.Score())
	}
	return Opponent{standing: standing{sheet: sheet}}
}

// Finished returns an opponent whose game has ended on a score.
func Finished(score int) Opponent { return Opponent{standing: finishedOn(score)} }

// Estimate is a player's prospects.
type Estimate struct {
	// Chance is the expected share of the win, from 0 to 1, with ties split.
	Chance float64
	// Settled is true if Chance follows from the rules alone, and is no estimate.
	Settled bool
}

func (o outlook) estimate() Estimate {
	return Estimate{Chance: float64(float64(o.chance) / certain), Settled: o.settled}
}

// Chances sets estimates[move] for each of a turn's moves, straight from the network. The opponents, at
// most three, are as they stood before the turn's throw, which they have yet to answer.
func (m *Model) Chances(turn *express.Turn, opponents []Opponent, estimates *[64]Estimate) {
	e := m.borrowEvaluator()
	defer m.evaluators.Put(e)
	e.studyTurn(turn, rivalsOf(opponents))
	for i, outlook := range e.findOutlooks(&e.study, expertOpponent) {
		estimates[e.own.moves[i]] = outlook.estimate()
	}
}

// ChancesLookingAhead is like Chances, but averages each move's chance over the next throw, as LookAhead
// does. That is a better estimate, and takes about a millisecond for each move.
func (m *Model) ChancesLookingAhead(turn *express.Turn, opponents []Opponent, estimates *[64]Estimate) {
	e := m.borrowEvaluator()
	defer m.evaluators.Put(e)
	e.studyTurn(turn, rivalsOf(opponents))
	answered := e.answered // Looking ahead overwrites it.
	for move := range turn.Moves().All() {
		estimates[move] = e.lookAhead(Playing(turn.After(move)).standing, &answered).estimate()
	}
}

// LookAhead returns the prospects of a sheet, which may be over, before the next throw. They are those of
// the best move, averaged over all throws. There are at most three opponents.
func (m *Model) LookAhead(sheet *express.Sheet, opponents []Opponent) Estimate {
	e := m.borrowEvaluator()
	defer m.evaluators.Put(e)
	return e.lookAhead(Playing(*sheet).standing, rivalsOf(opponents)).estimate()
}

// lookAhead returns the outlook of the best move, averaged over all throws. The standings of players that are
// still playing need no value, since only the values after the throw are read.
func (e *evaluator) lookAhead(own standing, opponents *rivalSet) outlook {
	var sum int64
	settled := true
	for hand := range dice.Hand(dice.Hands) {
		e.studyHand(&own, hand, opponents)
		best := bestOutlook(e.findOutlooks(&e.study, expertOpponent))
		sum += int64(hand.Ways()) * best.chance
		settled = settled && best.settled
	}
	return outlook{chance: sum / dice.Throws, settled: settled}
}

// bestOutlook returns the best chance. It is settled if it is a sure win, or if all the outlooks are settled.
func bestOutlook(outlooks []outlook) outlook {
	best := outlook{settled: true}
	for _, o := range outlooks {
		if o.isSureWin() {
			return o
		}
		best.chance = max(best.chance, o.chance)
		best.settled = best.settled && o.settled
	}
	return best
}

// standingOf returns the standing of a sheet, with the expert's value of it.
func (m *Model) standingOf(sheet express.Sheet) standing {
	return standing{sheet: sheet, value: int64(m.expert.LookAhead(&sheet) * expert.Point)}
}
