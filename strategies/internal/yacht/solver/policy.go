package solver

import (
	"context"

	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/yacht"
)

// Policy is a strategy whose moves depend only on the state and the dice.
type Policy interface {
	// states returns a space fine enough for both the policy and the scoring.
	states() *space
	// moves returns the move for each hand in a state, step bytes apart.
	moves(r *roller, key nodeKey, upper, rerollsLeft int) (row []byte, step int)
}

func (t *Table) states() *space { return newSpace(t.rules, t.start, bonusStates) }

func (t *Table) moves(_ *roller, key nodeKey, upper, rerollsLeft int) ([]byte, int) {
	n := &t.nodes[t.key(key.open(), key&madeYacht != 0)]
	lane := n.lane(upper)
	return t.row(n, lane/t.lanes, rerollsLeft)[lane%t.lanes:], t.lanes * t.planes
}

// PolicyOf returns the policy of a player that may read the exact upper total. It is
// asked about every position, which takes far longer than reading a Table.
func PolicyOf(rules yacht.Rules, start yacht.Sheet, player yacht.Player) Policy {
	return asked{newSpace(rules, start, exactStates), player}
}

type asked struct {
	*space
	player yacht.Player
}

func (a asked) states() *space { return a.space }

func (a asked) moves(r *roller, key nodeKey, upper, rerollsLeft int) ([]byte, int) {
	made := key&madeYacht != 0
	sheet, err := a.rules.Sheet(key.open(), upper, a.rules.LeastScore(upper, made), made)
	var moves [dice.Hands]sim.Move
	turns := make([]yacht.Turn, dice.Hands)
	for hand := range turns {
		turns[hand] = r.turn.At(sheet, dice.Hand(hand), rerollsLeft)
	}
	if r.err == nil {
		if r.err = err; err == nil {
			r.err = a.player.Choose(r.ctx, turns, moves[:])
		}
	}
	row := make([]byte, dice.Hands)
	for hand, move := range moves {
		row[hand] = byte(move)
	}
	return row, 1
}

// roller works one turn forwards.
type roller struct {
	*space
	ctx       context.Context //nolint:containedctx // It lives for one call of follow.
	err       error
	turn      yacht.Turn
	firstRoll [dice.Hands]float64
}

func newRoller(ctx context.Context, s *space) *roller {
	r := &roller{space: s, ctx: ctx, turn: s.rules.Turn(s.start, 0, 0)}
	for hand := range dice.Hand(dice.Hands) {
		r.firstRoll[hand] = float64(hand.Ways()) / dice.Throws
	}
	return r
}

// roll adds up the chance of each outcome of a state's turn.
func (r *roller) roll(policy Policy, key nodeKey, lane int, endings *outcomes, ends []float64) {
	l := sets()
	var chance [512]float64 // by keep, then by hand
	hands := (*[dice.Hands]float64)(chance[keeps:])
	*hands = r.firstRoll
	for left := r.rules.Rolls - 1; left >= 0; left-- {
		row, step := policy.moves(r, key, int(r.nodes[key].low)+lane, left)
		if r.err != nil {
			return
		}
		for hand, p := range hands {
			if move := sim.Move(row[hand*step] % (1 << moveBits)); move >= yacht.FirstKeep {
				chance[l.keepOf[hand][move%64]] += p
			} else {
				ends[endings.of(r.space, dice.Hand(hand), yacht.Box(move))] += p
			}
		}
		if left == 0 {
			return
		}
		clear(hands[:])
		for keep := range keeps {
			if chance[keep] == 0 {
				continue
			}
			sixth := float64(chance[keep] * (1.0 / 6))
			chance[keep] = 0
			for _, more := range &l.plus[keep] {
				chance[more%512] += sixth
			}
		}
	}
}
