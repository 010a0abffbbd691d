package report

import "fivedice/strategies"

const (
	// estimateDecimals is for estimates, in points or in per cent. More would claim an accuracy that they lack.
	estimateDecimals = 1
	// exactAdviceDecimals is for exact chances, in per cent, and for the exact mean and SD beside a move's value.
	exactAdviceDecimals = 2
)

// Asked is what a piece of advice answers.
type Asked struct {
	strategies.Question
	// ScoreSoFar is set if the question gave a score which the values in points leave out.
	ScoreSoFar *int
}

// PrintAdvice shows a position's value and moves.
func PrintAdvice(t *Terminal, advice *strategies.Advice, asked Asked) {
	t.Title(Heading(advice.Game, advice.Rules, advice.HouseRules))
	if advice.Objective != strategies.ObjectiveMean {
		printChances(t, advice, asked)
		return
	}

	wording := catalogueOf(advice.Game).Wording
	meaning := wording.ValueMeaning
	decimals := wording.ValueDecimals
	if !advice.Exact {
		decimals = estimateDecimals
	}
	value := formatFixed(advice.Value, decimals)
	switch {
	case !advice.Exact:
		t.Say("%s: about %s. This is the expert's estimate, not an exact value.", meaning, value)
	case advice.ErrorBound > 0:
		t.Say("%s: %s (exact to within %.2g).", meaning, value, advice.ErrorBound)
	default:
		t.Say("%s: %s (exact).", meaning, value)
	}
	if asked.ScoreSoFar != nil {
		final := formatFixed(float64(*asked.ScoreSoFar)+advice.Value, decimals)
		t.Say("With the %d so far, the expected final score is %s.", *asked.ScoreSoFar, final)
	}

	moves := movesTable(advice, decimals)
	if hasSDs(advice) {
		moves.Notes = []string{"SD is the standard deviation of the final score."}
	}
	t.Table(moves, AllRows)
}

// PrintFirstEstimate shows an estimate that stands in while the answer is worked out.
func PrintFirstEstimate(t *Terminal, estimate *strategies.Advice) {
	if estimate.Objective == strategies.ObjectiveMean {
		t.Say("While the exact answer is worked out, the expert's estimate is about %s.",
			formatFixed(estimate.Value, estimateDecimals))
		t.Table(movesTable(estimate, estimateDecimals), AllRows)
	} else {
		t.Say("While the answer is worked out, a first estimate of the chance is %s.",
			formatChance(estimate.Value, estimateDecimals))
		t.Table(chancesTable(estimate), AllRows)
	}
	t.Line("")
}

func movesTable(advice *strategies.Advice, decimals int) *Table {
	moves := &Table{Header: []string{"Move", "Value", "Loss"}, WordColumns: 1}
	if hasSDs(advice) {
		moves.Header = append(moves.Header, "SD")
	}
	for _, move := range advice.Moves {
		cells := []string{move.Text, formatFixed(move.Value, decimals), formatFixed(move.Loss, decimals)}
		if hasSDs(advice) {
			cells = append(cells, formatOptional(move.SD, exactAdviceDecimals))
		}
		moves.Add(cells...)
	}
	return moves
}

// hasSDs and hasMeans report whether the moves have that figure. Either all of them do, or none.
func hasSDs(advice *strategies.Advice) bool {
	return len(advice.Moves) > 0 && advice.Moves[0].SD != nil
}

func hasMeans(advice *strategies.Advice) bool {
	return len(advice.Moves) > 0 && advice.Moves[0].Mean != nil
}
