package solver

import (
	"context"

	"fivedice/internal/parallel"
	"fivedice/internal/progress"
	"fivedice/sim/yacht"
)

// The exact distribution of the final score.
//
// A policy does not read the score, so all the games in one state play on alike. It is therefore enough
// to know, for each state, the probability of being there with each score. At first the start has all of
// it. Then, level by level, two passes move it on by one turn:
//
//  1. For each state that games reach, work the policy's turn forwards to the chance of each outcome.
//  2. For each state of the next level, add up the distributions that lead to it, each shifted by its
//     outcome's points and scaled by its outcome's chance.
//
// In the second pass a node collects from its predecessors, rather than their adding to it. So no two
// goroutines write to one distribution, and every sum has a fixed order.
//
// Scores leave out the upper bonus until the end, when the final state tells whether it was earned.

// Part is the games that have some things in common, which together make one hump of the distribution.
type Part struct {
	// Bonus says whether the games earned the upper bonus.
	Bonus bool
	// Yacht says whether the yacht box holds its points.
	Yacht bool
	// Zeroed counts how many of large straight, full house and four of a kind were filled with 0.
	Zeroed int
	// Distribution has the final scores of those games. It sums to their share of all games.
	Distribution
}

// A history is what a Part needs to know of a game so far, and the state does not say. It is a sum of
// these steps, and a state has a distribution for each.
const (
	historyYacht  = 1 // once, if a yacht was made
	historyZeroed = 2 // for each of the three HardBoxes that was filled with 0
	allHistories  = 8
)

// HardBoxes are the boxes that Part.Zeroed counts.
var HardBoxes = yacht.BoxesOf(yacht.LargeStraight, yacht.FullHouse, yacht.FourOfAKind)

// historyStep returns what the outcome adds to a game's history.
func (o *outcome) historyStep() int {
	switch {
	case o.box == yacht.Yacht && o.points > 0:
		return historyYacht
	case HardBoxes.Has(o.box) && o.points == 0:
		return historyZeroed
	}
	return 0
}

// FinalScores returns the exact probability of every final score under a policy, and the parts of which
// that is the sum. Unless split is set, the parts differ only in Bonus, and their Yacht and Zeroed are
// unset. An error is the context's or the policy's.
func FinalScores(ctx context.Context, policy Policy, split bool) (*Distribution, []Part, error) {
	pass := newForwardPass(policy.scoringSpace(), split)
	if err := pass.run(ctx, policy); err != nil {
		return nil, nil, err
	}
	parts := pass.parts()
	whole := new(Distribution)
	for i := range parts {
		whole.Add(&parts[i].Distribution, 0, 1)
	}
	return whole, parts, nil
}

// forwardPass carries probability through the game, a level at a time.
type forwardPass struct {
	*stateSpace
	histories int // how many are told apart: allHistories, or 1
	// These are by node index, and only the two levels in hand are set.
	states   [][]forwardState
	outcomes []outcomeList
}

// forwardState is what the pass knows of one state.
type forwardState struct {
	// scores has, by history, the probability of being here with each score. It is nil if no game is.
	scores []Distribution
	// outcomeChances has the chance of each of the node's outcomes, for a game that is here.
	outcomeChances []float64
}

// newForwardPass returns a pass with all the probability at the start.
func newForwardPass(space *stateSpace, split bool) *forwardPass {
	f := &forwardPass{
		stateSpace: space,
		histories:  1,
		states:     make([][]forwardState, space.nodeCount),
		outcomes:   make([]outcomeList, space.nodeCount),
	}
	history := 0
	if split {
		f.histories = allHistories
		if f.start.YachtMade() {
			history = historyYacht
		}
	}
	scores := make([]Distribution, f.histories)
	scores[history] = Distribution{Low: f.scoreWithoutBonus(f.start), P: []float64{1}}

	n := &f.nodes[f.keyOf(f.start)]
	f.states[n.index] = make([]forwardState, n.stateCount())
	f.states[n.index][n.stateOf(f.start.Upper())].scores = scores
	return f
}

// run moves the probability on to the finished games.
func (f *forwardPass) run(ctx context.Context, policy Policy) error {
	workers := parallel.NewWorkers(func() *forwardWorker { return newForwardWorker(f.stateSpace, policy) })
	task := progress.Start(ctx, "working out the exact distribution", f.openGroups())
	for openBoxes := len(f.levels) - 1; openBoxes > 0; openBoxes-- {
		level := f.levels[openBoxes]
		err := workers.Each(ctx, len(level), func(w *forwardWorker, i int) {
			if w.err == nil {
				w.err = f.playNode(ctx, w, level[i])
			}
			task.Add(int64(f.nodes[level[i]].groupCount()))
		})
		if err != nil {
			return err
		}
		for _, w := range workers {
			if w.err != nil {
				return w.err
			}
		}

		nextLevel := f.levels[openBoxes-1]
		err = workers.Each(ctx, len(nextLevel), func(_ *forwardWorker, i int) { f.collect(nextLevel[i]) })
		if err != nil {
			return err
		}
		f.release(level)
	}
	return nil
}

// release frees the memory of a level that has been passed.
func (f *forwardPass) release(level []nodeKey) {
	for _, key := range level {
		index := f.nodes[key].index
		f.states[index] = nil
		f.outcomes[index] = outcomeList{}
	}
}

// playNode sets the outcomeChances of the node's states that games reach.
func (f *forwardPass) playNode(ctx context.Context, w *forwardWorker, key nodeKey) error {
	n := &f.nodes[key]
	states := f.states[n.index]
	outcomes := &f.outcomes[n.index]
	outcomes.load(f.stateSpace, key)
	count := len(outcomes.all)
	memory := make([]float64, len(states)*count)
	for i := range states {
		state := &states[i]
		if state.scores == nil {
			continue
		}
		state.outcomeChances = memory[i*count:][:count]
		if err := w.playTurn(ctx, key, n.upperOf(i), outcomes, state.outcomeChances); err != nil {
			return err
		}
	}
	return nil
}

// collect fills a node's states from the level above. It goes over the transitions twice: first to find
// the range of each distribution, so that one allocation serves them all, and then to add them up.
func (f *forwardPass) collect(key nodeKey) {
	n := &f.nodes[key]
	scores := make([]Distribution, n.stateCount()*f.histories)
	ends := make([]int, len(scores)) // past each distribution's highest score, or 0 if it has none
	f.eachTransitionTo(key, func(to int, from *Distribution, gain int, _ float64) {
		low := from.Low + gain
		if ends[to] == 0 || low < scores[to].Low {
			scores[to].Low = low
		}
		ends[to] = max(ends[to], low+len(from.P))
	})

	size := 0
	for i, end := range ends {
		size += end - scores[i].Low
	}
	memory := make([]float64, size)
	states := make([]forwardState, n.stateCount())
	for i, end := range ends {
		width := end - scores[i].Low
		if width == 0 {
			continue
		}
		scores[i].P = memory[:width:width]
		memory = memory[width:]
		state := i / f.histories
		states[state].scores = scores[state*f.histories:][:f.histories]
	}

	f.eachTransitionTo(key, func(to int, from *Distribution, gain int, chance float64) {
		scores[to].addInRange(from, gain, chance)
	})
	f.states[n.index] = states
}

// transitionFunc is told that the games of one distribution gain some points with some chance, and so join
// another. That one is number state*histories + history among its node's.
type transitionFunc func(to int, from *Distribution, gain int, chance float64)

// eachTransitionTo visits every way into a node, in a fixed order.
func (f *forwardPass) eachTransitionTo(key nodeKey, visit transitionFunc) {
	destination := &f.nodes[key]
	historyMask := f.histories - 1 // It makes every history 0 if they are not told apart.
	for box := range (f.start.Open() &^ key.open()).All() {
		sourceKey := key | 1<<box
		if box == yacht.Yacht {
			sourceKey &^= yachtMadeBit
		}
		if !f.hasNode(sourceKey) {
			continue // The boxes are filled in order, and this one was not the last.
		}
		source := &f.nodes[sourceKey]
		outcomes := &f.outcomes[source.index]
		states := f.states[source.index]
		for s := range states {
			state := &states[s]
			// A state that no game reaches has no outcomeChances.
			for i := outcomes.firstOfBox[box]; i < len(state.outcomeChances) && outcomes.all[i].box == box; i++ {
				o := &outcomes.all[i]
				chance := state.outcomeChances[i]
				if chance == 0 || o.next != key {
					continue
				}
				nextState := destination.stateOf(source.upperOf(s) + o.upperGain())
				historyStep := o.historyStep()
				for history := range state.scores {
					from := &state.scores[history]
					if len(from.P) > 0 {
						nextHistory := (history + historyStep) & historyMask
						visit(nextState*f.histories+nextHistory, from, o.gain(), chance)
					}
				}
			}
		}
	}
}

// parts sorts the finished games into the parts that are not empty.
func (f *forwardPass) parts() []Part {
	var parts []Part
	for _, withBonus := range []bool{false, true} {
		for history := range f.histories {
			part := Part{
				Bonus:        withBonus,
				Yacht:        history&historyYacht != 0,
				Zeroed:       history / historyZeroed,
				Distribution: f.finishedScores(withBonus, history),
			}
			if len(part.P) > 0 {
				parts = append(parts, part)
			}
		}
	}
	return parts
}

// finishedScores adds up the final scores of one part, and pays the bonus.
func (f *forwardPass) finishedScores(withBonus bool, history int) Distribution {
	var sum Distribution
	for _, key := range f.levels[0] {
		n := &f.nodes[key]
		for i, state := range f.states[n.index] {
			bonus := f.bonusFor(n.upperOf(i))
			earned := bonus > 0
			if state.scores != nil && earned == withBonus {
				sum.Add(&state.scores[history], bonus, 1)
			}
		}
	}
	return sum
}
