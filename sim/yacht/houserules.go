package yacht

import (
	"errors"
	"fmt"
	"slices"

	"fivedice/internal/setting"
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
	// ExtraYachtPoints is what five alike earn once the yacht box holds its points, under any Joker.
	// It is for Yahtzee only.
	ExtraYachtPoints int
	// FullHousePoints is what a full house scores, or SumOfDice.
	FullHousePoints int
	// FiveAlikeFullHouse says whether five alike fit the full house. A joker that counts in full does anyway.
	FiveAlikeFullHouse bool
	// SmallStraightPoints and LargeStraightPoints are what the straights score.
	SmallStraightPoints, LargeStraightPoints int
	// InOrder leaves no choice of box, as in forced Yatzy. The order is Ones to Sixes, OnePair to
	// FourOfAKind, the small and the large straight, FullHouse, Choice and Yacht.
	InOrder bool

	preset *preset
	// statesNoExtra is true if a config has extra_yacht_points: 0 beside joker: none, which implies it.
	// HouseRules must list both, since saved results are matched by that list.
	statesNoExtra bool
}

// SumOfDice is the Rules.FullHousePoints under which a full house scores the sum of its dice.
const SumOfDice = -1

// rules returns a preset's own rules, without any house rule.
func (p *preset) rules() Rules {
	rules := p.defaults
	rules.BonusAt = 63
	rules.Rolls = 3
	rules.YachtPoints = 50
	rules.preset = p
	return rules
}

const (
	// maxUpper is the most that the upper boxes can hold.
	maxUpper  = 5 * (1 + 2 + 3 + 4 + 5 + 6)
	maxRolls  = 10
	maxPoints = 1000
	// maxBoxPoints is for the full house and the straights.
	maxBoxPoints = 100
	// maxExtraYachtPoints is low because a game can earn them twelve times. The memory of an exact
	// distribution grows with the range of the scores.
	maxExtraYachtPoints = 200

	inOrderKey    = "in_order"
	extraYachtKey = "extra_yacht_points"
	jokerKey      = "joker"
	jokerPreset   = "yahtzee"
	sumWord       = "sum"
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
	setting.NumberField(
		setting.Info{
			Key: extraYachtKey, Help: "what five alike earn once the yacht box holds its points",
			Low: 0, High: maxExtraYachtPoints, OnlyPreset: jokerPreset,
		},
		func(r *Rules) *int { return &r.ExtraYachtPoints }),
	{
		Info: setting.Info{
			Key: "full_house_points", Help: "what a full house scores", Kind: setting.Number, Low: 1, High: maxBoxPoints,
			Vocabulary: setting.Vocabulary{Noun: "word", Terms: []setting.Term{{Name: sumWord}}},
		},
		Get: fullHouseSetting,
		Set: setFullHouse,
	},
	setting.FlagField(
		setting.Info{Key: "five_alike_full_house", Help: "whether five alike fit the full house"},
		func(r *Rules) *bool { return &r.FiveAlikeFullHouse }),
	setting.NumberField(
		setting.Info{Key: "small_straight_points", Help: "what a small straight scores", Low: 1, High: maxBoxPoints},
		func(r *Rules) *int { return &r.SmallStraightPoints }),
	setting.NumberField(
		setting.Info{Key: "large_straight_points", Help: "what a large straight scores", Low: 1, High: maxBoxPoints},
		func(r *Rules) *int { return &r.LargeStraightPoints }),
	setting.FlagField(
		setting.Info{Key: inOrderKey, Help: "whether the boxes must be filled in order, as in forced Yatzy"},
		func(r *Rules) *bool { return &r.InOrder }),
}

func fullHouseSetting(r *Rules) setting.Value {
	if r.FullHousePoints == SumOfDice {
		return setting.Value{Words: []string{sumWord}}
	}
	return setting.Value{Number: r.FullHousePoints}
}

func setFullHouse(r *Rules, value setting.Value) {
	r.FullHousePoints = value.Number
	if len(value.Words) > 0 {
		r.FullHousePoints = SumOfDice
	}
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
	if r.ExtraYachtPoints != 0 && r.Name() != jokerPreset {
		cause := fmt.Errorf("only %s has %s, not %s", jokerPreset, extraYachtKey, r.Name())
		return &setting.Error{Key: extraYachtKey, Cause: cause}
	}
	return nil
}

// Apply sets house rules by their config keys, and checks the result. Under joker: none there are no
// extra yacht points, unless they are given too.
func (r *Rules) Apply(values map[string]setting.Value) error {
	if err := houseRules.Apply(r, values); err != nil {
		return err
	}
	if _, givesJoker := values[jokerKey]; givesJoker && r.Joker == NoJoker {
		extra, givesExtra := values[extraYachtKey]
		r.ExtraYachtPoints = extra.Number
		r.statesNoExtra = givesExtra && extra.Number == 0
	}
	return r.Check()
}

// HouseRules returns, by config key, what [Rules.Apply] needs to make these rules from their preset.
func (r *Rules) HouseRules() map[string]string {
	base := r.base().rules()
	if r.Joker == NoJoker && !r.statesNoExtra {
		base.ExtraYachtPoints = 0
	}
	return houseRules.Differences(r, &base)
}
