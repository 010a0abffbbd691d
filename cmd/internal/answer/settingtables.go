package answer

import (
	"fmt"
	"slices"
)

// sweepTables returns a table for each comparable sweep.
func (r *Results) sweepTables() []*Table {
	var tables []*Table
	for _, group := range r.comparableSweeps() {
		tables = append(tables, r.sweepTable(group))
	}
	return tables
}

// sweepTable gives each setting's figure, best first, and its difference from the sweep's reference.
func (r *Results) sweepTable(group *sweep) *Table {
	s := r.standings(r.goal())
	members := s.bestFirst(group.members)
	references, heading := r.references(group)
	over := func(i int) (int, bool) {
		reference, exists := references[i]
		return reference, exists
	}
	if references == nil {
		heading = "vs first"
		over = func(i int) (int, bool) { return members[0], i != members[0] }
	}
	table := &Table{Title: "Settings of " + inProse(group.name) + ", best first", WordColumns: 1}
	// Many thresholds that are never reached would push the others out of sight.
	const maxIdleRows = 2
	isIdle := func(i int) bool {
		never, hasThreshold := group.never[i]
		return hasThreshold && s.compare(i, never).verdict == identical
	}
	idle := slices.DeleteFunc(slices.Clone(members), func(i int) bool { return !isIdle(i) })
	if len(idle) > maxIdleRows {
		members = slices.DeleteFunc(members, isIdle)
		table.note(listInProse(idle, r.settingOf) + " score just as playing without " + r.droppedHabits(group) + " does.")
	}
	columns := []column{{header: "Setting", cell: r.settingOf}, s.figureColumn(), table.differenceColumn(s, heading, over)}
	if s.goal != byPoints {
		points := r.standings(byPoints)
		columns = append(columns, points.figureColumn(), table.differenceColumn(points, "Mean "+heading, over))
	}
	table.fill(members, append(columns, r.regretColumns(table)...)...)
	if len(group.never) > 0 {
		table.note(fmt.Sprintf("%q plays without %s.", neverValue, r.droppedHabits(group)))
	}
	if standIn := slices.IndexFunc(members, r.standsIn); standIn >= 0 {
		i := members[standIn]
		table.Notes = append(table.Notes, fmt.Sprintf("%s is played for comparison, in the seats of %s.",
			r.settingOf(i), inProse(r.Strategies[i].StandsInFor)))
	}
	return table
}

// references says what each setting of a sweep is compared with, and how to head that column: "never",
// or else the plain player. It returns nil if the run has neither.
func (r *Results) references(group *sweep) (references map[int]int, heading string) {
	if len(group.never) > 0 {
		return group.never, "vs never"
	}
	plain := r.plainPlayers()
	first := plain[group.members[0]]
	for _, i := range group.members {
		if over, exists := plain[i]; !exists || over != first {
			return nil, ""
		}
	}
	return plain, versus(r.label(first), "no habit")
}
