package report

import "fivedice/strategies"

// estimateDecimals is for values that the expert estimates. More would claim an accuracy that they lack.
const estimateDecimals = 1

// PrintAdvice shows a position's value and moves.
func PrintAdvice(t *Terminal, advice *strategies.Advice) {
	wording := catalogueOf(advice.Game).Wording
	meaning := wording.ValueMeaning
	decimals := wording.ValueDecimals
	if !advice.Exact {
		decimals = estimateDecimals
	}

	t.Title(Heading(advice.Game, advice.Rules, advice.HouseRules))
	value := formatFixed(advice.Value, decimals)
	switch {
	case !advice.Exact:
		t.Say("%s: about %s. This is the expert's estimate, not an exact value.", meaning, value)
	case advice.ErrorBound > 0:
		t.Say("%s: %s (exact to within %.2g).", meaning, value, advice.ErrorBound)
	default:
		t.Say("%s: %s (exact).", meaning, value)
	}

	t.Table(movesTable(advice, decimals), AllRows)
}

// PrintFirstEstimate shows an estimate that stands in while the answer is worked out.
func PrintFirstEstimate(t *Terminal, estimate *strategies.Advice) {
	t.Say("While the exact answer is worked out, the expert's estimate is about %s.",
		formatFixed(estimate.Value, estimateDecimals))
	t.Table(movesTable(estimate, estimateDecimals), AllRows)
	t.Line("")
}

func movesTable(advice *strategies.Advice, decimals int) *Table {
	moves := &Table{Header: []string{"Move", "Value", "Loss"}, WordColumns: 1}
	for _, move := range advice.Moves {
		moves.Add(move.Text, formatFixed(move.Value, decimals), formatFixed(move.Loss, decimals))
	}
	return moves
}
