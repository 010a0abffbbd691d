// Package blocks is how the commands follow a run of package sim game by game, as its blocks of games finish.
package blocks

// Options says how games are played. None of it changes a result.
type Options struct {
	// Workers is the number of goroutines, at most limits.MaxWorkers; 0 means one for each core.
	Workers int
	// OnBlock, if set, sees each block of games in order, just after it has entered the
	// tally. The tally does not change during the call, so it may be read or saved. The
	// block is reused after the call. Blocks are sized by the clock, so that they come
	// often whatever a game costs, and nothing may depend on where they end.
	// An error ends the run, and Play returns it.
	OnBlock func(*Block) error
	// WinShares asks for [Block.WinShare] and [Block.Tables] in a tournament. One in which all have their
	// own dice and nobody watches needs no table for its summary, so this has each strategy play more seats.
	WinShares bool
}

// Block is the outcome of some consecutive games. A slot is a game's index in the block.
type Block struct {
	// First is the number of the game in slot 0, and Size the number of slots.
	First int64
	Size  int
	// Scores and Wins are by strategy.
	Scores, Wins []Column
	// Tables lists each strategy's tables, in their first order of seats. It has some only in a
	// tournament that is played with [Options.WinShares], and whose seats have luck of their own.
	Tables [][]Table
	// Opponents has the fixed opponents' games.
	Opponents []Opponent
}

// Column is a figure for each slot, in whole units.
type Column struct {
	Units []int64
	// One is the number of units that stand for 1.
	One int64
}

// At returns the figure of a slot.
func (c *Column) At(slot int) float64 { return float64(c.Units[slot]) / float64(c.One) }

// Table is a strategy's games against some rivals.
type Table struct {
	// Rivals are the other strategies that sit there.
	Rivals []int
	// Scores is by slot. These decide the wins, and can differ from [Block.Score], for which every
	// strategy has the luck of the first seat.
	Scores []int32
}

// Opponent is a fixed opponent's games.
type Opponent struct {
	// Watches is true if its score may depend on which strategy it faces.
	Watches bool
	// Scores is by that strategy and slot. One that does not watch has only those against the first.
	Scores [][]int32
}

// Games returns the number of the block's first game, and how many it holds.
func (b *Block) Games() (first int64, count int) { return b.First, b.Size }

// Score returns a strategy's score. For one that watches its opponents, it is the average over its tables.
func (b *Block) Score(strategy, slot int) float64 { return b.Scores[strategy].At(slot) }

// WinShare returns a strategy's share of the win, from 0 to 1. In a tournament it is the average over
// the strategy's tables. The lineup must have fixed opponents, or be a tournament played with
// [Options.WinShares]; otherwise there is none.
//
// Where a tournament's seats have luck of their own, this is from one order of the seats, while a
// summary covers them all. The mean of these shares estimates the same chance, less precisely.
func (b *Block) WinShare(strategy, slot int) float64 { return b.Wins[strategy].At(slot) }

// OpponentScore returns the score of a fixed opponent at the table of the given strategy.
func (b *Block) OpponentScore(opponent, strategy, slot int) int {
	if !b.Opponents[opponent].Watches {
		strategy = 0
	}
	return int(b.Opponents[opponent].Scores[strategy][slot])
}
