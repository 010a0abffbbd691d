package solver

import (
	"bytes"
	"context"

	"fivedice/internal/hot"
	"fivedice/sim/dice"
	"fivedice/sim/yacht"
)

// forwardWorker works a policy's turns forwards, for one goroutine.
//
// It is the evaluator's method in reverse. Each hand starts with its chance on the first roll. A hand that
// fills a box gives its chance to that outcome, and one that rerolls gives it to its keep. Each keep then
// passes a sixth to each set with one more die, smallest keeps first, until all of it is back on hands.
type forwardWorker struct {
	space  *stateSpace
	policy Policy
	// blankTurn is what the turns shown to a player are made from. A player writes notes in a turn's
	// seat, so goroutines must not share one.
	blankTurn yacht.Turn
	firstRoll [dice.Hands]float64 // the chance of each hand
	lacked    lackedGroup         // for a DecisionTable that lacks some groups
	planned   plannedTurn         // for a FixedPlay
	moves     []handMoves         // a copy of the latest turn's, by rerolls left
	key       nodeKey             // the node for which destinations is set
	err       error               // the policy's first error, after which the worker does nothing

	// chances has the chance of each set of dice and, from setSlots on, of each outcome. destinations says,
	// by hand and move, to which of those a hand gives its chance. With one list for both kinds of move,
	// the loop over hands has no branch to mispredict.
	chances      []float64
	destinations [dice.Hands][moveSlots]uint16
}

func newForwardWorker(space *stateSpace, policy Policy) *forwardWorker {
	w := &forwardWorker{space: space, policy: policy, blankTurn: space.rules.Turn(space.start, 0, 0)}
	w.moves = make([]handMoves, space.rules.Rolls)
	for hand := range dice.Hand(dice.Hands) {
		w.firstRoll[hand] = float64(hand.Ways()) / dice.Throws
		for move := range yacht.Rerolls(hand).All() {
			w.destinations[hand][move] = uint16(keptBy(hand, move))
		}
	}
	return w
}

// setSlots is a power of two no less than setCount. An index modulo it needs no bounds check.
const setSlots = 512

// playTurn sets outcomeChances to the chance of each of a node's outcomes, for one upper total.
func (w *forwardWorker) playTurn(
	ctx context.Context, key nodeKey, upper int, outcomes *outcomeList, outcomeChances []float64,
) error {
	// Neighbouring upper totals often have the very same moves, and all do under a policy that ignores the bonus.
	// The latest turn's chances then still hold.
	isNewTurn := key != w.key
	for rerollsLeft, latest := range w.moves {
		moves, err := w.policy.movesAt(ctx, w, key, upper, rerollsLeft)
		if err != nil {
			return err
		}
		if !bytes.Equal(moves.used(), latest.bytes) {
			w.moves[rerollsLeft] = handMoves{bytes: append(latest.bytes[:0], moves.used()...), stride: moves.stride}
			isNewTurn = true
		}
	}
	if isNewTurn {
		w.setNode(key, outcomes)
		w.workTurn(len(outcomeChances))
	}
	copy(outcomeChances, w.chances[setSlots:])
	return nil
}

// workTurn works out the chance of each outcome under w.moves.
func (w *forwardWorker) workTurn(outcomeCount int) {
	w.chances = hot.Resized(w.chances, setSlots+outcomeCount)
	chances := w.chances
	clear(chances)
	setChances := (*[setSlots]float64)(chances)
	handChances := (*[dice.Hands]float64)(setChances[keepCount:])
	*handChances = w.firstRoll
	for rerollsLeft := w.space.rules.Rolls - 1; rerollsLeft >= 0; rerollsLeft-- {
		moves := w.moves[rerollsLeft]
		for hand, chance := range handChances {
			chances[w.destinations[hand][moves.of(hand)]] += chance
		}
		if rerollsLeft > 0 {
			clear(handChances[:])
			sharedDiceGraph().reroll(setChances)
		}
	}
}

// setNode points the destinations of the moves that fill a box at a node's outcomes.
func (w *forwardWorker) setNode(key nodeKey, outcomes *outcomeList) {
	if w.key == key {
		return
	}
	w.key = key
	for box := range w.space.fillable(key.open()).All() {
		for hand := range dice.Hand(dice.Hands) {
			w.destinations[hand][box] = uint16(setSlots + outcomes.indexOf(&w.space.scoring, hand, box))
		}
	}
}

// reroll moves the chance of every keep on to the hands that can come of it, one die at a time.
func (g *diceGraph) reroll(setChances *[setSlots]float64) {
	for keep := range keepCount {
		if setChances[keep] == 0 {
			continue
		}
		share := float64(setChances[keep] * (1.0 / dieFaces))
		setChances[keep] = 0
		for _, larger := range &g.withOneMore[keep] {
			setChances[larger%setSlots] += share
		}
	}
}
