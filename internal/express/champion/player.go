package champion

import (
	"context"
	"math"

	"fivedice/internal/hot"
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
	var answers [studiesAtOnce]*sim.Move
	count := 0
	for i := range turns {
		turn := &turns[i]
		if turn.Moves().Len() == 1 {
			moves[i] = turn.Moves().First()
			continue
		}
		s := &e.batch[count]
		s.own.list(turn)
		s.opponents.count = 0
		for sheet := range turn.Opponents() {
			opponent := s.opponents.next()
			opponent.sheet = *sheet
			opponent.value = 0
			opponent.copies = 1
			opponent.settle()
			s.opponents.seatNext()
		}
		e.valuer.prepare(turn, s.opponents.count)
		answers[count] = &moves[i]
		count++
		if count == studiesAtOnce {
			e.decide(answers[:])
			count = 0
		}
	}
	e.decide(answers[:count])
	return nil
}

// Move returns what Choose plays against some opponents, for a turn outside a run.
func (m *Model) Move(turn *express.Turn, opponents []Opponent) sim.Move {
	e := m.borrowEvaluator()
	defer m.evaluators.Put(e)
	e.studyTurn(turn, rivalsOf(opponents))
	e.findOutlooks(&e.study, unknownOpponent)
	return e.moveIn(&e.study)
}

// decide sets *moves[i] to the champion's move in e.batch[i], which has just its opponents and the player's options listed.
func (e *evaluator) decide(moves []*sim.Move) {
	batch := e.batch[:len(moves)]
	for i := range batch {
		e.valuer.queue(&batch[i].own, e.valuer.caches[0])
		e.queueAnswers(&batch[i])
	}
	e.valuer.flush()
	for i := range batch {
		batch[i].predictAnswers()
	}
	for i := range batch {
		e.queueOutlooks(&batch[i], unknownOpponent)
	}
	e.flush()
	for i := range batch {
		*moves[i] = e.moveIn(&batch[i])
	}
}

// moveIn returns the champion's move in a study that has its outlooks.
func (e *evaluator) moveIn(s *study) sim.Move {
	option := e.choose(s, e.scoreWeight(s.own.turn.Sheet(), &s.opponents))
	return s.own.moves[option]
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

// choose returns the option to take in a study that has its outlooks: that of the highest merit, then of
// the highest value, and then the first.
func (e *evaluator) choose(s *study, scoreWeight int64) int {
	outlooks := s.outlooks[:s.own.count]
	best := 0
	var bestMerit, bestValue int64 = math.MinInt64, 0
	for i, outlook := range outlooks {
		value := s.own.values[i]
		var merit int64
		switch {
		case outlook.isSureWin():
			merit = sureWinMerit
		case outlook.isSureLoss() && bestOutlook(outlooks).chance > negligibleChance:
			merit = sureLossMerit
		default:
			chance := min(max(outlook.chance, negligibleChance), certain-negligibleChance)
			merit = chance + value/int64(e.unit)*scoreWeight/fixedOne
		}
		// A higher value breaks a tie. As one comparison, this compiles without a branch.
		if merit+hot.OneIf[int64](value > bestValue) > bestMerit {
			best = i
			bestMerit = merit
			bestValue = value
		}
	}
	return best
}
