// Package report turns saved results into what people read: text for the terminal, CSV files, charts
// and a page. It never plays or solves. What it says of a game comes from the game's catalogue, except
// in solved.go, since only Yacht is solved.
//
// Throughout, a strategy is known by its index in the summary, and the one at index 0 is the baseline.
// A "table" is a text table; who sits at the players' table is called the seating.
//
// Tools that know nothing of a run:
//
//	numbers.go            how numbers, shares and intervals are written
//	bins.go               cutting scores into a histogram's bins
//	lists.go              two helpers for slices
//	table.go              Table, a text table for the terminal and the page alike
//	terminal.go           paragraphs, colours and commands in 80 columns
//	terminaltable.go      a Table in the terminal
//	terminalhistogram.go  a histogram in the terminal
//
// What is said about a run:
//
//	results.go      Results, its ranking and its warnings
//	pairs.go        looking up the comparison of two strategies
//	headings.go     the names of the game, the rules and the seating
//	findings.go     the result in one sentence, and the notes on it
//	scoretables.go  tables of the ranking, the spread of scores and exact means
//	pairtables.go   tables that compare strategies two at a time
//	gametables.go   tables of habits, and of what happens inside a game
//	regret.go       where a strategy loses points to the best player
//	tuning.go       the sentence, tables and chart of a tuning
//
// A run's charts, which package chart draws:
//
//	view.go         which strategies, colours and bins the options lead to
//	scorecharts.go  charts with the final score on the horizontal axis
//	rowcharts.go    charts with a row for each strategy or category
//	sweeps.go       charts of a strategy's varied settings
//
// The outputs, which choose from all that and put it in order:
//
//	print.go      a run in the terminal
//	summaries.go  summary.json and summary.csv
//	sections.go   the page's sections, and so which charts are saved
//	page.go       report.html, from the template, style and script in the folder page
//	advice.go, replay.go, solved.go
//	              what the commands advise, replay and solve show
package report
