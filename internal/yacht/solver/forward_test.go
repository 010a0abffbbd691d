package solver

import (
	"context"
	"errors"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"fivedice/internal/habit"
	"fivedice/sim"
	"fivedice/sim/yacht"
)

func finalScores(t *rapid.T, policy Policy, split bool) (*Distribution, []Part) {
	whole, parts, err := FinalScores(t.Context(), policy, split)
	if err != nil {
		t.Fatal(err)
	}
	return whole, parts
}

func checkSameDistribution(t *rapid.T, got, want *Distribution) {
	for score := min(got.Low, want.Low); score < max(got.end(), want.end()); score++ {
		if math.Abs(got.At(score)-want.At(score)) > 1e-12 {
			t.Fatalf("score %d has probability %v, want %v", score, got.At(score), want.At(score))
		}
	}
}

func TestFinalScoresSumToOneAndHaveTheSolvedMean(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		g := drawLateGame(t)
		solution := g.solve(t, WholeGame)
		whole, _ := finalScores(t, solution.Table(), false)
		total, mean, _ := whole.Moments()
		want := float64(g.start.Score()) + solution.ToCome(g.start)
		if !near(total, 1) || !near(mean, want) {
			t.Fatalf("total %v and mean %v, want 1 and %v", total, mean, want)
		}

		split, _ := finalScores(t, solution.Table(), true)
		checkSameDistribution(t, split, whole)
	})
}

func TestAskingAPlayerGivesWhatReadingItsDecisionTableDoes(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		g := drawLateGame(t)
		solution := g.solve(t, drawHorizon(t))
		chain := drawHabits(t)
		read, _ := finalScores(t, drawHabitTable(t, solution, chain), false)
		asked, _ := finalScores(t, PolicyOf(g.rules, g.start, habit.Over(solution.Table(), chain)), false)
		checkSameDistribution(t, asked, read)
	})
}

func TestPartsSayWhatTheirGamesHaveInCommon(t *testing.T) {
	t.Parallel()
	rules := must(yacht.Preset("clubhouse"))
	open := yacht.BoxesOf(yacht.Ones, yacht.LargeStraight, yacht.Yacht)
	start := must(rules.Sheet(open, 60, 60, false))
	solution := must(Solve(t.Context(), rules, start, WholeGame))
	_, parts, err := FinalScores(t.Context(), solution.Table(), true)
	if err != nil || len(parts) != 8 {
		t.Fatalf("got %d parts and error %v, want 8 parts", len(parts), err)
	}
	for _, part := range parts {
		// Within a part only the ones vary: none to two of them without the bonus, and three to five with it.
		const largeStraight = 30
		low := start.Score() + largeStraight*(1-part.Zeroed)
		if part.Yacht {
			low += rules.YachtPoints
		}
		if part.Bonus {
			low += 3 + rules.Bonus
		}
		if part.Low != low || len(part.P) != 3 {
			t.Errorf("part %+v should have three scores from %d", part, low)
		}
	}
}

type failingPlayer struct{ err error }

func (p failingPlayer) Choose(context.Context, []yacht.Turn, []sim.Move) error { return p.err }

func TestFinalScoresReturnsThePlayersError(t *testing.T) {
	t.Parallel()
	g := lastBox(yacht.Choice)
	player := failingPlayer{err: errors.New("no move")}
	_, _, err := FinalScores(t.Context(), PolicyOf(g.rules, g.start, player), false)
	if !errors.Is(err, player.err) {
		t.Errorf("got error %v, want the player's", err)
	}
}

func TestAddingDistributionsWidensTheRange(t *testing.T) {
	t.Parallel()
	coin := &Distribution{Low: 1, P: []float64{0.5, 0.5}}
	var sum Distribution
	sum.Add(coin, 4, 0.25)
	sum.Add(coin, 0, 0.125)
	sum.Add(coin, 5, 0.125)
	sum.Add(&Distribution{}, 100, 1)
	want := [][2]float64{{1, 0.0625}, {2, 0.0625}, {5, 0.125}, {6, 0.1875}, {7, 0.0625}}
	if !slices.Equal(sum.Rows(), want) || sum.At(0) != 0 || sum.At(8) != 0 {
		t.Errorf("got %v, want %v", sum.Rows(), want)
	}
	total, mean, sd := sum.Moments()
	if total != 0.5 || mean != 4.75 || !near(sd, math.Sqrt(26.5-4.75*4.75)) {
		t.Errorf("got total %v, mean %v and standard deviation %v", total, mean, sd)
	}
}
