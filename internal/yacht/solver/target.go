package solver

import (
	"context"
	"fmt"
	"slices"

	"fivedice/internal/browser"
	"fivedice/internal/kernel"
	"fivedice/sim/dice"
	"fivedice/sim/yacht"
)

// Playing for a target.
//
// The chance of finishing with at least a given score depends on the state and also on the score so
// far. It is worked out backwards like a Solution, by the same evaluator: a finished game is worth 1 if
// it has reached the target and otherwise 0, and an outcome is worth the chance at the state and score to
// which it leads. Here the lanes of a vector are eight consecutive scores of one state.
//
// A chance for every state and score would take too much memory, but most need not be stored. A score may
// be so low that the target is out of reach, so high that it is certain, or impossible in that state.
// Each state stores only the window of scores in between, found from simple bounds. A 0 is stored before
// the window and a 1 after it, so that looking up any score takes a clamp and no branch.
//
// Only the states that can occur are worked out, and those that are alike share a window.
//
// Beating opponents who have finished differs only in a tie: a final score equal to the best of theirs is worth a
// share of the win. So it takes one point more to be certain, and each window is one score longer.
//
// Scores here leave out the upper bonus, which counts as paid when the game ends.

const (
	gibibyte     = 1 << 30
	float64Bytes = 8

	// MaxTargetBytes is the most memory that one target may take.
	MaxTargetBytes = 2 * gibibyte
)

// Target holds the best chance of finishing with at least some score, from every state and score so
// far. PlanTarget makes one and Solve fills it. After that it is safe for concurrent use.
type Target struct {
	*stateSpace
	score int // the final score to reach, bonus included
	// tieShare is what it is worth to end on exactly that score.
	tieShare float64
	// windows has one for each state, at its stateIndex.
	windows []window
	// size counts the scores in doubt at every state, and stored the chances in the windows, with their 0s and 1s.
	size, stored int
	chances      []float64 // the windows end to end; nil until solved
	valuer       *moveValuer
}

// window is the scores so far for which a state's chances are stored.
type window struct {
	// The scores are from low up to, but not including, end. From a lower one the target is out of reach,
	// and from a higher one it is certain, unless the score cannot occur at all.
	low, end int32
	// origin plus a score is its index in Target.chances.
	origin int32
}

// indexOf returns where the chance of any score so far is stored. For one that cannot occur it means nothing.
func (w *window) indexOf(score int) int {
	return int(w.origin) + min(max(score, int(w.low)-1), int(w.end))
}

// PlanTarget lays out the chances of a target without working them out or allocating them. It returns
// an error if they would take more than MaxTargetBytes.
func PlanTarget(rules yacht.Rules, start yacht.Sheet, score int) (*Target, error) {
	return PlanScoreToBeat(rules, start, score, 1)
}

// PlanScoreToBeat is PlanTarget for the chances of ending above a score, where ending on it counts as tieShare.
func PlanScoreToBeat(rules yacht.Rules, start yacht.Sheet, score int, tieShare float64) (*Target, error) {
	t := &Target{stateSpace: newStateSpace(rules, start, bonusProgress), score: score, tieShare: tieShare}
	t.valuer = newMoveValuer(t.stateSpace, func() objective { return t }, fewCachedTurns)
	t.windows = make([]window, t.groupCount*kernel.Lanes)
	limits := newPointLimits(&rules)
	for _, level := range t.levels {
		for _, key := range level {
			t.planNode(key, limits)
		}
	}
	if t.Bytes() > MaxTargetBytes {
		return nil, fmt.Errorf("a target of %d under %s needs %.1f GiB, and the limit is %d: "+
			"start later in the game, or aim much lower or higher",
			score, rules.Name(), float64(t.Bytes())/gibibyte, MaxTargetBytes/gibibyte)
	}
	if browser.Running && t.Bytes() > browser.MostTableBytes {
		return nil, fmt.Errorf("a target of %d under %s needs more memory than a browser has to spare", score, rules.Name())
	}
	return t, nil
}

// pointLimits is the most that one turn can score.
type pointLimits struct {
	inBox      [boxSlots]int
	extraBonus int // for another yacht
}

func newPointLimits(rules *yacht.Rules) *pointLimits {
	limits := &pointLimits{extraBonus: rules.ExtraYachtPoints}
	for box := range rules.Boxes().All() {
		for hand := range dice.Hand(dice.Hands) {
			limits.inBox[box] = max(limits.inBox[box], rules.Points(noBoxes, hand, box))
		}
	}
	return limits
}

// mostFrom returns the most that filling some boxes can score. If a yacht is or can be made, each of
// the other boxes may bring the extra bonus too.
func (l *pointLimits) mostFrom(boxes yacht.Boxes, withYacht bool) int {
	most := 0
	for box := range boxes.All() {
		most += l.inBox[box]
		if withYacht && box != yacht.Yacht {
			most += l.extraBonus
		}
	}
	return most
}

// planNode lays out the windows of a node's states.
func (t *Target) planNode(key nodeKey, limits *pointLimits) {
	n := &t.nodes[key]
	open := key.open()
	mostToCome := limits.mostFrom(open, key.yachtMade() || open.Has(yacht.Yacht))
	mostUpperToCome := mostUpperPoints(open)

	// A score is the upper total plus the rest: the lower boxes and the extra bonuses.
	filled := t.start.Open() &^ open
	mostUpper := t.start.Upper() + mostUpperPoints(filled)
	leastRest := t.scoreWithoutBonus(t.start) - t.start.Upper()
	mostRest := leastRest + limits.mostFrom(filled, key.yachtMade()) - mostUpperPoints(filled)

	windows := t.windowsOf(n)
	for state := range windows {
		upper := n.upperOf(state)
		// The first state also stands for all lower upper totals, and the last for all higher ones.
		leastScore := leastRest + upper
		if state == 0 {
			leastScore = leastRest
		}
		mostScore := mostRest + upper
		if state == len(windows)-1 {
			mostScore = mostRest + max(upper, mostUpper)
		}

		certain := t.score - t.bonusFor(upper)
		leastInReach := t.score - mostToCome - t.bonusFor(upper+mostUpperToCome)
		low := max(leastInReach, leastScore)
		end := max(low, min(certain, mostScore+1))
		if t.tieShare < 1 {
			end++
		}
		windows[state] = window{low: int32(low), end: int32(end)}
		t.size += end - low
	}
	for alike := range t.statesAlike(key, t.start.Open(), t.start.Upper()) {
		shared := windows[alike[0]]
		for _, state := range alike {
			shared.low = min(shared.low, windows[state].low)
			shared.end = max(shared.end, windows[state].end)
		}
		shared.origin = int32(t.stored) + 1 - shared.low
		t.stored += int(shared.end-shared.low) + 2
		for _, state := range alike {
			windows[state] = shared
		}
	}
}

// windowsOf returns the windows of a node's states.
func (t *Target) windowsOf(n *node) []window {
	return t.windows[int(n.firstGroup)*kernel.Lanes:][:n.stateCount()]
}

func (t *Target) windowOf(key nodeKey, upper int) *window {
	return &t.windows[t.stateIndex(key, upper)]
}

// Size returns the number of states and scores that are in doubt. The time and the memory grow with it.
func (t *Target) Size() int { return t.size }

// Bytes returns about the most memory that the chances take once they are solved. It counts states that
// are alike apart, though they share their chances, so that the limit does not depend on that sharing.
func (t *Target) Bytes() int64 { return int64(t.size) * float64Bytes }

// Solve works out the chances, unless it has done so. The only error is the context's, after which it
// may be called again.
func (t *Target) Solve(ctx context.Context) error {
	if t.chances != nil {
		return nil
	}
	t.chances = kernel.NewTable[float64](t.stored)
	for _, key := range t.levels[0] {
		t.valueFinishedGames(key)
	}
	title := fmt.Sprintf("solving for a target of %d", t.score)
	if t.tieShare < 1 {
		title = fmt.Sprintf("solving for a score above %d", t.score)
	}
	err := workBackwards(ctx, t.stateSpace, title, t.newEvaluator, t.solveNode)
	if err != nil {
		t.chances = nil
	}
	return err
}

// valueFinishedGames fills the windows of a node with no box open.
func (t *Target) valueFinishedGames(key nodeKey) {
	n := &t.nodes[key]
	for alike := range t.statesAlike(key, t.start.Open(), t.start.Upper()) {
		w := t.windowsOf(n)[alike[0]]
		t.chances[w.origin+w.end] = 1
		for score := int(w.low); score < int(w.end); score++ {
			final := score + t.bonusFor(n.upperOf(alike[0]))
			switch {
			case final == t.score:
				t.chances[w.indexOf(score)] = t.tieShare
			case final > t.score:
				t.chances[w.indexOf(score)] = 1
			}
		}
	}
}

// solveNode fills the windows of a node's states. The level below must be solved.
func (t *Target) solveNode(e *evaluator, key nodeKey) {
	n := &t.nodes[key]
	for alike := range t.statesAlike(key, t.start.Open(), t.start.Upper()) {
		w := t.windowsOf(n)[alike[0]]
		t.chances[w.origin+w.end] = 1
		chances := t.chances[w.origin+w.low : w.origin+w.end]
		for done := 0; done < len(chances); done += kernel.Lanes {
			t.loadScores(e, key, n.upperOf(alike[0]), int(w.low)+done)
			copy(chances[done:], e.turnValue()[:])
		}
	}
}

// loadScores makes an evaluator ready for a state's turn, with eight consecutive scores so far.
func (t *Target) loadScores(e *evaluator, key nodeKey, upper, firstScore int) {
	e.setNode(key)
	values := e.outcomeValues()
	for i := range e.outcomes.all {
		o := &e.outcomes.all[i]
		w := t.windowOf(o.next, upper+o.upperGain())
		nextScore := firstScore + o.gain()
		allStored := nextScore >= int(w.low) && nextScore+kernel.Lanes <= int(w.end)
		if allStored {
			values[i] = kernel.Vec(t.chances[int(w.origin)+nextScore:])
			continue
		}
		for lane := range kernel.Lanes {
			values[i][lane] = t.chances[w.indexOf(nextScore+lane)]
		}
	}
}

// Chance returns the best chance of reaching the target from a sheet that can follow the start.
// The target must be solved.
func (t *Target) Chance(sheet yacht.Sheet) float64 {
	return t.chances[t.windowOf(t.keyOf(sheet), sheet.Upper()).indexOf(t.scoreWithoutBonus(sheet))]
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
	mostRest := newPointLimits(&t.rules).mostFrom(filled, t.keyOf(sheet).yachtMade()) - mostUpperPoints(filled)
	return slices.Contains(upperTotals()[yacht.Upper&filled], upperGained) && restGained >= 0 && restGained <= mostRest
}
