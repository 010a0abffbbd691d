// Package report turns saved results into what people read: text for the terminal, CSV files, charts
// and a page. It never plays or solves. What it says of a game comes from the game's catalogue, except
// in solved.go, since only Yacht is solved. Of a config it knows the keys that its advice names, the
// value "never", and the key "play", which caveats.go looks for where a strategy has no recipe.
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
//	names.go              names of strategies, habits and sweeps as a reader sees them
//	shell.go              commands that are quoted for a shell
//
// The answer to a run's question:
//
//	results.go        Results, and the files that are drawn from it
//	question.go       which question a run asks, and the order of the sentences and tables that answer it
//	estimate.go       a figure: the exact one where that is known, and else the measured one with its margin
//	goal.go           what strategies are judged by: points, wins or a target
//	standings.go      their order by a goal, and whether one clearly beats another
//	findings.go       the sentences on who leads, and on a difference
//	effects.go        what each habit is worth
//	settings.go       which setting of a sweep is best; its tables are in settingtables.go
//	ranking.go        the ranking, and the chances of targets
//	ties.go           who makes the same moves as whom, and so always ties
//	recipes.go        what a strategy is made of, and which of its habits are inherited
//	caveats.go        warnings and notes
//	tuning.go         the sentences and tables of a tuning
//
// What else is said about a run:
//
//	pairs.go        looking up the comparison of two strategies
//	headings.go     the names of the game, the rules and the seating
//	scoretables.go  tables of the spread of scores, and of exact means
//	pairtables.go   tables that compare strategies two at a time
//	gametables.go   tables of habits, and of what happens inside a game
//	regret.go       where a strategy loses points to the best player
//
// A run's charts, which package chart draws:
//
//	view.go             which strategies, colours and bins the options lead to
//	histogramcharts.go  the histograms
//	scorecharts.go      the other charts with the final score on the horizontal axis
//	rowcharts.go        charts with a row for each strategy or category
//	gaincharts.go       charts of paired differences, such as what each habit is worth
//	sweeps.go           charts of a strategy's varied settings; those against "never" are in sweepgains.go
//	racechart.go        the chart of a tuning
//
// The outputs, which choose from all that and put it in order:
//
//	print.go      a run in the terminal
//	markdown.go   report.md
//	summaries.go  summary.json and summary.csv
//	sections.go   the page's sections, and so which charts are saved
//	page.go       report.html, from the template, style and script in the folder page
//	advice*.go, replay*.go, review*.go, solved.go, discovery*.go
//	              what the commands advise, replay, review, solve and discover show
package report
