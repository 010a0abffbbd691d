package express

import (
	"errors"
	"slices"

	"fivedice/internal/setting"
)

// Rules is a rule set. Start from [Preset], and change fields for house rules.
type Rules struct {
	// Points is what each mark past the fifth scores, for rows 2 to 12.
	Points [Rows]int
	// Penalty is what a row with 1 to 4 marks costs.
	Penalty int
	// Track is the number of marks on one fifth die that ends the game.
	Track int
	// MayStop lets a player stop after any move.
	MayStop bool

	preset string
}

// presetRules returns a preset's own rules, without any house rule.
func presetRules(name string) Rules {
	rules := Rules{
		Points:  [Rows]int{100, 70, 60, 50, 40, 30, 40, 50, 60, 70, 100},
		Penalty: 200,
		Track:   8,
		preset:  name,
	}
	if name == easy {
		rules.Penalty = 150
	}
	return rules
}

const (
	maxTrack  = 20
	maxPoints = 10_000
)

// houseRules has a row for each exported field of Rules.
var houseRules = setting.Fields[Rules]{
	setting.NumberedField(
		setting.Info{
			Key: "points", Help: "what each mark past the fifth scores, by row", Low: 0, High: maxPoints,
			Index: setting.Index{Noun: "row", First: 2, Last: 12, AsList: true, Mirrored: true},
		},
		func(r *Rules) []int { return r.Points[:] }),
	setting.NumberField(
		setting.Info{Key: "penalty", Help: "what a row with 1 to 4 marks costs", Low: 0, High: maxPoints},
		func(r *Rules) *int { return &r.Penalty }),
	setting.NumberField(
		setting.Info{Key: "track", Help: "the marks on one fifth die that end the game", Low: 1, High: maxTrack},
		func(r *Rules) *int { return &r.Track }),
	setting.FlagField(
		setting.Info{Key: "may_stop", Help: "whether a player may stop after any move"},
		func(r *Rules) *bool { return &r.MayStop }),
}

// HouseRuleFields returns the house rules that a config can set, with their ranges.
func HouseRuleFields() setting.Fields[Rules] { return slices.Clone(houseRules) }

// Check reports house rules that are out of range.
func (r *Rules) Check() error {
	if r.preset == "" {
		return errors.New("rules must start from a preset")
	}
	return houseRules.Check(r)
}

// HouseRules returns what differs from the preset, by config key.
func (r *Rules) HouseRules() map[string]string {
	base, _ := Preset(r.preset) // Without a preset, everything differs.
	return houseRules.Differences(r, &base)
}
