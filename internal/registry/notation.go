package registry

import (
	"fmt"

	"fivedice/internal/setting"
	"fivedice/sim"
	"fivedice/sim/dice"
)

// Notation is how a game is written down, for review.
type Notation[T any] interface {
	// TurnKeys lists the keys of a written turn.
	TurnKeys() []string
	// SharesThrows reports whether all players use the same throw, and move at the same time.
	SharesThrows() bool
	// Follower returns a follower of one player's turns, from a position given by key.
	Follower(position map[string]setting.Value) (Follower[T], error)
	// WriteDown is the inverse of following, for the decisions of whole turns.
	WriteDown(decisions []Decision[T]) []WrittenTurn
	// ValuesAreToCome reports whether the score so far must be added to a value to make it an expected final score.
	ValuesAreToCome() bool
	// EffortForReview returns the effort with which to value every move of a game from a position.
	EffortForReview(position map[string]setting.Value) Effort
	// KindOfMistake names the decision that went wrong, as regret does.
	KindOfMistake(turn *T, played, best sim.Move) string
}

// Follower keeps one player's sheet through a written game.
type Follower[T any] interface {
	// Play plays the written turn of an index, or finds the first thing in it that the rules do not allow.
	// Only the game's last turn may be unfinished.
	Play(turn *WrittenTurn, index int, isLast bool) (PlayedTurn[T], *TurnError)
	// Sheet returns the sheet after the last finished turn.
	Sheet() Sheet
}

// Sheet is a player's sheet between two turns. It has the fields of both games, and the other game's are zero.
// Of a player who had finished before the first written turn, only Standing and Score are known.
type Sheet struct {
	// Standing is the sheet as an opponent's.
	Standing Opponent
	Score    int
	// Turns is how many the sheet has had. In Express it is the least possible, since a full row takes no more marks.
	Turns int

	// Open names Yacht's open boxes, and Filled has the points in those that were filled since the start.
	Open   []string
	Filled map[string]int
	// Upper is the upper total, Bonus what that has earned, and Extra what further yachts have earned since the start.
	Upper, Bonus, Extra int

	// Rows and RowScores are the marks and the points of Express's rows 2 to 12, and Fifth the marks on faces 1 to 6.
	Rows, RowScores, Fifth []int
}

// Over reports whether the player has finished.
func (s *Sheet) Over() bool { return s.Standing.FinalScore != nil }

// WrittenTurn is one turn of a written game. It has the fields of both games, and each game ignores the other's.
type WrittenTurn struct {
	// Seat is the index of the player.
	Seat int

	// Rolls holds, in Yacht, all five dice as they lay after each roll.
	Rolls []dice.Hand
	// Keeps holds the faces that were kept from each roll for the next. An empty keep rerolls all five.
	// Without any, they are left to follow from the rolls.
	Keeps [][]int
	// Box names the box that was filled, as the catalogue's Boxes do. It is empty in an unfinished turn.
	Box string
	// Points, unless nil, is what was written in that box.
	Points *int

	// Dice is the throw, in Express, and nil if that is the throw of the turn before. In Yacht it stands
	// in place of Rolls if only the last dice are known.
	Dice *dice.Hand
	// Fifth is the face that was set aside, or 0 if that is left to follow from the sums.
	Fifth int
	// Free says that the throw was free. A free throw need not say so.
	Free bool
	// Sums are the two rows that were marked, in either order. An unfinished turn has none.
	Sums []int
	// Paired has the dice that made them, if it is known.
	Paired []int
	// Stop is true if the player then stopped, under the house rule may_stop.
	Stop bool
}

// Decision is some dice on a sheet, and the move that was made with them.
type Decision[T any] struct {
	// Turn is the sheet, the dice and the legal moves.
	Turn T
	// Move is one of those.
	Move sim.Move
	// Possible, unless 0, has every move that fits a written turn which does not say. Move is one of them.
	Possible sim.Moves
	// DiceOnly is true if the rolls and keeps that led to these dice are not known.
	DiceOnly bool
}

// PlayedTurn is a written turn, as the rules understand it.
type PlayedTurn[T any] struct {
	// Decisions are those that were made, in order. Each follows a throw of its own.
	Decisions []Decision[T]
	// Finished is true if the turn has changed the sheet. Otherwise a move or some dice are awaited.
	Finished bool
	// Pending, unless nil, is the decision that is awaited, and Rerolls how many are left in it.
	Pending *Decision[T]
	Rerolls int
	// Kept has the dice that stay on the table while others are awaited.
	Kept []int
}

// Shows reports whether a hand has a die for each of some faces.
func Shows(hand dice.Hand, faces []int) bool {
	needed := map[int]int{}
	for _, face := range faces {
		needed[face]++
		if needed[face] > hand.Count(face) {
			return false
		}
	}
	return true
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
