package yachtsolve

import (
	"context"
	"encoding/binary"
	"slices"

	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/yacht"
	"fivedice/strategies/internal/habit"
	"fivedice/strategies/internal/kernel"
	"fivedice/strategies/internal/parallel"
)

// Table returns the solution's own moves.
func (s *Solution) Table() *Table { return s.table }

// TableBytes returns the size of a table with so many habits.
func (s *Solution) TableBytes(habits int) int { return s.tableBytes(habits) }

// Tabulate returns the table that plays exactly as habit.Over(s, chain) does. The
// habits may read the open boxes, the dice and the rerolls left, and nothing else.
func (s *Solution) Tabulate(ctx context.Context, chain habit.Chain[yacht.Turn]) (*Table, error) {
	table := newTable(s.space, len(chain))
	crew := parallel.NewCrew(func() *tabulator {
		return &tabulator{
			Solution: s, chain: chain, out: table, evaluator: s.newEvaluator(),
			turn: s.rules.Turn(s.start, 0, 0), verdicts: make([]verdict, s.rules.Rolls*dice.Hands),
		}
	})
	keys := slices.Concat(s.levels[1:]...)
	if err := crew.Each(ctx, len(keys), func(t *tabulator, i int) { t.fillNode(keys[i]) }); err != nil {
		return nil, err
	}
	return table, nil
}

// verdict is what the habits make of one hand. It is the same for all of a node's lanes.
type verdict struct {
	left   sim.Moves
	doubts []habit.Doubt
}

type tabulator struct {
	*Solution
	chain     habit.Chain[yacht.Turn]
	out       *Table
	evaluator *evaluator
	turn      yacht.Turn
	verdicts  []verdict // by rerolls left and hand

	key       nodeKey
	group     int
	evaluated bool
	values    [64]float64
}

func (t *tabulator) fillNode(key nodeKey) {
	// Any sheet with these boxes open will do, since the habits read no more of it.
	sheet := t.start
	for box := range (sheet.Open() &^ key.open()).All() {
		sheet = t.rules.Fill(sheet, 0, box)
	}
	for i := range t.verdicts {
		v := &t.verdicts[i]
		t.turn = t.turn.At(sheet, dice.Hand(i%dice.Hands), i/dice.Hands)
		v.left, v.doubts = t.chain.Narrow(&t.turn, t.turn.Moves(), 0, v.doubts[:0])
	}
	n := &t.nodes[key]
	for group := range n.groups() {
		t.key, t.group, t.evaluated = key, group, false
		for left := range t.rules.Rolls {
			t.fillRow(left, t.table.row(n, group, left), t.out.row(n, group, left))
		}
	}
}

func (t *tabulator) fillRow(rerollsLeft int, own, row []byte) {
	lanes := t.out.lanes
	for hand := range dice.Hand(dice.Hands) {
		v, entry := &t.verdicts[rerollsLeft*dice.Hands+int(hand)], row[int(hand)*(lanes+t.out.habits):]
		unbound := kernel.Broadcast(own[hand])
		if lanes > 1 {
			unbound = binary.LittleEndian.Uint64(own[int(hand)*lanes:])
		}
		moves := t.within(v.left, unbound, hand, rerollsLeft)
		if entry[0] = byte(moves); lanes > 1 {
			binary.LittleEndian.PutUint64(entry, moves)
		}
		for _, d := range v.doubts {
			entry[lanes+d.Habit] = nonZeroBytes(moves ^ t.within(d.Moves, unbound, hand, rerollsLeft))
		}
	}
}

// within returns each lane's move among those allowed, given its move among all.
func (t *tabulator) within(allowed sim.Moves, unbound uint64, hand dice.Hand, rerollsLeft int) uint64 {
	if allowed&(allowed-1) == 0 {
		return kernel.Broadcast(uint8(allowed.First()))
	}
	if unbound == kernel.Broadcast(uint8(unbound)) && allowed.Has(sim.Move(unbound)) {
		return unbound
	}
	moves := unbound
	for lane := range t.out.lanes {
		if shift := 8 * lane; !allowed.Has(sim.Move(unbound >> shift)) {
			moves = moves&^(0xff<<shift) | uint64(t.best(allowed, hand, rerollsLeft, lane))<<shift
		}
	}
	return moves
}

func (t *tabulator) best(allowed sim.Moves, hand dice.Hand, rerollsLeft, lane int) sim.Move {
	e := t.evaluator
	if !t.evaluated {
		t.evaluate(e, t.key, t.group, nil)
		t.evaluated = true
	}
	for m := range allowed.All() {
		if m < yacht.FirstKeep {
			t.values[m] = e.v[outcomeAt+e.of(t.space, hand, yacht.Box(m))][lane]
		} else {
			t.values[m] = e.v[keepAt(rerollsLeft, keptBy(hand, m))][lane]
		}
	}
	return Best(allowed, &t.values)
}

// nonZeroBytes returns a bit for each byte of a word that is not zero. Bytes must be below 128.
func nonZeroBytes(word uint64) byte {
	tops := (word + kernel.Broadcast(0x7f)) & kernel.Broadcast(0x80)
	return byte(tops >> 7 * 0x0102040810204080 >> 56)
}
