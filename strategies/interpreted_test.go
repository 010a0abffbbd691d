package strategies_test

import (
	"testing"

	"fivedice/internal/limits"
)

func TestAnInterpretedExpressionFailsOnlyWhereAGameComes(t *testing.T) {
	t.Parallel()
	// The first habit fills a box at once, so no game comes to a turn without rerolls.
	const config = `{game: yacht, games: 300, start: {open: [choice, full_house, yacht], upper: 0, score: 0}, strategies: [
		{name: a, play: optimal, habits: [prefer: fills, prefer: "box contains 'yacht' ? 1 : points % rerolls"]},
		{name: b, play: optimal, habits: [prefer: "box contains 'yacht' && points > 0"]}]}`
	summary, err := tryToPlay(t, config, limits.MaxGames)
	if err != nil {
		t.Fatal(err)
	}
	if summary.Strategies[1].ExactMean == nil {
		t.Error("an expression that cannot fail has no exact mean")
	}
}
