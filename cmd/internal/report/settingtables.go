package report

import (
	"fmt"
	"slices"
)

// sweepTables returns a table for each comparable sweep, with its settings best first.
func (r *Results) sweepTables() []*Table {
	if r.Tuning != nil {
		return nil
	}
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
func (r *Results) sweepTable(group *settingGroup, columns []*standings) *Table {
	members := columns[0].bestFirst(group.members)
	references, heading := r.references(group, members[0])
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
				difference = s.differenceCell(i, reference)
			}
			cells = append(cells, s.figureCell(i), difference)
		}
		table.addFor(i, cells...)
	}
	if standIn := slices.IndexFunc(members, r.standsIn); standIn >= 0 {
		i := members[standIn]
		table.Notes = append(table.Notes, fmt.Sprintf("%s is played for comparison, in the seats of %s.",
			r.settingOf(i), inProse(r.Strategies[i].StandsInFor)))
	}
	table.Notes = append(table.Notes, differenceNotes(table, columns[0].goal)...)
	return table
}

// references says what each setting of a sweep is compared with, and how to head that column: "never",
// or else the plain player, or else the leading setting.
func (r *Results) references(group *settingGroup, leader int) (references map[int]int, heading string) {
	if len(group.never) > 0 {
		return group.never, "vs never"
	}
	plain := r.plainPlayers()
	over, leaderHasPlain := plain[leader]
	shareOnePlayer := leaderHasPlain && !slices.ContainsFunc(group.members, func(i int) bool {
		other, exists := plain[i]
		return !exists || other != over
	})
	if shareOnePlayer {
		return plain, versus(r.Strategies[over].Name, "no habit")
	}
	references = map[int]int{}
	for _, i := range group.members {
		if i != leader {
			references[i] = leader
		}
	}
	return references, "vs first"
}
