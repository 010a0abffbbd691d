package answer

import (
	"fmt"
	"slices"
)

// sweepTables returns a table for each comparable sweep, with its settings best first.
func (r *Results) sweepTables() []*Table {
	columns := []*standings{r.standings(r.goal())}
	if r.goal() != byPoints {
		columns = append(columns, r.standings(byPoints))
	}
	var tables []*Table
	for _, group := range r.comparableSweeps() {
		tables = append(tables, r.sweepTable(group, columns))
	}
	return tables
}

// sweepTable gives each setting's figure by each of some goals, and its difference from the sweep's reference.
func (r *Results) sweepTable(group *sweep, columns []*standings) *Table {
	members := columns[0].bestFirst(group.members)
	references, heading := r.references(group)
	if references == nil {
		references, heading = map[int]int{}, "vs first"
		for _, i := range members[1:] {
			references[i] = members[0]
		}
	}
	table := &Table{
		Title:       "Settings of " + inProse(group.name) + ", best first",
		Header:      []string{"Setting"},
		WordColumns: 1,
	}
	for _, s := range columns {
		differenceHeader := heading
		if len(columns) > 1 {
			differenceHeader = s.goal.differenceHeader(heading)
		}
		table.Header = append(table.Header, s.goal.header(), differenceHeader)
	}
	// Many thresholds that are never reached would push the others out of sight.
	const maxIdleRows = 2
	isIdle := func(i int) bool {
		never, hasThreshold := group.never[i]
		return hasThreshold && columns[0].compare(i, never).verdict == identical
	}
	idle := slices.DeleteFunc(slices.Clone(members), func(i int) bool { return !isIdle(i) })
	if len(idle) > maxIdleRows {
		members = slices.DeleteFunc(members, isIdle)
		table.Notes = []string{listInProse(idle, r.settingOf) + " score just as " + r.neverInWords(group) + " does."}
	}
	for _, i := range members {
		cells := []string{r.settingOf(i)}
		for _, s := range columns {
			difference := noValue
			if reference, exists := references[i]; exists {
				difference = table.difference(s.goal, s.compare(i, reference))
			}
			cells = append(cells, s.figureCell(i), difference)
		}
		table.Add(cells...)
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
