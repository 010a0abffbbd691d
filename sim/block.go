package sim

import (
	"slices"

	"fivedice/internal/blocks"
	"fivedice/internal/hot"
)

// gamesPerBlock is the most games that are played side by side: enough for their cache misses
// to overlap, and few enough to stay in cache. Results do not depend on it.
const gamesPerBlock = 1024

// block is some consecutive games: their outcomes game by game, and their counts for the tally.
type block struct {
	blocks.Block
	setup  *setup
	counts counts

	// By strategy and slot.
	winUnits  [][]int64 // the units of a win that it took, summed over its sittings
	ownScores [][]int32 // its one score, if setup.groupsScores
	// tablesKept counts, by strategy, the Tables that have the scores of these games.
	tablesKept []int
}

// newBlock returns a block whose Wins cover the given tables, each in one order of its seats.
func newBlock(s *setup, compared *comparisons, tables []sitting) *block {
	strategies := len(s.Strategies)
	b := &block{
		setup:      s,
		counts:     newCounts(s, compared),
		winUnits:   make([][]int64, strategies),
		ownScores:  make([][]int32, strategies),
		tablesKept: make([]int, strategies),
	}
	unitsAtAllTables := s.unitsPerWin() * int64(s.tablesPerStrategy())
	for strategy := range strategies {
		b.Scores = append(b.Scores, blocks.Column{One: int64(s.scoresPerGame(strategy))})
		b.Wins = append(b.Wins, blocks.Column{One: unitsAtAllTables})
	}
	for _, opponent := range s.Opponents {
		faced := 1
		if opponent.Watches {
			faced = strategies
		}
		b.Opponents = append(b.Opponents, blocks.Opponent{Watches: opponent.Watches, Scores: make([][]int32, faced)})
	}
	b.Tables = make([][]blocks.Table, strategies)
	if !s.isTournament() || (s.SharedDice && !s.EveryOrder) {
		return b
	}
	for _, table := range tables {
		for _, place := range table.counted {
			strategy := table.entrants[place]
			rivals := slices.Delete(slices.Clone(table.entrants), place, place+1)
			b.Tables[strategy] = append(b.Tables[strategy], blocks.Table{Rivals: rivals})
		}
	}
	return b
}

// reset empties the block for other games, and keeps its memory.
func (b *block) reset(first int64, games int) {
	b.First = first
	b.Size = games
	b.counts.reset()
	clear(b.tablesKept)
	for strategy := range b.Scores {
		b.Scores[strategy].Units = hot.Resized(b.Scores[strategy].Units, games)
		b.winUnits[strategy] = hot.Resized(b.winUnits[strategy], games)
		clear(b.Scores[strategy].Units)
		clear(b.winUnits[strategy])
	}
}

// scoresOf returns an entrant's scores by slot. The setup must group its scores.
func (b *block) scoresOf(entrant int) []int32 {
	if b.setup.isStrategy(entrant) {
		return b.ownScores[entrant]
	}
	return b.Opponents[entrant-len(b.setup.Strategies)].Scores[0]
}

// keepTable keeps the outcome of each game at a table, once it has been counted. The scores are by seat and slot.
func (b *block) keepTable(number int, table sitting, scores [][]int32) {
	for i, opponent := range b.Opponents {
		if number < len(opponent.Scores) {
			opponent.Scores[number] = append(opponent.Scores[number][:0], scores[1+i]...)
		}
	}
	for _, place := range table.counted {
		strategy := table.entrants[place]
		b.Wins[strategy].Units = append(b.Wins[strategy].Units[:0], b.winUnits[strategy]...)
		if len(b.Tables[strategy]) > 0 {
			kept := &b.Tables[strategy][b.tablesKept[strategy]]
			kept.Scores = append(kept.Scores[:0], scores[place]...)
			b.tablesKept[strategy]++
		}
	}
}
