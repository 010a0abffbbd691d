package sim

import (
	"fivedice/sim/dice"
	"fivedice/sim/internal/seat"
)

// Spot says where in a run a decision arises: in which game, and at which throw. Through it
// a player draws random numbers, and notes habits and mistakes for the summary.
//
// A Spot comes from [Turn.Spot], and is valid only until the call of [Player.Choose] that
// brought the turn returns. The zero Spot is not valid. A turn that was set up by hand,
// outside any run, is in game 0.
type Spot seat.Spot

// Game returns the game's number, counted from 1.
func (s Spot) Game() int64 { return seat.Spot(s).Game() }

// Slot returns the game's index in the block of games that are being played side by side.
// It depends on how the run was cut into blocks, so a move must not depend on it.
func (s Spot) Slot() int { return seat.Spot(s).Slot() }

// Step returns the number of the throw being decided, counted from 0. In Yacht every
// round takes up three steps, whether or not its rerolls are used.
func (s Spot) Step() int { return seat.Spot(s).Step() }

// Luck returns the decision's own randomness. It is fixed by the seed, the game, the step
// and the seat's dice, so asking twice gives the same value, and asking changes no throw.
func (s Spot) Luck() dice.Luck { return seat.Spot(s).Luck() }

// Changed returns the set of habits that have changed a move in this game so far.
// Bit h stands for element h of [Traits.Habits].
func (s Spot) Changed() uint64 { return seat.Spot(s).Changed() }

// NoteChanged adds a set of habits to those that have changed a move in this game.
// Bit h stands for element h of [Traits.Habits]; the summary ignores higher bits.
func (s Spot) NoteChanged(habits uint64) { seat.Spot(s).NoteChanged(habits) }

// NoteMistake records that the move lost some points against the best one. The summary's
// [Regret] adds up such losses by phase and kind, which are the caller's own labels,
// provided that the strategy has a [Traits.Judge].
//
// The loss must be finite. It is rounded to 1/4096 of a point, and ignored unless that
// is positive. NoteMistake calls describe, before it returns, only if it keeps this
// mistake as an example.
func (s Spot) NoteMistake(phase, kind string, loss float64, describe func() Example) {
	seat.Spot(s).NoteMistake(phase, kind, loss, func() seat.Example { return seat.Example(describe()) })
}

// IllegalMove returns the error for a move that the rules do not allow. The error names
// the strategy, the move, the game and the given description of the position.
func (s Spot) IllegalMove(move int, position string) error {
	return seat.Spot(s).IllegalMove(move, position)
}

// Example is one mistake in words.
type Example struct {
	// Position is the sheet and the dice, as arguments of the advise command.
	Position string `json:"position"`
	// Played is the move that the strategy made.
	Played string `json:"played"`
	// Best is the move that it should have made.
	Best string `json:"best"`
}
