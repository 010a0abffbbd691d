package sim

import (
	"cmp"

	"fivedice/internal/seat"
)

// counts is everything counted over a range of games. It is all integers, so
// ranges merge to the same result however they were cut.
type counts struct {
	Strategies []strategyCounts `json:"strategies"`
	// Opponents holds the scores of each fixed opponent that does not watch.
	Opponents []histogram `json:"opponents,omitempty"`
	// Pairs is in the order of setup.pairs.
	Pairs []pairCounts `json:"pairs"`

	// A saved tally may lack any of the lists below. Each is there only if it covers all the games:
	// merge drops a list that one side lacks, and the summary then leaves out what follows from it.

	// ExtraPairs is in the order of comparisons.extra.
	ExtraPairs []differenceCounts `json:"extra_pairs,omitempty"`
	// WinPairs is in the order of comparisons.all, if setup.countsWinPairs. Its differences are
	// between the units of a win that the two took in a game.
	WinPairs []differenceCounts `json:"win_pairs,omitempty"`
	// Groups is by entrant, if setup.groupsScores. Only a tally has it: a block's few
	// games would leave most of its cells empty.
	Groups []groupedScores `json:"groups,omitempty"`
}

// strategyCounts is what is counted for one strategy.
type strategyCounts struct {
	// Scores counts the recorded scores: setup.scoresPerGame of them in each game.
	Scores histogram `json:"scores"`
	// TotalSquares sums, over the games, the square of the total of a game's recorded scores.
	TotalSquares seat.Sum    `json:"total_squares"`
	Best         extremeGame `json:"best"`
	Worst        extremeGame `json:"worst"`
	// Habits counts, for each habit, the recorded games in which it changed a move.
	Habits []int64 `json:"habits"`
	// Series holds the cells of each of the game's series.
	Series   [][]seat.Ratio `json:"series"`
	Mistakes seat.Mistakes  `json:"mistakes,omitempty"`

	// The rest stays empty where no table is played, because the histograms give the wins.

	// TableScores counts the score at each of the strategy's tables.
	TableScores histogram `json:"seated"`
	// WinUnits sums, by score, the units of a win that those scores took.
	WinUnits histogram `json:"wins"`
	// WinSquares sums, over the games, the square of the units taken at all tables.
	WinSquares seat.Sum `json:"win_squares"`
}

// differenceCounts is how a figure differs between two strategies, game by game.
type differenceCounts struct {
	// DiffSquares sums, over the games, the square of the difference.
	DiffSquares seat.Sum `json:"diff_squares"`
	// Changed counts the games in which the difference is not 0.
	Changed int64 `json:"changed"`
}

// pairCounts is what is counted for a pair of strategies, a and b.
type pairCounts struct {
	// The difference is a's total score less b's, both scaled to all tables.
	differenceCounts
	// Meetings counts the times that the two were set against each other. Of those,
	// a scored more in Wins, and the same in Ties.
	Meetings int64 `json:"meetings"`
	Wins     int64 `json:"wins"`
	Ties     int64 `json:"ties"`
}

// extremeGame is the best or the worst game so far. Game 0 means that there is none yet.
type extremeGame struct {
	Game  int64 `json:"game"`
	Table int   `json:"table"` // an index into setup.sittings, for a strategy that watches
	Score int32 `json:"score"`
}

func (g *extremeGame) keepHigher(other extremeGame) { g.keep(other, other.Score > g.Score) }

func (g *extremeGame) keepLower(other extremeGame) { g.keep(other, other.Score < g.Score) }

// keep takes the other game if it is more extreme. Of equal scores it keeps the earlier
// game, so that the order in which games are counted does not matter.
func (g *extremeGame) keep(other extremeGame, moreExtreme bool) {
	if other.Game == 0 {
		return
	}
	earlier := cmp.Or(cmp.Compare(other.Game, g.Game), cmp.Compare(other.Table, g.Table)) < 0
	if g.Game == 0 || moreExtreme || (other.Score == g.Score && earlier) {
		*g = other
	}
}

// newCounts returns empty counts, without Groups.
func newCounts(s *setup, compared *comparisons) counts {
	c := counts{
		Opponents:  make([]histogram, len(s.Opponents)),
		Pairs:      make([]pairCounts, len(compared.listed)),
		ExtraPairs: make([]differenceCounts, len(compared.extra)),
	}
	if s.countsWinPairs() {
		c.WinPairs = make([]differenceCounts, len(compared.all()))
	}
	for _, strategy := range s.Strategies {
		c.Strategies = append(c.Strategies, strategyCounts{
			Habits: make([]int64, len(strategy.Habits)),
			Series: seat.NewCells(s.Series),
		})
	}
	return c
}

// recordFrom has the series and the mistakes of a seat's games written into these counts.
func (c *strategyCounts) recordFrom(s *seat.Seat) {
	s.Cells = c.Series
	s.Mistakes = &c.Mistakes
}

// reset zeroes the counts and keeps their memory.
func (c *counts) reset() {
	for i := range c.Strategies {
		c.Strategies[i].reset()
	}
	for i := range c.Opponents {
		c.Opponents[i].reset()
	}
	clear(c.Pairs)
	clear(c.ExtraPairs)
	clear(c.WinPairs)
}

func (c *strategyCounts) reset() {
	c.Scores.reset()
	c.TotalSquares = seat.Sum{}
	c.Best = extremeGame{}
	c.Worst = extremeGame{}
	clear(c.Habits)
	for _, cells := range c.Series {
		clear(cells)
	}
	c.Mistakes = c.Mistakes[:0]
	c.TableScores.reset()
	c.WinUnits.reset()
	c.WinSquares = seat.Sum{}
}

// merge adds the counts of other games of the same setup, but for their Groups.
func (c *counts) merge(other *counts) {
	for i := range c.Strategies {
		c.Strategies[i].merge(&other.Strategies[i])
	}
	for i := range c.Opponents {
		c.Opponents[i].merge(&other.Opponents[i])
	}
	for i := range c.Pairs {
		c.Pairs[i].merge(&other.Pairs[i])
	}
	c.ExtraPairs = mergeIfBoth(c.ExtraPairs, other.ExtraPairs, (*differenceCounts).merge)
	c.WinPairs = mergeIfBoth(c.WinPairs, other.WinPairs, (*differenceCounts).merge)
}

// mergeIfBoth merges one list into another, element by element, and returns that.
// It returns nil if either side lacks the list.
func mergeIfBoth[T any](list, other []T, merge func(into, from *T)) []T {
	if len(list) != len(other) {
		return nil
	}
	for i := range list {
		merge(&list[i], &other[i])
	}
	return list
}

func (c *strategyCounts) merge(other *strategyCounts) {
	c.Scores.merge(&other.Scores)
	c.TotalSquares.Add(other.TotalSquares)
	c.Best.keepHigher(other.Best)
	c.Worst.keepLower(other.Worst)
	for habit, count := range other.Habits {
		c.Habits[habit] += count
	}
	for series, cells := range other.Series {
		for i, cell := range cells {
			c.Series[series][i].Merge(cell)
		}
	}
	c.Mistakes.Merge(other.Mistakes)
	c.TableScores.merge(&other.TableScores)
	c.WinUnits.merge(&other.WinUnits)
	c.WinSquares.Add(other.WinSquares)
}

func (c *differenceCounts) merge(other *differenceCounts) {
	c.DiffSquares.Add(other.DiffSquares)
	c.Changed += other.Changed
}

func (c *pairCounts) merge(other *pairCounts) {
	c.differenceCounts.merge(&other.differenceCounts)
	c.Meetings += other.Meetings
	c.Wins += other.Wins
	c.Ties += other.Ties
}
