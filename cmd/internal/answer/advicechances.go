package answer

import (
	"fmt"
	"slices"
	"strings"

	"fivedice/strategies"
)

// tellChances adds advice whose values are the chances of a target or a win.
func (a *Answer) tellChances(advice *strategies.Advice, asked Asked) {
	subject := "Chance of winning"
	if asked.Target != nil {
		subject = fmt.Sprintf("Chance of a final score of at least %d", *asked.Target)
	}
	chance := formatChance(advice.Value, chanceDecimals(advice))
	// An error that cannot show in the decimals is not worth a mention.
	errorShows := 100*advice.ErrorBound >= smallestShown(exactAdviceDecimals)/2
	switch {
	case !advice.Exact && advice.Game == solvedGame:
		a.say("%s: about %s. This is an estimate, not an exact value. It assumes that you play any "+
			"later turns for the mean, so the best chance may be higher.", subject, chance)
	case !advice.Exact && advice.ErrorBound > 0:
		a.say("%s: about %s ± %s. This is an estimate, from games played out.",
			subject, chance, formatMargin(advice.ErrorBound))
	case !advice.Exact:
		a.say("%s: about %s. This is an estimate, not an exact value.", subject, chance)
	case errorShows:
		a.say("%s: %s (exact to within %.2g percentage points).", subject, chance, 100*advice.ErrorBound)
	default:
		a.say("%s: %s (exact).", subject, chance)
	}
	if len(asked.Opponents) > 0 {
		a.say("%s", winAssumptions(asked.Opponents))
	}
	if len(advice.Moves) == 0 {
		return
	}
	if len(advice.Moves) > 1 {
		a.say("%s", chanceAgainstMean(advice))
	}
	moves := chancesTable(advice)
	moves.Notes = []string{chancesLegend(advice)}
	a.Tables = []*Table{moves}
}

func winAssumptions(opponents []strategies.Start) string {
	const ties = "A tie splits the win."
	isPlaying := func(opponent strategies.Start) bool { return opponent.FinalScore == nil }
	switch {
	case !slices.ContainsFunc(opponents, isPlaying):
		return ties
	case len(opponents) == 1:
		return "The opponent is taken to play for its own mean, and not against you. " + ties
	}
	return "The opponents are taken to play for their own means, and not against you. " + ties
}

// chanceAgainstMean says whether playing for the mean would choose the same move, and what it costs if not.
func chanceAgainstMean(advice *strategies.Advice) string {
	forChance := advice.Moves[0]
	forMean := bestForTheMean(advice.Moves)
	worst := advice.Moves[len(advice.Moves)-1]
	switch {
	case forMean.Text == forChance.Text && worst.Loss == 0:
		return fmt.Sprintf("Every move has the same chance. The best for the mean is %q.", forChance.Text)
	case forMean.Text != forChance.Text && forMean.Loss < forMean.LossErrorBound:
		return fmt.Sprintf("The games cannot tell the chance of %q from that of %q, which is best for the mean.",
			forChance.Text, forMean.Text)
	case forMean.Text == forChance.Text && advice.Moves[1].Loss < advice.Moves[1].LossErrorBound:
		return fmt.Sprintf("%q is best for the mean. The games cannot tell its chance from that of %q.",
			forChance.Text, advice.Moves[1].Text)
	case forMean.Text == forChance.Text:
		return fmt.Sprintf("The chance and the mean agree: %q is best for both.", forChance.Text)
	}
	cost := formatDifference(*forChance.Mean, *forMean.Mean, meanDecimals(advice), advice.MeansEstimated)
	gain := formatDifference(100*forMean.Value, 100*forChance.Value, chanceDecimals(advice), !advice.Exact)
	return fmt.Sprintf("The chance and the mean disagree. The best move for the mean is %q. Playing %q instead "+
		"costs %s points of the mean and gains %s percentage points of chance.", forMean.Text, forChance.Text, cost, gain)
}

// bestForTheMean returns the move with the highest mean. Of several, it returns the one with the best chance.
func bestForTheMean(moves []strategies.AdvisedMove) strategies.AdvisedMove {
	const rounding = 1e-9
	best := moves[0]
	for _, move := range moves {
		if *move.Mean > *best.Mean+rounding {
			best = move
		}
	}
	return best
}

// formatDifference writes by how much one number passes another, and never rounds that to nothing.
func formatDifference(low, high float64, decimals int, isEstimate bool) string {
	text := formatFixed(high-low, decimals)
	if readsAsZero(text) {
		text = "under " + formatFixed(smallestShown(decimals), decimals)
	} else if isEstimate {
		text = "about " + text
	}
	return text
}

func chancesTable(advice *strategies.Advice) *Table {
	moves := &Table{Header: []string{"Move", "Chance", "Loss", "Mean"}, WordColumns: 1}
	if hasSDs(advice) {
		moves.Header = append(moves.Header, "SD")
	}
	decimals := chanceDecimals(advice)
	margin := func(bound float64) string {
		if !hasMargins(advice) {
			return ""
		}
		if bound == 0 {
			return strings.Repeat(" ", len([]rune(" ± 0.0"))) // This keeps the figures in line.
		}
		return " ± " + formatMargin(bound)
	}
	for _, move := range advice.Moves {
		cells := []string{
			move.Text,
			formatChance(move.Value, decimals) + margin(move.ErrorBound),
			formatFixed(100*move.Loss, decimals) + margin(move.LossErrorBound),
			formatOptional(move.Mean, meanDecimals(advice)),
		}
		if hasSDs(advice) {
			cells = append(cells, formatOptional(move.SD, exactAdviceDecimals))
		}
		moves.Add(cells...)
	}
	return moves
}

// hasMargins reports whether games were played out for any of the moves.
func hasMargins(advice *strategies.Advice) bool {
	return slices.ContainsFunc(advice.Moves, func(move strategies.AdvisedMove) bool { return move.ErrorBound > 0 })
}

// formatMargin writes the margin of a chance in percentage points, and never rounds it to nothing.
func formatMargin(margin float64) string {
	return formatFixed(max(100*margin, smallestShown(estimateDecimals)), estimateDecimals)
}

func chancesLegend(advice *strategies.Advice) string {
	const playedOn = " if you make the move and then play for the mean."
	loss := "Loss is in percentage points. "
	if hasMargins(advice) {
		loss = "Loss is in percentage points, and ± is a 95% interval. "
	}
	switch {
	case hasSDs(advice):
		return loss + "Mean and SD are exact, and are those of your final score" + playedOn
	case advice.MeansEstimated:
		return loss + "Mean is the expert's estimate of your final score" + playedOn
	}
	return loss + "Mean is your expected final score, solved exactly," + playedOn
}

func chanceDecimals(advice *strategies.Advice) int {
	if advice.Exact {
		return exactAdviceDecimals
	}
	return estimateDecimals
}

func meanDecimals(advice *strategies.Advice) int {
	if advice.MeansEstimated {
		return estimateDecimals
	}
	return exactAdviceDecimals
}
