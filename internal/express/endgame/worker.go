package endgame

import (
	"slices"

	"fivedice/internal/kernel"
)

// A worker values a block of a layer's sheets: some outer parts of one group, each with the same run
// of inner parts. The inner parts are the lanes of a vector, kernel.IntLanes at a time.
//
// The entry that a split leads to is the start of the new outer part's line, plus the new inner part's
// index in that line. The start, like the outer half's gain, is the same for all inner parts, so it is
// worked out once for the block, as a kernel.IntLookup. The index, like the inner half's gain, is the
// same for all outer parts that lead to one group, so it is worked out once for each vector of inner
// parts, as a kernel.IntPattern. Only the kernels then do any work for each sheet.

const (
	// A block has up to so many outer parts. More would share each pattern further, but what one
	// vector of inner parts reads would no longer be in the cache for the next.
	blockHeight = 32
	// A block has up to so many inner parts, which keeps it to a few hundredths of a second.
	blockWidth = 64 * kernel.IntLanes
)

// block is the entries from:to in the lines of some members of an outer group.
type block struct {
	group                  int
	firstMember, endMember int
	from, to               int
}

func (b block) size() int { return (b.endMember - b.firstMember) * (b.to - b.from) }

// blocks cuts a layout's entries into blocks.
func (l *layout) blocks() (all []block) {
	for index, group := range l.outer.groups {
		width := l.lines[index].width
		for first := 0; first < len(group.members); first += blockHeight {
			end := min(first+blockHeight, len(group.members))
			for from := 0; from < width; from += blockWidth {
				to := min(from+blockWidth, width)
				all = append(all, block{group: index, firstMember: first, endMember: end, from: from, to: to})
			}
		}
	}
	return all
}

// worker holds the scratch memory of one core.
type worker struct {
	// floor is the least future value after a move, with valueOffset: it matters if the player may stop.
	floor int64

	innerParts []partID
	// lookups holds, for each of the block's outer parts, those of every branch's splits.
	lookups     []kernel.IntLookup
	patterns    patternSet
	splitValues []kernel.IntVector
}

// solve fills a block's entries, for all of the layer's fifths.
func (w *worker) solve(r *recurrence, b block) {
	layout := r.layer.layout
	outerParts := layout.outer.groups[b.group].members[b.firstMember:b.endMember]
	w.innerParts = layout.appendInnerParts(w.innerParts[:0], b.group, b.from, b.to)
	w.makeLookups(r, outerParts)

	var sums kernel.IntVector
	index := b.from
	for innerParts := range slices.Chunk(w.innerParts, kernel.IntLanes) {
		w.patterns.fill(r.inner, innerParts)
		lookups := w.lookups
		for member := b.firstMember; member < b.endMember; member++ {
			lookups = w.valueSplits(r, lookups)
			entry := layout.lineStart(place{group: int32(b.group), member: int32(member)}) + index
			for i, state := range r.layer.fifths {
				r.sums[i].Evaluate(&sums, w.splitValues)
				r.storeMeans(state.futures[entry:entry+len(innerParts)], sums[:])
			}
		}
		index += len(innerParts)
	}
}

// valueSplits sets the split values for the outer part whose lookups come first, and returns the rest.
func (w *worker) valueSplits(r *recurrence, lookups []kernel.IntLookup) []kernel.IntLookup {
	for _, b := range r.branches {
		these := lookups[:len(b.splits)]
		for _, t := range b.targets {
			values := w.splitValues[t.firstValue:]
			if t.state == nil {
				kernel.LookUpInts(values, these, w.patterns.all, nil, valueOffset) // The future value is 0.
			} else {
				kernel.LookUpInts(values, these, w.patterns.all, t.state.futures, w.floor)
			}
		}
		lookups = lookups[len(b.splits):]
	}
	return lookups
}

// makeLookups sets the lookups of some outer parts, and lists the patterns that they need. It makes
// room for the values that they give.
func (w *worker) makeLookups(r *recurrence, outerParts []partID) {
	if len(w.splitValues) < r.splitValues {
		w.splitValues = kernel.NewIntVectors(r.splitValues)
	}
	w.lookups = w.lookups[:0]
	w.patterns.reset()
	// What each outer step gives. Many splits have the same one.
	var byStep [stepNumbers]struct {
		lookup      kernel.IntLookup
		destination int
	}
	for _, id := range outerParts {
		for _, b := range r.branches {
			for _, step := range b.outerSteps {
				result := &byStep[step.number()]
				result.lookup = kernel.IntLookup{Addend: r.outer.gain(id, step)}
				var after place
				if b.next != nil {
					after = b.next.layout.outer.places[r.outer.after(id, step)]
					result.lookup.Start = uint32(b.next.layout.lineStart(after))
				}
				result.destination = w.patterns.addDestination(b.next, after.group)
			}
			for _, split := range b.splits {
				result := &byStep[split.outer.number()]
				lookup := result.lookup
				lookup.Pattern = w.patterns.add(result.destination, split.inner)
				w.lookups = append(w.lookups, lookup)
			}
		}
	}
}
