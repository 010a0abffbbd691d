package sim_test

import (
	"fmt"
	"math"
	"testing"

	"pgregory.net/rapid"

	"fivedice/internal/blocks"
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/express"
	"fivedice/sim/yacht"
)

// seating is a way to seat four players: the last as an opponent, so many times, or all in a tournament.
type seating struct {
	opponents, seats int
	watches          bool
}

func seatPlayers[T any](s seating, players []sim.Player[T]) sim.Lineup[T] {
	lineup := sim.Lineup[T]{Seats: s.seats}
	for i, player := range players {
		strategy := sim.Strategy[T]{Name: fmt.Sprint(i), Player: player}
		strategy.Watches = s.watches
		lineup.Strategies = append(lineup.Strategies, strategy)
	}
	for range s.opponents {
		lineup.Opponents = append(lineup.Opponents, lineup.Strategies[3])
	}
	return lineup
}

// trueDifference returns player 0's win share less player 1's, given a player's share against rivals.
func (s seating) trueDifference(shareAgainst func(player int, rivals ...int) float64) float64 {
	share := func(player, twin int) float64 {
		switch s.seats {
		case 2:
			return (shareAgainst(player, twin) + shareAgainst(player, 2) + shareAgainst(player, 3)) / 3
		case 3:
			return (shareAgainst(player, twin, 2) + shareAgainst(player, twin, 3) + shareAgainst(player, 2, 3)) / 3
		case 4:
			return shareAgainst(player, twin, 2, 3)
		}
		return shareAgainst(player, []int{3, 3, 3}[:s.opponents]...)
	}
	return share(0, 1) - share(1, 0)
}

// checkCoverage checks that the first pair's interval holds the truth in about 95% of many runs.
// Too wide an interval fails as well as too narrow a one.
func checkCoverage(t *testing.T, e *sim.Experiment, truth float64) {
	t.Helper()
	const runs, games = 400, 1000
	covered := 0
	for seed := range uint64(runs) {
		interval := must(sim.Run(t.Context(), e, seed, games)).Pairs[0].WinShareDiffCI95
		if interval == nil {
			t.Fatalf("seed %d gives no interval", seed)
		}
		if interval[0] <= truth && truth <= interval[1] {
			covered++
		}
	}
	t.Logf("%d of %d intervals hold %.5f", covered, runs, truth)
	near(t, "the coverage", float64(covered)/runs, 0.95, 3*math.Sqrt(0.95*0.05/runs))
}

func pips(hand dice.Hand) int {
	faces := hand.Faces()
	return faces[0] + faces[1] + faces[2] + faces[3] + faces[4]
}

func chanceOf(hand dice.Hand) float64 { return float64(hand.Ways()) / dice.Throws }

func TestAWinDifferenceIsThatOfTheSharesShown(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		summary := tallyOf(t, drawExperiment(t), 1, rapid.Int64Range(1, 150).Draw(t, "games"), 1).Summary()
		shares := map[string]float64{}
		for _, strategy := range summary.Strategies {
			shares[strategy.Name] = strategy.WinShare
		}
		for _, pair := range summary.Pairs {
			if !summary.Tournament && summary.Opponents == nil {
				equal(t, "the difference without tables", pair.WinDifference, sim.WinDifference{})
				continue
			}
			diff, interval := *pair.WinShareDiff, pair.WinShareDiffCI95
			near(t, "the difference", diff, shares[pair.A]-shares[pair.B], 1e-11)
			equal(t, "whether there is a note", pair.WinShareNote != "", interval == nil)
			if interval != nil && !(interval[0] <= diff && diff <= interval[1]) {
				t.Errorf("%v is outside its interval %v", diff, *interval)
			}
			clearOfZero := interval != nil && (interval[0] > 0 || interval[1] < 0)
			if !*pair.WinShareWithinNoise && !clearOfZero {
				t.Errorf("%v is not within noise, with the interval %v", diff, interval)
			}
		}
	})
}

func TestACleanSweepOfWinsIsNotCertain(t *testing.T) {
	t.Parallel()
	rules := must(express.Preset("standard"))
	rules.MayStop = true
	// Stopping at once loses at most 400. Going on by the first move always loses more.
	stops := expressFunc(func(turn express.Turn) sim.Move { return turn.Moves().First() + express.Stop })
	goesOn := expressFunc(func(turn express.Turn) sim.Move {
		if turn.Sheet().Score() < -400 {
			return stops(turn)
		}
		return turn.Moves().First()
	})
	lineup := seatPlayers(seating{seats: 2}, []sim.Player[express.Turn]{stops, goesOn})
	summary, _ := play(t, must(express.NewGame(rules, express.Sheet{})), lineup, 50)
	pair := summary.Pairs[0]
	if *pair.WinShareDiff != 1 || pair.WinShareDiffCI95[0] > 0.9 || pair.WinShareDiffCI95[1] != 1 {
		t.Errorf("50 wins of 50 give %v, with the interval %v", *pair.WinShareDiff, *pair.WinShareDiffCI95)
	}
}

func TestABlockGivesTheOpponentsScores(t *testing.T) {
	t.Parallel()
	lineup := expressLineup{Strategies: randomStrategies[express.Turn](3), Opponents: randomStrategies[express.Turn](2)}
	lineup.Opponents[1].Watches = true
	lineup.Opponents[1].Player = expressFunc(func(turn express.Turn) sim.Move {
		luck := turn.Spot().Luck()
		for other := range turn.Opponents() {
			luck = luck.Branch(other.Score())
		}
		return sim.Move(luck.Pick(uint64(turn.Moves())))
	})
	checkWins := func(block *blocks.Block) error {
		_, games := block.Games()
		for strategy := range lineup.Strategies {
			for i := range games {
				first, second := block.OpponentScore(0, strategy, i), block.OpponentScore(1, strategy, i)
				want := shareOfWin(block.Score(strategy, i), float64(first), float64(second))
				near(t, "the share of the win", block.WinShare(strategy, i), want, 1e-12)
			}
		}
		return nil
	}
	e := must(sim.NewExperiment(expressGame(), lineup))
	if err := e.Play(t.Context(), e.NewTally(seed, 1), 1100, blocks.Options{OnBlock: checkWins}); err != nil {
		t.Fatal(err)
	}
}

func TestATournamentsWinSharesByGameLeaveItsTallyAlone(t *testing.T) {
	t.Parallel()
	const games = 5000
	lineup := yachtLineup{Seats: 3, Strategies: randomStrategies[yacht.Turn](4)}
	e := must(sim.NewExperiment(yachtGame(yacht.Choice), lineup))
	var sum float64
	addWins := func(block *blocks.Block) error {
		_, count := block.Games()
		for i := range count {
			sum += block.WinShare(2, i)
		}
		return nil
	}
	tally := e.NewTally(seed, 1)
	if err := e.Play(t.Context(), tally, games, blocks.Options{OnBlock: addWins, WinShares: true}); err != nil {
		t.Fatal(err)
	}
	equal(t, "the tally", asJSON(tally), asJSON(tallyOf(t, e, 1, games, 1)))
	near(t, "the mean share", sum/games, tally.Summary().Strategies[2].WinShare, 0.02)
}
