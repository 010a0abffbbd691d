package registry

import (
	"context"
	"iter"

	"fivedice/sim"
)

// Variable is a row of a game's table of the names that expressions can use.
type Variable[T any] struct {
	Name, Help string
	// OfMove is true if the value depends on the move, so that `when` cannot use it.
	// Otherwise the function below is called once for a turn, and must ignore the move.
	OfMove bool
	// OfHand is true if the value follows from the move and the number that [Hands] gives the
	// turn. What an expression makes of such variables is then worked out once, and looked up.
	OfHand bool
	// Reads is how much of the game that function looks at.
	Reads Reads

	// Exactly one of these is set. It gives the variable's type, and works out its value.
	// No number is larger in size than MaxVariable.
	Number func(turn *T, move sim.Move) int
	Flag   func(turn *T, move sim.Move) bool
	// Box gives an index into the game's vocabulary of boxes, or NoBox.
	Box func(turn *T, move sim.Move) int
	// Boxes gives a set, in which bit b stands for the box with index b.
	Boxes func(turn *T, move sim.Move) uint64
	// Numbers appends to an empty slice, so that its memory is used again.
	Numbers func(list []int, turn *T, move sim.Move) []int
	// IsLoss marks the variable whose value, a fractional one, comes from the setup's [Losses].
	IsLoss bool

	// MinLen and MaxLen bound the length of Numbers. An expression that reads a list with no
	// MaxLen, or with one over LongestList, is interpreted: slow, but never wrong.
	MinLen, MaxLen int
}

const (
	// MaxVariable bounds the size of the numbers that a variable gives.
	MaxVariable = 1 << 31
	// NoBox is the value of a Box variable that names none.
	NoBox = -1
	// LongestList is the longest list variable that a compiled expression can read.
	LongestList = 16
)

// Losses is offered by the [Setup] of a game that has a variable with IsLoss. That variable takes
// a solution or a model, so it is made ready only for the strategies that read it.
type Losses[T any] interface {
	// LossesFor returns the function that gives the variable's values in a strategy's games.
	LossesFor(ctx context.Context, strategy *Strategy) (LossesFunc[T], error)
}

// LossesFunc sets losses[i][m] to the points that the move m of turns[i] gives away against the best
// one. That is the best of all the legal moves, also where a turn has been narrowed to fewer. A loss
// is never negative, and is exactly 0 for a tie. Several goroutines may call it at once.
type LossesFunc[T any] func(turns []*T, losses []MoveLosses)

// MoveLosses has a loss for each of a turn's legal moves. Its other elements mean nothing.
type MoveLosses = [64]float64

// Hands is a fast path that a game's [Setup] may offer to expressions. It numbers the hands,
// together with whatever little else the variables that are OfHand read.
type Hands[T any] interface {
	// HandsAndMoves returns a number above that of every hand, and one above every legal move.
	HandsAndMoves() (hands, moves int)
	// NumberHands sets numbers[i] for each turns[i]. Several goroutines may call it at once.
	NumberHands(turns []*T, numbers []int32)
}

// Tabulating is offered by the [Setup] of a game that makes decision tables of the habits
// that are ReadsDice. An expression that would fail in one of the table's turns is kept out of it.
type Tabulating[T any] interface {
	// TabulatedTurns yields, in batches, every turn that such habits can tell apart. A batch
	// is valid until the next.
	TabulatedTurns() iter.Seq[[]T]
	// TriesEveryTurn reports whether a request's expressions would be run on those turns: for a table, a plan
	// or exact figures.
	TriesEveryTurn(request *Request[T]) bool
}
