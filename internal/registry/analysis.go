package registry

import (
	"context"
	"errors"
	"slices"

	"fivedice/sim"
)

// Effort says how long a caller will wait for exact values.
type Effort int

const (
	// Thorough solves whatever can be solved. It suits a question about one position.
	Thorough Effort = iota
	// Quick settles for an estimate where solving is slow. It suits a whole game's moves.
	Quick
	// Instant takes a learned player's own values, as regret does, without looking ahead or solving.
	Instant
)

// ErrNoModel is in the error of a valuation that needs a model where there is none.
var ErrNoModel = errors.New("expert has no built-in model for house rules")

// Valuation is what a position is worth, and each move in it.
type Valuation struct {
	// Value is the position's: with dice on the table, that of the best move.
	Value float64
	// Exact is false for an estimate. Otherwise values are right to within ErrorBound. An estimate has an
	// ErrorBound only if games were played out for it: half the width of the 95% interval of Value.
	Exact      bool
	ErrorBound float64
	// Moves has every legal move, in the order in which the best player prefers them.
	Moves []ValuedMove
}

// ValuedMove is a move and its value.
type ValuedMove struct {
	Move  sim.Move
	Value float64
	// ErrorBound and LossErrorBound are 0 unless games were played out. They are then half the width of the 95%
	// interval of Value, and of the best move's value less that.
	ErrorBound, LossErrorBound float64
}

// RankMoves fills in the moves of a valuation, and the value of the best. values is
// indexed by move, and best picks the best of a non-empty set.
func (v *Valuation) RankMoves(moves sim.Moves, values *[64]float64, best func(among sim.Moves) sim.Move) {
	for moves != 0 {
		move := best(moves)
		v.Moves = append(v.Moves, ValuedMove{Move: move, Value: values[move]})
		moves &^= 1 << move
	}
	v.Value = v.Moves[0].Value
}

// ExactScores is for a game that can say exactly how the final score is spread.
type ExactScores[T any] interface {
	// FinalScores describes the final score after each of a turn's moves, for a player that goes on to
	// play for the mean.
	FinalScores(ctx context.Context, turn *T) (map[sim.Move]FinalScore, error)
}

// FinalScore is the mean and the standard deviation of a final score, the points so far included.
type FinalScore struct{ Mean, SD float64 }

// MoveDescription is a move as advice and replays show it. A game fills in the fields that
// it has; strategies.AdvisedMove and replay.Step explain them.
type MoveDescription struct {
	Text string
	Turn int
	Dice [5]int

	Keep   []int
	Box    string
	Points *int

	Fifth *int
	Sums  [2]int
	Stop  bool

	After SheetDescription
}

// SheetDescription is a sheet as replays show it.
type SheetDescription struct {
	Text  string
	Score int
	Rows  []int
	Fifth []int
	Open  []string
	Upper *int
}

// Of finds one of the legal moves.
func (v *Valuation) Of(move sim.Move) ValuedMove {
	return v.Moves[slices.IndexFunc(v.Moves, func(m ValuedMove) bool { return m.Move == move })]
}

// Loss returns what a move gives away against the best. Moves that tie but for rounding lose nothing.
func (v *Valuation) Loss(move ValuedMove) float64 {
	const rounding = 1e-9
	loss := v.Value - move.Value
	if loss <= rounding {
		return 0
	}
	return loss
}

// PlayedAndBest returns a move and the best one. Values that differ by less than their
// error cannot say which move is better, so the move played then counts as the best.
func (v *Valuation) PlayedAndBest(move sim.Move) (played, best ValuedMove) {
	played = v.Of(move)
	if v.Loss(played) <= v.ErrorBound {
		return played, played
	}
	return played, v.Moves[0]
}
