package strategies

import (
	"encoding/json"

	"fivedice/internal/registry"
)

// AdvisedMove is a move, its value, and what it loses against the best. It comes from
// [Builder.Advise] or from JSON, and has the fields of both games. The other game's are zero.
//
// Besides the fields below it has Keep []int: the dice that a reroll in Yacht keeps, or nil.
// An AdvisedMove from anywhere else, such as the zero value, has no Keep, and to use it there panics.
type AdvisedMove struct {
	// Text is the move in words.
	Text string
	// Keep is behind a pointer, since a slice field would keep an AdvisedMove from being compared with ==.
	*keptDice
	// Box is the Yacht box that the move fills, and Points what it writes there. A reroll has neither.
	Box    string
	Points *int
	// Fifth is the face that an Express move marks as fifth die; nil on a free throw.
	Fifth *int
	// Sums are the rows that it marks, the lower first.
	Sums [2]int
	// Stop is true if the player then stops, under the house rule may_stop.
	Stop bool
	// Value is what the position is worth after the move, by the advice's objective.
	Value float64
	// Loss is the best move's value less this one's.
	Loss float64
	// ErrorBound and LossErrorBound are 0 unless games were played out for the move. They are then half
	// the width of the 95% intervals of Value and of Loss.
	ErrorBound, LossErrorBound float64
	// Mean is the expected final score of a player that makes the move, and then plays for the mean. It
	// includes the points so far, in both games. It is nil if the objective is the mean itself, or if
	// there is no model to estimate it with.
	Mean *float64
	// SD is the standard deviation of that same final score, under every objective. It is nil in Express.
	SD *float64
}

type keptDice struct{ Keep []int }

func newAdvisedMove(move registry.MoveDescription) AdvisedMove {
	return AdvisedMove{
		Text:     move.Text,
		keptDice: &keptDice{Keep: move.Keep},
		Box:      move.Box,
		Points:   move.Points,
		Fifth:    move.Fifth,
		Sums:     move.Sums,
		Stop:     move.Stop,
	}
}

// advisedMoveJSON is the JSON of an AdvisedMove. It has only the keys of the move's own game.
type advisedMoveJSON struct {
	Text   string `json:"text"`
	Keep   []int  `json:"keep,omitzero"`
	Box    string `json:"box,omitempty"`
	Points *int   `json:"points,omitempty"`
	// Fifth has three states: absent in Yacht, null on a free throw, or a face.
	Fifth          **int    `json:"fifth,omitempty"`
	Sums           [2]int   `json:"sums,omitzero"`
	Stop           bool     `json:"stop,omitempty"`
	Value          float64  `json:"value"`
	Loss           float64  `json:"loss"`
	ErrorBound     float64  `json:"error_bound,omitempty"`
	LossErrorBound float64  `json:"loss_error_bound,omitempty"`
	Mean           *float64 `json:"mean,omitempty"`
	SD             *float64 `json:"sd,omitempty"`
}

// MarshalJSON implements json.Marshaler.
func (m AdvisedMove) MarshalJSON() ([]byte, error) {
	out := advisedMoveJSON{
		Text:           m.Text,
		Box:            m.Box,
		Points:         m.Points,
		Sums:           m.Sums,
		Stop:           m.Stop,
		Value:          m.Value,
		Loss:           m.Loss,
		ErrorBound:     m.ErrorBound,
		LossErrorBound: m.LossErrorBound,
		Mean:           m.Mean,
		SD:             m.SD,
	}
	if m.keptDice != nil {
		out.Keep = m.Keep
	}
	if m.Sums != [2]int{} {
		out.Fifth = &m.Fifth
	}
	return json.Marshal(out)
}

// UnmarshalJSON implements json.Unmarshaler.
func (m *AdvisedMove) UnmarshalJSON(data []byte) error {
	var in advisedMoveJSON
	if err := json.Unmarshal(data, &in); err != nil {
		return err
	}
	*m = AdvisedMove{
		Text:           in.Text,
		keptDice:       &keptDice{Keep: in.Keep},
		Box:            in.Box,
		Points:         in.Points,
		Sums:           in.Sums,
		Stop:           in.Stop,
		Value:          in.Value,
		Loss:           in.Loss,
		ErrorBound:     in.ErrorBound,
		LossErrorBound: in.LossErrorBound,
		Mean:           in.Mean,
		SD:             in.SD,
	}
	if in.Fifth != nil {
		m.Fifth = *in.Fifth
	}
	return nil
}
