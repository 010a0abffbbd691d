package solver

import (
	"context"

	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/yacht"
)

// Policy is a strategy whose moves depend only on the state, the dice and the rerolls left, so that
// FinalScores can follow it. A DecisionTable is one, and PolicyOf makes one of a player.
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
func (t *DecisionTable) scoringSpace() *stateSpace {
	return newStateSpace(t.rules, t.start, max(t.detail, bonusProgress))
}

func (t *DecisionTable) movesAt(
	_ context.Context, w *forwardWorker, key nodeKey, upper, rerollsLeft int,
) (handMoves, error) {
	key = t.key(key.open(), key.yachtMade())
	row := t.rowAt(key, t.nodes[key].stateOf(upper), &w.lacked)
	return handMoves{bytes: row[rerollsLeft*dice.Hands*t.entryBytes:], stride: t.entryBytes}, nil
}

// lackedGroup holds the moves of one group that a DecisionTable lacks. A pass takes the states of a node in
// order, so it needs only one at a time.
type lackedGroup struct {
	tabulator *tabulator
	key       nodeKey
	group     int
	entries   []byte
}

func (l *lackedGroup) entriesOf(t *DecisionTable, key nodeKey, group int) []byte {
	if l.key == key && l.group == group {
		return l.entries
	}
	if l.tabulator == nil {
		l.tabulator = t.newTabulator()
		l.tabulator.ignoreChanges()
		l.entries = make([]byte, t.groupBytes())
	}
	l.key = key
	l.group = group
	switch {
	case t.adapts:
		l.tabulator.adaptGroup(key, group, l.entries)
	case len(t.chain) == 0:
		t.solution.evaluateGroup(l.tabulator.evaluator, key, group, t.sinkInto(l.entries))
	default:
		l.tabulator.setNode(key)
		l.tabulator.fillGroup(group, l.entries)
	}
	return l.entries
}

// PolicyOf returns the policy of a player that may read the exact upper total, but neither the score
// nor anything random. The player is asked about every position that it can reach, from several
// goroutines at once, which takes far longer than reading a DecisionTable.
func PolicyOf(rules yacht.Rules, start yacht.Sheet, player sim.Player[yacht.Turn]) Policy {
	return &playerPolicy{space: newStateSpace(rules, start, everyUpperTotal), player: player}
}

type playerPolicy struct {
	space  *stateSpace
	player sim.Player[yacht.Turn]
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
