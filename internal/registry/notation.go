package registry

import (
	"fmt"

	"fivedice/sim"
	"fivedice/sim/dice"
)

// Notation is how a game is written down, for review.
type Notation[T any] interface {
	// TurnKeys lists the keys of a written turn.
	TurnKeys() []string
	// Follow plays some turns from the starting position. Its error, a [*TurnError], is for the
	// first thing that the rules do not allow. Only the last turn may be unfinished.
	Follow(turns []WrittenTurn) (*History[T], error)
	// WriteDown is the inverse of Follow, for the decisions of whole turns.
	WriteDown(decisions []Decision[T]) []WrittenTurn
	// ScoreBesideValues returns what must be added to the values of a turn's moves to make
	// them expected final scores. For a nil turn, it is about the value of the starting position.
	ScoreBesideValues(turn *T) int
	// EffortForReview returns the effort with which to value every move of a game from the starting position.
	EffortForReview() Effort
}

// WrittenTurn is one turn of a written game. It has the fields of both games, and each game ignores the other's.
type WrittenTurn struct {
	// Rolls holds, in Yacht, all five dice as they lay after each roll.
	Rolls []dice.Hand
	// Keeps holds the faces that were kept from each roll for the next. An empty keep rerolls all five.
	Keeps [][]int
	// Box names the box that was filled, as the catalogue's Boxes do. It is empty in an unfinished turn.
	Box string

	// Dice is the throw, in Express.
	Dice *dice.Hand
	// Fifth is the face that was set aside, or 0 if that is left to follow from the sums.
	Fifth int
	// Free says that the throw was free. A free throw need not say so.
	Free bool
	// Sums are the two rows that were marked, in either order. An unfinished turn has none.
	Sums []int
	// Stop is true if the player then stopped, under the house rule may_stop.
	Stop bool
}

// Decision is some dice on a sheet, and the move that was made with them.
type Decision[T any] struct {
	// Turn is the sheet, the dice and the legal moves.
	Turn T
	// Move is one of those.
	Move sim.Move
	// Written is the index of the written turn that it comes from. Only Follow sets it.
	Written int
}

// History is a written game, as the rules understand it.
type History[T any] struct {
	// Decisions are those that were made, in order. Each follows a throw of its own.
	Decisions []Decision[T]
	// Pending, unless nil, is a last throw for which no move is written.
	Pending *T
	// Score is the score after the last move.
	Score int
	// Over is true if the game has ended.
	Over bool
}

// TurnError is something in a written turn that the rules do not allow.
type TurnError struct {
	// Turn counts the written turns from 1.
	Turn int
	// Key is the one of the TurnKeys that is at fault. It is empty if the whole turn is.
	Key string
	// Item counts from 1 the roll or the keep that is at fault. It is 0 if no one of them is.
	Item int
	// Cause says what is wrong.
	Cause error
}

func (e *TurnError) Error() string { return fmt.Sprintf("turn %d: %v", e.Turn, e.Cause) }

// FaultAt returns the error for the value of a key, or for the whole turn if the key is empty.
// The caller that knows the turn's number fills that in.
func FaultAt(key, format string, args ...any) *TurnError {
	return &TurnError{Key: key, Cause: fmt.Errorf(format, args...)}
}

// FaultAtItem is FaultAt for one item of a list, given by its index.
func FaultAtItem(key string, index int, format string, args ...any) *TurnError {
	return &TurnError{Key: key, Item: index + 1, Cause: fmt.Errorf(format, args...)}
}
