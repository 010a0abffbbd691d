package express_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/express"
)

// alone is a lineup of one player.
func alone(choose sim.PlayerFunc[express.Turn]) sim.Lineup[express.Turn] {
	return sim.Lineup[express.Turn]{Strategies: []sim.Strategy[express.Turn]{{Name: "tested", Player: choose}}}
}

func TestGamesInLockstepFollowThePlainRules(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		const games = 20
		rules := drawRules(t)
		var deal dice.Deal
		deal.Reset(1, 1, games, 0)

		var played [games][]sim.Move
		got := playGames(t, must(express.NewGame(*rules, express.Sheet{})), alone(func(turn express.Turn) sim.Move {
			move := randomMove(turn)
			slot := turn.Spot().Game() - 1
			played[slot] = append(played[slot], move)
			return move
		}), games)

		for slot, moves := range played {
			paper := newPaperSheet(rules)
			var sheet express.Sheet
			for step, move := range moves {
				turn := rules.Turn(sheet, deal.Throws(step)[slot].Hand())
				over := paper.mark(turn.Split(move)) || move >= express.Stop
				if !turn.Moves().Has(move) || over != (step == len(moves)-1) {
					t.Fatalf("game %d took %d moves, and move %d was %d at %v",
						slot+1, len(moves), step+1, move, turn)
				}
				sheet = turn.After(move)
			}
			if got.scores[slot] != float64(paper.score()) {
				t.Fatalf("game %d scored %v, but its moves give %d", slot+1, got.scores[slot], paper.score())
			}
		}
	})
}

func TestOpponentsAreSeenAsTheyStoodBeforeTheThrow(t *testing.T) {
	t.Parallel()
	// The watcher makes its opponent's moves, on the same throws, so their sheets stay the same.
	firstMove := func(turn express.Turn) sim.Move { return turn.Moves().First() }
	seen := 0
	lineup := alone(func(turn express.Turn) sim.Move {
		for sheet := range turn.Opponents() {
			seen++
			if *sheet != *turn.Sheet() {
				t.Errorf("at %v the opponent shows %v", turn, sheet)
			}
		}
		return firstMove(turn)
	})
	lineup.Strategies[0].Watches = true
	lineup.Opponents = alone(firstMove).Strategies
	playGames(t, must(express.NewGame(must(express.Preset("standard")), express.Sheet{})), lineup, 10)
	if seen == 0 {
		t.Error("the watcher saw no opponent")
	}
}

func TestAnIllegalMoveEndsTheRun(t *testing.T) {
	t.Parallel()
	game := must(express.NewGame(must(express.Preset("standard")), express.Sheet{}))
	stops := alone(func(turn express.Turn) sim.Move { return turn.Moves().First() + express.Stop })
	_, err := sim.Run(t.Context(), must(sim.NewExperiment(game, stops)), 1, 1)
	if err == nil || !strings.Contains(err.Error(), "illegal move") {
		t.Errorf("stopping, which the rules do not allow, gives %v", err)
	}
}

func TestAGameRefusesASheetFromOtherRules(t *testing.T) {
	t.Parallel()
	rules := must(express.Preset("standard"))
	sheet := must(rules.Sheet([express.Rows]int{2}, [6]int{1}))
	if _, err := express.NewGame(rules, sheet); err != nil {
		t.Errorf("under its own rules: %v", err)
	}
	rules.Penalty++
	if _, err := express.NewGame(rules, sheet); err == nil {
		t.Error("a sheet that was scored with another penalty was taken")
	}
}
