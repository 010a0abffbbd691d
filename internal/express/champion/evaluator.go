package champion

import (
	"fivedice/internal/express/expert"
	"fivedice/internal/kernel"
	"fivedice/sim/dice"
	"fivedice/sim/express"
)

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
	// maxPairs is the most pairs of a standing and a rival that one throw can lead to.
	maxPairs = maxMoves * maxOpponents
	// zeroSum and zeroInput index a partial sum and an embedding that stay 0. The kernel adds up
	// four terms for a position, and the champion needs just one.
	zeroSum   = maxPairs
	zeroInput = uint16(numInputs)
)

// evaluator is the working memory for finding chances with a model, for one goroutine at a time.
type evaluator struct {
	*Model
	valuer expert.Valuer
	// anyTurn is a turn under the rules, from which to make others.
	anyTurn express.Turn

	// The throw under study: the player's options with the standings that they leave,
	// each opponent's options, and the table once all the opponents have answered.
	own       options
	standings [maxMoves]standing
	theirs    [maxOpponents]options
	answered  rivalSet
	outlooks  [maxMoves]outlook

	// The pairs that wait for the network. Pair i has its first layer in sums[i].
	queued    int
	pairs     [maxPairs]queuedPair
	sums      *kernel.PartialSums
	positions [maxPairs + kernel.PositionsAtOnce]kernel.Position
	results   [outputs][maxPairs + kernel.PositionsAtOnce]int32
}

// queuedPair is one of the player's standings and one rival.
type queuedPair struct {
	standing int // its index
	lead     int64
}

func (m *Model) newEvaluator() *evaluator {
	e := &evaluator{Model: m, valuer: m.expert.NewValuer(), sums: kernel.NewPartialSums()}
	e.anyTurn = m.rules.Turn(express.Sheet{}, 0)
	for i := range maxPairs {
		e.positions[i] = kernel.Position{
			Sums:   [2]uint16{uint16(i), uint16(zeroSum)},
			Inputs: [2]uint16{zeroInput, zeroInput},
		}
	}
	return e
}

// borrowEvaluator returns an evaluator, which the caller puts back in m.evaluators.
func (m *Model) borrowEvaluator() *evaluator {
	if e, ok := m.evaluators.Get().(*evaluator); ok {
		return e
	}
	return m.newEvaluator()
}

// study works out the player's options in a turn, and how the opponents will answer the same throw.
func (e *evaluator) study(turn *express.Turn, opponents *rivalSet) {
	e.predictAnswers(turn.Hand(), opponents)
	e.listOptions(turn)
}

// listOptions sets e.own and e.standings.
func (e *evaluator) listOptions(turn *express.Turn) {
	e.own.queue(e.valuer, turn)
	e.valuer.Flush()
	for i := range e.own.count {
		e.standings[i] = e.own.after(i)
	}
}

// listOptionsFrom is listOptions for a player whose game may be over. Such a player has just the
// one option of staying as it is.
func (e *evaluator) listOptionsFrom(own *standing, hand dice.Hand) {
	if own.over {
		e.own.count = 1
		e.own.values[0] = own.value
		e.standings[0] = *own
		return
	}
	turn := e.anyTurn.At(own.sheet, hand)
	e.listOptions(&turn)
}

// predictAnswers sets e.answered to the table once each opponent has answered a throw as the expert
// would. The standings of opponents that are still playing need no value.
func (e *evaluator) predictAnswers(hand dice.Hand, opponents *rivalSet) {
	for i, opponent := range opponents.rivals[:opponents.count] {
		if !opponent.over {
			turn := e.anyTurn.At(opponent.sheet, hand)
			e.theirs[i].queue(e.valuer, &turn)
		}
	}
	e.valuer.Flush()
	e.answered.count = 0
	for i, opponent := range opponents.rivals[:opponents.count] {
		if !opponent.over {
			opponent.standing = e.theirs[i].after(e.theirs[i].expertsChoice())
		}
		e.answered.add(opponent)
	}
}

// setOutlooks sets outlooks[i] for standings[i] at a table. There are at most maxMoves of them.
func (e *evaluator) setOutlooks(outlooks []outlook, standings []standing, opponents *rivalSet, assumed assumption) {
	var views [maxOpponents]view
	for i := range opponents.count {
		e.setView(&views[i], &opponents.rivals[i].standing)
	}
	e.queued = 0
	for i := range standings {
		outlooks[i] = e.queuePairs(i, &standings[i], opponents, &views, assumed)
	}

	for output, head := range e.heads {
		kernel.Evaluate(e.results[output][:], e.positions[:e.queued], e.sums, e.embeddings, head)
	}
	var against [maxMoves]int64
	for i, pair := range e.pairs[:e.queued] {
		slope := slopeOf(e.output(logSlopeOutput, i))
		against[pair.standing] += oddsAgainst(e.output(offsetOutput, i), slope, pair.lead)
		outlooks[pair.standing].slope = slope
	}
	for i := range standings {
		outlooks[i].chance = outlooks[i].chance * chanceOf(against[i]) / certain
	}
}

// output returns one of the network's outputs for a queued pair, times fixedOne.
func (e *evaluator) output(output, pair int) int64 {
	return int64(e.results[output][pair]) << e.outputShifts[output]
}

// queuePairs queues a standing with each rival against which the result is in doubt. It returns
// the outlook that the standing would have if it beat all of those.
func (e *evaluator) queuePairs(
	index int, own *standing, opponents *rivalSet, views *[maxOpponents]view, assumed assumption,
) outlook {
	queuedBefore := e.queued
	share := int64(certain)
	var ownView view
	e.setView(&ownView, own)
	lowest, highest := e.scoreRange(own)
	for i := range opponents.count {
		opponent := &opponents.rivals[i]
		theirLowest, theirHighest := e.scoreRange(&opponent.standing)
		switch {
		case highest < theirLowest:
			// The game is lost whatever the other rivals do, so their pairs are taken off the queue.
			e.queued = queuedBefore
			return outlook{chance: 0, settled: true}
		case lowest > theirHighest:
			// This rival is beaten.
		case own.over && opponent.over:
			// Both have finished, and neither is ahead, so they split the win.
			share /= int64(1 + opponent.copies)
		default:
			var on inputs
			e.setInputs(&on, &ownView, &views[i], opponent.copies, assumed)
			kernel.SumEmbeddings(&e.sums[e.queued], e.embeddings, on[:])
			e.pairs[e.queued] = queuedPair{standing: index, lead: e.lead(&ownView, &views[i])}
			e.queued++
		}
	}
	return outlook{chance: share, settled: e.queued == queuedBefore}
}
