package sim

import "slices"

// gamesPerBlock is the most games that are played side by side: enough for their cache misses
// to overlap, and few enough to stay in cache. Results do not depend on it.
const gamesPerBlock = 1024

// Block is the outcome of some consecutive games, game by game. It is valid only during
// the call of [Options.OnBlock] that brings it.
//
// Its methods take a strategy as an index into [Lineup.Strategies], and a game as an
// index i below the count that [Block.Games] returns.
type Block struct {
	first  int64
	games  int
	setup  *setup
	counts counts

	// By strategy and slot.
	scoreTotals [][]int64 // the sum of the strategy's recorded scores in the game
	winUnits    [][]int64 // the units of a win that it took, summed over its tables
	ownScores   [][]int32 // its one score, if setup.groupsScores
	// These two cover a tournament's tables in their first order, for Options.WinShares.
	tableScores   [][]int32 // the slots of one table after those of another
	tableWinUnits [][]int64

	// opponentScores is by fixed opponent, table and slot. An opponent that does not watch
	// scores the same at every table, so it has only table 0.
	opponentScores [][][]int32
}

// Games returns the number of the block's first game, and how many it holds.
func (b *Block) Games() (first int64, count int) { return b.first, b.games }

// Score returns a strategy's score in the block's i-th game. For one that watches
// its opponents, it is the average over its tables.
func (b *Block) Score(strategy, i int) float64 {
	return float64(b.scoreTotals[strategy][i]) / float64(b.setup.scoresPerGame(strategy))
}

// WinShare returns a strategy's share of the win in the block's i-th game, from 0 to 1.
// In a tournament it is the average over the strategy's tables. The lineup must have fixed
// opponents, or be a tournament played with [Options.WinShares]; otherwise the result means nothing.
//
// Where a tournament's seats have luck of their own, this is from one order of the seats, while
// [StrategySummary.WinShare] covers them all. The mean of these shares estimates the same chance, less precisely.
func (b *Block) WinShare(strategy, i int) float64 {
	if b.tableWinUnits == nil {
		return float64(b.winUnits[strategy][i]) / float64(b.setup.unitsPerGame())
	}
	return float64(b.tableWinUnits[strategy][i]) / float64(b.setup.unitsPerWin()*int64(b.setup.tablesPerStrategy()))
}

// Rivals lists, for each of a strategy's tables, the others who sit there. It is nil except in a tournament
// that is played with [Options.WinShares], and whose seats have luck of their own.
func (b *Block) Rivals(strategy int) [][]int {
	if b.tableScores == nil || (b.setup.SharedDice && !b.setup.EveryOrder) {
		return nil
	}
	var rivals [][]int
	for _, table := range b.setup.tables() {
		if place := slices.Index(table.entrants, strategy); slices.Contains(table.counted, place) {
			rivals = append(rivals, slices.Delete(table.entrants, place, place+1))
		}
	}
	return rivals
}

// TableScore returns a score behind [Block.WinShare]: that at one of the tables of [Block.Rivals].
// It can differ from [Block.Score], for which every strategy has the luck of the first seat.
func (b *Block) TableScore(strategy, table, i int) int {
	return int(b.tableScores[strategy][table*b.games+i])
}

// OpponentWatches reports whether one of [Lineup.Opponents] watches the other players,
// so that its score may depend on which strategy it faces.
func (b *Block) OpponentWatches(opponent int) bool { return b.setup.Opponents[opponent].Watches }

// OpponentScore returns the score of one of [Lineup.Opponents] in the block's i-th game,
// at the table of the given strategy.
func (b *Block) OpponentScore(opponent, strategy, i int) int {
	table := 0
	if b.OpponentWatches(opponent) {
		table = strategy
	}
	return int(b.opponentScores[opponent][table][i])
}

// scoresOf returns an entrant's scores by slot. The setup must group its scores.
func (b *Block) scoresOf(entrant int) []int32 {
	if b.setup.isStrategy(entrant) {
		return b.ownScores[entrant]
	}
	return b.opponentScores[entrant-len(b.setup.Strategies)][0]
}

// keepOpponentScores copies the fixed opponents' scores at a table. The scores are by seat and slot.
func (b *Block) keepOpponentScores(table int, scores [][]int32) {
	for opponent, byTable := range b.opponentScores {
		if table < len(byTable) {
			byTable[table] = append(byTable[table][:0], scores[1+opponent]...)
		}
	}
}

// keepTable adds a table's outcome to TableScore and WinShare, once it has been counted.
func (b *Block) keepTable(table sitting, scores [][]int32) {
	for _, place := range table.counted {
		strategy := table.entrants[place]
		copy(b.tableWinUnits[strategy], b.winUnits[strategy])
		b.tableScores[strategy] = append(b.tableScores[strategy], scores[place]...)
	}
}

func newBlock(s *setup, compared *comparisons, keepsTables bool) *Block {
	b := &Block{setup: s, counts: newCounts(s, compared), ownScores: make([][]int32, len(s.Strategies))}
	for range s.Strategies {
		b.scoreTotals = append(b.scoreTotals, make([]int64, gamesPerBlock))
		b.winUnits = append(b.winUnits, make([]int64, gamesPerBlock))
		if keepsTables {
			b.tableScores = append(b.tableScores, nil)
			b.tableWinUnits = append(b.tableWinUnits, make([]int64, gamesPerBlock))
		}
	}
	for _, opponent := range s.Opponents {
		tables := 1
		if opponent.Watches {
			tables = len(s.Strategies)
		}
		b.opponentScores = append(b.opponentScores, make([][]int32, tables))
	}
	return b
}

// reset empties the block for other games, and keeps its memory.
func (b *Block) reset(first int64, games int) {
	b.first = first
	b.games = games
	b.counts.reset()
	for strategy := range b.scoreTotals {
		b.scoreTotals[strategy] = b.scoreTotals[strategy][:games]
		b.winUnits[strategy] = b.winUnits[strategy][:games]
		clear(b.scoreTotals[strategy])
		clear(b.winUnits[strategy])
	}
	for strategy, scores := range b.tableScores {
		b.tableScores[strategy] = scores[:0]
	}
}
