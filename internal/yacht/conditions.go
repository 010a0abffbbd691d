package yacht

import (
	"fmt"

	"fivedice/internal/registry"
)

// Conditions implements registry.Explaining. None reads more than the dice, the open boxes and the upper
// total, so a habit under one keeps its exact figures. The search for cards tabulates them, so each must read
// just one of three things: the dice and the rerolls, the open boxes, or the upper boxes with their total.
func (s *Setup) Conditions() []registry.Condition {
	conditions := registry.ConditionsOf([]registry.Threshold{
		{
			Number: "boxes_left", Try: registry.Steps(2, s.rules.Boxes().Len(), 1),
			Under: "fewer than %d boxes are open", From: "%d or more boxes are open",
		},
		{
			Number: "rerolls", Try: registry.Steps(2, s.rules.Rolls-1, 1),
			Under: "fewer than %d rerolls are left", From: "%d or more rerolls are left",
		},
		{
			Number: "alike", Try: registry.Steps(2, 5, 1),
			Under: "no %d dice are alike", From: "%d or more dice are alike",
		},
		{
			Number: "run", Try: registry.Steps(3, 5, 1),
			Under: "the dice have no run of %d", From: "the dice have a run of %d",
		},
		{
			Number: "commonest", Try: registry.Steps(2, 6, 1),
			Under: "the commonest face is under %d", From: "the commonest face is %d or higher",
		},
		{
			Number: "sum(dice)", Try: registry.Steps(12, 26, 2),
			Under: "the dice add up to under %d", From: "the dice add up to %d or more",
		},
		{
			Number: "over_par", Try: []int{-6, -3, 3, 6},
			Under: "the upper boxes stand under %+d against par", From: "the upper boxes stand at %+d or better against par",
		},
		{
			Number: "upper", Try: []int{21, 42, 63},
			Under: "the upper total is under %d", From: "the upper total is %d or more",
		},
	})
	conditions = append(conditions,
		registry.Condition{When: "rerolls == 0", Phrase: "no reroll is left"},
		registry.Condition{When: "rerolls > 0", Phrase: "a reroll is left"},
		registry.Condition{When: "over_par < 0", Phrase: "the upper boxes are behind par"},
		registry.Condition{When: "over_par >= 0", Phrase: "the upper boxes are not behind par"},
		registry.Condition{When: "rerolls == 1", Phrase: "just one reroll is left"},
		registry.Condition{When: "alike == 2", Phrase: "the most dice alike are two"},
		registry.Condition{When: "alike == 3", Phrase: "just three dice are alike"},
		registry.Condition{When: "all(counts, # in [0, 2, 3])", Phrase: "the dice are a full house"},
		registry.Condition{When: "count(counts, # >= 2) == 2", Phrase: "two faces each show twice or more"},
		registry.Condition{When: "count(counts, # >= 2) < 2", Phrase: "at most one face shows twice or more"},
		registry.Condition{When: "('small_straight' in open || 'large_straight' in open)", Phrase: "a box for a straight is open"})
	for _, box := range s.BoxNames() {
		conditions = append(conditions,
			registry.Condition{When: fmt.Sprintf("'%s' in open", box), Phrase: "the box " + box + " is open"},
			registry.Condition{When: fmt.Sprintf("'%s' not in open", box), Phrase: "the box " + box + " is filled"})
	}
	return conditions
}
