package solver

import (
	"context"
	"fmt"
	"math"
	"slices"
	"testing"

	"fivedice/internal/blocks"
	"fivedice/internal/limits"
	"fivedice/internal/seat"
	"fivedice/sim"
	"fivedice/sim/yacht"
)

// halfGame is a game of six turns, from a sheet on which the bonus is in doubt.
func halfGame(preset string) *lateGame {
	rules := must(yacht.Preset(preset))
	open := yacht.BoxesOf(yacht.Threes, yacht.Sixes, yacht.FullHouse, yacht.LargeStraight, yacht.Choice, yacht.Yacht)
	return &lateGame{rules: rules, start: must(rules.Sheet(open, 36, 70, false))}
}

// championsTable has a champion, and the optimal player with which it breaks ties.
type championsTable struct {
	*lateGame
	champion *Champion
	optimal  *DecisionTable
}

func newChampionsTable(ctx context.Context, g *lateGame) *championsTable {
	solution := must(Solve(ctx, g.rules, g.start, WholeGame))
	return &championsTable{lateGame: g, champion: must(NewChampion(ctx, solution)), optimal: solution.Table()}
}

func (c *championsTable) optimalOpponents(count int) []sim.Strategy[yacht.Turn] {
	return slices.Repeat([]sim.Strategy[yacht.Turn]{{Name: "optimal", Player: c.optimal}}, count)
}

// play seats a player that watches with some opponents, and returns its share of the win in each game.
func (c *championsTable) play(
	t *testing.T, player sim.Player[yacht.Turn], opponents []sim.Strategy[yacht.Turn],
	games int64, workers int,
) []float64 {
	t.Helper()
	own := sim.Strategy[yacht.Turn]{Name: "champion", Player: player, Traits: sim.Traits{Watches: true}}
	lineup := sim.Lineup[yacht.Turn]{Strategies: []sim.Strategy[yacht.Turn]{own}, Opponents: opponents}
	experiment := must(sim.NewExperiment(must(yacht.NewGame(c.rules, c.start)), lineup))
	var shares []float64
	options := blocks.Options{Workers: workers, OnBlock: func(block *blocks.Block) error {
		_, count := block.Games()
		for i := range count {
			shares = append(shares, block.WinShare(0, i))
		}
		return nil
	}}
	if err := experiment.Play(t.Context(), experiment.NewTally(1, 1), games, options); err != nil {
		t.Fatal(err)
	}
	return shares
}

func opponentsOf(turn *yacht.Turn) []Opponent {
	var opponents []Opponent
	for sheet := range turn.Opponents() {
		opponents = append(opponents, Playing(sheet))
	}
	return opponents
}

// observedPlayer shows each move of a player to a function, whose error ends the run.
type observedPlayer struct {
	sim.Player[yacht.Turn]
	observe func(ctx context.Context, turn *yacht.Turn, move sim.Move) error
}

func (p observedPlayer) Choose(ctx context.Context, turns []yacht.Turn, moves []sim.Move) error {
	err := p.Player.Choose(ctx, turns, moves)
	for i := 0; i < len(turns) && err == nil; i++ {
		err = p.observe(ctx, &turns[i], moves[i])
	}
	return err
}

// The judge has its own caches, values one turn at a time, and is given the opponents in reverse.
func TestTheChampionPlaysTheBestChanceAndThenTheBestMean(t *testing.T) {
	t.Parallel()
	table := newChampionsTable(t.Context(), halfGame("yahtzee"))
	judge := must(NewChampion(t.Context(), table.optimal.solution))
	player := observedPlayer{Player: table.champion.Player(table.optimal)}
	player.observe = func(ctx context.Context, turn *yacht.Turn, move sim.Move) error {
		opponents := opponentsOf(turn)
		slices.Reverse(opponents)
		var chances, means MoveValues
		if err := judge.Chances(ctx, turn, opponents, &chances); err != nil {
			return err
		}
		table.optimal.solution.Values(turn, &means)
		if want := Best(Tied(turn.Moves(), &chances), &means); move != want {
			return fmt.Errorf("%s: plays %s, want %s", turn, turn.Describe(move), turn.Describe(want))
		}
		return nil
	}

	opponents := table.optimalOpponents(MaxOpponents)
	table.play(t, player, opponents[:1], 300, 1)

	// This opponent's sheet cannot follow the start.
	elsewhere := must(table.rules.Sheet(yacht.BoxesOf(yacht.Ones, yacht.Fives, yacht.Choice), 48, 130, true))
	opponents[1].Player = must(Solve(t.Context(), table.rules, elsewhere, WholeGame)).Table()
	opponents[1].Start = seat.Start{Game: must(yacht.NewGame(table.rules, elsewhere))}
	opponents[2].Start = seat.Start{IsOver: true, FinalScore: 170}
	table.play(t, player, opponents, 300, 1)
}

func TestTheChampionPlaysForTheMeanOnceTheWinIsSettled(t *testing.T) {
	t.Parallel()
	table := newChampionsTable(t.Context(), halfGame("clubhouse"))
	player := observedPlayer{Player: table.champion.Player(table.optimal)}
	player.observe = func(ctx context.Context, turn *yacht.Turn, move sim.Move) error {
		var want [1]sim.Move
		err := table.optimal.Choose(ctx, []yacht.Turn{*turn}, want[:])
		if err == nil && move != want[0] {
			return fmt.Errorf("%s: plays %s, want %s", turn, turn.Describe(move), turn.Describe(want[0]))
		}
		return err
	}
	for score, wantShare := range map[int]float64{-5: 1, table.start.Score() - 1: 1, 500: 0, 30_000: 0} {
		opponent := sim.Strategy[yacht.Turn]{Name: "over", Start: seat.Start{IsOver: true, FinalScore: score}}
		shares := table.play(t, player, []sim.Strategy[yacht.Turn]{opponent}, 200, 1)
		if slices.Min(shares) != wantShare || slices.Max(shares) != wantShare {
			t.Errorf("against %d, the win was not settled", score)
		}
	}
}

func TestTheChampionsGamesDoNotDependOnTheWorkers(t *testing.T) {
	t.Parallel()
	table := newChampionsTable(t.Context(), halfGame("yahtzee"))
	play := func(workers int) []float64 {
		return table.play(t, table.champion.Player(table.optimal), table.optimalOpponents(2), 4000, workers)
	}
	if !slices.Equal(play(1), play(3)) {
		t.Error("one worker and three win different games")
	}
}

// checkCalibration plays the champion against optimal, and takes one position of each game: its first roll of a
// round that goes by the game's number. It groups those by the chance that they were given, to the nearest
// tenth. Each group must win its mean chance, within three standard errors. It may also win up to
// allowedGain more, since the chances leave out what the champion gains in later turns.
func checkCalibration(t *testing.T, g *lateGame, seats int, games int64, allowedGain float64) {
	t.Helper()
	table := newChampionsTable(t.Context(), g)
	given := make([]float64, games)
	player := observedPlayer{Player: table.champion.Player(table.optimal)}
	player.observe = func(ctx context.Context, turn *yacht.Turn, move sim.Move) error {
		game := turn.Spot().Game() - 1
		round := int(game) / seats % g.start.Open().Len() // Each round comes in every place of the order.
		if turn.Spot().Step() != round*g.rules.Rolls {
			return nil
		}
		var chances MoveValues
		err := table.champion.Chances(ctx, turn, opponentsOf(turn), &chances)
		given[game] = chances[move]
		return err
	}

	var groups [11]struct{ count, given, won float64 }
	for game, share := range table.play(t, player, table.optimalOpponents(seats-1), games, 0) {
		group := &groups[int(math.Round(10*given[game]))]
		group.count++
		group.given += given[game]
		group.won += share
	}
	for _, group := range groups {
		chance := group.given / group.count
		won := group.won / group.count
		noise := 3 * math.Sqrt(chance*(1-chance)/group.count)
		t.Logf("%d seats: of %.0f positions given %.4f, %.4f are won", seats, group.count, chance, won)
		isCalibrated := won >= chance-noise && won <= chance+noise+allowedGain
		if !isCalibrated {
			t.Errorf("%d seats: of %.0f positions given %.4f, %.4f are won", seats, group.count, chance, won)
		}
	}
}

func TestTheChampionsChancesAreCalibratedInHalfAGame(t *testing.T) {
	t.Parallel()
	for seats := 2; seats <= limits.MaxSeats; seats++ {
		checkCalibration(t, halfGame("clubhouse"), seats, 15_000, 0.02)
	}
}
