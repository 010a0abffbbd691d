package docs

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"fivedice/cmd/internal/odds"
)

func likeliestPairs(t *testing.T) string {
	t.Helper()
	const faces = 6
	pairs := must(odds.NewFifthDie(t.Context(), odds.Simulation{})).Pairs
	table := newMarkdownTable("Fifth die", "Likeliest pair", "Chance, given that the face shows")
	for pairsOfFace := range slices.Chunk(pairs, len(pairs)/faces) {
		highest := 0.0
		for _, pair := range pairsOfFace {
			highest = max(highest, pair.Probability)
		}
		var likeliest []string
		for _, pair := range pairsOfFace {
			if pair.Probability == highest {
				likeliest = append(likeliest, fmt.Sprintf("%d and %d", pair.Low, pair.High))
			}
		}
		table.addRow(strconv.Itoa(pairsOfFace[0].Fifth), strings.Join(likeliest, ", or "), percent(highest, 3))
	}
	return table.String()
}

func diceSums(t *testing.T) string {
	t.Helper()
	const text = "One die has a mean of %v and a variance of %.0f/12. Three dice make the sums from 3 to 10 in\n" +
		"%s ways.\n"
	const throwsOfThreeDice, sumsFrom3To10 = 6 * 6 * 6, 8
	oneDie := must(odds.Sum(t.Context(), 1, 6, odds.Simulation{}))
	threeDice := must(odds.Sum(t.Context(), 3, 6, odds.Simulation{}))
	var ways []string
	for _, row := range threeDice.Exact[:sumsFrom3To10] {
		ways = append(ways, fixed(throwsOfThreeDice*row[1], 0))
	}
	twelfths := *oneDie.Variance * 12
	return fmt.Sprintf(text, *oneDie.Mean, twelfths, strings.Join(ways, ", "))
}

func landingChances(t *testing.T) string {
	t.Helper()
	const text = "With a two-sided die the chances are %.3f, %.3f and %.3f, and tend to %.3f. " +
		"With six sides they peak\nat square 6, with %.3f, and settle at %.3f.\n"
	const squares = 21
	coin := must(odds.Landing(t.Context(), 1, 2, squares, odds.Simulation{}))
	die := must(odds.Landing(t.Context(), 1, 6, squares, odds.Simulation{}))
	chance := func(d *odds.Distribution, square int) float64 { return d.Exact[square-1][1] }
	return fmt.Sprintf(text, chance(coin, 1), chance(coin, 2), chance(coin, 3), *coin.Limit,
		chance(die, 6), *die.Limit)
}
