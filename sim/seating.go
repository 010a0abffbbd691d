package sim

// A tournament must not let a strategy's place in the lineup show in its figures. But a seat can matter:
// in Yacht each has its own dice, and in Express each has its own stream of mistakes. So a strategy's
// scores are always those that it makes in the first seat, where all have the same luck. For the wins,
// such a tournament plays each table in every order, and so every strategy has every seat's luck against
// every other's. Nothing less would give two strategies that play alike the same figures.
//
// A strategy that was added for comparison is nobody's opponent. It stands in for its twin, at
// copies of that one's tables, where only its own result counts.

import (
	"reflect"
	"slices"

	"gonum.org/v1/gonum/stat/combin"
)

// sitting is a table in one order of its seats.
type sitting struct {
	// entrants holds the entrant numbers, seat by seat.
	entrants []int
	// counted holds the seats of the strategies whose wins count here.
	counted []int
}

// arrange decides how an experiment is seated, and over what its effects are measured. over and added
// hold those fields of each Strategy.
func (s *setup) arrange(over []string, added []bool) {
	for strategy, name := range over {
		s.measureOver(strategy, name)
	}
	if !s.isTournament() {
		return
	}
	var asked []int
	for strategy := range s.Strategies {
		if !added[strategy] {
			asked = append(asked, strategy)
		}
	}
	for strategy, own := range s.Strategies {
		twin := slices.IndexFunc(asked, func(other int) bool { return own.Recipe.sameAs(s.Strategies[other].Recipe) })
		if added[strategy] && twin >= 0 && len(asked) >= s.Seats { // With fewer, it is needed to fill a table.
			s.Strategies[strategy].StandsInFor = &asked[twin]
		}
	}
	// The first strategy has stream 0 by its place as well as by its seat, so only a later one needs the flag.
	laterStrategies := s.Strategies[1:]
	s.MistakesBySeat = slices.ContainsFunc(laterStrategies, entrant.makesMistakes)
	if !s.SharedDice {
		s.EveryOrder = s.anyoneWatches()
		return
	}
	erring := 0
	for _, strategy := range s.field() {
		if s.Strategies[strategy].makesMistakes() {
			erring++
		}
	}
	s.EveryOrder = erring > 1
}

// IsArrangedFor reports whether the tally has the seating, and the bases of effects, that a new one would have.
// over and added hold those fields of each [Strategy] of the lineup.
func (t *Tally) IsArrangedFor(over []string, added []bool) bool {
	saved := &t.data.Setup
	if len(over) != len(saved.Strategies) || len(added) != len(saved.Strategies) {
		return false
	}
	fresh := saved.arrangedAs(&setup{Strategies: make([]entrant, len(over)), Seats: saved.Seats})
	fresh.arrange(over, added)
	return reflect.DeepEqual(fresh, saved)
}

// field lists the strategies that have seats of their own.
func (s *setup) field() []int {
	var field []int
	for strategy := range s.Strategies {
		if !s.standsIn(strategy) {
			field = append(field, strategy)
		}
	}
	return field
}

func (s *setup) standsIn(strategy int) bool { return s.Strategies[strategy].StandsInFor != nil }

// seatHolder returns the strategy whose seats the given one takes: itself, unless it stands in.
func (s *setup) seatHolder(strategy int) int {
	if s.standsIn(strategy) {
		return *s.Strategies[strategy].StandsInFor
	}
	return strategy
}

// tables lists the tables, each in the order of the lineup.
func (s *setup) tables() []sitting {
	var tables []sitting
	if s.hasOpponents() {
		for strategy := range s.Strategies {
			entrants := []int{strategy}
			for opponent := range s.Opponents {
				entrants = append(entrants, len(s.Strategies)+opponent)
			}
			tables = append(tables, sitting{entrants: entrants, counted: []int{0}})
		}
		return tables
	}

	field := s.field()
	seats := len(field) // Without a tournament there is one table for all.
	if s.isTournament() {
		seats = s.Seats
	}
	allSeats := combin.Combinations(seats, seats)[0]
	for _, chosen := range combin.Combinations(len(field), seats) {
		entrants := pick(field, chosen)
		tables = append(tables, sitting{entrants: entrants, counted: allSeats})
		for strategy := range s.Strategies {
			if place := slices.Index(entrants, s.seatHolder(strategy)); s.standsIn(strategy) && place >= 0 {
				copied := slices.Clone(entrants)
				copied[place] = strategy
				tables = append(tables, sitting{entrants: copied, counted: []int{place}})
			}
		}
	}
	return tables
}

// sittings lists what is played in each game: the tables, and then those in any further orders.
// A tally knows a sitting by its index here, so what it lists for a given setup must never change.
func (s *setup) sittings() []sitting {
	tables := s.tables()
	if !s.EveryOrder {
		return tables
	}
	var sittings []sitting
	for _, order := range permutations(s.Seats) {
		for _, table := range tables {
			reordered := sitting{entrants: pick(table.entrants, order)}
			for _, place := range table.counted {
				reordered.counted = append(reordered.counted, slices.Index(order, place))
			}
			sittings = append(sittings, reordered)
		}
	}
	return sittings
}

// recordsScore reports whether the score in a seat is one of a watching strategy's own.
func (s *setup) recordsScore(at sitting, place int) bool {
	return s.watches(at.entrants[place]) && slices.Contains(at.counted, place) && (place == 0 || !s.EveryOrder)
}

// luckOf returns which seat's luck an entrant has in a place. With shared dice, only mistakes tell seats apart.
func (s *setup) luckOf(entrant, place int) int {
	if !s.SharedDice || (s.EveryOrder && s.entrant(entrant).makesMistakes()) {
		return place
	}
	return 0
}

// mistakeStream returns the stream of an entrant's mistakes, given its luckOf.
func (s *setup) mistakeStream(entrant, luck int) int {
	switch {
	case !s.isStrategy(entrant):
		return 1 + entrant - len(s.Strategies)
	case s.isTournament() && !s.MistakesBySeat:
		return entrant
	case s.SharedDice:
		return luck
	}
	return 0 // Its own dice come with luck of their own.
}

// tablesPerStrategy returns at how many tables each strategy sits.
func (s *setup) tablesPerStrategy() int {
	if !s.isTournament() {
		return 1
	}
	others := -1
	for strategy := range s.Strategies {
		if !s.standsIn(strategy) {
			others++
		}
	}
	return combin.Binomial(others, s.Seats-1)
}

// sittingsPerStrategy returns at how many sittings each strategy's wins count.
func (s *setup) sittingsPerStrategy() int {
	if s.EveryOrder {
		return s.Seats * s.scoresPerWatcher()
	}
	return s.tablesPerStrategy()
}

// scoresPerWatcher returns how many scores a strategy that watches its opponents records in each game.
func (s *setup) scoresPerWatcher() int {
	scores := s.tablesPerStrategy()
	for others := 2; s.EveryOrder && others < s.Seats; others++ {
		scores *= others // for the orders of the other seats
	}
	return scores
}

// scoresPerGame returns how many scores a strategy records in each game. One that
// watches its opponents may score differently at every table; any other records one.
func (s *setup) scoresPerGame(strategy int) int {
	if s.Strategies[strategy].Watches {
		return s.scoresPerWatcher()
	}
	return 1
}

// scaleToAllTables returns the factor that turns the sum of a strategy's recorded scores
// into a sum over all its tables. Scaled so, the sums of a strategy that watches and of one
// that does not can be subtracted, and the difference is still a whole number.
func (s *setup) scaleToAllTables(strategy int) int64 {
	if s.Strategies[strategy].Watches {
		return 1
	}
	return int64(s.scoresPerWatcher())
}

// scoresAreIndependent reports whether the scores at a table are independent of each
// other, so that the chance of winning follows from the histograms alone.
func (s *setup) scoresAreIndependent() bool { return !s.SharedDice && !s.anyoneWatches() }

// countsTables reports whether the outcomes at the tables go into the tally. Independent scores
// need no tables for the win shares, but fixed opponents are seated all the same, for their scores.
func (s *setup) countsTables() bool { return !s.scoresAreIndependent() || s.hasOpponents() }

// countsPairsAtTables reports whether the wins and ties of any pair are counted at each of the
// tables that it shares, rather than once a game.
func (s *setup) countsPairsAtTables() bool {
	return s.isTournament() && (s.anyoneWatches() || s.EveryOrder)
}

// meetsAtTables reports whether that holds for the given pair. It does not for two that share no table,
// nor for two whose histograms tell more, since they have their own dice and do not watch.
func (s *setup) meetsAtTables(p pair) bool {
	shareTables := s.seatHolder(p.a) != s.seatHolder(p.b) && (!s.standsIn(p.a) || !s.standsIn(p.b))
	independent := s.EveryOrder && !s.SharedDice && !s.watches(p.a) && !s.watches(p.b)
	return s.countsPairsAtTables() && shareTables && !independent
}

// countsMeetings reports whether a pair's wins and ties are counted at all.
// If not, they are computed from the two histograms.
func (s *setup) countsMeetings(p pair) bool { return s.SharedDice || s.meetsAtTables(p) }

// A win is counted as a number of whole units, so that a tie can share it out.
const (
	winUnitsAtSmallTable = 12     // divisible by 1 to limits.MaxSeats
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
func (s *setup) unitsPerGame() int64 { return s.unitsPerWin() * int64(s.sittingsPerStrategy()) }

// comparesWins reports whether wins are what the lineup asks about: with opponents or a tournament.
func (s *setup) comparesWins() bool { return s.isTournament() || s.hasOpponents() }

// countsWinPairs reports whether the tally counts how the wins of each pair differ, game by game.
func (s *setup) countsWinPairs() bool { return s.comparesWins() && s.countsTables() }

// groupsScores reports whether the tally counts scores by group of games, for winJackknife.
func (s *setup) groupsScores() bool {
	return s.comparesWins() && s.scoresAreIndependent() && len(s.Strategies) > 1
}

// permutations lists every order of the numbers below n, the ascending one first.
func permutations(n int) [][]int {
	if n == 0 {
		return [][]int{nil}
	}
	var all [][]int
	for _, shorter := range permutations(n - 1) {
		for place := n - 1; place >= 0; place-- {
			all = append(all, slices.Insert(slices.Clone(shorter), place, n-1))
		}
	}
	return all
}

// pick returns the elements at some indices.
func pick(from, indices []int) []int {
	picked := make([]int, len(indices))
	for i, index := range indices {
		picked[i] = from[index]
	}
	return picked
}
