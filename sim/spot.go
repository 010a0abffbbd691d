package sim

import "fivedice/internal/seat"

// Spot and Example are aliases, because the games' loops share them through package seat, and
// apidiff counts moving a type to another package as a breaking change. For an alias, go doc
// lists no methods or fields, so the comments here do. A test keeps them complete.

// Spot says where in a run a decision arises: in which game, and at which throw. Through it
// a player draws random numbers, and notes habits and mistakes for the summary.
//
// A Spot comes from [Turn.Spot], and is valid only until the call of [Player.Choose] that
// brought the turn returns. A turn that was set up by hand, outside any run, is in game 0.
// So is the zero Spot, which keeps no notes.
//
// These are its methods.
//
//	func (s Spot) Game() int64
//
// Game returns the game's number, counted from 1.
//
//	func (s Spot) Slot() int
//
// Slot returns the game's index in the block of games that are being played side by side.
// It depends on how the run was cut into blocks, so a move must not depend on it.
//
//	func (s Spot) Step() int
//
// Step returns the number of the throw being decided, counted from 0. In Yacht, every
// round takes up a step for each roll that the rules allow, whether or not it is used.
//
//	func (s Spot) Luck() dice.Luck
//
// Luck returns the decision's own randomness. It is fixed by the seed, the game, the step
// and the seat's dice, so asking twice gives the same value, and asking changes no throw.
//
//	func (s Spot) MistakeStream() int
//
// MistakeStream tells apart the mistakes of players who have the same dice at a table, and so the same Luck.
//
//	func (s Spot) IsRecorded() bool
//
// IsRecorded reports whether the game's score counts as the strategy's own. It does not
// where the strategy plays only to decide who wins a table.
//
//	func (s Spot) Changed() uint64
//
// Changed returns the set of habits that have changed a move in this game so far.
// Bit h stands for element h of [Traits.Habits].
//
//	func (s Spot) NoteChanged(habits uint64)
//
// NoteChanged adds a set of habits to those. The summary ignores bits that stand for no habit.
//
//	func (s Spot) NoteMistake(phase, kind string, loss float64, describe func() Example)
//
// NoteMistake records that the move lost some points against the best one. If the strategy
// has a [Traits.Judge], the summary's [Regret] adds up such losses by phase and kind, which
// are the caller's own labels. The loss is rounded to 1/4096 of a point, and ignored unless that
// is positive and at most 2⁴⁰ points. NoteMistake calls describe, before it returns, only if it
// keeps this mistake as an example. A nil describe gives an empty example.
//
//	func (s Spot) IllegalMove(move int, position string) error
//
// IllegalMove returns the error for a move that the rules do not allow. The error names
// the strategy, the move, the game and the given description of the position.
type Spot = seat.Spot

// Example is one mistake in words. It is a struct with these fields:
//
//	Position string // the sheet and the dice, as arguments of the advise command
//	Played string   // the move that the strategy made
//	Best string     // the move that it should have made
//
// In JSON their keys are "position", "played" and "best".
type Example = seat.Example
