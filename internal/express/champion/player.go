package champion

import (
	"context"
	"math"

	"fivedice/sim"
	"fivedice/sim/express"
)

// A move's merit is its chance of winning, with three changes.
//
//   - Near 0 and 1 the network's estimates differ by less than their errors, so all that are within
//     negligibleChance of either end count alike. Where the win is as good as settled, the champion
//     therefore plays as the expert does.
//   - Each unit of expected score adds some merit, the score weight. The expert's values are far more precise
//     than the chances. And points help against any opponent, whereas copying an opponent's moves, or avoiding
//     them, helps only if it plays as predicted. So the weight is higher while both have long to play.
//   - What is sure comes first. A sure win outranks every estimate, and a sure loss is taken only if no
//     move has more than a negligible chance.
const (
	negligibleChance = certain / 1000
	sureWinMerit     = 1 << 50
	sureLossMerit    = -sureWinMerit
)

// The score weight falls in a straight line from the first throw to the last. With much less weight, the champion
// would win no more often against the expert, and against weak players it would do no better than the expert does.
const (
	firstScoreWeight = certain * 3 / 10
	lastScoreWeight  = certain / 100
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
		var opponents rivalSet
		for sheet := range turn.Opponents() {
			opponents.add(Playing(*sheet).rival())
		}
		moves[i] = e.move(turn, &opponents)
	}
	return nil
}

// move returns the champion's move in a turn.
func (e *evaluator) move(turn *express.Turn, opponents *rivalSet) sim.Move {
	e.study(turn, opponents)
	option := e.choose(e.scoreWeight(turn.Sheet(), opponents))
	return e.own.moves[option]
}

// scoreWeight returns the merit of one unit of expected score.
func (e *evaluator) scoreWeight(sheet *express.Sheet, opponents *rivalSet) int64 {
	theirMarksLeft := 0
	for i := range opponents.count {
		if opponent := &opponents.rivals[i]; !opponent.over {
			theirMarksLeft = max(theirMarksLeft, e.rules.MarksLeft(&opponent.sheet))
		}
	}
	marksAfterThis := max(min(e.rules.MarksLeft(sheet), theirMarksLeft)-1, 0)
	longestGame := e.rules.MarksLeft(&express.Sheet{})
	return lastScoreWeight + (firstScoreWeight-lastScoreWeight)*int64(marksAfterThis)/int64(longestGame)
}

// choose returns the option to take in the turn under study: that of the highest merit, then of the highest
// value, and then the first. It leaves the outlook of each option in e.outlooks.
func (e *evaluator) choose(scoreWeight int64) int {
	outlooks := e.outlooks[:e.own.count]
	e.setOutlooks(outlooks, e.standings[:e.own.count], &e.answered, unknownOpponent)
	hasHope := bestOutlook(outlooks).chance > negligibleChance

	best := 0
	bestMerit := int64(math.MinInt64)
	for i, outlook := range outlooks {
		value := e.own.values[i]
		var merit int64
		switch {
		case outlook.isSureWin():
			merit = sureWinMerit
		case outlook.isSureLoss() && hasHope:
			merit = sureLossMerit
		default:
			chance := min(max(outlook.chance, negligibleChance), certain-negligibleChance)
			merit = chance + value/int64(e.unit)*scoreWeight/fixedOne
		}
		if merit > bestMerit || merit == bestMerit && value > e.own.values[best] {
			best = i
			bestMerit = merit
		}
	}
	return best
}
