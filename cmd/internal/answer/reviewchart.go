package answer

import (
	"slices"

	"fivedice/cmd/internal/chart"
	"fivedice/internal/review"
)

// ReviewChart shows how luck and skill added up over a written game, turn by turn.
func ReviewChart(reviewed *review.Review) *chart.Chart {
	// Element i of each is the total after turn i.
	turns := chart.Numbers{0}
	luck := chart.Numbers{0}
	skill := chart.Numbers{0}
	throws := throwsOf(reviewed)
	for _, move := range throws {
		if move.Turn == len(turns) {
			turns = append(turns, float64(move.Turn))
			luck = append(luck, luck[move.Turn-1])
			skill = append(skill, skill[move.Turn-1])
		}
		luck[move.Turn] += move.Luck
		skill[move.Turn] -= move.Loss
	}
	var both chart.Numbers
	for i := range turns {
		both = append(both, luck[i]+skill[i])
	}

	c := &chart.Chart{
		File:  "review",
		Kind:  chart.Lines,
		Title: "Luck and skill",
		Caption: "Each line adds up, turn by turn, the changes to the final score that the best play expects. " +
			"Throws make the luck. Skill is what the moves lost against the best ones, so it never rises.",
		Source:     reviewHeading(reviewed),
		XLabel:     "Turn",
		MinXStep:   1,
		ValueLabel: "Points gained or lost",
		Zero:       true,
		Traces: []chart.Trace{
			{Name: "luck", Style: chart.Points, Owner: chart.NoOwner, Colour: 0, X: turns, Y: luck},
			{Name: "skill", Style: chart.Points, Owner: chart.NoOwner, Colour: 1, X: turns, Y: skill},
			{Name: "together", Style: chart.Exact, Owner: chart.NoOwner, X: turns, Y: both},
		},
	}
	if reviewed.Name != "" {
		c.Title += ": " + reviewed.Name
	}
	if reviewed.ChanceLoss != nil {
		c.Caption += " These are the best moves for the mean: one that plays to win may lose points, and be right."
	}
	if slices.ContainsFunc(throws, hasUnwrittenKeeps) {
		c.Caption += " " + unwrittenKeepsNote
	}
	if reviewed.Exact {
		return c
	}
	firstExact := slices.IndexFunc(throws, func(move review.Move) bool { return move.Exact })
	if firstExact < 0 {
		c.Caption += " All values are the expert's estimates."
		return c
	}
	c.Caption += " Before the dashed line, values are the expert's estimates."
	c.Marks = []chart.Mark{{X: float64(throws[firstExact].Turn), Label: "exact from here"}}
	return c
}
