package sim_test

import (
	"slices"
	"testing"

	"fivedice/sim"
	"fivedice/sim/express"
	"fivedice/sim/yacht"
)

// shareOfFirst returns the first score's share of the win.
func shareOfFirst(scores ...float64) float64 {
	if scores[0] < slices.Max(scores) {
		return 0
	}
	return 1 / float64(len(slices.DeleteFunc(slices.Clone(scores), func(score float64) bool { return score < scores[0] })))
}

func TestExpressWinsAreCountedOnTheSameThrows(t *testing.T) {
	const games = 2000
	summary, s := play(t, expressGame(), sim.Lineup[express.Turn]{Strategies: atRandom[express.Turn](4), Seats: 3}, games)
	var share, wins, ties float64
	for i := range games {
		share += (shareOfFirst(s[0][i], s[1][i], s[2][i]) + shareOfFirst(s[0][i], s[1][i], s[3][i]) + shareOfFirst(s[0][i], s[2][i], s[3][i])) / 3
		if s[0][i] > s[1][i] {
			wins++
		} else if s[0][i] == s[1][i] {
			ties++
		}
	}
	near(t, "the win share", summary.Strategies[0].WinShare, share/games, 1e-9)
	near(t, "the wins", summary.Pairs[0].Win, wins/games, 1e-9)
	near(t, "the ties", summary.Pairs[0].Tie, ties/games, 1e-9)
	near(t, "the losses", summary.Pairs[0].Loss, 1-(wins+ties)/games, 1e-9)
}

func TestYachtWinsSetEveryScoreAgainstEveryOther(t *testing.T) {
	const games = 60
	summary, s := play(t, yachtGame(yacht.Ones, yacht.Twos), sim.Lineup[yacht.Turn]{Strategies: atRandom[yacht.Turn](3)}, games)
	var atThree, atTwo float64
	for _, a := range s[0] {
		for _, b := range s[1] {
			atTwo += shareOfFirst(a, b) / (games * games)
			for _, c := range s[2] {
				atThree += shareOfFirst(a, b, c) / (games * games * games)
			}
		}
	}
	pair := summary.Pairs[0]
	near(t, "the win share", summary.Strategies[0].WinShare, atThree, 1e-9)
	near(t, "the share of a duel", pair.Win+pair.Tie/2, atTwo, 1e-9)
	near(t, "wins, ties and losses", pair.Win+pair.Tie+pair.Loss, 1, 1e-9)
}

func TestOnesWinsAreTheOthersLosses(t *testing.T) {
	players := atRandom[express.Turn](2)
	ab, _ := play(t, expressGame(), sim.Lineup[express.Turn]{Strategies: players, Seats: 2}, 500)
	slices.Reverse(players)
	ba, _ := play(t, expressGame(), sim.Lineup[express.Turn]{Strategies: players, Seats: 2}, 500)
	if x, y := ab.Pairs[0], ba.Pairs[0]; x.Win != y.Loss || x.Loss != y.Win || x.Diff != -y.Diff {
		t.Errorf("%+v\n%+v", x, y)
	}
}

func TestExpressShowsSheetsAsTheyStoodBeforeTheThrow(t *testing.T) {
	first := sim.PlayerFunc[express.Turn](func(turn express.Turn) sim.Move { return turn.Moves().First() })
	seen := 0
	watcher := sim.PlayerFunc[express.Turn](func(turn express.Turn) sim.Move {
		for twin := range turn.Opponents() {
			if seen++; *twin != *turn.Sheet() {
				t.Errorf("at %v a twin shows %v", turn, twin)
			}
		}
		return first(turn)
	})
	play(t, expressGame(), sim.Lineup[express.Turn]{Seats: 3, Strategies: []sim.Strategy[express.Turn]{
		{Name: "before", Player: first}, {Name: "watcher", Player: watcher, Traits: sim.Traits{Watches: true}}, {Name: "after", Player: first},
	}}, 50)
	if seen == 0 {
		t.Error("no opponent was shown")
	}
}

func TestYachtSeatsRotateAndRollTheirOwnDice(t *testing.T) {
	const games = 3000
	ahead := map[int]int{} // by the opponents who have moved
	players := atRandom[yacht.Turn](3)
	players[0].Watches, players[0].Player = true, sim.PlayerFunc[yacht.Turn](func(turn yacht.Turn) sim.Move {
		ahead[len(slices.DeleteFunc(slices.Collect(turn.Opponents()), func(s yacht.Sheet) bool { return s.Open() != 0 }))]++
		return turn.Moves().First()
	})
	players[1].Player = sim.PlayerFunc[yacht.Turn](func(turn yacht.Turn) sim.Move { return turn.Moves().First() })
	summary, _ := play(t, yachtGame(yacht.Choice), sim.Lineup[yacht.Turn]{Strategies: players, Seats: 3}, games)
	if ahead[0] != games/3 || ahead[1] != games/3 || ahead[2] != games/3 {
		t.Errorf("places in the order of play: %v", ahead)
	}
	const tieOfFiveDice = 0.0727
	near(t, "the twins' ties", summary.Pairs[0].Tie, tieOfFiveDice, 0.02)
}

func TestAPlayerThatIgnoresItsOpponentsThinksOncePerGame(t *testing.T) {
	const games = 100
	players, openings := atRandom[express.Turn](5), 0
	players[1].Watches, players[0].Player = true, sim.PlayerFunc[express.Turn](func(turn express.Turn) sim.Move {
		if turn.Spot().Step() == 0 {
			openings++
		}
		return turn.Moves().First()
	})
	if play(t, expressGame(), sim.Lineup[express.Turn]{Strategies: players, Seats: 3}, games); openings != games {
		t.Errorf("it began %d games, want %d", openings, games)
	}
}
