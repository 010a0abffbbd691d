package yacht

import (
	"errors"
	"fmt"
	"slices"

	"fivedice/sim/setting"
)

// Rules is a rule set. Start from [Preset], and change fields for house rules.
// Any other Rules have no boxes, and fail Check.
type Rules struct {
	// Bonus is paid when the upper total reaches BonusAt.
	Bonus, BonusAt int
	// Rolls counts the first roll of a round and its rerolls.
	Rolls int
	// YachtPoints is what five alike score in the yacht box.
	YachtPoints int
	// Joker can be changed for Yahtzee only.
	Joker Joker

	preset *preset
}

// rules returns a preset's own rules, without any house rule.
func (p *preset) rules() Rules {
	return Rules{Bonus: p.bonus, BonusAt: 63, Rolls: 3, YachtPoints: 50, Joker: p.joker, preset: p}
}

const (
	// maxUpper is the most that the upper boxes can hold.
	maxUpper  = 5 * (1 + 2 + 3 + 4 + 5 + 6)
	maxRolls  = 10
	maxPoints = 1000

	jokerKey    = "joker"
	jokerPreset = "yahtzee"
)

// houseRules has a row for each exported field of Rules.
var houseRules = setting.Fields[Rules]{
	setting.NumberField(
		setting.Info{Key: "bonus", Help: "what the upper bonus pays", Low: 0, High: maxPoints},
		func(r *Rules) *int { return &r.Bonus }),
	setting.NumberField(
		setting.Info{Key: "bonus_at", Help: "the upper total that earns the bonus", Low: 1, High: maxUpper},
		func(r *Rules) *int { return &r.BonusAt }),
	setting.NumberField(
		setting.Info{Key: "rolls", Help: "the rolls of a turn, the first included", Low: 1, High: maxRolls},
		func(r *Rules) *int { return &r.Rolls }),
	setting.NumberField(
		setting.Info{Key: "yacht_points", Help: "what five alike score in the yacht box", Low: 1, High: maxPoints},
		func(r *Rules) *int { return &r.YachtPoints }),
	{
		Info: setting.Info{
			Key:        jokerKey,
			Help:       "how five alike count once the yacht box is filled",
			Kind:       setting.Word,
			OnlyPreset: jokerPreset,
			Vocabulary: setting.Vocabulary{
				Noun:  "joker",
				Terms: []setting.Term{{Name: string(ForcedJoker)}, {Name: string(FreeJoker)}, {Name: string(NoJoker)}},
			},
		},
		Get: func(r *Rules) setting.Value { return setting.Value{Words: []string{string(r.Joker)}} },
		Set: func(r *Rules, value setting.Value) { r.Joker = Joker(value.Words[0]) },
	},
}

// HouseRuleFields returns the house rules that a config can set, with their ranges.
func HouseRuleFields() setting.Fields[Rules] { return slices.Clone(houseRules) }

// Check reports house rules that are out of range.
func (r *Rules) Check() error {
	if r.preset == nil {
		return errors.New("rules must start from a preset")
	}
	if err := houseRules.Check(r); err != nil {
		return err
	}
	if r.Joker != NoJoker && r.Name() != jokerPreset {
		return &setting.Error{Key: jokerKey, Cause: fmt.Errorf("only %s has a joker, not %s", jokerPreset, r.Name())}
	}
	return nil
}

// HouseRules returns what differs from the preset, by config key.
func (r *Rules) HouseRules() map[string]string {
	base := r.base().rules()
	return houseRules.Differences(r, &base)
}
