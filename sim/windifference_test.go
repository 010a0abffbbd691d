package sim_test

import (
	"fmt"
	"math"
	"testing"

	"pgregory.net/rapid"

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

// With only choice open, each player throws all five dice again, once, if they sum to less than its limit.
func TestIntervalsOfWinDifferencesCoverInYacht(t *testing.T) {
	t.Parallel()
	var firstRoll [31]float64
	for hand := range dice.Hand(dice.Hands) {
		firstRoll[pips(hand)] += chanceOf(hand)
	}
	var players []yacht.Player
	var distributions [][31]float64
	for _, limit := range []int{16, 13, 20, 0} {
		players = append(players, yachtFunc(func(turn yacht.Turn) sim.Move {
			if turn.Rerolls() == 2 && pips(turn.Hand()) < limit {
				keepNone, _ := turn.Keeping()
				return keepNone
			}
			return sim.Move(yacht.Choice)
		}))
		var final [31]float64
		for first, chance := range firstRoll {
			if first >= limit {
				final[first] += chance
				continue
			}
			for second, secondChance := range firstRoll {
				final[second] += chance * secondChance
			}
		}
		distributions = append(distributions, final)
	}
	// expectedShare goes through every score of the players that have none yet. The first is the one to win.
	var expectedShare func(players []int, scores []float64) float64
	expectedShare = func(players []int, scores []float64) float64 {
		if len(scores) == len(players) {
			return shareOfWin(scores[0], scores[1:]...)
		}
		var sum float64
		for score, chance := range distributions[players[len(scores)]] {
			sum += chance * expectedShare(players, append(scores, float64(score)))
		}
		return sum
	}
	shareAgainst := func(player int, rivals ...int) float64 {
		return expectedShare(append([]int{player}, rivals...), make([]float64, 0, sim.MaxSeats))
	}

	for _, s := range []seating{
		{opponents: 1}, {opponents: 2}, {seats: 2}, {seats: 3}, {seats: 4}, {opponents: 1, watches: true},
	} {
		t.Run(fmt.Sprintf("%+v", s), func(t *testing.T) {
			t.Parallel()
			e := must(sim.NewExperiment(yachtGame(yacht.Choice), seatPlayers(s, players)))
			checkCoverage(t, e, s.trueDifference(shareAgainst))
		})
	}
}

// Everybody stops after one throw, so the truth is a sum over the hands.
func TestIntervalsOfWinDifferencesCoverInExpress(t *testing.T) {
	t.Parallel()
	rules := must(express.Preset("standard"))
	rules.MayStop = true
	start := must(rules.Sheet([express.Rows]int{0, 0, 4, 5, 0, 6, 5, 0, 4, 0, 0}, [6]int{6, 0, 0, 0, 0, 6}))
	var players []express.Player
	for _, carelessEvery := range []dice.Hand{7, 5, 3, 2} {
		players = append(players, expressFunc(func(turn express.Turn) sim.Move {
			best := turn.Moves().First()
			for move := range (turn.Moves() & express.PlayOn).All() {
				if turn.Hand()%carelessEvery != 0 && turn.ScoreAfter(move) > turn.ScoreAfter(best) {
					best = move
				}
			}
			return best + express.Stop
		}))
	}
	scoreOf := func(player int, hand dice.Hand) float64 {
		turn := rules.Turn(start, hand)
		return float64(turn.ScoreAfter(players[player].(expressFunc)(turn)))
	}
	shareAgainst := func(player int, rivals ...int) float64 {
		var sum float64
		for hand := range dice.Hand(dice.Hands) {
			var others []float64
			for _, rival := range rivals {
				others = append(others, scoreOf(rival, hand))
			}
			sum += chanceOf(hand) * shareOfWin(scoreOf(player, hand), others...)
		}
		return sum
	}

	game := must(express.NewGame(rules, start))
	for _, s := range []seating{{opponents: 1}, {seats: 3}} {
		t.Run(fmt.Sprintf("%+v", s), func(t *testing.T) {
			t.Parallel()
			checkCoverage(t, must(sim.NewExperiment(game, seatPlayers(s, players))), s.trueDifference(shareAgainst))
		})
	}
}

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
	lineup := seatPlayers(seating{seats: 2}, []express.Player{stops, goesOn})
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
	checkWins := func(block *sim.Block) error {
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
	if err := e.Play(t.Context(), e.NewTally(seed, 1), 1100, sim.Options{OnBlock: checkWins}); err != nil {
		t.Fatal(err)
	}
}

func TestATournamentsWinSharesByGameLeaveItsTallyAlone(t *testing.T) {
	t.Parallel()
	const games = 5000
	lineup := yachtLineup{Seats: 3, Strategies: randomStrategies[yacht.Turn](4)}
	e := must(sim.NewExperiment(yachtGame(yacht.Choice), lineup))
	var sum float64
	addWins := func(block *sim.Block) error {
		_, count := block.Games()
		for i := range count {
			sum += block.WinShare(2, i)
		}
		return nil
	}
	tally := e.NewTally(seed, 1)
	if err := e.Play(t.Context(), tally, games, sim.Options{OnBlock: addWins, WinShares: true}); err != nil {
		t.Fatal(err)
	}
	equal(t, "the tally", asJSON(tally), asJSON(tallyOf(t, e, 1, games, 1)))
	near(t, "the mean share", sum/games, tally.Summary().Strategies[2].WinShare, 0.02)
}
