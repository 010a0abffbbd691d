package registry

import (
	"errors"
	"slices"

	"fivedice/internal/setting"
	"fivedice/sim"
)

// Query is what [Analysis.Value] is asked: a position, a goal and an effort.
type Query[T any] struct {
	// Turn is a decision in any game that can follow the setup's start. Nil asks about the start itself,
	// before any dice are thrown. Opponents come from the Goal, and not from the turn.
	Turn *T
	// Position, unless nil, is asked about in place of the start, which it must be able to follow. It is for a nil Turn.
	Position map[string]setting.Value
	Goal     Goal
	Effort   Effort
	// Pair, unless 0, has two of the turn's moves, and asks only how far apart their chances are. Other moves may
	// then be left out, and Thorough plays out no more games than every move of a game can be given.
	Pair sim.Moves
	// Models holds the contents of model files, at most one of each kind. A built-in model stands in for
	// a kind that is not among them.
	Models [][]byte
	// Provisional marks an estimate to show while a better answer is worked out. It fails rather than train a model.
	Provisional bool
	// WithScores asks for each move's Mean and SD too.
	WithScores bool
}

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

// ErrNoModel is in the error of a valuation that needs a champion's model where there is none.
var ErrNoModel = errors.New("champion has no built-in model for house rules")

// Valuation is what a position is worth, and each move in it: in points for the mean, and otherwise as a
// chance from 0 to 1.
type Valuation struct {
	// Value is the position's: with dice on the table, that of the best move.
	Value float64
	// Exact is false for an estimate. Otherwise values are right to within ErrorBound. An estimate has an
	// ErrorBound only if games were played out for it: half the width of the 95% interval of Value.
	Exact      bool
	ErrorBound float64
	// MeansEstimated is true if each move's Mean is an estimate, whatever its Value is.
	MeansEstimated bool
	// Moves has every legal move, best first. Of those with the same chance, the one with the higher mean
	// comes first.
	Moves []ValuedMove
}

// ValuedMove is a move and its value.
type ValuedMove struct {
	Move sim.Move
	MoveValue
}

// MoveValue is what a move is worth.
type MoveValue struct {
	// Value is what the position is worth after the move.
	Value float64 `json:"value"`
	// Loss is the best move's value less this one's. Moves that tie but for rounding lose nothing.
	Loss float64 `json:"loss"`
	// ErrorBound and LossErrorBound are 0 unless games were played out for the move. They are then half
	// the width of the 95% intervals of Value and of Loss.
	ErrorBound     float64 `json:"error_bound,omitempty"`
	LossErrorBound float64 `json:"loss_error_bound,omitempty"`
	// Mean is the expected final score of a player that makes the move, and then plays for the mean. It
	// includes the points so far, in both games. It is nil if the goal is the mean itself.
	Mean *float64 `json:"mean,omitempty"`
	// SD is the standard deviation of that same final score, under every goal. It is nil in Express.
	SD *float64 `json:"sd,omitempty"`
}

// RankMoves fills in the moves of a valuation, and the value of the best. values is
// indexed by move, and best picks the best of a non-empty set.
func (v *Valuation) RankMoves(moves sim.Moves, values *[64]float64, best func(among sim.Moves) sim.Move) {
	const rounding = 1e-9
	v.Value = values[best(moves)]
	for moves != 0 {
		move := best(moves)
		worth := MoveValue{Value: values[move]}
		if loss := v.Value - worth.Value; loss > rounding {
			worth.Loss = loss
		}
		v.Moves = append(v.Moves, ValuedMove{Move: move, MoveValue: worth})
		moves &^= 1 << move
	}
}

// Action is what a move does. It has the fields of both games, and the other game's are zero.
type Action struct {
	// Text is the move in words.
	Text string `json:"text"`
	// Keep is the dice that a reroll in Yacht keeps, or nil.
	Keep []int `json:"keep,omitzero"`
	// Box is the Yacht box that the move fills, and Points what it writes there. A reroll has neither.
	Box    string `json:"box,omitempty"`
	Points *int   `json:"points,omitempty"`
	// Fifth is the face that an Express move marks as fifth die; nil on a free throw.
	Fifth *int `json:"fifth,omitempty"`
	// Sums are the rows that it marks, the lower first.
	Sums [2]int `json:"sums,omitzero"`
	// Stop is true if the player then stops, under the house rule may_stop.
	Stop bool `json:"stop,omitempty"`
}

// MoveDescription is a move as reviews and replays show it. replay.Step explains the fields.
type MoveDescription struct {
	Action
	Turn  int
	Dice  [5]int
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

// PlayedAndBest returns a move and the best one. Values that differ by less than their
// error cannot say which move is better, so the move played then counts as the best.
func (v *Valuation) PlayedAndBest(move sim.Move) (played, best ValuedMove) {
	played = v.Of(move)
	if played.Loss <= v.ErrorBound {
		return played, played
	}
	return played, v.Moves[0]
}
