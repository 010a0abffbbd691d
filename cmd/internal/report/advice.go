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
		t.Say("%s: about %s. This is the expert's estimate: the end is too far off to solve exactly.",
			meaning, value)
	case advice.ErrorBound > 0:
		t.Say("%s: %s (exact to within %.2g).", meaning, value, advice.ErrorBound)
	default:
		t.Say("%s: %s (exact).", meaning, value)
	}

	moves := &Table{Header: []string{"Move", "Value", "Loss"}, WordColumns: 1}
	for _, move := range advice.Moves {
		moves.Add(move.Text, formatFixed(move.Value, decimals), formatFixed(move.Loss, decimals))
	}
	t.Table(moves, AllRows)
}
