package docs

import (
	"fmt"
	"strings"
	"testing"

	"fivedice/cmd/internal/odds"
)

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
