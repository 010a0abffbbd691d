package solver

import (
	"context"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fivedice/sim"
	"fivedice/sim/yacht"
)

func (g *lateGame) solveTarget(t *rapid.T, score int) *Target {
	target := must(PlanTarget(g.rules, g.start, score))
	if err := target.Solve(t.Context()); err != nil {
		t.Fatal(err)
	}
	return target
}

func (g *lateGame) drawTargetScore(t *rapid.T) int {
	return g.start.Score() + rapid.IntRange(0, 120).Draw(t, "points wanted")
}

func chanceOfAtLeast(d *Distribution, score int) float64 {
	chance := 0.0
	for ; score < d.end(); score++ {
		chance += d.At(score)
	}
	return chance
}

func TestAHigherTargetIsNoLikelier(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		g := drawLateGame(t)
		score := g.drawTargetScore(t)
		lower := g.solveTarget(t, score).Chance(g.start)
		higher := g.solveTarget(t, score+rapid.IntRange(1, 10).Draw(t, "rise")).Chance(g.start)
		if higher > lower+1e-12 || higher < 0 || lower > 1+1e-12 {
			t.Fatalf("%d has chance %v, and a higher target %v", score, lower, higher)
		}
	})
}

func TestATargetIsAtLeastAsLikelyAsWhenPlayingForTheMean(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		g := drawLateGame(t)
		score := g.drawTargetScore(t)
		scores, _ := finalScores(t, g.solve(t, WholeGame).Table(), false)
		forMean := chanceOfAtLeast(scores, score)
		if best := g.solveTarget(t, score).Chance(g.start); best < forMean-1e-12 {
			t.Fatalf("the best chance of %d is %v, but playing for the mean gives %v", score, best, forMean)
		}
	})
}

// onSheet shows a player one sheet, whichever it is asked about.
type onSheet struct {
	sim.Player[yacht.Turn]
	sheet yacht.Sheet
}

func (p onSheet) Choose(ctx context.Context, turns []yacht.Turn, moves []sim.Move) error {
	var shown []yacht.Turn
	for _, turn := range turns {
		shown = append(shown, turn.At(p.sheet, turn.Hand(), turn.Rerolls()))
	}
	return p.Player.Choose(ctx, shown, moves)
}

// In the last turn the score is that of the start, so FinalScores can follow a player who reads it.
func TestThePlayerAchievesTheChanceInTheLastTurn(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		g := drawLateGame(t)
		g.start = g.drawSheet(t, 1)
		score := g.drawTargetScore(t)
		target := g.solveTarget(t, score)
		player := onSheet{Player: target.Player(g.solve(t, WholeGame).Table()), sheet: g.start}
		scores, _ := finalScores(t, PolicyOf(g.rules, g.start, player), false)
		if got, want := chanceOfAtLeast(scores, score), target.Chance(g.start); !near(got, want) {
			t.Fatalf("reaches %d with chance %v, want %v", score, got, want)
		}
	})
}

func TestATargetThatWouldNotFitIsRefused(t *testing.T) {
	t.Parallel()
	rules := must(yacht.Preset("yatzy"))
	rules.YachtPoints = 1000 // This widens the windows.
	rules.Bonus = 1000
	_, err := PlanTarget(rules, rules.EmptySheet(), 1100)
	if err == nil || !strings.Contains(err.Error(), "the limit is 2") {
		t.Errorf("got error %v, want one that gives the limit", err)
	}
}
