package yacht

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fivedice/sim"
	"fivedice/sim/dice"
)

// decision is a turn that a game posed, and the move that was made.
type decision struct {
	sheet       Sheet
	hand        dice.Hand
	rerollsLeft int
	moves       sim.Moves
	played      sim.Move
}

// replay plays a game's moves again, one at a time and by the plain rules, and checks that they
// meet the same turns. It returns the final sheet.
func replay(t *rapid.T, rules *Rules, sheet Sheet, game int64, decisions []decision) Sheet {
	var deal dice.Deal
	deal.Reset(1, game, 1, 0)
	var kept []int
	round, rolled := 0, 0
	for _, got := range decisions {
		hand := plainReroll(kept, deal.Throws(round*rules.Rolls + rolled)[0])
		rolled++
		want := decision{sheet: sheet, hand: hand, rerollsLeft: rules.Rolls - rolled, played: got.played}
		want.moves = rules.Turn(sheet, hand, want.rerollsLeft).Moves()
		if got != want {
			t.Fatalf("game %d posed %+v, want %+v", game, got, want)
		}
		kept = Keep(hand, got.played)
		if got.played < FirstKeep {
			sheet = rules.Fill(sheet, hand, Box(got.played))
			round++
			rolled = 0
		}
	}
	return sheet
}

func TestGamesInLockstepFollowThePlainRules(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		rules := drawRules(t)
		start := drawSheet(t, rules, rules.Boxes().Len())
		decisions := map[int64][]decision{}
		player := sim.PlayerFunc[Turn](func(turn Turn) sim.Move {
			move := randomMove(turn)
			game := turn.Spot().Game()
			decisions[game] = append(decisions[game], decision{
				sheet: turn.Sheet(), hand: turn.Hand(), rerollsLeft: turn.Rerolls(),
				moves: turn.Moves(), played: move,
			})
			return move
		})
		got := playGames(t, must(NewGame(*rules, start)), alone(player, sim.Traits{}), 20)
		for i, score := range got.scores {
			game := int64(i + 1)
			final := replay(t, rules, start, game, decisions[game])
			if final.Open() != 0 || float64(final.Score()) != score {
				t.Fatalf("game %d scored %v, but its moves lead to %v", game, score, final)
			}
		}
	})
}

func TestSeatsTakeTurnsToGoFirst(t *testing.T) {
	t.Parallel()
	rules := must(Preset("clubhouse"))
	start := must(rules.Sheet(BoxesOf(Choice), 0, 0, false))
	const seats, games = 3, 1100 // The second block begins in mid-rotation.

	playedBefore := map[int64]int{} // by game: how many opponents went before the watcher
	watcher := sim.PlayerFunc[Turn](func(turn Turn) sim.Move {
		for sheet := range turn.Opponents() {
			if sheet.Open() == 0 {
				playedBefore[turn.Spot().Game()]++
			}
		}
		return sim.Move(Choice)
	})
	lineup := alone(watcher, sim.Traits{Watches: true})
	lineup.Opponents = []sim.Strategy[Turn]{
		{Name: "second seat", Player: sim.PlayerFunc[Turn](randomMove)},
		{Name: "third seat", Player: sim.PlayerFunc[Turn](randomMove)},
	}
	playGames(t, must(NewGame(rules, start)), lineup, games)

	for game := int64(1); game <= games; game++ {
		starter := int(game-1) % seats
		if want := (seats - starter) % seats; playedBefore[game] != want {
			t.Fatalf("in game %d, %d opponents went before the first seat, want %d",
				game, playedBefore[game], want)
		}
	}
}

func TestAnIllegalMoveEndsTheRun(t *testing.T) {
	t.Parallel()
	rules := must(Preset("clubhouse"))
	alwaysRerolls := sim.PlayerFunc[Turn](func(Turn) sim.Move { return FirstKeep })
	game := must(NewGame(rules, rules.EmptySheet()))
	_, err := sim.Run(t.Context(), must(sim.NewExperiment(game, alone(alwaysRerolls, sim.Traits{}))), 1, 1)
	if err == nil || !strings.Contains(err.Error(), "illegal move") || !strings.Contains(err.Error(), "--rerolls 0") {
		t.Errorf("rerolling after the last roll gives %v", err)
	}
}
