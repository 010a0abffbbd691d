package sim

import (
	"math"
	"math/bits"

	"fivedice/sim/internal/seat"
)

// countScores records one seat's games as a strategy's own.
func (b *Block) countScores(strategy int, st *seat.Seat, table int) {
	c, totals := &b.counts.Strategies[strategy], b.totals[strategy]
	c.Scores.addAll(st.Scores)
	best, worst := 0, 0
	for i, score := range st.Scores {
		totals[i] += int64(score)
		if score > st.Scores[best] {
			best = i
		} else if score < st.Scores[worst] {
			worst = i
		}
	}
	c.Best.keep(landmark{b.first + int64(best), table, st.Scores[best]}, +1)
	c.Worst.keep(landmark{b.first + int64(worst), table, st.Scores[worst]}, -1)
	for _, habits := range st.Changed {
		for habits &= 1<<len(c.Habits) - 1; habits != 0; habits &= habits - 1 {
			c.Habits[bits.TrailingZeros64(habits)]++
		}
	}
}

// countWins shares out the wins of one table.
func (b *Block) countWins(entrants []int, scores [][]int32) {
	unit, strategies := b.setup.winUnit(), len(b.setup.Strategies)
	for i := range b.games {
		top, winners := int32(math.MinInt32), int64(0)
		for _, column := range scores {
			top = max(top, column[i])
		}
		for _, column := range scores {
			if column[i] == top {
				winners++
			}
		}
		// What does not divide goes to the winners in turn, so that shares sum to 1.
		each, spare, turn := unit, int64(0), b.first+int64(i)
		if winners > 1 {
			each, spare = unit/winners, unit%winners
		}
		for place, entrant := range entrants {
			if entrant >= strategies || scores[place][i] != top {
				continue
			}
			share := each
			if turn++; spare > 0 && turn%winners < spare {
				share++
			}
			b.shares[entrant][i] += share
			b.counts.Strategies[entrant].Wins.add(top, share)
		}
	}
	for place, entrant := range entrants {
		if entrant < strategies {
			b.counts.Strategies[entrant].Seated.addAll(scores[place])
		}
	}
	if b.setup.pairsMeet() {
		b.countMeetings(entrants, scores)
	}
}

func (b *Block) countMeetings(entrants []int, scores [][]int32) {
	for x := range entrants {
		for y := x + 1; y < len(entrants); y++ {
			index := b.setup.pairIndex(entrants[x], entrants[y])
			if index < 0 {
				continue
			}
			pair := &b.counts.Pairs[index]
			pair.Meetings += int64(b.games)
			for i, score := range scores[x] {
				pair.Wins += one(score > scores[y][i])
				pair.Ties += one(score == scores[y][i])
			}
		}
	}
}

// countGames records what needs a game's every table: the spread of per-game
// totals and of their differences.
func (b *Block) countGames(pairs [][2]int) {
	s := b.setup
	for strategy := range s.Strategies {
		var totals, shares seat.Sum
		for i, total := range b.totals[strategy] {
			totals.AddSquare(total)
			shares.AddSquare(b.shares[strategy][i])
		}
		c := &b.counts.Strategies[strategy]
		c.TotalSquares, c.WinSquares = totals, shares
	}
	tables, headToHead := s.tablesEach(), s.SharedDice && !s.pairsMeet()
	for index, p := range pairs {
		// Differences are in units of 1/tables of a point, so that they stay whole.
		scaleA, scaleB := int64(tables/s.playsPerGame(p[0])), int64(tables/s.playsPerGame(p[1]))
		var squares seat.Sum
		var changed, ahead int64
		others := b.totals[p[1]]
		for i, total := range b.totals[p[0]] {
			diff := total*scaleA - others[i]*scaleB
			squares.AddSquare(diff)
			changed += one(diff != 0)
			ahead += one(diff > 0)
		}
		pair := &b.counts.Pairs[index]
		pair.DiffSquares, pair.Changed = squares, changed
		if headToHead {
			pair.Meetings, pair.Wins, pair.Ties = int64(b.games), ahead, int64(b.games)-changed
		}
	}
}

func one(condition bool) int64 {
	if condition {
		return 1
	}
	return 0
}
