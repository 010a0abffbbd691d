package strategies

import (
	"encoding/json"

	"fivedice/internal/registry"
)

// AdvisedMove is a move, its value, and what it loses against the best. It comes from
// [Builder.Advise] or from JSON, and has the fields of both games. The other game's are zero.
type AdvisedMove struct {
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
	// Value is what the position is worth after the move, by the advice's objective.
	Value float64 `json:"value"`
	// Loss is the best move's value less this one's.
	Loss float64 `json:"loss"`
	// ErrorBound and LossErrorBound are 0 unless games were played out for the move. They are then half
	// the width of the 95% intervals of Value and of Loss.
	ErrorBound     float64 `json:"error_bound,omitempty"`
	LossErrorBound float64 `json:"loss_error_bound,omitempty"`
	// Mean is the expected final score of a player that makes the move, and then plays for the mean. It
	// includes the points so far, in both games. It is nil if the objective is the mean itself, or if
	// there is no model to estimate it with.
	Mean *float64 `json:"mean,omitempty"`
	// SD is the standard deviation of that same final score, under every objective. It is nil in Express.
	SD *float64 `json:"sd,omitempty"`
}

func newAdvisedMove(move registry.MoveDescription) AdvisedMove {
	return AdvisedMove{
		Text:   move.Text,
		Keep:   move.Keep,
		Box:    move.Box,
		Points: move.Points,
		Fifth:  move.Fifth,
		Sums:   move.Sums,
		Stop:   move.Stop,
	}
}

// MarshalJSON writes null for the fifth die of a free throw. A move in Yacht has no such key.
func (m AdvisedMove) MarshalJSON() ([]byte, error) {
	type withoutMethods AdvisedMove
	isFreeThrow := m.Sums != [2]int{} && m.Fifth == nil
	if !isFreeThrow {
		return json.Marshal(withoutMethods(m))
	}
	// The text is repeated so that the keys keep their order.
	return json.Marshal(struct {
		Text  string `json:"text"`
		Fifth *int   `json:"fifth"`
		withoutMethods
	}{Text: m.Text, withoutMethods: withoutMethods(m)})
}
