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

// used returns the bytes from the first hand's move to the last one's.
func (m handMoves) used() []byte { return m.bytes[:(dice.Hands-1)*m.stride+1] }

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
	asBytes := make([]byte, dice.Hands)
	for hand, move := range moves {
		asBytes[hand] = byte(move)
	}
	return handMoves{bytes: asBytes, stride: 1}, nil
}
