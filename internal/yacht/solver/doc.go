// Package solver solves the Yacht family exactly, by dynamic programming.
//
// Between turns, all that matters of a sheet is its state: the open boxes, the upper total and, under
// a joker rule, whether a yacht was made. Every turn fills a box, so the solver values the states with
// one box open, then those with two, and so on back to the start. Going forwards over the same states
// gives the exact distribution of a strategy's final score.
//
// The files, in an order in which to read them:
//
//	space.go         the states, and how they are grouped into nodes, levels and vectors
//	alike.go         which of them can occur, and which have the same values
//	outcomes.go      the ways in which a turn can end
//	keeps.go         the sets of dice that a player can keep, linked by adding one die
//	evaluator.go     one turn worked backwards, for eight states at once
//	plan.go          the vector steps that the evaluator runs
//	solution.go      the whole game worked backwards: Solve
//	choose.go        the values of one position's moves, and the rule for ties
//	valuer.go        the values of the moves in a batch of turns
//	movelosses.go    how much less each move is worth than the best
//	spread.go        the standard deviation of the optimal player's score
//	sheets.go        one turn worked backwards, for eight unrelated sheets
//	keepcache.go     the values in the turns that were worked out lately
//	table.go         the decision table: every move, stored
//	grow.go          adding a state to it when a game first comes there
//	transpose.go     from the lanes of a group to the rows of its states
//	habittable.go    making one for a strategy with habits
//	tabulate.go      filling that, a node at a time
//	visits.go        which of its states are worth storing, by watching some games
//	adapt.go         the best play that obeys some habits
//	weighted.go      one turn played for other values than the boxes' points
//	target.go        the best chance of reaching a score
//	targetplayer.go  that chance for the moves in a batch of turns
//	chanceplayer.go  playing for the best chance
//	distribution.go  a distribution of scores
//	policy.go        a strategy's turn worked forwards
//	forwardturn.go   that turn's chances, carried from roll to roll
//	forward.go       the whole game worked forwards: FinalScores
//	fixedplay.go     the values of a strategy that makes the same moves at many upper totals
//	tocome.go        the same from any sheet
//	forecast.go      the distribution of the points to come from every state, compressed
//	brought.go       values and forecasts from files, for the site
//	wincurve.go      the share of the win that each final score takes
//	champion.go      estimating the chance of winning, and playing for it
//	winobjective.go  those chances for the moves in a batch of turns
//	turnchances.go   one turn worked backwards from the chance after each outcome
//	bestreply.go     the exact best reply to one opponent, for the last few turns
//	replyseat.go     the states that each of those two players can reach
//
// Every sum has one fixed order, so no result depends on the processor or on the number of cores.
package solver
