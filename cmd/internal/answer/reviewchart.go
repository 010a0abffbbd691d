package answer

import (
	"slices"

	"fivedice/cmd/internal/chart"
	"fivedice/internal/review"
)

// ReviewChart shows how luck and skill added up over a written game, turn by turn.
func ReviewChart(reviewed *review.Review) *chart.Chart {
	// Each has the totals before the first written turn, and then after each.
	turns := chart.Numbers{0}
	luck := chart.Numbers{0}
	skill := chart.Numbers{0}
	throws := throwsOf(reviewed)
	if len(throws) > 0 {
		turns[0] = float64(throws[0].Turn - 1)
	}
	for _, move := range throws {
		if last := len(turns) - 1; float64(move.Turn) > turns[last] {
			turns = append(turns, float64(move.Turn))
			luck = append(luck, luck[last])
			skill = append(skill, skill[last])
		}
		luck[len(luck)-1] += move.Luck
		skill[len(skill)-1] -= move.Loss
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
