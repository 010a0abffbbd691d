package endgame

import "fivedice/internal/kernel"

// patternSet is the patterns that a block's lookups need: one for each inner step and destination that
// occur together. It is listed once for the block, and filled in for each vector of inner parts.
type patternSet struct {
	all          []kernel.IntPattern
	destinations []destination
	// byStep lists the patterns by the number of their inner step.
	byStep [stepNumbers][]patternUse
}

// destination is the lines that a split leads into: those of one outer group in one layer.
type destination struct {
	next       *layer // nil at the end of the game
	outerGroup int32
	// patterns holds, by the number of an inner step, one more than the index of its pattern, or 0.
	patterns [stepNumbers]uint32
}

// patternUse holds the indexes of a pattern and of its destination.
type patternUse struct{ pattern, destination int }

func (p *patternSet) reset() {
	p.all = p.all[:0]
	p.destinations = p.destinations[:0]
	for i := range p.byStep {
		p.byStep[i] = p.byStep[i][:0]
	}
}

// addDestination returns the index of a destination, and lists it if it is new.
func (p *patternSet) addDestination(next *layer, outerGroup int32) int {
	for i := range p.destinations {
		if d := &p.destinations[i]; d.outerGroup == outerGroup && d.next == next {
			return i
		}
	}
	p.destinations = append(p.destinations, destination{next: next, outerGroup: outerGroup})
	return len(p.destinations) - 1
}

// add returns the index of a pattern, and lists it if it is new.
func (p *patternSet) add(destination int, inner step) uint32 {
	known := &p.destinations[destination].patterns[inner.number()]
	if *known == 0 {
		uses := &p.byStep[inner.number()]
		*uses = append(*uses, patternUse{pattern: len(p.all), destination: destination})
		p.all = append(p.all, kernel.IntPattern{})
		*known = uint32(len(p.all))
	}
	return *known - 1
}

// partVector holds an inner part for each lane.
type partVector [kernel.IntLanes]partID

// fill fills in the patterns for up to a vector of inner parts.
func (p *patternSet) fill(inner *half, innerParts []partID) {
	// By slot and lane: what a first and a second mark gain, and the part that the first leaves.
	var firstGains, secondGains [slots]kernel.IntVector
	var afterFirst [slots]partVector
	for lane := range kernel.IntLanes {
		// Spare lanes repeat the last part, so that they look up entries which exist.
		part := &inner.parts[innerParts[min(lane, len(innerParts)-1)]]
		for slot := range slots {
			marks := part.marks[slot]
			firstGains[slot][lane] = inner.gains[slot][marks]
			secondGains[slot][lane] = inner.gains[slot][marks+1]
			afterFirst[slot][lane] = part.next[slot]
		}
	}

	for first := range uint8(slots) {
		for second := first; second < slots; second++ {
			uses := p.byStep[step{first: first, second: second}.number()]
			if len(uses) == 0 {
				continue
			}
			gains := firstGains[second]
			if first == second {
				gains = secondGains[second]
			}
			var after partVector
			for lane := range after {
				gains[lane] += firstGains[first][lane]
				after[lane] = inner.parts[afterFirst[first][lane]].next[second]
			}
			for _, use := range uses {
				p.destinations[use.destination].fill(&p.all[use.pattern], &gains, &after)
			}
		}
	}
}

// fill fills in the pattern of an inner step that has some gains and leaves some parts.
func (d *destination) fill(pattern *kernel.IntPattern, gains *kernel.IntVector, after *partVector) {
	pattern.Addends = *gains
	if d.next == nil {
		return
	}
	groupStarts := d.next.layout.lines[d.outerGroup].groupStarts
	places := d.next.layout.inner.places
	for lane, id := range after {
		groupStart := groupStarts[places[id].group]
		if groupStart == absent {
			panic("endgame: a split leads to rows that its layer lacks") // The kernel would read past its table.
		}
		pattern.Indexes[lane] = uint32(groupStart + places[id].member)
	}
}
