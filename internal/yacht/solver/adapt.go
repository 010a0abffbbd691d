package solver

import (
	"context"
	"slices"
	"sync"

	"fivedice/internal/habit"
	"fivedice/internal/kernel"
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/yacht"
)

// Planning around habits.
//
// The best play that obeys some habits is solved as any other, but a hand is worth only the best of the moves
// that the habits leave it. So the evaluator works each roll out as ever, and then a mask overwrites the hands
// whose moves are narrowed. The keeps before that roll, and the turns before that one, are valued accordingly.
//
// Habits that read only the dice and the open boxes give all the states of a node the same masks. Those that
// read the upper total are run in every state, and totals that play alike for the bonus each have their own.
// The lanes of a group can then differ in their masks, and the group is worked out again wherever they do.
//
// The decision table is filled in the same pass. As in any other, a habit has changed a move if without it
// another would be played there, by the same values.

// AdaptRequest asks for the best play that obeys some habits.
type AdaptRequest struct {
	// Chain has from 1 to MaxTableHabits habits. They may read the open boxes, the dice, the rerolls left
	// and, with ReadsUpper, the upper total. They are run on every position that can follow the start.
	Chain      habit.Chain[yacht.Turn]
	ReadsUpper bool
	// MostBytes and the number of Games to be played bound the decision table. No move depends on them.
	MostBytes int
	Games     int64
}

// Adapt returns the player with the highest expected final score among those that obey some habits, and that
// score. The solution must be for the WholeGame. The only error is the context's.
func (s *Solution) Adapt(ctx context.Context, request AdaptRequest) (player *DecisionTable, mean float64, err error) {
	space := s.stateSpace
	if request.ReadsUpper {
		space = newStateSpace(s.rules, s.start, everyUpperTotal)
	}
	adapted := newSolution(space, WholeGame, fewCachedTurns)
	t := adapted.emptyTable(request.Chain)
	t.adapts = true
	t.fallback = habit.Over(&adaptedPlayer{table: t}, request.Chain)

	// The player does not exist yet, but optimal under the same habits visits much the same states.
	groups := min(int64(request.MostBytes/t.groupBytes()), request.Games*int64(s.start.Open().Len()))
	if err := t.makeRoom(ctx, habit.Over(s, request.Chain), int(groups)); err != nil {
		return nil, 0, err
	}
	adapted.valueFinishedGames()
	if err := workBackwards(ctx, space, "planning around habits", t.newTabulator, (*tabulator).adaptNode); err != nil {
		return nil, 0, err
	}
	return t, float64(s.start.Score()) + adapted.ToCome(s.start), nil
}

// adapting is what a tabulator needs besides to plan around habits.
type adapting struct {
	// sheets has, by upper total, a sheet of the current node. It is the zero Sheet if no game has that total.
	sheets [upperSlots]yacht.Sheet
	// remaining and omissions are the filter's results from which the evaluator's masks were made.
	remaining []sim.Moves
	omissions []habit.Omission
}

// adaptNode fills a node's row, and its part of the decision table. The level below must be solved.
func (t *tabulator) adaptNode(key nodeKey) {
	n := &t.base.nodes[key]
	row := t.base.row(key)
	for group := range n.groupCount() {
		values := t.adaptGroup(key, group, t.table.groupEntries(n, group))
		copy(row[n.upperOf(group*kernel.Lanes):], values[:])
	}
	n.repeatEnds(row)
}

// adaptGroup returns the values of a group's states. It also writes their entries, unless those are nil.
func (t *tabulator) adaptGroup(key nodeKey, group int, entries []byte) kernel.Vec {
	var sink moveSink
	if entries != nil {
		sink = t.keepBaseMoves
	}
	var values kernel.Vec
	var latest *kernel.Vec
	t.evaluated = false
	first := group * kernel.Lanes
	for lane := range min(kernel.Lanes, t.base.nodes[key].stateCount()-first) {
		if !t.setState(key, first+lane) {
			continue
		}
		if !t.evaluated {
			latest = t.base.evaluateGroup(t.evaluator, key, group, sink)
			t.evaluated = true
			if entries != nil {
				t.decide()
			}
		}
		values[lane] = latest[lane]
		if entries != nil {
			laneToRow(entries[lane*t.table.rowBytes():], lane, t.decided)
		}
	}
	return values
}

// setState gives the evaluator the masks of one of a node's states, and unsets evaluated if they are new.
// It returns false for an upper total that no game has, in which the habits are not run.
func (t *tabulator) setState(key nodeKey, state int) bool {
	readsUpper := t.base.detail == everyUpperTotal
	if t.key != key {
		t.base.prepare(t.evaluator, key)
		t.remaining = t.remaining[:0]
		if readsUpper {
			t.findSheets(key)
		} else {
			t.setNode(key)
			t.loadMasks()
		}
	}
	if !readsUpper {
		return true
	}
	sheet := t.sheets[t.base.nodes[key].upperOf(state)]
	if sheet.Open() == noBoxes {
		return false
	}
	t.narrow(sheet)
	if !slices.Equal(t.remaining, t.filter.Remaining) || !slices.Equal(t.omissions, t.filter.Omissions) {
		t.loadMasks()
	}
	return true
}

// findSheets makes a node the current one, and fills the boxes that it lacks in a way for each upper total.
func (t *tabulator) findSheets(key nodeKey) {
	t.key = key
	start := t.base.start
	t.sheets = [upperSlots]yacht.Sheet{}
	t.sheets[start.Upper()] = start
	for box := range (start.Open() &^ key.open()).All() {
		hands := []dice.Hand{ordinaryHand}
		switch {
		case yacht.Upper.Has(box):
			hands = handsByCount[box-yacht.Ones][:]
		case box == yacht.Yacht && key.yachtMade():
			hands = fiveAlikeHands[:1]
		}
		var next [upperSlots]yacht.Sheet
		for _, sheet := range &t.sheets {
			if sheet.Open() == noBoxes {
				continue
			}
			for _, hand := range hands {
				filled := t.base.rules.Fill(sheet, hand, box)
				next[filled.Upper()] = filled
			}
		}
		t.sheets = next
	}
}

// handsByCount has, by face less one and by count, a hand in which that face shows so often.
var handsByCount = func() (hands [dieFaces][diceInHand + 1]dice.Hand) {
	for hand := range dice.Hand(dice.Hands) {
		for face := range dieFaces {
			hands[face][hand.Count(face+1)] = hand
		}
	}
	return hands
}()

// loadMasks makes the evaluator's masks from the moves that the filter has left.
func (t *tabulator) loadMasks() {
	t.evaluated = false
	t.remaining = append(t.remaining[:0], t.filter.Remaining...)
	t.omissions = append(t.omissions[:0], t.filter.Omissions...)
	e := t.evaluator
	if e.masks == nil {
		e.masks = make([]kernel.Steps, t.base.rules.Rolls)
	}
	for rerollsLeft := range e.masks {
		first := rerollsLeft * dice.Hands
		e.setMask(rerollsLeft, t.turns[first:][:dice.Hands], t.remaining[first:])
	}
}

// setMask makes the mask for one number of rerolls left, given the turn and the allowed moves of each hand.
func (e *evaluator) setMask(rerollsLeft int, turns []yacht.Turn, allowed []sim.Moves) {
	width := 1
	for _, moves := range allowed[:len(turns)] {
		width = max(width, moves.Len())
	}
	handsAt := bestMoveAt
	if rerollsLeft == 0 {
		handsAt = bestBoxAt
	}
	mask := &e.masks[rerollsLeft]
	mask.Resize(0, width)
	var room [moveSlots]int
	for hand := range turns {
		if allowed[hand] == turns[hand].Moves() {
			continue
		}
		sources := room[:0]
		for move := range allowed[hand].All() {
			sources = append(sources, e.placeOfMove(&turns[hand], move))
		}
		for len(sources) < width {
			sources = append(sources, forbiddenAt)
		}
		mask.Append(handsAt+hand, sources)
	}
}

// adaptedPlayer plays for the values of a table that adapts, among whatever moves it is given. It works out
// each turn as it comes.
type adaptedPlayer struct {
	table      *DecisionTable
	tabulators sync.Pool
}

// Choose implements sim.Player.
func (p *adaptedPlayer) Choose(ctx context.Context, turns []yacht.Turn, moves []sim.Move) error {
	t, reused := p.tabulators.Get().(*tabulator)
	if !reused {
		t = p.table.newTabulator()
		t.ignoreChanges()
	}
	defer p.tabulators.Put(t)
	for i := range turns {
		turn := &turns[i]
		if turn.Moves()&^yacht.Fills == 0 {
			t.base.fillValues(turn, &t.values)
			moves[i] = Best(turn.Moves(), &t.values)
			continue
		}
		key := t.base.keyOf(turn.Sheet())
		state := t.base.nodes[key].stateOf(turn.Sheet().Upper())
		t.setState(key, state)
		t.group = state / kernel.Lanes
		t.evaluated = false
		moves[i] = t.bestInLane(turn.Moves(), turn, state%kernel.Lanes)
	}
	return ctx.Err()
}
