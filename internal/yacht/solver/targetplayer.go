package solver

import (
	"context"
	"slices"
	"sync"

	"fivedice/internal/habit"
	"fivedice/internal/kernel"
	"fivedice/sim"
	"fivedice/sim/yacht"
)

// Player returns the player that keeps the moves with the best chance, and lets another choose among
// them. Once the target is certain or out of reach, that is all the moves. The target must be solved.
func (t *Target) Player(tieBreaker yacht.Player) yacht.Player {
	return &targetPlayer{target: t, tieBreaker: tieBreaker}
}

// targetCachedTurns is few, because the score makes most of a target's turns differ. The cache need only
// last through a small batch, and is quickest if it fits in the processor's own.
const targetCachedTurns = 56

type targetPlayer struct {
	target     *Target
	tieBreaker yacht.Player
	questions  sync.Pool
}

// Choose implements sim.Player.
func (p *targetPlayer) Choose(ctx context.Context, turns []yacht.Turn, moves []sim.Move) error {
	ties, reused := p.questions.Get().(*questions)
	if !reused {
		ties = new(questions)
	}
	defer p.questions.Put(ties)

	if len(turns) > 0 {
		turns[0].AskForSmallBatches()
	}
	chooseAmong := func(i int, best sim.Moves) {
		if habit.HasChoice(best) {
			ties.add(i, turns[i].Only(best))
		} else {
			moves[i] = best.First()
		}
	}
	needsChances := func(i int) bool {
		if habit.HasChoice(turns[i].Moves()) && p.target.isInDoubt(turns[i].Sheet()) {
			return true
		}
		chooseAmong(i, turns[i].Moves())
		return false
	}
	p.target.valuer.each(turns, needsChances, func(i int, chances *MoveValues) {
		chooseAmong(i, Tied(turns[i].Moves(), chances))
	})
	return ties.ask(ctx, p.tieBreaker, moves)
}

// questions is some of a batch's turns, set aside for another player to decide in one call.
type questions struct {
	indexes []int // in the batch
	turns   []yacht.Turn
	answers []sim.Move
}

func (q *questions) add(index int, turn yacht.Turn) {
	q.indexes = append(q.indexes, index)
	q.turns = append(q.turns, turn)
	q.answers = append(q.answers, 0)
}

// ask writes a player's answers among the moves of the batch, and leaves no questions.
func (q *questions) ask(ctx context.Context, player yacht.Player, moves []sim.Move) error {
	if len(q.turns) == 0 {
		return nil
	}
	err := player.Choose(ctx, q.turns, q.answers)
	for i, index := range q.indexes {
		moves[index] = q.answers[i]
	}
	q.indexes = q.indexes[:0]
	q.turns = q.turns[:0]
	q.answers = q.answers[:0]
	return err
}

// isInDoubt reports whether the bounds on a sheet's score leave it open if the target will be reached.
func (t *Target) isInDoubt(sheet yacht.Sheet) bool {
	w := t.windowOf(t.keyOf(sheet), sheet.Upper())
	score := t.scoreWithoutBonus(sheet)
	return score >= int(w.low) && score < int(w.end)
}

// A Target is an objective, whose values are chances.

func (t *Target) cacheKeyOf(sheet yacht.Sheet) cacheKey {
	key := t.keyOf(sheet)
	return newCacheKey(key, t.nodes[key].stateOf(sheet.Upper()), t.scoreWithoutBonus(sheet))
}

func (t *Target) fillValues(turn *yacht.Turn, values *MoveValues) {
	sheet := turn.Sheet()
	key := t.keyOf(sheet)
	score := t.scoreWithoutBonus(sheet) + t.rules.ExtraBonus(key.open(), key.yachtMade(), turn.Hand())
	for move := range (turn.Moves() & yacht.Fills).All() {
		box := yacht.Box(move)
		points := turn.Points(box)
		w := t.windowOf(t.keyAfter(key, box, points), sheet.Upper()+upperGain(box, points))
		values[move%moveSlots] = t.chances[w.indexOf(score+points)]
	}
}

// outcomeValues reads a window and then a chance for each outcome, and most of those reads would miss
// the cache. So it goes over the outcomes three times, and prefetches in between.
func (t *Target) outcomeValues(sheets []yacht.Sheet, plan *sheetPlan, values []kernel.Vec, scratch *[]int) {
	most := len(sheets) * plan.outcomeCount
	*scratch = slices.Grow((*scratch)[:0], 2*most)
	windows := (*scratch)[:0:most]
	chances := (*scratch)[most:most]

	for _, sheet := range sheets {
		windows = t.appendWindows(windows, sheet, plan)
	}
	kernel.Prefetch(t.windows, windows)
	for _, sheet := range sheets {
		before := len(chances)
		chances, windows = t.appendChances(chances, windows, sheet, plan)
		kernel.Prefetch(t.chances, chances[before:])
	}
	for lane, sheet := range sheets {
		for box := range t.fillable(sheet.Open()).All() {
			ofBox := values[plan.firstOfBox[box]:][:len(plan.points[box])]
			for i, chance := range chances[:len(ofBox)] {
				ofBox[i][lane%kernel.Lanes] = t.chances[chance]
			}
			chances = chances[len(ofBox):]
		}
	}
}

// appendWindows appends the index of the window to which each of a sheet's outcomes leads, but only one
// for a box that leads to one state.
func (t *Target) appendWindows(windows []int, sheet yacht.Sheet, plan *sheetPlan) []int {
	key := t.keyOf(sheet)
	for box := range t.fillable(sheet.Open()).All() {
		for _, points := range plan.points[box] {
			next := t.keyAfter(key, box, points)
			windows = append(windows, t.windowIndex(next, sheet.Upper()+upperGain(box, points)))
			if leadsToOneState(box) {
				break
			}
		}
	}
	return windows
}

// appendChances appends the index of the chance of each of a sheet's outcomes. It takes what
// appendWindows listed from the front of windows, and returns the rest.
func (t *Target) appendChances(chances, windows []int, sheet yacht.Sheet, plan *sheetPlan) (longer, rest []int) {
	score := t.scoreWithoutBonus(sheet)
	for box := range t.fillable(sheet.Open()).All() {
		if leadsToOneState(box) {
			w := t.windows[windows[0]]
			for _, points := range plan.points[box] {
				chances = append(chances, w.indexOf(score+points))
			}
			windows = windows[1:]
			continue
		}
		for i, points := range plan.points[box] {
			chances = append(chances, t.windows[windows[i]].indexOf(score+points))
		}
		windows = windows[len(plan.points[box]):]
	}
	return chances, windows
}
