package endgame

import (
	"slices"

	"fivedice/internal/kernel"
	"fivedice/sim/dice"
	"fivedice/sim/express"
)

// recurrence is the formula that gives a layer's future values from those of the layers that it
// leads to. It has two stages, and is the same for any rows.
//
// The first makes a list of split values: for each fifthState that the layer leads to and each pair of
// sums, the gain plus the future value. Up to three of the layer's own states lead to the same one, and
// they share its values. The second stage takes, for each of the layer's states, the mean over all throws
// of the best split value that the throw allows.
type recurrence struct {
	layer        *layer
	outer, inner *half
	branches     []*branch
	// splitValues is the length of the list of split values.
	splitValues int
	// sums holds, for each of the layer's fifths, the sum over throws of the best split value.
	sums []kernel.SumOfMaxima
	// throws is the number of throws in each sum.
	throws int64
}

// branch is the splits that lead to one layer.
type branch struct {
	// next is nil for the splits that end the game.
	next *layer
	// splits has one element for each pair of sums.
	splits []splitSteps
	// outerSteps lists each outer step of the splits once.
	outerSteps []step
	targets    []target
}

// splitSteps is what a split does to the two halves.
type splitSteps struct{ outer, inner step }

// target says where the values of a branch's splits begin in the list, if they lead to a state.
type target struct {
	state      *fifthState // nil at the end of the game
	firstValue int
}

// anySums lists every pair of sums, and indexOfSums gives the index of each by its lower and higher row.
var anySums, indexOfSums = listSums()

func listSums() (splits []express.Split, indexes [express.Rows][express.Rows]int) {
	for low := range express.Rows {
		for high := low; high < express.Rows; high++ {
			indexes[low][high] = len(splits)
			splits = append(splits, express.NewSplit(0, low+lowestSum, high+lowestSum))
		}
	}
	return splits, indexes
}

func newRecurrence(l *layer, outer, inner *half) *recurrence {
	r := &recurrence{layer: l, outer: outer, inner: inner, throws: dice.Throws}
	r.sums = make([]kernel.SumOfMaxima, len(l.fifths))
	// Past the depth a free throw is thrown again, so the mean is over the other throws.
	playsFreeThrows := l.depth > 0
	if !playsFreeThrows {
		r.throws -= int64(l.options.FreeThrows)
	}
	var indexes []int
	for i, state := range l.fifths {
		valueOf := r.addSplitValues(state)
		for _, hand := range l.options.Hands {
			if hand.Free && !playsFreeThrows {
				continue
			}
			indexes = indexes[:0]
			for _, split := range hand.Splits {
				indexes = append(indexes, valueOf[split])
			}
			r.sums[i].Add(uint32(hand.Throws), indexes)
		}
	}
	return r
}

// addSplitValues makes room for the split values that a state needs. It returns the index of the
// value of each of the layer's splits.
func (r *recurrence) addSplitValues(state *fifthState) []int {
	options := r.layer.options
	valueOf := make([]int, len(options.Splits))
	freeSplits := options.Splits[:options.FreeSplits]
	if afterFreeThrow := state.after[0]; afterFreeThrow != nil {
		first := r.addTarget(afterFreeThrow, freeSplits)
		for i := range freeSplits {
			valueOf[i] = first + i
		}
	}
	fifth, first := 0, 0
	for i := len(freeSplits); i < len(options.Splits); i++ {
		split := options.Splits[i]
		if split.Fifth() != fifth {
			fifth = split.Fifth()
			first = r.addTarget(state.after[fifth], anySums)
		}
		valueOf[i] = first + indexOfSums[split.Low()-lowestSum][split.High()-lowestSum]
	}
	return valueOf
}

// addTarget returns where the values of the splits that lead to a state begin, and makes room for
// them if it is new.
func (r *recurrence) addTarget(state *fifthState, splits []express.Split) (firstValue int) {
	var next *layer
	if state != nil {
		next = state.layer
	}
	index := slices.IndexFunc(r.branches, func(b *branch) bool { return b.next == next })
	if index < 0 {
		index = len(r.branches)
		r.branches = append(r.branches, r.newBranch(next, splits))
	}
	b := r.branches[index]
	for _, known := range b.targets {
		if known.state == state {
			return known.firstValue
		}
	}
	firstValue = r.splitValues
	b.targets = append(b.targets, target{state: state, firstValue: firstValue})
	r.splitValues += len(splits)
	return firstValue
}

func (r *recurrence) newBranch(next *layer, splits []express.Split) *branch {
	b := &branch{next: next}
	for _, split := range splits {
		steps := splitSteps{outer: r.outer.stepOf(split), inner: r.inner.stepOf(split)}
		b.splits = append(b.splits, steps)
		if !slices.Contains(b.outerSteps, steps.outer) {
			b.outerSteps = append(b.outerSteps, steps.outer)
		}
	}
	return b
}

// storeMeans turns sums over throws into future values. Both include valueOffset.
func (r *recurrence) storeMeans(futures, sums []int64) {
	// The offsets overflow, and taking them off undoes that. It comes first, since division rounds towards zero.
	offsets := r.throws * valueOffset
	// Division by a constant is several times as fast.
	const markingThrows = dice.Throws - dice.Throws/freeThrowOneIn
	if r.throws == markingThrows {
		for i := range futures {
			futures[i] = (sums[i]-offsets)/markingThrows + valueOffset
		}
		return
	}
	for i := range futures {
		futures[i] = (sums[i]-offsets)/dice.Throws + valueOffset
	}
}
