package solver

import (
	"context"
	"fmt"
	"slices"

	"fivedice/internal/kernel"
	"fivedice/internal/parallel"
	"fivedice/internal/progress"
	"fivedice/sim/yacht"
)

// Beating opponents who have finished.
//
// This differs from playing for a target only in a tie. A final score above the best opponent's is worth 1,
// but one equal to it is worth only a share of the win. So it takes one point more to be certain, and each
// state's window of scores, which target.go explains, is one score longer.

// ScoreToBeat is a Target for which ending exactly on the score may be worth less than 1. PlanScoreToBeat
// makes one, and Solve fills it.
type ScoreToBeat struct {
	target   *Target
	tieShare float64
}

// PlanScoreToBeat lays out the chances of ending above a score, where ending on it counts as tieShare.
// With a tieShare of 1 they are the chances of a target. The errors are those of PlanTarget.
func PlanScoreToBeat(rules yacht.Rules, start yacht.Sheet, score int, tieShare float64) (*ScoreToBeat, error) {
	t, err := PlanTarget(rules, start, score)
	if err != nil {
		return nil, err
	}
	if tieShare < 1 {
		t.lengthenWindows()
	}
	return &ScoreToBeat{target: t, tieShare: tieShare}, nil
}

// lengthenWindows adds the next higher score to every window of a target that is not yet solved.
func (t *Target) lengthenWindows() {
	var added int32
	for _, key := range slices.Concat(t.levels...) {
		windows := t.windowsOf(&t.nodes[key])
		for state := range windows {
			windows[state].end++
			windows[state].origin += added // The windows are stored in this order.
			added++
		}
	}
	t.chanceCount += int(added)
}

// Size returns the number of chances to work out. The time and the memory grow with it.
func (b *ScoreToBeat) Size() int { return b.target.chanceCount }

// Solve works out the chances, and returns the Target that holds them. The only error is the context's.
func (b *ScoreToBeat) Solve(ctx context.Context) (*Target, error) {
	t := b.target
	if b.tieShare == 1 {
		return t, t.Solve(ctx)
	}
	t.chances = kernel.NewTable[float64](t.chanceCount + t.edgeCount)
	for _, key := range slices.Concat(t.levels...) {
		for _, w := range t.windowsOf(&t.nodes[key]) {
			t.chances[w.origin+w.end] = 1
		}
	}
	task := progress.Start(ctx, fmt.Sprintf("solving for a score above %d", t.score), int64(t.chanceCount))
	for _, key := range t.levels[0] {
		task.Add(b.valueFinishedGames(key))
	}
	workers := parallel.NewWorkers(t.newEvaluator)
	for _, level := range t.levels[1:] {
		err := workers.Each(ctx, len(level), func(e *evaluator, i int) { task.Add(t.solveNode(e, level[i])) })
		if err != nil {
			return nil, err
		}
	}
	return t, nil
}

// valueFinishedGames fills the windows of a node with no box open, and returns the number of chances in them.
func (b *ScoreToBeat) valueFinishedGames(key nodeKey) (count int64) {
	t := b.target
	n := &t.nodes[key]
	for state, w := range t.windowsOf(n) {
		for score := int(w.low); score < int(w.end); score++ {
			final := score + t.bonusFor(n.upperOf(state))
			switch {
			case final == t.score:
				t.chances[w.indexOf(score)] = b.tieShare
			case final > t.score:
				t.chances[w.indexOf(score)] = 1
			}
			count++
		}
	}
	return count
}

// MoveChances sets the best chance after each of a turn's moves. The target must be solved, and must
// cover the turn's sheet.
func (t *Target) MoveChances(turn *yacht.Turn, chances *MoveValues) {
	t.valuer.each([]yacht.Turn{*turn}, everyTurn, func(_ int, found *MoveValues) { *chances = *found })
}

// Covers reports whether the target has the chances of a sheet. It has those of every sheet that can
// follow its start.
func (t *Target) Covers(sheet yacht.Sheet) bool {
	if sheet.Open()&^t.start.Open() != 0 {
		return false
	}
	filled := t.start.Open() &^ sheet.Open()
	isYachtMadeSince := sheet.YachtMade() && filled.Has(yacht.Yacht)
	if sheet.YachtMade() != t.start.YachtMade() && !isYachtMadeSince {
		return false
	}
	// These are the bounds by which planNode lays out the windows.
	upperGained := sheet.Upper() - t.start.Upper()
	restGained := t.scoreWithoutBonus(sheet) - t.scoreWithoutBonus(t.start) - upperGained
	mostUpper := mostUpperPoints(filled)
	mostRest := newPointLimits(&t.rules).mostFrom(filled, t.keyOf(sheet).yachtMade()) - mostUpper
	return upperGained >= 0 && upperGained <= mostUpper && restGained >= 0 && restGained <= mostRest
}
