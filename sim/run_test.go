package sim_test

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"fivedice/internal/blocks"
	"fivedice/internal/limits"
	"fivedice/sim"
	"fivedice/sim/express"
	"fivedice/sim/yacht"
)

func expressAtOneTable() *sim.Experiment {
	return must(sim.NewExperiment(expressGame(), expressLineup{Strategies: randomStrategies[express.Turn](3)}))
}

func expressWithOpponents() *sim.Experiment {
	return must(sim.NewExperiment(expressGame(), expressLineup{
		Strategies: randomStrategies[express.Turn](1),
		Opponents:  randomStrategies[express.Turn](2),
	}))
}

func yachtTournament() *sim.Experiment {
	strategies := randomStrategies[yacht.Turn](3)
	strategies[1].Watches = true
	lineup := yachtLineup{Strategies: strategies, Seats: 2}
	return must(sim.NewExperiment(yachtGame(yacht.Sixes, yacht.Choice), lineup))
}

func wantError(t *testing.T, err error, part string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), part) {
		t.Errorf("the error is %v, want one with %q", err, part)
	}
}

func TestWorkersAndShardsGiveTheSameBytes(t *testing.T) {
	t.Parallel()
	const games = 17_000 // enough for 16 workers to have a block each
	const inFirstShard = 777
	for name, e := range map[string]*sim.Experiment{
		"express at one table":   expressAtOneTable(),
		"express with opponents": expressWithOpponents(),
		"yacht tournament":       yachtTournament(),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			want := asJSON(tallyOf(t, e, 1, games, 1))
			for _, workers := range []int{3, 16} {
				if asJSON(tallyOf(t, e, 1, games, workers)) != want {
					t.Errorf("%d workers give another tally", workers)
				}
			}

			var joined sim.Tally
			if err := json.Unmarshal([]byte(asJSON(tallyOf(t, e, 1, inFirstShard, 2))), &joined); err != nil {
				t.Fatal(err)
			}
			if err := joined.Append(tallyOf(t, e, inFirstShard+1, games-inFirstShard, 2)); err != nil {
				t.Fatal(err)
			}
			if asJSON(&joined) != want {
				t.Error("two shards give another tally")
			}
			wantError(t, joined.Append(tallyOf(t, e, games+2, 1, 1)), "game 17001 comes next, not game 17002")
		})
	}
}

func TestACancelledRunGoesOnToTheSameBytes(t *testing.T) {
	t.Parallel()
	const games = 30_000 // more than the workers can have begun when the first block ends
	e := expressAtOneTable()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	cancelAtOnce := func(*blocks.Block) error {
		cancel()
		return nil
	}

	tally := e.NewTally(seed, 1)
	err := e.Play(ctx, tally, games, blocks.Options{Workers: 3, OnBlock: cancelAtOnce})
	_, played := tally.Games()
	if !errors.Is(err, context.Canceled) || played == 0 || played == games {
		t.Fatalf("after %d games: %v", played, err)
	}
	if err := e.Play(t.Context(), tally, games-played, blocks.Options{}); err != nil {
		t.Fatal(err)
	}
	if asJSON(tally) != asJSON(tallyOf(t, e, 1, games, 2)) {
		t.Error("going on gives another tally")
	}
}

func TestBlocksComeInOrderUntilOneFails(t *testing.T) {
	t.Parallel()
	const failingBlock = 5
	failure := errors.New("the disk is full")
	e := yachtTournament()
	tally := e.NewTally(seed, 1)
	next, seen := int64(1), 0
	err := e.Play(t.Context(), tally, 20_000, blocks.Options{Workers: 4, OnBlock: func(block *blocks.Block) error {
		first, count := block.Games()
		equal(t, "the block's first game", first, next)
		next += int64(count)
		seen++
		if seen == failingBlock {
			return failure
		}
		return nil
	}})
	wantError(t, err, failure.Error())
	equal(t, "the number of blocks", seen, failingBlock)
	_, played := tally.Games()
	equal(t, "the games in the tally", played, next-1)
}

func TestWastingRandomNumbersMovesNoDice(t *testing.T) {
	t.Parallel()
	wasteful := func(turn express.Turn) sim.Move {
		stream := turn.Spot().Luck().Stream()
		for stream.IntN(20) > 0 {
			stream.Uint64()
		}
		return firstMove(turn)
	}
	_, scores := play(t, expressGame(), expressLineup{Strategies: []expressStrategy{
		{Name: "wasteful", Player: expressFunc(wasteful)},
		{Name: "frugal", Player: expressFunc(firstMove[express.Turn])},
	}}, 2000)
	if !slices.Equal(scores[0], scores[1]) {
		t.Error("the scores differ")
	}
}

func TestARerollNeverShiftsTheNextTurn(t *testing.T) {
	t.Parallel()
	// Each fills the yacht box first, in its own way, and then choice with the first roll.
	// So their scores can differ only by a yacht.
	const yachtPoints = 50
	player := func(rerolls bool) yachtFunc {
		return func(turn yacht.Turn) sim.Move {
			keepNone, mayReroll := turn.Keeping()
			switch {
			case !turn.Sheet().Open().Has(yacht.Yacht):
				return sim.Move(yacht.Choice)
			case rerolls && mayReroll:
				return keepNone
			default:
				return sim.Move(yacht.Yacht)
			}
		}
	}
	_, scores := play(t, yachtGame(yacht.Choice, yacht.Yacht), yachtLineup{Strategies: []yachtStrategy{
		{Name: "rerolls", Player: player(true)},
		{Name: "stands", Player: player(false)},
	}}, 2000)
	for i := range scores[0] {
		if int(scores[0][i]-scores[1][i])%yachtPoints != 0 {
			t.Fatalf("game %d: %v and %v", i+1, scores[0][i], scores[1][i])
		}
	}
}

func TestAnIllegalMoveNamesStrategyGameAndPosition(t *testing.T) {
	t.Parallel()
	cheat := expressStrategy{Name: "cheat", Player: expressFunc(func(express.Turn) sim.Move { return 40 })}
	e := must(sim.NewExperiment(expressGame(), expressLineup{Strategies: []expressStrategy{cheat}}))
	_, err := sim.Run(t.Context(), e, seed, 10)
	wantError(t, err, `"cheat" made illegal move 40 in game 1, at --rows`)
}

func TestTheLastGamesThatCanBeNumbered(t *testing.T) {
	t.Parallel()
	const games = 100
	const first = limits.MaxGames - games + 1
	e := expressAtOneTable()
	tally := tallyOf(t, e, first, games, 1)
	best := tally.Summary().Strategies[0].BestGame.Game
	if best < first || best > limits.MaxGames {
		t.Errorf("the best game is number %d", best)
	}
	wantError(t, e.Play(t.Context(), tally, 1, blocks.Options{}), "games are numbered from 1 to")
}

func TestPlayRefusesBadArguments(t *testing.T) {
	t.Parallel()
	ctx, e := t.Context(), expressAtOneTable()
	wantError(t, e.Play(ctx, e.NewTally(seed, 0), 1, blocks.Options{}), "games are numbered from 1")
	wantError(t, e.Play(ctx, e.NewTally(seed, 1), -1, blocks.Options{}), "games are numbered from 1")
	wantError(t, e.Play(ctx, e.NewTally(seed, 1), 1, blocks.Options{Workers: -1}), "workers, not -1")
	wantError(t, e.Play(ctx, expressWithOpponents().NewTally(seed, 1), 1, blocks.Options{}), "another experiment")
}

func TestABadLineupIsRefused(t *testing.T) {
	t.Parallel()
	some := randomStrategies[express.Turn]
	withTraits := func(traits sim.Traits) []expressStrategy {
		strategies := some(1)
		strategies[0].Traits = traits
		return strategies
	}
	for message, lineup := range map[string]expressLineup{
		"strategies, not 0":       {},
		"strategies, not 1001":    {Strategies: some(limits.MaxStrategies + 1)},
		"has no player":           {Strategies: []expressStrategy{{Name: "nobody"}}},
		"a name of its own":       {Strategies: append(some(1), some(1)...)},
		"not both":                {Strategies: some(2), Seats: 2, Opponents: some(1)},
		"at most 3 opponents":     {Strategies: some(1), Opponents: some(4)},
		"2 to 4 seats, not 1":     {Strategies: some(2), Seats: 1},
		"2 to 4 seats, not 5":     {Strategies: some(5), Seats: 5},
		"3 seats need at least 3": {Strategies: some(2), Seats: 3},
		"make 10626 tables":       {Strategies: some(24), Seats: 4},
		"more than 64 habits":     {Strategies: withTraits(sim.Traits{Habits: make([]string, 65)})},
		"watches its opponents":   {Strategies: withTraits(sim.Traits{Watches: true})},
	} {
		_, err := sim.NewExperiment(expressGame(), lineup)
		wantError(t, err, message)
	}
}
