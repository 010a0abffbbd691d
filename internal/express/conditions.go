package express

import (
	"fmt"

	"fivedice/internal/registry"
	"fivedice/sim/express"
)

// Conditions implements registry.Explaining.
func (s *Setup) Conditions() []registry.Condition {
	const span = "your fifth dice have %s marks in all"
	marks := s.rules.MarksLeft(new(express.Sheet))
	var conditions []registry.Condition
	// A person sees the marks that are made, and not those that are left.
	for left := 2; left <= marks; left++ {
		made := marks - left + 1
		conditions = append(conditions,
			registry.Condition{
				When: fmt.Sprintf("marks_left < %d", left), Phrase: fmt.Sprintf("your fifth dice have %d or more marks in all", made),
				Span: span, Bound: made,
			},
			registry.Condition{
				When: fmt.Sprintf("marks_left >= %d", left), Phrase: fmt.Sprintf("your fifth dice have under %d marks in all", made),
				Span: span, Bound: made - 1, IsCeiling: true,
			})
	}
	if marks >= 2 {
		conditions[len(conditions)-1].Phrase = "it is the first throw"
	}
	conditions = append(conditions, registry.ConditionsOf([]registry.Threshold{
		{
			Number: "max(fifths)", Try: registry.Steps(2, s.rules.Track-1, 1),
			Under: "no fifth die has %d marks yet", From: "a fifth die has %d marks or more", Span: "your fullest fifth die has %s marks",
		},
		{
			Number: "rows_used", Try: registry.Steps(3, 9, 1),
			Under: "fewer than %d rows have a mark", From: "%d or more rows have a mark", Span: "%s rows have a mark",
		},
		{
			Number: "penalties", Try: registry.Steps(2, 6, 1),
			Under: "fewer than %d rows have a penalty", From: "%d or more rows have a penalty", Span: "%s rows have a penalty",
		},
		{
			Number: "score", Try: registry.Steps(-800, 1000, 200),
			Under: "the score is under %d", From: "the score is %d or more", Span: "the score is %s",
		},
		{
			Number: "max(rows)", Try: registry.Steps(4, express.FullRow, 2),
			Under: "no row has %d marks yet", From: "a row has %d marks or more", Span: "your fullest row has %s marks",
		},
		{
			Number: "len(in_use)", Try: registry.Steps(2, express.FifthFaces, 1),
			Under: "fewer than %d faces are fifth dice", From: "%d or more faces are fifth dice", Span: "%s faces are fifth dice",
		},
	})...)
	conditions = append(conditions,
		registry.Condition{When: "penalties == 0", Phrase: "no row has a penalty"},
		registry.Condition{When: "penalties > 0", Phrase: "a row has a penalty"},
		registry.Condition{When: "free", Phrase: "the throw is free"},
		registry.Condition{When: "!free", Phrase: "the throw is not free"})
	for sum := lowestSum; sum < rowsBySum; sum++ {
		conditions = append(conditions,
			registry.Condition{When: fmt.Sprintf("rows[%d] > 0", sum), Phrase: fmt.Sprintf("row %d has a mark", sum)},
			registry.Condition{When: fmt.Sprintf("rows[%d] == 0", sum), Phrase: fmt.Sprintf("row %d is empty", sum)})
	}
	return conditions
}
