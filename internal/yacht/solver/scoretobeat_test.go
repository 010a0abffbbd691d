package solver

import (
	"errors"
	"testing"

	"pgregory.net/rapid"
)

// Advice keeps one solved score to beat for the rest of a game, and asks Covers whether it may.
func TestAScoreToBeatCoversLaterSheetsAndHasTheirChances(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		g := drawLateGame(t)
		later := g.drawSheet(t, rapid.IntRange(1, g.start.Open().Len()).Draw(t, "boxes left"))
		score := later.Score() + rapid.IntRange(0, 40).Draw(t, "points behind")
		tieShare := rapid.SampledFrom([]float64{0.5, 0.25, 1}).Draw(t, "share of a tie")
		fromStart := must(PlanScoreToBeat(g.rules, g.start, score, tieShare))
		fromLater := must(PlanScoreToBeat(g.rules, later, score, tieShare))
		if err := errors.Join(fromStart.Solve(t.Context()), fromLater.Solve(t.Context())); err != nil {
			t.Fatal(err)
		}
		if !fromStart.Covers(later) || !near(fromStart.Chance(later), fromLater.Chance(later)) {
			t.Errorf("%v has the chance %v, want %v", later, fromStart.Chance(later), fromLater.Chance(later))
		}
		if fromLater.Covers(g.start) != (later == g.start) {
			t.Errorf("the chances from %v cover %v", later, g.start)
		}
		otherScore, err := g.rules.Sheet(later.Open(), later.Upper(), later.Score()+1, later.YachtMade())
		if err == nil && fromLater.Covers(otherScore) {
			t.Errorf("the chances from %v cover %v", later, otherScore)
		}
	})
}
