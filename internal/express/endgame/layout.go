package endgame

import (
	"slices"

	"fivedice/sim/express"
)

// A layout numbers the rows that a layer's sheets can have, without gaps.
//
// Near the end, many counts of marks in a row have the same future. With one throw left, a row gains
// the same from its next two marks whether it has 5, 6, 7 or 8. A layer merges each such run of counts
// into its lowest. That loses nothing, and merges most sheets near the end. A merged part then stands
// for a range of added marks, its span. A full row takes any number of further marks, so a part that
// has one stands for all higher numbers too.
//
// An outer and an inner part make a sheet of the layer if their spans can add up to the layer's added
// marks. That depends only on the spans, so parts are grouped by span. Each outer part has one line of
// entries, which holds the members of all the inner groups that fit it, one group after another.
//
// A split from a sheet of one layer always leads to a sheet that the next layer holds. The counts of a
// merged run stay merged after it, so the new spans include the old ones plus the split's marks.

type layout struct {
	outer, inner grouping
	// lines has an element for each outer group.
	lines []lines
	// size is the number of entries.
	size int
}

// lines describes the lines of one outer group, which are all alike and follow each other.
type lines struct {
	start int // the first entry of the first line
	width int // the entries in each line
	// groupStarts says where each inner group begins in a line, or holds absent.
	groupStarts []int32
}

const absent = -1

// grouping is the merged parts of one half, grouped by span.
type grouping struct {
	groups []group
	// places says, for each part, where the part that it is merged into stands.
	places []place
}

type group struct {
	span    span
	members []partID
}

type place struct{ group, member int32 }

// span says how many marks may have been added to the base to give some merged rows.
type span struct {
	least, most uint8
	// leastUnfree is the least of them that are outside the free rows.
	leastUnfree uint8
	// roots is those that might lead to the rows, since they have no more marks in any of them.
	roots rootSet
}

// fits reports whether an outer and an inner span together can be so many marks added to a root.
func (a addedMarks) fits(outer, inner span) bool {
	hasTotal := int(outer.least+inner.least) <= a.total && a.total <= int(outer.most+inner.most)
	hasFewEnoughUnfree := int(outer.leastUnfree+inner.leastUnfree) <= a.mostUnfree
	return hasTotal && hasFewEnoughUnfree && outer.roots&inner.roots != 0
}

func newLayout(l *layer, outer, inner *half) *layout {
	result := &layout{outer: groupParts(l, outer), inner: groupParts(l, inner)}
	innerGroups := result.inner.groups
	for _, outerGroup := range result.outer.groups {
		these := lines{start: result.size, groupStarts: slices.Repeat([]int32{absent}, len(innerGroups))}
		for i := range innerGroups {
			if l.added.fits(outerGroup.span, innerGroups[i].span) {
				these.groupStarts[i] = int32(these.width)
				these.width += len(innerGroups[i].members)
			}
		}
		result.lines = append(result.lines, these)
		result.size += these.width * len(outerGroup.members)
	}
	return result
}

// lineStart returns the first entry in the line of an outer part.
func (l *layout) lineStart(outer place) int {
	these := &l.lines[outer.group]
	return these.start + int(outer.member)*these.width
}

// entry returns the number of the rows that two parts make, if the layout holds them.
func (l *layout) entry(outer, inner partID) (entry int, found bool) {
	outerPlace := l.outer.places[outer]
	innerPlace := l.inner.places[inner]
	groupStart := l.lines[outerPlace.group].groupStarts[innerPlace.group]
	return l.lineStart(outerPlace) + int(groupStart+innerPlace.member), groupStart != absent
}

// appendInnerParts appends the inner parts of the entries from:to in each line of an outer group.
func (l *layout) appendInnerParts(parts []partID, outerGroup, from, to int) []partID {
	for i, groupStart := range l.lines[outerGroup].groupStarts {
		members := l.inner.groups[i].members
		first := max(from-int(groupStart), 0)
		end := min(to-int(groupStart), len(members))
		if groupStart != absent && first < end {
			parts = append(parts, members[first:end]...)
		}
	}
	return parts
}

// groupParts merges and groups the parts of a half that a layer's sheets can have.
func groupParts(l *layer, h *half) grouping {
	var runEnds [maxHalfRows]runEnds
	for slot, row := range h.rows {
		runEnds[slot] = findRunEnds(&h.gains[slot], marksPerThrow*l.throwsThatCanMark(row))
	}
	parts := h.parts[:h.partsUpTo[l.mostMarksIn(h)]]
	result := grouping{places: slices.Repeat([]place{{group: absent}}, len(parts))}
	groupOf := map[span]int32{}
	for id := range parts {
		p := &parts[id]
		// If a row is not at the lowest count of its run, the part with one mark fewer has passed its place on.
		if result.places[id].group == absent {
			result.places[id] = result.add(partID(id), spanOf(l, h, p, &runEnds), groupOf)
		}
		for slot := range h.rows {
			isMergedWithNext := p.marks[slot] < runEnds[slot][p.marks[slot]]
			if isMergedWithNext && int(p.next[slot]) < len(parts) {
				result.places[p.next[slot]] = result.places[id]
			}
		}
	}
	return result
}

// add puts a part into the group of its span, and returns its place.
func (g *grouping) add(id partID, s span, groupOf map[span]int32) place {
	index, known := groupOf[s]
	if !known {
		index = int32(len(g.groups))
		groupOf[s] = index
		g.groups = append(g.groups, group{span: s})
	}
	members := &g.groups[index].members
	*members = append(*members, id)
	return place{group: index, member: int32(len(*members) - 1)}
}

// spanOf returns the span of a part in which each row has the lowest count of its run.
func spanOf(l *layer, h *half, p *part, runEnds *[maxHalfRows]runEnds) (s span) {
	base := &h.parts[0].marks
	most := 0
	s.roots = ^rootSet(0)
	for slot, row := range h.rows {
		added := p.marks[slot] - base[slot]
		s.least += added
		if !l.freeRows[row] {
			s.leastUnfree += added
		}
		runEnd := runEnds[slot][p.marks[slot]]
		s.roots &= h.rootsWithin[slot][runEnd]
		most += int(runEnd - base[slot])
		if runEnd == express.FullRow {
			most += l.added.total
		}
	}
	// These limits change no result of fits, and leave fewer groups.
	s.most = uint8(min(most, l.added.total))
	s.leastUnfree = min(s.leastUnfree, uint8(l.added.mostUnfree+1))
	return s
}

// runEnds holds, for each count of marks in a row, the highest count that is merged with it.
type runEnds [express.FullRow + 1]uint8

// findRunEnds merges neighbouring counts that gain the same from each of their next moreMarks marks.
func findRunEnds(gains *rowGains, moreMarks int) (ends runEnds) {
	ends[express.FullRow] = express.FullRow
	for marks := express.FullRow - 1; marks >= 0; marks-- {
		end := min(marks+moreMarks, express.FullRow)
		if slices.Equal(gains[marks:end], gains[marks+1:end+1]) {
			ends[marks] = ends[marks+1]
		} else {
			ends[marks] = uint8(marks)
		}
	}
	return ends
}
