//go:build slow

package play

import (
	"context"
	"math"
	"slices"
	"strings"
	"testing"

	"fivedice/internal/games"
	"fivedice/internal/registry"
	"fivedice/internal/review"
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/express"
	"fivedice/sim/yacht"
	"fivedice/strategies"
)

func TestTheFiguresAreThoseOfAdviseAndReview(t *testing.T) {
	t.Parallel()
	table := new(Table)
	for _, c := range []struct {
		name  string
		seats int
	}{{"yacht", 1}, {"yacht", 2}, {"express", 1}, {"express", 2}} {
		steps := playOn(t, table, newGame(c.name, "", c.seats), 3, "weighted", "greedy")
		decisions := slices.DeleteFunc(slices.Clone(steps), func(s *Step) bool { return s.View.Awaits != awaitsMove })
		for _, at := range []*Step{decisions[len(decisions)/2], decisions[len(decisions)-1]} {
			checkAdvice(t, table, at)
		}
		end := steps[len(steps)-1].Game
		all := replies(t, table, Request{Review: &GameRequest{Game: end}})
		got := all[len(all)-1].Review
		for i, want := range must(must(readGame(end)).Review(t.Context(), review.Options{})).Players {
			player := got.Players[i]
			if player.Score != want.Score || player.Luck != want.Luck || player.Loss != want.Loss || len(player.Costliest) == 0 ||
				c.seats > 1 && player.GivenAway.Loss != *want.ChanceLoss || (got.Chances != nil) != (c.seats > 1) {
				t.Errorf("%v: the review has %+v, not %+v", c, player, want)
			}
			if strings.Contains(player.Chart.Wide, "<b>") {
				t.Error("a name is markup in a chart")
			}
		}
	}
}

// checkAdvice asks as the advise command does: of a game that starts from the position.
func checkAdvice(t *testing.T, table *Table, at *Step) {
	t.Helper()
	state := must(must(readGame(at.Game)).Follow())
	sheet := state.Sheets[state.Seat]
	game := must(games.Open(at.View.Name, games.Keys{Preset: games.CatalogueOf(at.View.Name).Presets[0], Position: sheet.Standing.Position}))
	question := strategies.Question{Hand: new(must(dice.HandOf(at.View.Dice...))), Opponents: state.Goal.Opponents}
	scoreSoFar := 0
	if at.View.Name == "yacht" {
		question.Rerolls = &at.View.RollsLeft
		if state.Goal.IsMean() {
			scoreSoFar = sheet.Score
		}
	}
	want := must(game.Advise(t.Context(), question))
	all := replies(t, table, Request{Advice: &GameRequest{Game: at.Game}})
	got := all[len(all)-1].Advice
	if !got.Settled || got.Exact != want.Exact || got.Objective != want.Objective {
		t.Errorf("the advice is %+v, not %+v", got, want)
	}
	for i, move := range want.Moves {
		legal := at.View.Moves[slices.IndexFunc(at.View.Moves, func(m moveView) bool { return m.Text == move.Text })]
		if got.Moves[i].ID != legal.ID || math.Abs(got.Moves[i].Value-float64(scoreSoFar)-move.Value) > 1e-9 {
			t.Errorf("move %d is %+v, not %+v, in\n%s", i, got.Moves[i], move, at.Game)
		}
	}
}

// comparer plays as a player of a run, and requires that the page's player makes the same move from the same sheets.
type comparer[T sim.Turn[T]] struct {
	t      *testing.T
	page   *ruleSet[T]
	name   string
	player sim.Player[T]
	// alone returns a turn as it is outside a run.
	alone func(*T) T
}

func (c *comparer[T]) Choose(ctx context.Context, turns []T, moves []sim.Move) error {
	if err := c.player.Choose(ctx, turns, moves); err != nil {
		return err
	}
	for i := range turns {
		opponents, _ := c.page.setup.OpponentsAt(&turns[i])
		move, err := c.page.moveOf(ctx, c.name, new(c.alone(&turns[i])), registry.Goal{Opponents: opponents}, 0)
		if err != nil || move != moves[i] {
			c.t.Errorf("%s plays %d and not %d at %v: %v", c.name, move, moves[i], turns[i], err)
		}
	}
	return nil
}

func comparePlayers[T sim.Turn[T]](t *testing.T, rules registry.RuleSet, builder *strategies.Builder[T], alone func(*T) T, names ...string) {
	t.Helper()
	page := must(newReferee(rules)).(*ruleSet[T])
	for _, name := range names {
		rival := strategies.Spec{Name: "rival", Player: "greedy"}
		lineup := strategies.Lineup{Strategies: []strategies.Spec{{Name: name, Player: name}}, Opponents: []strategies.Spec{rival}}
		lineup.Exact = new(false)
		built := must(builder.Lineup(t.Context(), lineup, strategies.Options{Games: 1 << 20}))
		built.Strategies[0].Player = &comparer[T]{t: t, page: page, name: name, player: built.Strategies[0].Player, alone: alone}
		must(sim.Run(t.Context(), must(sim.NewExperiment(builder.Game(), built)), 1, 20))
	}
}

// The players that are left out break ties at random.
func TestABuiltInPlayerMovesAsInARun(t *testing.T) {
	t.Parallel()
	y := must(yacht.Preset("clubhouse"))
	comparePlayers(t, &y, must(strategies.Yacht(y, y.EmptySheet())),
		func(turn *yacht.Turn) yacht.Turn { return y.Turn(turn.Sheet(), turn.Hand(), turn.Rerolls()) }, seatable["yacht"][1:]...)
	e := must(express.Preset("standard"))
	comparePlayers(t, &e, must(strategies.Express(e, express.Sheet{})),
		func(turn *express.Turn) express.Turn { return e.Turn(*turn.Sheet(), turn.Hand()) }, "expert", "champion")
}

func TestEveryPlayerThatIsOfferedFinishesAGameAlone(t *testing.T) {
	t.Parallel()
	table := new(Table)
	for name, players := range seatable {
		for _, player := range players {
			playOn(t, table, newGame(name, "", 1), 1, player)
		}
	}
}

// This is for the race detector.
func TestSeveralGamesShareATableAtOnce(t *testing.T) {
	t.Parallel()
	table := new(Table)
	for _, player := range []string{"expert", "champion", "champion"} {
		t.Run(player, func(t *testing.T) {
			t.Parallel()
			steps := playOn(t, table, newGame("express", "", 2), 1, player, "weighted")
			checkAdvice(t, table, steps[len(steps)-2])
		})
	}
}
