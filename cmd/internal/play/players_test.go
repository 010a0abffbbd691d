package play

import (
	"context"
	"slices"
	"testing"

	"fivedice/internal/registry"
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/express"
	"fivedice/sim/yacht"
	"fivedice/strategies"
)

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

func TestTheSeedDecidesTheDiceAndTheRandomMoves(t *testing.T) {
	t.Parallel()
	table := new(Table)
	empty := step(t, table, newGame("yacht", "", 1)).Game
	thrown := step(t, table, StepRequest{Game: empty, Dice: []int{1, 2, 3, 4, 6}}).Game
	var moves []string
	var counts [dieFaces + 1]int
	for seed := range uint64(120) {
		moves = append(moves, step(t, table, StepRequest{Game: thrown, Player: "random", Seed: seed}).Game)
		for _, face := range throw(dice.Luck(seed), 50) {
			counts[face]++
		}
	}
	if slices.Sort(moves); len(slices.Compact(moves)) < 25 {
		t.Error("random makes few different moves")
	}
	if slices.Min(counts[1:]) < 900 || slices.Max(counts[1:]) > 1100 {
		t.Errorf("6,000 dice fall as %v", counts[1:])
	}
	first, again := playOn(t, table, StepRequest{Game: empty}, 5, "random"), playOn(t, table, StepRequest{Game: empty}, 5, "random")
	if first[len(first)-1].Game != again[len(again)-1].Game {
		t.Error("one seed gives two games")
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
