package solver

import (
	"context"
	"fmt"

	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/yacht"
	"fivedice/strategies/internal/kernel"
	"fivedice/strategies/internal/parallel"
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
// Each state stores only the window of scores in between, found from simple bounds.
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
	score       int        // the final score to reach, bonus included
	windows     [][]window // by node index and state
	chanceCount int
	chances     []float64 // the windows end to end; nil until solved
	keepCache   keepCache
}

// window is the scores so far for which a state's chances are stored.
type window struct {
	// The scores are from low up to, but not including, end. From a lower one the target is out of reach,
	// unless it cannot occur at all. A higher one is certain, or cannot occur.
	low, end int32
	// certain is the lowest score from which the target is reached whatever happens.
	certain int32
	// offset is the index in Target.chances of the chance for the score low.
	offset int32
}

// PlanTarget lays out the chances of a target without working them out or allocating them. It returns
// an error if they would take more than MaxTargetBytes.
func PlanTarget(rules yacht.Rules, start yacht.Sheet, score int) (*Target, error) {
	t := &Target{stateSpace: newStateSpace(rules, start, bonusProgress), score: score}
	t.keepCache = keepCache{space: t.stateSpace, evaluate: t.evaluateSheet}
	t.windows = make([][]window, t.nodeCount)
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
	return t, nil
}

// pointLimits is the most that one turn can score.
type pointLimits struct {
	inBox      [boxSlots]int
	extraBonus int // for another yacht
}

func newPointLimits(rules *yacht.Rules) *pointLimits {
	limits := &pointLimits{extraBonus: rules.ExtraBonus(noBoxes, true, fiveAlikeHands[0])}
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

	windows := make([]window, n.stateCount())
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
		windows[state] = window{
			low: int32(low), end: int32(end), certain: int32(certain), offset: int32(t.chanceCount),
		}
		t.chanceCount += end - low
	}
	t.windows[n.index] = windows
}

// Bytes returns the memory that the chances take once they are solved.
func (t *Target) Bytes() int64 { return int64(t.chanceCount) * float64Bytes }

// Solve works out the chances, unless it has done so. The only error is the context's, after which it
// may be called again.
func (t *Target) Solve(ctx context.Context) error {
	if t.chances != nil {
		return nil
	}
	t.chances = kernel.NewTable[float64](t.chanceCount)
	workers := parallel.NewWorkers(t.newEvaluator)
	for _, level := range t.levels[1:] {
		err := workers.Each(ctx, len(level), func(e *evaluator, i int) { t.solveNode(e, level[i]) })
		if err != nil {
			t.chances = nil
			return err
		}
	}
	return nil
}

// solveNode fills the windows of a node's states. The level below must be solved.
func (t *Target) solveNode(e *evaluator, key nodeKey) {
	n := &t.nodes[key]
	for state, w := range t.windows[n.index] {
		chances := t.chances[w.offset:][:w.end-w.low]
		for done := 0; done < len(chances); done += kernel.Lanes {
			vector := t.evaluateScores(e, key, n.upperOf(state), int(w.low)+done)
			copy(chances[done:], vector[:])
		}
	}
}

// evaluateScores works out a state's turn for eight consecutive scores so far, and returns their chances.
func (t *Target) evaluateScores(e *evaluator, key nodeKey, upper, firstScore int) *kernel.Vec {
	e.setNode(key)
	values := e.outcomeValues()
	for i := range e.outcomes.all {
		o := &e.outcomes.all[i]
		w := t.windowOf(o.next, upper+o.upperGain())
		nextScore := int32(firstScore + o.gain())
		allStored := nextScore >= w.low && nextScore+kernel.Lanes <= w.end
		if allStored {
			values[i] = kernel.Vec(t.chances[w.offset+nextScore-w.low:])
			continue
		}
		for lane := range int32(kernel.Lanes) {
			values[i][lane] = t.chanceAt(w, nextScore+lane)
		}
	}
	return e.run(nil)
}

// evaluateSheet works out the turn with a sheet's score in the first lane.
func (t *Target) evaluateSheet(e *evaluator, sheet yacht.Sheet) (lane int) {
	t.evaluateScores(e, t.keyOf(sheet), sheet.Upper(), t.scoreWithoutBonus(sheet))
	return 0
}

func (t *Target) windowOf(key nodeKey, upper int) *window {
	n := &t.nodes[key]
	return &t.windows[n.index][n.stateOf(upper)]
}

// chanceAt returns a state's chance for any score so far. For a score that cannot occur it means nothing.
func (t *Target) chanceAt(w *window, score int32) float64 {
	switch {
	case score >= w.certain:
		return 1
	case score < w.low || score >= w.end:
		return 0
	}
	return t.chances[w.offset+score-w.low]
}

// Chance returns the best chance of reaching the target from a sheet that can follow the start.
// The target must be solved.
func (t *Target) Chance(sheet yacht.Sheet) float64 {
	w := t.windowOf(t.keyOf(sheet), sheet.Upper())
	return t.chanceAt(w, int32(t.scoreWithoutBonus(sheet)))
}

// Narrow is a habit: it returns the moves with the best chance, among some of a turn's. Once the target
// is certain or out of reach that is all of them, and the base player chooses. The target must be solved.
func (t *Target) Narrow(turn *yacht.Turn, among sim.Moves) sim.Moves {
	sheet := turn.Sheet()
	key := t.keyOf(sheet)
	score := t.scoreWithoutBonus(sheet)
	w := t.windowOf(key, sheet.Upper())
	if score < int(w.low) || score >= int(w.certain) {
		return among
	}
	var chances MoveValues
	for move := range (among & yacht.Fills).All() {
		chances[move] = t.Chance(t.rules.Fill(sheet, turn.Hand(), yacht.Box(move)))
	}
	narrowed := turn.Only(among)
	state := t.nodes[key].stateOf(sheet.Upper())
	t.keepCache.rerollValues(&narrowed, newCacheKey(key, state, score), &chances)
	return Tied(among, &chances)
}
