// Package answer works out what a result says, as an [Answer]: sentences, tables with their notes, and
// charts. Packages terminal, markdown and page only lay that out. It never plays, solves or opens a file.
// What it says of a game comes from the game's catalogue, except in solved.go and breakdowns.go.
//
// Throughout, a strategy is known by its index in the summary, and the one at index 0 is the baseline.
// A "table" is a text table; who sits at the players' table is called the seating.
//
// To read how a run is answered, start here:
//
//	answer.go     the data
//	results.go    a run, ready to be answered
//	run.go        its answer, in brief and in full; sections.go orders the charts
//	question.go   which question a run asks, and the sentences and tables that answer it
//	estimate.go   a figure: the exact one where that is known, and else the measured one with its margin
//	goal.go       what strategies are judged by: points, wins or a target
//	standings.go  their order by a goal, and whether one clearly beats another
//	columns.go    tables that have a row for each strategy
//	view.go       which strategies, colours and bins the charts share
//
// The other commands' answers are in advice.go, replay.go, review.go and solved.go.
package answer
