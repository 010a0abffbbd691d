package solver

import (
	"context"
	"errors"
	"math"
	"testing"

	"pgregory.net/rapid"

	"fivedice/internal/progress"
	"fivedice/sim/yacht"
)

// forecastTolerance allows for the rounding of forecasts, whose unit is 0.00003.
const forecastTolerance = 1e-4

// drawAnySheet draws a sheet with one or two boxes open, which need not be one that can follow the start.
func (g *lateGame) drawAnySheet(t *rapid.T) yacht.Sheet {
	whole := &lateGame{rules: g.rules, start: g.rules.EmptySheet()}
	return whole.drawSheet(t, rapid.IntRange(1, 2).Draw(t, "the opponent's open boxes"))
}

// drawOpponents draws one to three opponents. Most have scores near that of a sheet, so that the win is
// in doubt and ties are common.
func (g *lateGame) drawOpponents(t *rapid.T, own yacht.Sheet) []Opponent {
	var opponents []Opponent
	for range rapid.IntRange(1, MaxOpponents).Draw(t, "opponents") {
		switch rapid.SampledFrom([]string{"same sheet", "same start", "finished", "any"}).Draw(t, "opponent") {
		case "same sheet":
			opponents = append(opponents, Playing(own))
		case "same start":
			openBoxes := rapid.IntRange(0, own.Open().Len()).Draw(t, "the opponent's open boxes")
			opponents = append(opponents, Playing(g.drawSheet(t, openBoxes)))
		case "finished":
			opponents = append(opponents, Finished(own.Score()+rapid.IntRange(0, 40).Draw(t, "lead")))
		default:
			opponents = append(opponents, Playing(g.drawAnySheet(t)))
		}
	}
	return opponents
}

func TestTheChampionsChancesAreThoseOfABruteForce(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		ctx := t.Context()
		g := drawLateGame(t)
		sheet := g.drawSheet(t, min(2, g.start.Open().Len()))
		opponents := g.drawOpponents(t, sheet)
		starts := []yacht.Sheet{g.start}
		for _, opponent := range opponents {
			starts = append(starts, opponent.sheet)
		}
		plain := newPlainForecasts(ctx, &g.rules, starts...).against(sheet, opponents)
		solution := must(Solve(ctx, g.rules, g.start, WholeGame))
		champion := must(NewChampion(ctx, solution))

		// With fewer rerolls first, each turn is worked out afresh and not read from the cache.
		for rerollsLeft := range g.rules.Rolls {
			turn := g.rules.Turn(sheet, drawHand(t), rerollsLeft)
			var chances MoveValues
			if err := champion.Chances(ctx, &turn, opponents, &chances); err != nil {
				t.Fatal(err)
			}
			for move := range turn.Moves().All() {
				if want := plain.ofMove(ctx, &turn, move); math.Abs(chances[move]-want) > forecastTolerance {
					t.Fatalf("%s: %s has the chance %v, want %v", turn, turn.Describe(move), chances[move], want)
				}
			}
		}
		want := plain.ofKeep(ctx, plainKeep{rerollsLeft: g.rules.Rolls - 1})
		if got := must(champion.Chance(ctx, sheet, opponents)); math.Abs(got-want) > forecastTolerance {
			t.Fatalf("%s has the chance %v, want %v", sheet, got, want)
		}
	})
}

func TestPointsToComeAreThoseOfABruteForce(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		g := drawLateGame(t)
		solution := must(Solve(t.Context(), g.rules, g.start, WholeGame))
		sheet := g.drawSheet(t, rapid.IntRange(0, 2).Draw(t, "boxes left"))
		if rapid.Bool().Draw(t, "from elsewhere") {
			sheet = g.drawAnySheet(t)
		}
		got := must(solution.PointsToCome(t.Context(), sheet))
		for points, want := range newPlainForecasts(t.Context(), &g.rules, sheet).toCome(t.Context(), sheet) {
			if !near(got.At(points), want) {
				t.Fatalf("%s: %d points have the probability %v, want %v", sheet, points, got.At(points), want)
			}
		}
		if total, _, _ := got.Moments(); !near(total, 1) {
			t.Fatalf("%s: the probabilities sum to %v", sheet, total)
		}
	})
}

// checkForecast compares the running total of the start's forecast with that of the exact distribution.
func checkForecast(t *testing.T, rules yacht.Rules, start yacht.Sheet) {
	t.Helper()
	solution := must(Solve(t.Context(), rules, start, WholeGame))
	exact := must(solution.PointsToCome(t.Context(), start))
	forecast := must(newStateForecasts(t.Context(), solution)).forecastOf(start)
	weights := make([]int16, max(forecast.end(), exact.end()))
	for _, segment := range forecast {
		copy(weights[segment.First:], segment.Weights[:])
	}
	var total int
	var exactTotal, worst float64
	for points, weight := range weights {
		total += int(weight)
		exactTotal += exact.At(points - solution.bonusFor(start.Upper()))
		worst = max(worst, math.Abs(float64(total)/certain-exactTotal))
	}
	t.Logf("%s: the running totals differ by up to %.6f", rules.Name(), worst)
	if total != certain || worst > forecastTolerance {
		t.Errorf("%s: the weights sum to %d, and are out by up to %v", rules.Name(), total, worst)
	}
}

func TestAForecastSpansTheWidestHouseRules(t *testing.T) {
	t.Parallel()
	rules := must(yacht.Preset("yahtzee"))
	rules.Bonus = 1000
	rules.YachtPoints = 1000
	rules.Rolls = 10
	open := yacht.BoxesOf(yacht.Twos, yacht.Sixes, yacht.FullHouse, yacht.Choice, yacht.Yacht)
	checkForecast(t, rules, must(rules.Sheet(open, 36, 100, false)))
}

func TestForecastsReportTheirProgressAndCanBeCancelled(t *testing.T) {
	t.Parallel()
	g := halfGame("clubhouse")
	solution := must(Solve(t.Context(), g.rules, g.start, WholeGame))
	var shares []float64
	ctx := progress.WithListener(t.Context(), func(_ string, done, total int64) {
		shares = append(shares, float64(done)/float64(total))
	})
	champion := must(NewChampion(ctx, solution))
	if len(shares) < 10 || shares[0] != 0 || shares[len(shares)-1] != 1 || shares[len(shares)/2] == 1 {
		t.Errorf("the progress was %v", shares)
	}

	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := NewChampion(cancelled, solution); !errors.Is(err, context.Canceled) {
		t.Errorf("got the error %v, want the context's", err)
	}
	elsewhere := []Opponent{Playing(lastBox(yacht.Ones).start)}
	if _, err := champion.Chance(cancelled, g.start, elsewhere); !errors.Is(err, context.Canceled) {
		t.Errorf("got the error %v for a new opponent, want the context's", err)
	}
	if chance := must(champion.Chance(t.Context(), g.start, elsewhere)); !near(chance, 1) {
		t.Errorf("after that, a sure win has the chance %v", chance)
	}
}
