package champion

import (
	"fivedice/internal/hot"
	"fivedice/internal/kernel"
	"fivedice/sim/dice"
	"fivedice/sim/express"
)

// Both networks are fastest on many positions at a time. So a throw is studied in two stages, each of which queues
// its work: first the expert's values, and then the pairs of an option and a rival. Many throws can share a queue.

// outlook is a standing's prospects at a table.
type outlook struct {
	// chance is the expected share of the win, times certain.
	chance int64
	// settled is true if that share is known for sure, and is no estimate.
	settled bool
	// slope is what a lead of one unit adds to the log odds against the last rival, times fixedOne.
	slope int64
}

func (o outlook) isSureWin() bool { return o.settled && o.chance == certain }

func (o outlook) isSureLoss() bool { return o.settled && o.chance == 0 }

const (
	// maxPairs is the most pairs of an option and a rival that one throw can lead to.
	maxPairs = maxMoves * maxOpponents
	// studiesAtOnce is how many throws fit in the queue. A pair takes at most two sums.
	studiesAtOnce = kernel.MaxPartialSums / (2 * maxPairs)
	maxQueued     = studiesAtOnce * maxPairs
)

// study is what is worked out about one throw at one table.
type study struct {
	own options
	// opponents is the table before the throw, and answered once each has answered as the expert would.
	opponents, answered rivalSet
	// theirs points to the options of each opponent that is still playing: in room, or own if they are the same.
	theirs [maxOpponents]*options
	room   [maxOpponents]options
	// outlooks holds the outlook after each of the player's options.
	outlooks [maxMoves]outlook
}

// evaluator is the working memory for finding chances with a model, for one goroutine at a time.
type evaluator struct {
	*Model
	valuer valuer
	// anyTurn is a turn under the rules, from which to make others.
	anyTurn express.Turn

	// study is for those who take one throw at a time, and batch for any other.
	study
	batch [studiesAtOnce]study

	// pairings is scratch for queueOutlooks.
	pairings [maxOpponents]pairing

	// The pairs that wait for the network, and the sums that make their first layers.
	queued    int
	pairs     [maxQueued]queuedPair
	sums      *kernel.PartialSums
	sumsUsed  uint16
	positions [maxQueued + kernel.PositionsAtOnce]kernel.Position
	results   [outputs][maxQueued + kernel.PositionsAtOnce]int32
}

// queuedPair is one of the player's options and one rival.
type queuedPair struct {
	outlook *outlook // the option's
	lead    int64
	// changes holds the fifth die's input, and then the moving inputs.
	changes [1 + len(movingInputs{})]uint16
}

func (m *Model) newEvaluator() *evaluator {
	e := &evaluator{Model: m, valuer: valuer{expert: m.expert.NewValuer()}, sums: kernel.NewPartialSums()}
	e.anyTurn = m.rules.Turn(express.Sheet{}, 0)
	return e
}

// borrowEvaluator returns an evaluator, which the caller puts back in m.evaluators.
func (m *Model) borrowEvaluator() *evaluator {
	if e, ok := m.evaluators.Get().(*evaluator); ok {
		return e
	}
	return m.newEvaluator()
}

// studyTurn works out the player's options in a turn, and how the opponents will answer the same throw.
func (e *evaluator) studyTurn(turn *express.Turn, opponents *rivalSet) {
	e.own.list(turn)
	e.valuer.queue(&e.own, nil)
	e.studyAnswers(opponents)
}

// studyHand is studyTurn for a player whose game may be over. Such a player has just the one
// option of staying as it is. The standings of players that are still playing need no value.
func (e *evaluator) studyHand(own *standing, hand dice.Hand, opponents *rivalSet) {
	turn := e.anyTurn.At(own.sheet, hand)
	if !own.over {
		e.studyTurn(&turn, opponents)
		return
	}
	e.own.stay(own, &turn)
	e.studyAnswers(opponents)
}

func (e *evaluator) studyAnswers(opponents *rivalSet) {
	e.opponents = *opponents
	e.queueAnswers(&e.study)
	e.valuer.flush()
	e.predictAnswers()
}

// queueAnswers lists the opponents' options, once the player's are listed.
func (e *evaluator) queueAnswers(s *study) {
	for i := range s.opponents.count {
		opponent := &s.opponents.rivals[i]
		if opponent.over {
			continue
		}
		turn := s.own.turn.At(opponent.sheet, s.own.turn.Hand())
		if turn == s.own.turn && !s.own.stays {
			s.theirs[i] = &s.own
			continue
		}
		s.theirs[i] = &s.room[i]
		s.room[i].list(&turn)
		var cache *valueCache
		if isLast := i == s.opponents.count-1; !isLast {
			cache = e.valuer.caches[1+i]
		}
		e.valuer.queue(&s.room[i], cache)
	}
}

// predictAnswers sets s.answered, once the valuer has been flushed.
func (s *study) predictAnswers() {
	s.answered.count = 0
	for i := range s.opponents.count {
		opponent, answer := &s.opponents.rivals[i], s.answered.next()
		*answer = *opponent
		if !opponent.over {
			s.theirs[i].setAfter(&answer.standing, s.theirs[i].expertsChoice())
		}
		s.answered.seatNext()
	}
}

// findOutlooks sets and returns the outlooks of one study.
func (e *evaluator) findOutlooks(s *study, assumed assumption) []outlook {
	e.queueOutlooks(s, assumed)
	e.flush()
	return s.outlooks[:s.own.count]
}

// pairing is a rival, with what its pairs with the player's options have in common.
type pairing struct {
	view
	copies          int
	assumed         assumption
	lowest, highest int
	// The steady inputs, and the index of their sum. They serve for as long as the reading stays the same.
	steady    steadyInputs
	steadySum uint16
	reading   reading
}

// queueOutlooks has the outlooks of a study set by the next flush.
func (e *evaluator) queueOutlooks(s *study, assumed assumption) {
	rivals := e.pairings[:s.answered.count]
	for i := range rivals {
		p, opponent := &rivals[i], &s.answered.rivals[i]
		e.setView(&p.view, &opponent.standing)
		p.copies = opponent.copies
		p.assumed = assumed
		p.lowest, p.highest = e.scoreRange(&p.view)
		p.reading = unread
	}

	var before view
	if s.own.stays {
		e.setView(&before, &s.own.staying)
		e.queuePairs(&s.outlooks[0], &before, rivals)
		return
	}
	turn := &s.own.turn
	sheet := turn.Sheet()
	e.setSheet(&before, sheet)
	playing, finished := before, finishedView
	for i, move := range s.own.moves[:s.own.count] {
		split := turn.Split(move)
		after := &finished
		if move < express.Stop && (turn.Free() || sheet.Fifth(split.Fifth())+1 < e.rules.Track) {
			after = &playing
			e.setMarks(after, &before, sheet, split)
		}
		after.score = turn.ScoreAfter(move)
		after.value = s.own.values[i]
		e.queuePairs(&s.outlooks[i], after, rivals)
	}
}

// queuePairs queues an option with each rival against which the result is in doubt. It sets
// the outlook that the option would have if it beat all of those.
func (e *evaluator) queuePairs(o *outlook, own *view, rivals []pairing) {
	queuedBefore := e.queued
	share := int64(certain)
	lowest, highest := e.scoreRange(own)
	for i := range rivals {
		other := &rivals[i]
		switch {
		case highest < other.lowest:
			// The game is lost whatever the other rivals do, so their pairs are taken off the queue.
			e.queued = queuedBefore
			*o = outlook{chance: 0, settled: true}
			return
		case lowest > other.highest:
			// This rival is beaten.
		case own.over && other.over:
			// Both have finished, and neither is ahead, so they split the win.
			share /= int64(1 + other.copies)
		default:
			e.queuePair(o, own, other)
		}
	}
	o.chance = share
	o.settled = e.queued == queuedBefore
	o.slope = 0
}

func (e *evaluator) queuePair(o *outlook, own *view, other *pairing) {
	r := e.readingOf(own, &other.view)
	if r != other.reading {
		e.setSteadyInputs(&other.steady, own, &other.view, r, other.copies, other.assumed)
		other.steadySum = e.sum(e.embeddings, other.steady[:])
		other.reading = r
	}
	pair := &e.pairs[e.queued]
	pair.outlook = o
	pair.changes[0] = other.steady[own.marks[2]]
	pair.lead = e.setMovingInputs((*movingInputs)(pair.changes[1:]), own, &other.view, r)
	low, high := own.marks[0], own.marks[1]
	// The second mark of a double finds the first already made.
	isDouble := hot.OneIf[int](low == high) & hot.OneIf[int](low != noMark)
	position := &e.positions[e.queued]
	position.Sums[0] = other.steadySum
	position.Inputs[0] = other.steady[low]
	position.Inputs[1] = other.steady[high] + uint16(isDouble*rowStates)
	e.queued++
}

// sum adds up some entries of a table, and returns the index of the sum.
func (e *evaluator) sum(table *kernel.Embeddings, on []uint16) uint16 {
	kernel.SumEmbeddings(&e.sums[e.sumsUsed], table, on)
	e.sumsUsed++
	return e.sumsUsed - 1
}

// flush evaluates the queued pairs, sets their outlooks, and empties the queue.
func (e *evaluator) flush() {
	// In a loop of their own, the sums wait for memory side by side.
	for i := range e.queued {
		e.positions[i].Sums[1] = e.sum(e.changes, e.pairs[i].changes[:])
	}
	for output, head := range e.heads {
		kernel.Evaluate(e.results[output][:], e.positions[:e.queued], e.sums, e.changes, head)
	}
	var against int64
	for i := range e.queued {
		pair := &e.pairs[i]
		o := pair.outlook
		o.slope = slopeOf(e.output(logSlopeOutput, i))
		against += oddsAgainst(e.output(offsetOutput, i), o.slope, pair.lead)
		if isLastRival := i+1 == e.queued || e.pairs[i+1].outlook != o; isLastRival {
			o.chance = o.chance * chanceOf(against) / certain
			against = 0
		}
	}
	e.queued = 0
	e.sumsUsed = 0
}

// output returns one of the network's outputs for a queued pair, times fixedOne.
func (e *evaluator) output(output, pair int) int64 {
	return int64(e.results[output][pair]) << e.outputShifts[output]
}
