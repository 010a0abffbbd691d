package expert

import (
	"fivedice/internal/express/expert/neural"
	"fivedice/sim/express"
)

// header is the line of JSON in a model file. It says what the model was trained for, and how.
// A new house rule needs a key here and a new format, since older readers would overlook it.
type header struct {
	Format    int               `json:"format"`
	Preset    string            `json:"rules"`
	Points    [express.Rows]int `json:"points"`
	Penalty   int               `json:"penalty"`
	Track     int               `json:"track"`
	MayStop   bool              `json:"may_stop"`
	Objective Objective         `json:"objective"`
	Training  Training          `json:"training"`
}

func newHeader(rules express.Rules, objective Objective, training Training) header {
	return header{
		Format:    neural.Format,
		Preset:    rules.Name(),
		Points:    rules.Points,
		Penalty:   rules.Penalty,
		Track:     rules.Track,
		MayStop:   rules.MayStop,
		Objective: objective,
		Training:  training,
	}
}

// rules returns the rules that the header describes. It does not check their ranges.
func (h *header) rules() (express.Rules, error) {
	rules, err := express.Preset(h.Preset)
	if err != nil {
		return express.Rules{}, err
	}
	rules.Points = h.Points
	rules.Penalty = h.Penalty
	rules.Track = h.Track
	rules.MayStop = h.MayStop
	return rules, nil
}
