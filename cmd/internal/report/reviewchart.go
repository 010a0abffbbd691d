package report

import (
	"fmt"
	"math"
	"slices"

	"fivedice/cmd/internal/chart"
	"fivedice/strategies"
)

// ReviewChart shows how luck and skill added up over a written game, turn by turn.
func ReviewChart(review *strategies.Review) *chart.Chart {
	// Element i of each is the total after turn i.
	turns := chart.Numbers{0}
	luck := chart.Numbers{0}
	skill := chart.Numbers{0}
	throws := throwsOf(review)
	for _, move := range throws {
		if move.Turn == len(turns) {
			turns = append(turns, float64(move.Turn))
			luck = append(luck, luck[move.Turn-1])
			skill = append(skill, skill[move.Turn-1])
		}
		luck[move.Turn] += move.Luck
		skill[move.Turn] -= move.Loss
	}
	// An axis of fewer turns would get ticks between them.
	const fewestTurnsShown = 5
	for len(turns) <= fewestTurnsShown {
		turns = append(turns, float64(len(turns)))
		luck = append(luck, math.NaN())
		skill = append(skill, math.NaN())
	}
	var both chart.Numbers
	for i := range turns {
		both = append(both, luck[i]+skill[i])
	}

	c := &chart.Chart{
		File:  "review",
		Kind:  chart.Lines,
		Title: luckAndSkillSum(review),
		Caption: "Each line adds up, turn by turn, the changes to the final score that the best play expects. " +
			"Throws make the luck. Skill is what the moves lost against the best ones, so it never rises.",
		Source:     reviewHeading(review),
		XLabel:     "Turn",
		ValueLabel: "Points gained or lost",
		Zero:       true,
		Traces: []chart.Trace{
			{Name: "luck", Style: chart.Points, Owner: chart.NoOwner, Colour: 0, X: turns, Y: luck},
			{Name: "skill", Style: chart.Points, Owner: chart.NoOwner, Colour: 1, X: turns, Y: skill},
			{Name: "together", Style: chart.Exact, Owner: chart.NoOwner, X: turns, Y: both},
		},
	}
	if review.Exact {
		return c
	}
	firstExact := slices.IndexFunc(throws, func(move strategies.ReviewedMove) bool { return move.Exact })
	if firstExact < 0 {
		c.Caption += " All values are the expert's estimates."
		return c
	}
	c.Caption += " Before the dashed line, values are the expert's estimates."
	c.Marks = []chart.Mark{{X: float64(throws[firstExact].Turn), Label: "exact from here"}}
	return c
}

// luckAndSkillSum writes a review's totals as a sum.
func luckAndSkillSum(review *strategies.Review) string {
	points := func(x float64) string { return formatFixed(math.Abs(x), reviewDecimals) }
	outcome := fmt.Sprintf("A score of %d", review.Score)
	if !review.Finished {
		outcome = "On course for " + formatFixed(review.Value, reviewDecimals)
	}
	luck := "+ " + points(review.Luck) + " of good luck"
	if review.Luck < 0 {
		luck = "- " + points(review.Luck) + " of bad luck"
	}
	about := ""
	if !review.Exact {
		about = "about "
	}
	return fmt.Sprintf("%s: %s%s expected %s - %s lost to mistakes",
		outcome, about, formatFixed(review.Expected, reviewDecimals), luck, points(review.Loss))
}
