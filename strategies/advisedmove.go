package strategies

import (
	"encoding/json"

	"fivedice/internal/registry"
)

// AdvisedMove is a move and what it is worth. Its fields are the keys that docs/advice.md lists: Text, Keep,
// Box, Points, Fifth, Sums and Stop, and Value, Loss, ErrorBound, LossErrorBound, Mean and SD.
type AdvisedMove struct {
	registry.Action
	registry.MoveValue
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
