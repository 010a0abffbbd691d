package champion

import (
	"context"

	"fivedice/sim"
	"fivedice/sim/express"
)

// A move's merit is its chance of winning, with two changes. Near 0 and 1 the network's estimates differ by
// less than their errors, so all that are within negligibleChance of either end count alike. And each unit of
// expected score adds a little. So where the win is as good as settled, the champion plays as the expert does.
// Only a win that is sure outranks one that is as good as sure, whatever the scores.
const (
	negligibleChance = certain / 1000
	meritPerUnit     = certain / 25
	sureWinMerit     = 1 << 50
)

// Choose plays for the chance of winning against each turn's opponents. It never fails.
func (m *Model) Choose(_ context.Context, turns []express.Turn, moves []sim.Move) error {
	e := m.borrowEvaluator()
	defer m.evaluators.Put(e)
	for i := range turns {
		turn := &turns[i]
		if turn.Moves().Len() == 1 {
			moves[i] = turn.Moves().First()
			continue
		}
		var opponents table
		for sheet := range turn.Opponents() {
			opponents.add(Playing(*sheet).rival())
		}
		e.study(turn, &opponents)
		moves[i] = e.own.moves[e.choose()]
	}
	return nil
}

// choose returns the option that the champion takes in the turn under study: that of the highest merit, then
// of the highest value, and then the first. It leaves the outlook of each option in e.outlooks.
func (e *evaluator) choose() int {
	count := e.own.count
	e.judge(e.outlooks[:count], e.standings[:count], &e.answered, unknownOpponent)
	best := 0
	bestMerit := e.merit(0)
	for i := 1; i < count; i++ {
		merit := e.merit(i)
		if merit > bestMerit || merit == bestMerit && e.own.values[i] > e.own.values[best] {
			best = i
			bestMerit = merit
		}
	}
	return best
}

func (e *evaluator) merit(option int) int64 {
	outlook := e.outlooks[option]
	if outlook.settled && outlook.chance == certain {
		return sureWinMerit
	}
	chance := min(max(outlook.chance, negligibleChance), certain-negligibleChance)
	units := e.own.values[option] / int64(e.unit)
	return chance + units*meritPerUnit/one
}
