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

// MaxTargetBytes is the most memory that one target may take.
const MaxTargetBytes = 2 << 30

// Target holds the best chance of reaching a score, from every state and score so far.
// Scores here leave the upper bonus out until the game ends, and are a vector's lanes.
type Target struct {
	*space
	score   int
	windows [][]window // by node and lane
	size    int
	chances []float64
	keeps   keepCache
}

// window is the scores so far at which a state's chance is in doubt, and can occur.
// Under it the target is out of reach; from sure on it is reached whatever happens.
type window struct{ at, low, end, sure int32 }

// PlanTarget measures the task, and refuses one that would not fit.
func PlanTarget(rules yacht.Rules, start yacht.Sheet, score int) (*Target, error) {
	t := &Target{space: newSpace(rules, start, bonusStates), score: score}
	t.windows = make([][]window, t.count)
	var most [16]int
	for box := range rules.Boxes().All() {
		for hand := range dice.Hand(dice.Hands) {
			most[box] = max(most[box], rules.Points(0, hand, box))
		}
	}
	for _, level := range t.levels {
		for _, key := range level {
			t.planNode(key, &most)
		}
	}
	if bytes := t.Bytes(); bytes > MaxTargetBytes {
		return nil, fmt.Errorf("a target of %d under %s needs %.1f GiB, and the limit is %d: start later in the game, or aim much lower or higher",
			score, rules.Name(), float64(bytes)/(1<<30), MaxTargetBytes>>30)
	}
	return t, nil
}

func (t *Target) planNode(key nodeKey, most *[16]int) {
	n, filled := &t.nodes[key], t.start.Open()&^key.open()
	// The most that some boxes can bring, each with another yacht's bonus where that is possible.
	mostFrom := func(boxes yacht.Boxes, extraYachts bool) (sum int) {
		for box := range boxes.All() {
			if sum += most[box]; extraYachts && box != yacht.Yacht {
				sum += t.rules.ExtraBonus(0, true, 0)
			}
		}
		return sum
	}
	made := key&madeYacht != 0
	toCome := mostFrom(key.open(), made || key.open().Has(yacht.Yacht))
	lowerAtStart := t.bare(t.start) - t.start.Upper()
	mostLower := lowerAtStart + mostFrom(filled&^yacht.Upper, made) + mostFrom(filled&yacht.Upper, made) - mostFromUpper(filled)
	mostUpper := t.start.Upper() + mostFromUpper(filled)

	windows := make([]window, n.lanes())
	for lane := range windows {
		upper := int(n.low) + lane
		leastUpper, topUpper := upper, upper
		if lane == 0 {
			leastUpper = 0
		}
		if upper == int(n.high) {
			topUpper = max(upper, mostUpper)
		}
		sure := t.score - t.bonusIf(upper >= t.bonusAt)
		hopeful := t.score - toCome - t.bonusIf(upper+mostFromUpper(key.open()) >= t.bonusAt)
		low := max(hopeful, lowerAtStart+leastUpper)
		end := max(low, min(sure, mostLower+topUpper+1))
		windows[lane] = window{int32(t.size), int32(low), int32(end), int32(sure)}
		t.size += end - low
	}
	t.windows[n.number] = windows
}

// bare returns a sheet's score without the upper bonus.
func (t *Target) bare(sheet yacht.Sheet) int {
	return sheet.Score() - t.bonusIf(sheet.Upper() >= t.bonusAt)
}

// Bytes returns the memory that the chances take.
func (t *Target) Bytes() int64 { return int64(t.size) * 8 }

// Solve works out the chances, unless it has done so.
func (t *Target) Solve(ctx context.Context) error {
	if t.chances != nil {
		return nil
	}
	t.chances = kernel.NewTable[float64](t.size)
	t.keeps = keepCache{space: t.space, evaluate: func(e *evaluator, sheet yacht.Sheet) int {
		t.evaluate(e, t.keyOf(sheet), sheet.Upper(), t.bare(sheet))
		return 0
	}}
	crew := parallel.NewCrew(t.newEvaluator)
	for _, level := range t.levels[1:] {
		err := crew.Each(ctx, len(level), func(e *evaluator, i int) {
			n := &t.nodes[level[i]]
			for lane, w := range t.windows[n.number] {
				row := t.chances[w.at:][:w.end-w.low]
				for done := 0; done < len(row); done += kernel.Lanes {
					copy(row[done:], t.evaluate(e, level[i], int(n.low)+lane, int(w.low)+done)[:])
				}
			}
		})
		if err != nil {
			t.chances = nil
			return err
		}
	}
	return nil
}

// evaluate works out a state's turn for eight scores so far, from the one given.
func (t *Target) evaluate(e *evaluator, key nodeKey, upper, score int) *kernel.Vec {
	e.turnTo(key)
	values := e.outcomeValues()
	for i := range e.list {
		o := &e.list[i]
		w, after := t.window(o.next, upper+o.upperStep()), int32(score+o.points+o.extra)
		if after >= w.low && after+kernel.Lanes <= w.end {
			values[i] = kernel.Vec(t.chances[w.at+after-w.low:])
			continue
		}
		for lane := range int32(kernel.Lanes) {
			values[i][lane] = t.at(w, after+lane)
		}
	}
	return e.run(nil)
}

func (t *Target) window(key nodeKey, upper int) *window {
	n := &t.nodes[key]
	return &t.windows[n.number][n.lane(upper)]
}

func (t *Target) at(w *window, score int32) float64 {
	switch {
	case score >= w.sure:
		return 1
	case score < w.low || score >= w.end:
		return 0
	}
	return t.chances[w.at+score-w.low]
}

// Chance returns the best chance of the target from a sheet.
func (t *Target) Chance(sheet yacht.Sheet) float64 {
	return t.at(t.window(t.keyOf(sheet), sheet.Upper()), int32(t.bare(sheet)))
}

// Narrow is the habit that keeps the moves with the best chance. Once the target is
// settled either way that is all of them, and the base player's taste decides.
func (t *Target) Narrow(turn *yacht.Turn, among sim.Moves) sim.Moves {
	sheet := turn.Sheet()
	key, score := t.keyOf(sheet), t.bare(sheet)
	if w := t.window(key, sheet.Upper()); score < int(w.low) || score >= int(w.sure) {
		return among
	}
	var values [64]float64
	for m := range (among & yacht.Fills).All() {
		values[m] = t.Chance(t.rules.Fill(sheet, turn.Hand(), yacht.Box(m)))
	}
	narrowed := turn.Only(among)
	t.keeps.values(&narrowed, uint64(score)<<24|uint64(key)<<8|uint64(t.nodes[key].lane(sheet.Upper())), &values)
	return Tied(among, &values)
}
