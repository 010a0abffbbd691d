package yacht

import "testing"

func TestFiveAlikeFitTheFullHouseByHouseRule(t *testing.T) {
	t.Parallel()
	hand := handOf("44444")
	for preset, fitting := range map[string]int{"clubhouse": 20, "classic": 20, "yahtzee": 25, "yatzy": 20} {
		for fits, want := range map[bool]int{true: fitting, false: 0} {
			rules := must(Preset(preset))
			rules.FiveAlikeFullHouse = fits
			if got := rules.Points(rules.Boxes(), hand, FullHouse); got != want {
				t.Errorf("%s, %v: five fours score %d, not %d", preset, fits, got, want)
			}
			// Stored results are matched by their house rules, so a preset's own value must not be among them.
			isDefault := fits == (preset == "clubhouse")
			if listed := rules.HouseRules(); (len(listed) == 0) != isDefault {
				t.Errorf("%s, %v: the house rules are %v", preset, fits, listed)
			}
			if preset == "yahtzee" && rules.Points(BoxesOf(FullHouse), hand, FullHouse) != fitting {
				t.Errorf("%v: a joker is no full house", fits)
			}
		}
	}
}
