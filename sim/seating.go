package sim

import "slices"

// Entrants are numbered through the strategies and on through the opponents.

func (s *setup) entrant(i int) *entrant {
	if i < len(s.Strategies) {
		return &s.Strategies[i]
	}
	return &s.Opponents[i-len(s.Strategies)]
}

func (s *setup) anyWatches() bool {
	watches := func(e entrant) bool { return e.Watches }
	return slices.ContainsFunc(s.Strategies, watches) || slices.ContainsFunc(s.Opponents, watches)
}

// tables lists the entrants of each table, seat by seat.
func (s *setup) tables() [][]int {
	count := len(s.Strategies)
	switch {
	case s.Seats > 0:
		return combinations(count, s.Seats)
	case len(s.Opponents) == 0:
		return combinations(count, count)
	}
	tables := make([][]int, count)
	for i := range tables {
		tables[i] = []int{i}
		for j := range s.Opponents {
			tables[i] = append(tables[i], count+j)
		}
	}
	return tables
}

// tablesEach returns at how many tables each strategy sits.
func (s *setup) tablesEach() int {
	if s.Seats == 0 {
		return 1
	}
	return binomial(len(s.Strategies)-1, s.Seats-1)
}

// playsPerGame returns how many scores a strategy has in each game: one that
// watches its opponents may score differently at every table.
func (s *setup) playsPerGame(strategy int) int {
	if s.Strategies[strategy].Watches {
		return s.tablesEach()
	}
	return 1
}

// winsFromHistograms reports whether scores at a table are independent, so that
// the chance of winning follows from the histograms alone.
func (s *setup) winsFromHistograms() bool { return !s.SharedDice && !s.anyWatches() }

// pairsMeet reports whether a pair's wins are counted at the tables that it shares.
func (s *setup) pairsMeet() bool { return s.Seats > 0 && s.anyWatches() }

// allPairsUpTo is the most strategies for which every pair is compared.
const allPairsUpTo = 32

// pairs lists the strategies to compare, the earlier one first.
func (s *setup) pairs() [][2]int {
	var pairs [][2]int
	for a := range s.Strategies {
		if a > 0 && len(s.Strategies) > allPairsUpTo {
			break
		}
		for b := a + 1; b < len(s.Strategies); b++ {
			pairs = append(pairs, [2]int{a, b})
		}
	}
	return pairs
}

// pairIndex returns the place of a < b in pairs, or -1 if they are not compared.
func (s *setup) pairIndex(a, b int) int {
	count := len(s.Strategies)
	if a > 0 && count > allPairsUpTo {
		return -1
	}
	return a*count - a*(a+1)/2 + b - a - 1
}

// winUnit returns how many units make one win, so that ties split it evenly.
func (s *setup) winUnit() int64 {
	if s.Seats > 0 || len(s.Opponents) > 0 {
		return 12 // divisible by 1 to MaxSeats
	}
	return 720720 // divisible by 1 to 16
}

func binomial(n, k int) int {
	ways := 1
	for i := range k {
		ways = ways * (n - i) / (i + 1)
	}
	return ways
}

// combinations lists every ascending choice of k numbers below n.
func combinations(n, k int) [][]int {
	var all [][]int
	var extend func(chosen []int, from int)
	extend = func(chosen []int, from int) {
		if len(chosen) == k {
			all = append(all, slices.Clone(chosen))
			return
		}
		for next := from; next <= n-k+len(chosen); next++ {
			extend(append(chosen, next), next+1)
		}
	}
	extend(nil, 0)
	return all
}
