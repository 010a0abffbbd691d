package sim

import (
	"math"
	"math/bits"
	"slices"

	"fivedice/internal/hot"
	"fivedice/internal/seat"
)

// countScores records the games of a seat as a strategy's own, played at the given table.
func (b *block) countScores(strategy int, played *seat.Seat, table int) {
	counts := &b.counts.Strategies[strategy]
	scores := played.Scores
	counts.Scores.addEach(scores)
	if b.setup.groupsScores() {
		b.ownScores[strategy] = append(b.ownScores[strategy][:0], scores...)
	}

	totals := b.Scores[strategy].Units
	best, worst := 0, 0 // slots
	for slot, score := range scores {
		totals[slot] += int64(score)
		if score > scores[best] {
			best = slot
		} else if score < scores[worst] {
			worst = slot
		}
	}
	counts.Best.keepHigher(extremeGame{Game: b.First + int64(best), Table: table, Score: scores[best]})
	counts.Worst.keepLower(extremeGame{Game: b.First + int64(worst), Table: table, Score: scores[worst]})

	declaredHabits := uint64(1)<<len(counts.Habits) - 1
	for _, changed := range played.Changed {
		for habits := changed & declaredHabits; habits != 0; habits &= habits - 1 {
			counts.Habits[bits.TrailingZeros64(habits)]++
		}
	}
}

// countTable records the outcome at one sitting. The scores are by seat and slot.
func (b *block) countTable(at sitting, scores [][]int32) {
	b.countWins(at, scores)
	if !b.setup.countsTables() {
		return
	}
	for _, place := range at.counted {
		b.counts.Strategies[at.entrants[place]].TableScores.addEach(scores[place])
	}
	if b.setup.countsPairsAtTables() {
		b.countMeetings(at, scores)
	}
}

// countWins shares out each game's win among the seats with the top score.
//
// Where more than 16 strategies tie, the units of a win may not divide evenly. Some of
// the winners then get one unit more, so that the shares still sum to exactly one win.
// The game's number decides which, so that no strategy is favoured in the long run.
func (b *block) countWins(at sitting, scores [][]int32) {
	unitsPerWin := b.setup.unitsPerWin()
	forTally := b.setup.countsTables()
	for slot := range b.Size {
		top, winners := topScore(scores, slot)
		unitsEach := unitsPerWin
		leftOver := int64(0)
		if winners > 1 { // Most games have one winner, and are spared the division.
			unitsEach = unitsPerWin / winners
			leftOver = unitsPerWin % winners
		}
		rotation := b.First + int64(slot)
		for _, place := range at.counted {
			if scores[place][slot] != top {
				continue
			}
			entrant := at.entrants[place]
			rotation++
			units := unitsEach
			if leftOver > 0 && rotation%winners < leftOver {
				units++
			}
			b.winUnits[entrant][slot] += units
			if forTally {
				b.counts.Strategies[entrant].WinUnits.add(top, units)
			}
		}
	}
}

// topScore returns the highest score in one game of a table, and how many seats have it.
func topScore(scores [][]int32, slot int) (top int32, winners int64) {
	top = math.MinInt32
	for _, seatScores := range scores {
		top = max(top, seatScores[slot])
	}
	for _, seatScores := range scores {
		if seatScores[slot] == top {
			winners++
		}
	}
	return top, winners
}

// countMeetings records the wins and ties of each pair at a tournament table.
func (b *block) countMeetings(at sitting, scores [][]int32) {
	for first, a := range at.entrants {
		for second, other := range at.entrants {
			isCounted := slices.Contains(at.counted, first) || slices.Contains(at.counted, second)
			if a >= other || !isCounted || !b.setup.meetsAtTables(pair{a: a, b: other}) {
				continue
			}
			index, compared := b.setup.pairIndex(a, other)
			if !compared {
				continue
			}
			counts := &b.counts.Pairs[index]
			counts.Meetings += int64(b.Size)
			for slot, score := range scores[first] {
				counts.Wins += hot.OneIf[int64](score > scores[second][slot])
				counts.Ties += hot.OneIf[int64](score == scores[second][slot])
			}
		}
	}
}

// countSquares records the sums of squares from which each strategy's standard errors
// follow. Tables of one game share their dice, so a game is one observation, and all its
// tables must have been counted first.
func (b *block) countSquares() {
	for strategy := range b.counts.Strategies {
		var scoreSquares, winSquares seat.Sum
		winUnits := b.winUnits[strategy]
		for slot, total := range b.Scores[strategy].Units {
			scoreSquares.AddSquare(total)
			winSquares.AddSquare(winUnits[slot])
		}
		counts := &b.counts.Strategies[strategy]
		counts.TotalSquares = scoreSquares
		if b.setup.countsTables() {
			counts.WinSquares = winSquares
		}
	}
}

// countDifferences records how the scores and the wins of each pair differ, game by game.
// The pairs are comparisons.all. All the tables must have been counted first.
func (b *block) countDifferences(pairs []pair) {
	listed := len(b.counts.Pairs)
	for index, p := range pairs {
		scaleA, scaleB := b.setup.scaleToAllTables(p.a), b.setup.scaleToAllTables(p.b)
		scores, ahead := differencesOf(b.Scores[p.a].Units, b.Scores[p.b].Units, scaleA, scaleB)
		if index >= listed {
			b.counts.ExtraPairs[index-listed] = scores
			continue
		}
		counts := &b.counts.Pairs[index]
		counts.differenceCounts = scores
		if b.setup.SharedDice && !b.setup.meetsAtTables(p) {
			counts.Meetings = int64(b.Size)
			counts.Wins = ahead
			counts.Ties = int64(b.Size) - scores.Changed
		}
	}
	for index := range b.counts.WinPairs {
		p := pairs[index]
		b.counts.WinPairs[index], _ = differencesOf(b.winUnits[p.a], b.winUnits[p.b], 1, 1)
	}
}

// differencesOf counts a*scaleA - b*scaleB over a block's games, and in how many that is positive.
func differencesOf(a, b []int64, scaleA, scaleB int64) (counts differenceCounts, ahead int64) {
	var squares seat.Sum
	var differing int64
	b = b[:len(a)]
	for slot := range a {
		difference := a[slot]*scaleA - b[slot]*scaleB
		squares.AddSquare(difference)
		differing += hot.OneIf[int64](difference != 0)
		ahead += hot.OneIf[int64](difference > 0)
	}
	return differenceCounts{DiffSquares: squares, Changed: differing}, ahead
}
