package expert

import (
	"bytes"
	"encoding/json"
	"fmt"

	"fivedice/sim/express"
)

// Format 1 has keys for four house rules. Any other exported field of express.Rules that differs
// from the preset goes under other_rules, so a new house rule needs no change here. Such a file
// is format 2, because a reader of format 1 would overlook the rule and take the model for
// another game's.
const (
	baseFormat       = 1
	otherRulesFormat = 2
	newestFormat     = otherRulesFormat
)

// header is the line of JSON in a model file. It says what the model was trained for, and how.
type header struct {
	Format  int               `json:"format"`
	Preset  string            `json:"rules"`
	Points  [express.Rows]int `json:"points"`
	Penalty int               `json:"penalty"`
	Track   int               `json:"track"`
	MayStop bool              `json:"may_stop"`
	// OtherRules holds the house rules that have no key above, by their fields' names in Go.
	OtherRules map[string]json.RawMessage `json:"other_rules,omitempty"`
	Objective  Objective                  `json:"objective"`
	Training   Training                   `json:"training"`
}

func newHeader(rules express.Rules, objective Objective, training Training) header {
	h := header{
		Format:    baseFormat,
		Preset:    rules.Name(),
		Points:    rules.Points,
		Penalty:   rules.Penalty,
		Track:     rules.Track,
		MayStop:   rules.MayStop,
		Objective: objective,
		Training:  training,
	}
	h.addOtherRules(rules)
	return h
}

// addOtherRules records every field of rules that the header would not give back so far.
func (h *header) addOtherRules(rules express.Rules) {
	recorded, _ := h.rules() // If that fails, every field differs.
	recordedFields := jsonFields(recorded)
	h.OtherRules = map[string]json.RawMessage{}
	for name, value := range jsonFields(rules) {
		if !bytes.Equal(value, recordedFields[name]) {
			h.OtherRules[name] = value
			h.Format = otherRulesFormat
		}
	}
}

func jsonFields(rules express.Rules) (fields map[string]json.RawMessage) {
	// Rules are plain data, so neither step can fail.
	data, _ := json.Marshal(rules)
	_ = json.Unmarshal(data, &fields)
	return fields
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

	others, err := json.Marshal(h.OtherRules)
	if err != nil {
		return express.Rules{}, err
	}
	decoder := json.NewDecoder(bytes.NewReader(others))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&rules); err != nil {
		return express.Rules{}, fmt.Errorf("it has a house rule that this fivedice cannot read (%w); "+
			"use a newer fivedice", err)
	}
	return rules, nil
}
