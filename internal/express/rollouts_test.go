package express

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"testing"

	"fivedice/internal/registry"
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/express"
)

func rolloutsOf(t *testing.T, setup *Setup, goal registry.Goal) *rollouts {
	t.Helper()
	model, err := setup.championModel(nil)
	if err != nil {
		t.Fatal(err)
	}
	c, err := setup.contestFor(goal)
	if err != nil {
		t.Fatal(err)
	}
	return &rollouts{rules: &setup.rules, model: model, contest: c}
}

func TestRolloutsComeNearTheExactChanceAndDoNotPassIt(t *testing.T) {
	t.Parallel()
	setup := setupAt(t, nil, fiveMarksLeft)
	for _, goal := range []registry.Goal{{Target: new(300)}, finishedOn(300, 100, 300)} {
		exact := chanceAtStart(t, setup, goal, registry.Thorough)
		results, err := rolloutsOf(t, setup, goal).race(t.Context(), []express.Sheet{setup.start}, []float64{0})
		if err != nil {
			t.Fatal(err)
		}
		chance, margin := results[0].chance, results[0].margin
		const championsShortfall = 0.015
		if !exact.Exact || chance > exact.Value+2*margin || chance < exact.Value-championsShortfall-margin {
			t.Errorf("the rollouts give %.4f ± %.4f, and the solver %+v", chance, margin, exact)
		}
	}
}

// expertsFinalScore plays a sheet to its end, one throw at a time.
func expertsFinalScore(t *testing.T, r *rollouts, sheet express.Sheet, game int64) int {
	t.Helper()
	var deal dice.Deal
	deal.Reset(rolloutSeed, game, 1, 0)
	turns := []express.Turn{r.rules.Turn(sheet, 0)}
	moves := make([]sim.Move, 1)
	for step := 0; !sheet.Over(); step++ {
		turns[0] = turns[0].At(sheet, deal.Throws(step)[0].Hand())
		if err := r.model.Expert().Choose(t.Context(), turns, moves); err != nil {
			t.Fatal(err)
		}
		sheet = turns[0].After(moves[0])
	}
	return sheet.Score()
}

func TestAPlayerWhoHasFinishedWaitsForTheOpponents(t *testing.T) {
	t.Parallel()
	setup := setupAt(t, nil, oneMarkLeft)
	turn := turnWith(t, setup, 1, 3, 3, 4, 4)
	own := turn.After(turn.Moves().First())
	goal := finishedOn(own.Score())
	goal.Opponents = append(goal.Opponents, registry.Opponent{Position: midGame}, registry.Opponent{Position: twoMarksLeft})
	r := rolloutsOf(t, setup, goal)

	const first, games = 5, 200
	shares, err := r.play(t.Context(), own, first, games)
	if err != nil || len(shares) != games {
		t.Fatal(len(shares), err)
	}
	outcomes := map[float64]bool{}
	for i, got := range shares {
		winners, isBeaten := 2.0, false
		for _, sheet := range r.contest.playing {
			score := expertsFinalScore(t, r, sheet, int64(first+i))
			isBeaten = isBeaten || score > own.Score()
			if score == own.Score() {
				winners++
			}
		}
		want := 1 / winners
		if isBeaten {
			want = 0
		}
		if math.Abs(got-want) > 1e-12 {
			t.Fatalf("game %d gives a share of %v, want %v", first+i, got, want)
		}
		outcomes[got] = true
	}
	if len(outcomes) < 2 {
		t.Errorf("all games gave the same share: %v", outcomes)
	}
}

func TestEachSheetsMarginsCoverItsOwnChanceAndItsGap(t *testing.T) {
	t.Parallel()
	const (
		races, leaderChance   = 400, 0.6
		ownGames, leaderGames = 500, 4000
	)
	for _, c := range []struct{ chance, onSameLuck float64 }{{0.58, 0.9}, {0.5, 0.5}, {0.1, 0.9}, {0.6, 0}} {
		random := rand.New(rand.NewPCG(1, 1))
		covered, gapCovered := 0, 0
		for range races {
			leader := &racer{network: 0.5, shares: make([]float64, leaderGames)}
			other := &racer{network: 0.5, shares: make([]float64, leaderGames)}
			for game := range leaderGames {
				luck := random.Float64()
				if luck < leaderChance {
					leader.shares[game] = 1
				}
				if random.Float64() >= c.onSameLuck {
					luck = random.Float64()
				}
				if luck < c.chance {
					other.shares[game] = 1
				}
			}
			other.shares = other.shares[:ownGames]
			result := other.resultBeside(leader)
			if math.Abs(result.chance-c.chance) <= result.margin {
				covered++
			}
			if math.Abs(leader.chance()-result.chance-(leaderChance-c.chance)) <= result.gapMargin {
				gapCovered++
			}
		}
		if min(covered, gapCovered) < 364 || max(covered, gapCovered) > 396 {
			t.Errorf("%+v: of %d races, the margins held in %d and %d; want about 380", c, races, covered, gapCovered)
		}
	}
}

func TestAThoroughEstimateRepeatsAndCanBeCancelled(t *testing.T) {
	t.Parallel()
	setup := setupAt(t, nil, twoMarksLeft)
	turn := turnWith(t, setup, 1, 2, 4, 4, 6)
	goal := registry.Goal{Opponents: []registry.Opponent{{Position: fiveMarksLeft}}}
	first := chanceOfMoves(t, setup, turn, goal, registry.Thorough)
	second := chanceOfMoves(t, setup, turn, goal, registry.Thorough)
	if first.Exact || first.ErrorBound <= 0 || first.ErrorBound > 0.01 || len(first.Moves) != turn.Moves().Len() {
		t.Errorf("got %+v, want an estimate of every move, with a margin of under a percentage point", first)
	}
	for i, move := range first.Moves {
		if move != second.Moves[i] || move.Value > first.Moves[max(i-1, 0)].Value {
			t.Errorf("move %d is %+v, and the second time %+v", i, move, second.Moves[i])
		}
	}

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := setup.Value(ctx, query{Turn: turn, Goal: goal, Effort: registry.Thorough}); !errors.Is(err, context.Canceled) {
		t.Errorf("the error is %v, want the context's", err)
	}
}
