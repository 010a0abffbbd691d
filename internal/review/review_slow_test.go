//go:build slow

package review_test

import (
	"testing"

	"fivedice/internal/games"
)

func TestOptimalReviewsWithNoLossUnderEveryPresetOfYacht(t *testing.T) {
	t.Parallel()
	for _, preset := range games.CatalogueOf("yacht").Presets {
		checkOptimalLosesNothing(t, 50, "game: yacht, rules: "+preset)
	}
}

// From here replay takes the expert's estimates for the first moves, but a review has to solve them.
func TestOptimalReviewsWithNoLossFromSixMarksLeft(t *testing.T) {
	t.Parallel()
	checkOptimalLosesNothing(t, 4, "game: express, start: {rows: [0,0,0,6,7,8,7,4,0,0,0], fifth: {1: 5, 2: 5, 6: 6}}")
}

func TestLuckAveragesOutInWholeGamesOfExpress(t *testing.T) {
	t.Parallel()
	games := reviewRecordings(t, read(t, "{game: express, games: 60, strategies: [blog]}"), "blog")
	for _, game := range games {
		checkAddsUp(t, game)
	}
	luck, standardError := meanLuck(games)
	near(t, "the mean luck", luck, 0, 3*standardError)
}
