package yacht

import (
	"fmt"
	"strings"

	"fivedice/internal/registry"
)

const (
	runNote       = "A run is faces in a row: 2, 3, 3, 4, 6 has a run of 3."
	commonestNote = "The commonest face is the one that most dice show, and the higher on a tie."
	leadNote      = "Your upper lead is the total of your filled upper boxes, less three of each of their faces: " +
		"with 8 in fours and 18 in sixes it is -4."
)

// Conditions implements registry.Explaining. None reads more than the dice, the open boxes and the upper
// total, so a habit under one keeps its exact figures. The search for cards tabulates them, so each must read
// just one of three things: the dice and the rerolls, the open boxes, or the upper boxes with their total.
func (s *Setup) Conditions() []registry.Condition {
	conditions := registry.ConditionsOf([]registry.Threshold{
		{
			Number: "boxes_left", Try: registry.Steps(2, s.rules.Boxes().Len(), 1),
			Under: "fewer than %d boxes are open", From: "%d or more boxes are open", Span: "%s boxes are open",
		},
		{
			Number: "rerolls", Try: registry.Steps(2, s.rules.Rolls-1, 1),
			Under: "fewer than %d rerolls are left", From: "you have %d or more rerolls left", Span: "you have %s rerolls left",
		},
		{
			Number: "alike", Try: registry.Steps(2, 5, 1),
			Under: "fewer than %d dice are alike", From: "%d or more dice are alike", Span: "%s dice are alike",
		},
		{
			Number: "run", Try: registry.Steps(3, 5, 1), Note: runNote,
			Under: "the dice have no run of %d", From: "the dice have a run of %d or more", Span: "the longest run has %s faces",
		},
		{
			Number: "commonest", Try: registry.Steps(2, 6, 1), Note: commonestNote,
			Under: "the commonest face is under %d", From: "the commonest face is %d or higher", Span: "the commonest face is %s",
		},
		{
			Number: "sum(dice)", Try: registry.Steps(12, 26, 2),
			Under: "the dice add up to under %d", From: "the dice add up to %d or more", Span: "the sum of the dice is %s",
		},
		leadAt(-6, -3, 3, 6),
		{
			Number: "upper", Try: []int{21, 42, 63}, Note: "The upper total is that of the boxes ones to sixes, without the bonus.",
			Under: "the upper total is under %d", From: "the upper total is %d or more", Span: "the upper total is %s",
		},
	})
	conditions = append(conditions,
		registry.Condition{When: "rerolls == 0", Phrase: "no reroll is left"},
		registry.Condition{When: "rerolls > 0", Phrase: "a reroll is left"})
	conditions = append(conditions, registry.ConditionsOf([]registry.Threshold{leadAt(0)})...)
	conditions = append(conditions,
		registry.Condition{When: "rerolls == 1", Phrase: "just one reroll is left"},
		registry.Condition{When: "alike == 2", Phrase: "you have a pair but no three alike"},
		registry.Condition{When: "alike == 3", Phrase: "exactly three dice are alike"},
		registry.Condition{When: "all(counts, # in [0, 2, 3])", Phrase: "you have three of one face and two of another"},
		registry.Condition{When: "count(counts, # >= 2) == 2", Phrase: "two faces each show twice or more"},
		registry.Condition{When: "count(counts, # >= 2) < 2", Phrase: "at most one face shows twice or more"},
		registry.Condition{When: "('small_straight' in open || 'large_straight' in open)", Phrase: "either straight box is open"})
	for _, box := range s.BoxNames() {
		phrase := "the " + strings.ReplaceAll(box, "_", " ") + " box"
		conditions = append(conditions,
			registry.Condition{When: fmt.Sprintf("'%s' in open", box), Phrase: phrase + " is open"},
			registry.Condition{When: fmt.Sprintf("'%s' not in open", box), Phrase: phrase + " is filled"})
	}
	return conditions
}

func leadAt(values ...int) registry.Threshold {
	return registry.Threshold{
		Number: "over_par", Try: values, Note: leadNote,
		Under: "your upper lead is under %d", From: "your upper lead is %d or more", Span: "your upper lead is %s",
	}
}
