package solver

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

// Table returns the solution's own moves, if it was solved with them.
func (s *Solution) Table() *Table { return s.table }

// Tabulate returns the table that plays exactly as habit.Over(s.Table(), chain) does. The
// habits may read the open boxes, the dice and the rerolls left, and nothing else.
func (s *Solution) Tabulate(ctx context.Context, chain habit.Chain[yacht.Turn]) (*Table, error) {
	table := s.newTable(len(chain))
	crew := parallel.NewCrew(func() *tabulator {
		turns := slices.Repeat([]yacht.Turn{s.rules.Turn(s.start, 0, 0)}, s.rules.Rolls*dice.Hands)
		return &tabulator{Solution: s, chain: chain, out: table, evaluator: s.newEvaluator(), turns: turns}
	})
	keys := slices.Concat(s.levels[1:]...)
	if err := crew.Each(ctx, len(keys), func(t *tabulator, i int) { t.fillNode(keys[i]) }); err != nil {
		return nil, err
	}
	return table, nil
}

type tabulator struct {
	*Solution
	chain     habit.Chain[yacht.Turn]
	out       *Table
	evaluator *evaluator
	turns     []yacht.Turn // by rerolls left and hand
	sieve     habit.Filter[yacht.Turn]

	key       nodeKey
	group     int
	evaluated bool
	values    [64]float64
}

func (t *tabulator) fillNode(key nodeKey) {
	// Any sheet with these boxes open will do for all lanes, since the habits read no more of it.
	sheet := t.start
	for box := range (sheet.Open() &^ key.open()).All() {
		sheet = t.rules.Fill(sheet, 0, box)
	}
	t.sieve.Reset(len(t.turns))
	for i := range t.turns {
		t.turns[i] = t.turns[i].At(sheet, dice.Hand(i%dice.Hands), i/dice.Hands)
		t.sieve.Remaining[i] = t.turns[i].Moves()
	}
	t.sieve.Narrow(t.chain, t.turns)
	n := &t.nodes[key]
	for group := range n.groups() {
		t.key, t.group, t.evaluated = key, group, false
		t.fillGroup(t.table.group(n, group), t.out.group(n, group))
	}
}

func (t *tabulator) fillGroup(own, out []byte) {
	lanes, stride := t.out.lanes, t.out.lanes*t.out.planes
	for i, left := range t.sieve.Remaining {
		setLanes(out[i*stride:][:lanes], t.within(left, lanesOf(own[i*lanes:][:lanes]), i))
	}
	for _, d := range t.sieve.Omissions {
		i, bit := int(d.Turn), moveBits+int(d.Habit)
		played := lanesOf(out[i*stride:][:lanes]) & kernel.Broadcast(1<<moveBits-1)
		differences := played ^ t.within(d.Moves, lanesOf(own[i*lanes:][:lanes]), i)
		changed := (differences + kernel.Broadcast(0x7f)) >> 7 & kernel.Broadcast(1)
		plane := out[i*stride+bit/8*lanes:][:lanes]
		setLanes(plane, lanesOf(plane)|changed<<(bit%8))
	}
}

// lanesOf reads one plane of an entry as a word. A single lane stands for all.
func lanesOf(plane []byte) uint64 {
	if len(plane) == 1 {
		return kernel.Broadcast(plane[0])
	}
	return binary.LittleEndian.Uint64(plane)
}

func setLanes(plane []byte, word uint64) {
	if plane[0] = byte(word); len(plane) > 1 {
		binary.LittleEndian.PutUint64(plane, word)
	}
}

// within returns each lane's move among those allowed in a turn, given its move among all.
func (t *tabulator) within(allowed sim.Moves, unbound uint64, turn int) uint64 {
	if allowed&(allowed-1) == 0 {
		return kernel.Broadcast(uint8(allowed.First()))
	}
	if allowed == t.turns[turn].Moves() || unbound == kernel.Broadcast(uint8(unbound)) && allowed.Has(sim.Move(unbound)) {
		return unbound
	}
	moves := unbound
	for lane := range t.out.lanes {
		if shift := 8 * lane; !allowed.Has(sim.Move(unbound >> shift)) {
			moves = moves&^(0xff<<shift) | uint64(t.best(allowed, &t.turns[turn], lane))<<shift
		}
	}
	return moves
}

func (t *tabulator) best(allowed sim.Moves, turn *yacht.Turn, lane int) sim.Move {
	e := t.evaluator
	if !t.evaluated {
		t.evaluate(e, t.key, t.group, nil)
		t.evaluated = true
	}
	for m := range allowed.All() {
		if m < yacht.FirstKeep {
			t.values[m] = e.v[outcomeAt+e.of(t.space, turn.Hand(), yacht.Box(m))][lane]
		} else {
			t.values[m] = e.v[keepAt(turn.Rerolls(), keptBy(turn.Hand(), m))][lane]
		}
	}
	return Best(allowed, &t.values)
}
