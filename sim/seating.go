package sim

import "slices"

// tables lists the entrant numbers at each table, seat by seat, in ascending order.
func (s *setup) tables() [][]int {
	strategies := len(s.Strategies)
	switch {
	case s.isTournament():
		return combinations(strategies, s.Seats)
	case s.hasOpponents():
		tables := make([][]int, strategies)
		for strategy := range tables {
			tables[strategy] = []int{strategy}
			for opponent := range s.Opponents {
				tables[strategy] = append(tables[strategy], strategies+opponent)
			}
		}
		return tables
	default:
		return combinations(strategies, strategies) // one table for all
	}
}

// tablesPerStrategy returns at how many tables each strategy sits.
func (s *setup) tablesPerStrategy() int {
	if !s.isTournament() {
		return 1
	}
	return binomial(len(s.Strategies)-1, s.Seats-1)
}

// scoresPerGame returns how many scores a strategy records in each game. One that
// watches its opponents may score differently at every table; any other records one.
func (s *setup) scoresPerGame(strategy int) int {
	if s.Strategies[strategy].Watches {
		return s.tablesPerStrategy()
	}
	return 1
}

// scaleToAllTables returns the factor that turns the sum of a strategy's recorded scores
// into a sum over all its tables. Scaled so, the sums of a strategy that watches and of one
// that does not can be subtracted, and the difference is still a whole number.
func (s *setup) scaleToAllTables(strategy int) int64 {
	return int64(s.tablesPerStrategy() / s.scoresPerGame(strategy))
}

// scoresAreIndependent reports whether the scores at a table are independent of each
// other, so that the chance of winning follows from the histograms alone.
func (s *setup) scoresAreIndependent() bool { return !s.SharedDice && !s.anyoneWatches() }

// countsTables reports whether the outcomes at the tables go into the tally. Independent scores
// need no tables for the win shares, but fixed opponents are seated all the same, for their scores.
func (s *setup) countsTables() bool { return !s.scoresAreIndependent() || s.hasOpponents() }

// countsPairsAtTables reports whether a pair's wins and ties are counted at each of the
// tables that it shares, rather than once a game.
func (s *setup) countsPairsAtTables() bool { return s.isTournament() && s.anyoneWatches() }

// countsPairMeetings reports whether a pair's wins and ties are counted at all.
// If not, they are computed from the two histograms.
func (s *setup) countsPairMeetings() bool { return s.SharedDice || s.countsPairsAtTables() }

// A win is counted as a number of whole units, so that a tie can share it out.
const (
	winUnitsAtSmallTable = 12     // divisible by 1 to MaxSeats
	winUnitsAtOneTable   = 720720 // divisible by 1 to 16
)

// unitsPerWin returns how many units make one win.
func (s *setup) unitsPerWin() int64 {
	if s.comparesWins() {
		return winUnitsAtSmallTable
	}
	return winUnitsAtOneTable
}

// unitsPerGame returns the units that a strategy takes if it wins a game at all its tables.
func (s *setup) unitsPerGame() int64 { return s.unitsPerWin() * int64(s.tablesPerStrategy()) }

// comparesWins reports whether wins are what the lineup asks about: with opponents or a tournament.
func (s *setup) comparesWins() bool { return s.isTournament() || s.hasOpponents() }

// countsWinPairs reports whether the tally counts how the wins of each pair differ, game by game.
func (s *setup) countsWinPairs() bool { return s.comparesWins() && s.countsTables() }

// groupsScores reports whether the tally counts scores by group of games, for winJackknife.
func (s *setup) groupsScores() bool {
	return s.comparesWins() && s.scoresAreIndependent() && len(s.Strategies) > 1
}

// binomial returns the number of ways to choose k things of n.
func binomial(n, k int) int {
	ways := 1
	for i := range k {
		ways = ways * (n - i) / (i + 1)
	}
	return ways
}

// combinations lists every ascending choice of k numbers below n, in dictionary order.
func combinations(n, k int) [][]int {
	var all [][]int
	var extend func(chosen []int, from int)
	extend = func(chosen []int, from int) {
		missing := k - len(chosen)
		if missing == 0 {
			all = append(all, slices.Clone(chosen))
			return
		}
		for next := from; next <= n-missing; next++ {
			extend(append(chosen, next), next+1)
		}
	}
	extend(nil, 0)
	return all
}
