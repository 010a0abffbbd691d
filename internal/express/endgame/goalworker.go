package endgame

import (
	"slices"

	"fivedice/internal/kernel"
)

// goalWorker holds the scratch memory of one core. It goes through a block as a worker does, with two
// differences. It skips a vector of sheets if their lowest and highest final scores bring the same share
// of the win. And a split that ends the game is looked up in the solver's shares, at the sum of an outer and
// an inner index.
type goalWorker struct {
	solver *goalSolver
	// meanWorker makes the lookups and patterns of the splits that play on, which are the same as for the mean.
	meanWorker worker

	// innerRanges covers all the inner parts of the current vector.
	innerRanges rangesByMarks
	// endPatterns holds the inner indexes of the current vector, by the number of an inner step.
	endPatterns [stepNumbers]kernel.IntPattern
	endLookups  []kernel.IntLookup
}

// solve fills a block's entries, for all of the layer's fifths.
func (w *goalWorker) solve(r *recurrence, b block) {
	l := r.layer
	outerParts := l.layout.outer.groups[b.group].members[b.firstMember:b.endMember]
	w.meanWorker.innerParts = l.layout.appendInnerParts(w.meanWorker.innerParts[:0], b.group, b.from, b.to)
	outerMarks := w.solver.outer.marksToCome(l)
	hasLookups := false

	index := b.from
	for innerParts := range slices.Chunk(w.meanWorker.innerParts, kernel.IntLanes) {
		w.findInnerRanges(l, innerParts)
		hasPatterns := false
		for i, outerPart := range outerParts {
			entry := l.layout.lineStart(place{group: int32(b.group), member: int32(b.firstMember + i)}) + index
			if share, isSettled := w.settledShare(outerPart, outerMarks); isSettled {
				storeShare(l, entry, len(innerParts), share)
				continue
			}
			// Many blocks and vectors are settled throughout, so these wait until a sheet needs them.
			if !hasLookups {
				w.meanWorker.makeLookups(r, outerParts)
				hasLookups = true
			}
			if !hasPatterns {
				w.prepareVector(r, innerParts)
				hasPatterns = true
			}
			lookupsPerPart := len(w.meanWorker.lookups) / len(outerParts)
			w.valueSplits(r, outerPart, w.meanWorker.lookups[i*lookupsPerPart:])
			w.storeChances(r, entry, outerPart, innerParts)
		}
		index += len(innerParts)
	}
}

func (w *goalWorker) findInnerRanges(l *layer, innerParts []partID) {
	ranges := w.solver.inner.ranges
	marksToCome := marksPerThrow * (l.marksLeft + l.depth)
	w.innerRanges = append(w.innerRanges[:0], ranges[innerParts[0]][:marksToCome+1]...)
	for _, id := range innerParts[1:] {
		for marks, ofPart := range ranges[id][:marksToCome+1] {
			w.innerRanges[marks] = w.innerRanges[marks].widenedBy(ofPart)
		}
	}
}

// settledShare reports whether every game from an outer part and the current vector ends with the same share.
// The outer half can take at most outerMarks of the marks to come.
func (w *goalWorker) settledShare(outerPart partID, outerMarks int) (share int64, isSettled bool) {
	outerRanges := w.solver.outer.ranges[outerPart]
	marksToCome := len(w.innerRanges) - 1
	scores := outerRanges[0].joinedWith(w.innerRanges[marksToCome])
	for marks := 1; marks <= outerMarks; marks++ {
		scores = scores.widenedBy(outerRanges[marks].joinedWith(w.innerRanges[marksToCome-marks]))
	}
	share = w.solver.goal.share(int(scores.lowest))
	return share, share == w.solver.goal.share(int(scores.highest))
}

// storeShare gives some entries of a layer the same chance, whatever their fifth dice.
func storeShare(l *layer, entry, count int, share int64) {
	if share == 0 {
		return
	}
	for _, state := range l.fifths {
		for i := range count {
			state.futures[entry+i] = valueOffset + share
		}
	}
}

func (w *goalWorker) prepareVector(r *recurrence, innerParts []partID) {
	w.meanWorker.patterns.fill(r.inner, innerParts)
	for first := range uint8(slots) {
		for second := first; second < slots; second++ {
			s := step{first: first, second: second}
			indexes := &w.endPatterns[s.number()].Indexes
			for lane := range indexes {
				// Spare lanes repeat the last part, so that they look up entries which exist.
				indexes[lane] = w.solver.inner.indexAfter(innerParts[min(lane, len(innerParts)-1)], s)
			}
		}
	}
}

// valueSplits sets the split values for an outer part, whose lookups come first among those given.
func (w *goalWorker) valueSplits(r *recurrence, outerPart partID, lookups []kernel.IntLookup) {
	const noChance = valueOffset
	for _, b := range r.branches {
		for _, t := range b.targets {
			values := w.meanWorker.splitValues[t.firstValue:]
			if endsGame := t.state == nil; endsGame {
				w.makeEndLookups(b, outerPart)
				kernel.LookUpInts(values, w.endLookups, w.endPatterns[:], w.solver.shares, noChance)
			} else {
				kernel.LookUpInts(values, lookups[:len(b.splits)], w.meanWorker.patterns.all, t.state.futures, noChance)
			}
		}
		lookups = lookups[len(b.splits):]
	}
}

func (w *goalWorker) makeEndLookups(ending *branch, outerPart partID) {
	var startByStep [stepNumbers]uint32
	for _, s := range ending.outerSteps {
		startByStep[s.number()] = w.solver.outer.indexAfter(outerPart, s)
	}
	w.endLookups = w.endLookups[:0]
	for _, split := range ending.splits {
		lookup := kernel.IntLookup{Start: startByStep[split.outer.number()], Pattern: uint32(split.inner.number())}
		w.endLookups = append(w.endLookups, lookup)
	}
}

// storeChances averages the split values over the next throw, for each of the layer's fifths.
func (w *goalWorker) storeChances(r *recurrence, entry int, outerPart partID, innerParts []partID) {
	s := w.solver
	// A root is valued for playing on: nobody may stop before a move, and a stop after one is its own move.
	mayStop := s.meanSolver.rules.MayStop && r.layer.throws > 0
	var sums kernel.IntVector
	for i, state := range r.layer.fifths {
		futures := state.futures[entry : entry+len(innerParts)]
		r.sums[i].Evaluate(&sums, w.meanWorker.splitValues)
		r.storeMeans(futures, sums[:])
		if !mayStop {
			continue
		}
		for lane, innerPart := range innerParts {
			score := s.outer.score(outerPart) + s.inner.score(innerPart)
			futures[lane] = max(futures[lane], valueOffset+s.goal.share(score))
		}
	}
}
