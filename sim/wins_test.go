package sim_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"fivedice/sim"
	"fivedice/sim/express"
	"fivedice/sim/yacht"
)

// shareOfWin returns the share of the win that a score takes against others.
func shareOfWin(score float64, others ...float64) float64 {
	winners := 1.0
	for _, other := range others {
		if other > score {
			return 0
		}
		if other == score {
			winners++
		}
	}
	return 1 / winners
}

// sumOfWinShares leaves out the strategies that have no seats of their own.
func sumOfWinShares(summary *sim.Summary) (sum float64, strategies int) {
	for _, strategy := range summary.Strategies {
		if strategy.StandsInFor == "" {
			sum += strategy.WinShare
			strategies++
		}
	}
	return sum, strategies
}

func TestWinSharesAndOutcomesAddUp(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		summary := tallyOf(t, drawExperiment(t), 1, rapid.Int64Range(1, 60).Draw(t, "games"), 1).Summary()
		if len(summary.Opponents) == 0 {
			// Every table gives out one win, and all strategies sit at equally many.
			sum, strategies := sumOfWinShares(summary)
			near(t, "the sum of the win shares", sum, float64(strategies)/float64(summary.Seats), 1e-9)
		}
		for _, pair := range summary.Pairs {
			near(t, "the sum of wins, ties and losses", pair.Win+pair.Tie+pair.Loss, 1, 1e-9)
		}
		for _, s := range summary.Strategies {
			if s.WinShareCI95 != nil && (s.WinShare < s.WinShareCI95[0] || s.WinShare > s.WinShareCI95[1]) {
				t.Errorf("the win share %v is outside its interval %v", s.WinShare, *s.WinShareCI95)
			}
		}
	})
}

func TestATieThatDoesNotDivideIsSharedFairly(t *testing.T) {
	t.Parallel()
	const tied = 17 // the first number that does not divide the units of a win
	strategies := randomStrategies[express.Turn](tied)
	for i := range strategies {
		strategies[i].Player = expressFunc(firstMove[express.Turn])
	}
	oneGame, _ := play(t, expressGame(), expressLineup{Strategies: strategies}, 1)
	sum, _ := sumOfWinShares(oneGame)
	near(t, "the sum of the win shares", sum, 1, 1e-9)

	oneRotation, _ := play(t, expressGame(), expressLineup{Strategies: strategies}, tied)
	for _, strategy := range oneRotation.Strategies {
		near(t, "the win share of "+strategy.Name, strategy.WinShare, 1.0/tied, 1e-12)
	}
}

func TestExpressWinsAreCountedOnTheSameThrows(t *testing.T) {
	t.Parallel()
	const games = 2000
	lineup := expressLineup{Strategies: randomStrategies[express.Turn](4), Seats: 3}
	summary, scores := play(t, expressGame(), lineup, games)
	var share, wins, ties float64
	for i := range games {
		a, b, c, d := scores[0][i], scores[1][i], scores[2][i], scores[3][i]
		share += (shareOfWin(a, b, c) + shareOfWin(a, b, d) + shareOfWin(a, c, d)) / 3
		if a > b {
			wins++
		} else if a == b {
			ties++
		}
	}
	near(t, "the win share", summary.Strategies[0].WinShare, share/games, 1e-9)
	near(t, "the wins", summary.Pairs[0].Win, wins/games, 1e-9)
	near(t, "the ties", summary.Pairs[0].Tie, ties/games, 1e-9)
	near(t, "the losses", summary.Pairs[0].Loss, 1-(wins+ties)/games, 1e-9)
}

func TestYachtWinsSetEveryScoreAgainstEveryOther(t *testing.T) {
	t.Parallel()
	const games = 60
	lineup := yachtLineup{Strategies: randomStrategies[yacht.Turn](3)}
	summary, scores := play(t, yachtGame(yacht.Ones, yacht.Twos), lineup, games)
	var shareOfThree, shareOfTwo float64
	for _, a := range scores[0] {
		for _, b := range scores[1] {
			shareOfTwo += shareOfWin(a, b) / (games * games)
			for _, c := range scores[2] {
				shareOfThree += shareOfWin(a, b, c) / (games * games * games)
			}
		}
	}
	pair := summary.Pairs[0]
	near(t, "the win share", summary.Strategies[0].WinShare, shareOfThree, 1e-9)
	near(t, "the share of a duel", pair.Win+pair.Tie/2, shareOfTwo, 1e-9)
	near(t, "wins, ties and losses", pair.Win+pair.Tie+pair.Loss, 1, 1e-9)
}

func TestOnesWinsAreTheOthersLosses(t *testing.T) {
	t.Parallel()
	lineup := expressLineup{Strategies: randomStrategies[express.Turn](2), Seats: 2}
	forwards, _ := play(t, expressGame(), lineup, 500)
	slices.Reverse(lineup.Strategies)
	backwards, _ := play(t, expressGame(), lineup, 500)
	ab, ba := forwards.Pairs[0], backwards.Pairs[0]
	equal(t, "the wins", ab.Win, ba.Loss)
	equal(t, "the losses", ab.Loss, ba.Win)
	equal(t, "the difference", ab.Diff, -ba.Diff)
}

// A table with a watcher is really played, and the others replay their moves there.
// Without one, scores from games played alone are compared. Both must come to the same.
func TestWatchingWithoutLookingChangesNoWin(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		const games = 20
		lineup := drawLineup[express.Turn](t)
		watching, _ := play(t, expressGame(), lineup, games)
		for _, entrants := range [][]expressStrategy{lineup.Strategies, lineup.Opponents} {
			for i := range entrants {
				entrants[i].Watches = false
			}
		}
		alone, _ := play(t, expressGame(), lineup, games)
		for i, want := range alone.Strategies {
			equal(t, "the mean", watching.Strategies[i].Mean, want.Mean)
			equal(t, "the win share", watching.Strategies[i].WinShare, want.WinShare)
		}
		equal(t, "the pairs", asJSON(watching.Pairs), asJSON(alone.Pairs))
	})
}

func TestExpressShowsSheetsAsTheyStoodBeforeTheThrow(t *testing.T) {
	t.Parallel()
	// All three make the same moves, so their sheets are equal before each throw.
	seen := 0
	watcher := func(turn express.Turn) sim.Move {
		for opponent := range turn.Opponents() {
			seen++
			if *opponent != *turn.Sheet() {
				t.Errorf("at %v an opponent shows %v", turn, opponent)
			}
		}
		return firstMove(turn)
	}
	play(t, expressGame(), expressLineup{Seats: 3, Strategies: []expressStrategy{
		{Name: "before", Player: expressFunc(firstMove[express.Turn])},
		{Name: "watcher", Player: expressFunc(watcher), Traits: sim.Traits{Watches: true}},
		{Name: "after", Player: expressFunc(firstMove[express.Turn])},
	}}, 50)
	if seen == 0 {
		t.Error("no opponent was shown")
	}
}

func TestYachtSeatsRotateAndRollTheirOwnDice(t *testing.T) {
	t.Parallel()
	const games = 3000
	var gamesByPlace [3]int // by the number of opponents who moved before the watcher
	watcher := func(turn yacht.Turn) sim.Move {
		moved := 0
		for opponent := range turn.Opponents() {
			if opponent.Open() == 0 {
				moved++
			}
		}
		gamesByPlace[moved]++
		return firstMove(turn)
	}
	strategies := randomStrategies[yacht.Turn](3)
	strategies[0].Watches = true
	strategies[0].Player = yachtFunc(watcher)
	strategies[1].Player = yachtFunc(firstMove[yacht.Turn])
	summary, _ := play(t, yachtGame(yacht.Choice), yachtLineup{Strategies: strategies, Seats: 3}, games)

	const orders = 6 // of three seats
	equal(t, "the games in each place", gamesByPlace, [3]int{orders * games / 3, orders * games / 3, orders * games / 3})
	// The first two play alike, so on the same dice they would always tie.
	const chanceOfEqualSums = 0.0727
	near(t, "the ties", summary.Pairs[0].Tie, chanceOfEqualSums, 0.02)
}

func TestAPlayerThatIgnoresItsOpponentsPlaysEachGameOnce(t *testing.T) {
	t.Parallel()
	const games = 100
	begun := 0
	strategies := randomStrategies[express.Turn](5)
	strategies[0].Player = expressFunc(func(turn express.Turn) sim.Move {
		if turn.Spot().Step() == 0 {
			begun++
		}
		return firstMove(turn)
	})
	strategies[1].Watches = true
	play(t, expressGame(), expressLineup{Strategies: strategies, Seats: 3}, games)
	equal(t, "the number of games that it began", begun, games)
}
