// Package seat holds what package sim and a game's loop share: for one player over a block
// of games, the dice that go in, and the scores and counts that come out.
package seat

import (
	"fivedice/internal/hot"
	"fivedice/sim/dice"
)

// Seat is one player's place at a table, for a block of consecutive games.
// A game's slot is its index in the block.
type Seat struct {
	// Name is the strategy's name, for error messages.
	Name string
	// First is the number of the game in slot 0.
	First int64
	// Deal holds the dice.
	Deal *dice.Deal
	// Start is where the games begin.
	Start Start
	// MistakeStream is as in Spot.
	MistakeStream int

	// Scores holds each slot's final score. The game's loop must set every one.
	Scores []int32
	// Changed holds each slot's set of habits: bit h is set once habit h has changed a move.
	Changed []uint64
	// Cells is where the game's loop adds up its series, by series and label.
	// It is nil if this seat's games are not recorded.
	Cells [][]Ratio
	// Mistakes is where the player's mistakes go. It is nil if this seat's games are not recorded.
	Mistakes *Mistakes
}

// Reset makes the seat ready for a block of games, with recording off. It reuses memory.
func (s *Seat) Reset(name string, first int64, games int, deal *dice.Deal) {
	*s = Seat{
		Name:    name,
		First:   first,
		Deal:    deal,
		Scores:  hot.Resized(s.Scores, games),
		Changed: hot.Resized(s.Changed, games),
	}
	clear(s.Changed)
}

// Alone returns a seat for a single position that is not part of any run.
// Its one slot holds game 0 of seed 0.
func Alone() *Seat {
	const seed, firstGame, games, place = 0, 0, 1, 0
	var deal dice.Deal
	deal.Reset(seed, firstGame, games, place)
	var s Seat
	s.Reset("", firstGame, games, &deal)
	return &s
}
