package solver

import (
	"context"

	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/yacht"
)

// Policy is a strategy whose moves depend only on the state, the dice and the rerolls left, so that
// FinalScores can follow it. A Table and a HabitTable are, and PolicyOf makes one of a player.
type Policy interface {
	// scoringSpace returns states that tell apart all that the moves and the scoring depend on.
	scoringSpace() *stateSpace
	// movesAt returns the move for every hand, in a state of that space.
	movesAt(ctx context.Context, w *forwardWorker, key nodeKey, upper, rerollsLeft int) (handMoves, error)
}

// handMoves is a move for each hand, in the lowest bits of bytes that lie stride apart. This lets a
// decision table hand out its entries without copying them.
type handMoves struct {
	bytes  []byte
	stride int
}

func (m handMoves) of(hand int) sim.Move { return sim.Move(m.bytes[hand*m.stride] & moveMask) }

// scoringSpace is not always the table's own space: one that plays for ThisTurn ignores the bonuses,
// but its games still earn them.
func (t *Table) scoringSpace() *stateSpace { return newStateSpace(t.rules, t.start, bonusProgress) }

func (t *Table) movesAt(
	_ context.Context, _ *forwardWorker, key nodeKey, upper, rerollsLeft int,
) (handMoves, error) {
	n := &t.nodes[t.key(key.open(), key.yachtMade())]
	state := n.stateOf(upper)
	row := t.groupEntries(n, state/t.lanes)[state%t.lanes*t.rowBytes():]
	return handMoves{bytes: row[rerollsLeft*dice.Hands:], stride: 1}, nil
}

func (h *HabitTable) scoringSpace() *stateSpace { return h.base.scoringSpace() }

func (h *HabitTable) movesAt(
	_ context.Context, w *forwardWorker, key nodeKey, upper, rerollsLeft int,
) (handMoves, error) {
	key = h.base.key(key.open(), key.yachtMade())
	n := &h.base.nodes[key]
	state := n.stateOf(upper)
	entries := h.groupEntries(n, state/h.base.lanes)
	if entries == nil {
		entries = w.lacked.entriesOf(h, key, state/h.base.lanes)
	}
	row := entries[state%h.base.lanes*h.rowBytes():]
	return handMoves{bytes: row[rerollsLeft*dice.Hands*h.entryBytes:], stride: h.entryBytes}, nil
}

// lackedGroup holds the moves of one group that a HabitTable lacks. A pass takes the states of a node in
// order, so it needs only one at a time.
type lackedGroup struct {
	tabulator *tabulator
	entries   []byte
}

func (l *lackedGroup) entriesOf(h *HabitTable, key nodeKey, group int) []byte {
	if l.tabulator == nil {
		l.tabulator = h.newTabulator()
		l.tabulator.ignoreChanges()
		l.entries = make([]byte, h.groupBytes())
	}
	if l.tabulator.key != key || l.tabulator.group != group {
		l.tabulator.setNode(key)
		l.tabulator.fillGroup(group, l.entries)
	}
	return l.entries
}

// PolicyOf returns the policy of a player that may read the exact upper total, but neither the score
// nor anything random. The player is asked about every position that it can reach, from several
// goroutines at once, which takes far longer than reading a Table.
func PolicyOf(rules yacht.Rules, start yacht.Sheet, player yacht.Player) Policy {
	return &playerPolicy{space: newStateSpace(rules, start, everyUpperTotal), player: player}
}

type playerPolicy struct {
	space  *stateSpace
	player yacht.Player
}

func (p *playerPolicy) scoringSpace() *stateSpace { return p.space }

func (p *playerPolicy) movesAt(
	ctx context.Context, w *forwardWorker, key nodeKey, upper, rerollsLeft int,
) (handMoves, error) {
	// The player does not read the score, so any that the sheet could have will do.
	rules := &p.space.rules
	score := rules.LeastScore(upper, key.yachtMade())
	sheet, err := rules.Sheet(key.open(), upper, score, key.yachtMade())
	if err != nil {
		return handMoves{}, err
	}
	turns := make([]yacht.Turn, dice.Hands)
	for hand := range turns {
		turns[hand] = w.blankTurn.At(sheet, dice.Hand(hand), rerollsLeft)
	}
	moves := make([]sim.Move, dice.Hands)
	if err := p.player.Choose(ctx, turns, moves); err != nil {
		return handMoves{}, err
	}
	bytes := make([]byte, dice.Hands)
	for hand, move := range moves {
		bytes[hand] = byte(move)
	}
	return handMoves{bytes: bytes, stride: 1}, nil
}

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
	lacked    lackedGroup         // for a policy that is a HabitTable
	err       error               // the policy's first error, after which the worker does nothing
}

func newForwardWorker(space *stateSpace, policy Policy) *forwardWorker {
	w := &forwardWorker{space: space, policy: policy, blankTurn: space.rules.Turn(space.start, 0, 0)}
	for hand := range dice.Hand(dice.Hands) {
		w.firstRoll[hand] = float64(hand.Ways()) / dice.Throws
	}
	return w
}

// setSlots is a power of two no less than setCount. An index modulo it needs no bounds check.
const setSlots = 512

// playTurn adds to outcomeChances the chance of each of a node's outcomes, for one upper total.
func (w *forwardWorker) playTurn(
	ctx context.Context, key nodeKey, upper int, outcomes *outcomeList, outcomeChances []float64,
) error {
	graph := sharedDiceGraph()
	scoring := &w.space.scoring
	var setChances [setSlots]float64
	handChances := (*[dice.Hands]float64)(setChances[keepCount:])
	*handChances = w.firstRoll
	for rerollsLeft := w.space.rules.Rolls - 1; rerollsLeft >= 0; rerollsLeft-- {
		moves, err := w.policy.movesAt(ctx, w, key, upper, rerollsLeft)
		if err != nil {
			return err
		}
		for hand, chance := range handChances {
			move := moves.of(hand)
			if move >= yacht.FirstKeep {
				setChances[graph.keptBy[hand][move]] += chance
			} else {
				outcomeChances[outcomes.indexOf(scoring, dice.Hand(hand), yacht.Box(move))] += chance
			}
		}
		if rerollsLeft > 0 {
			clear(handChances[:])
			graph.reroll(&setChances)
		}
	}
	return nil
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
