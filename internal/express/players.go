package express

import (
	"context"

	"fivedice/internal/habit"
	"fivedice/internal/registry"
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/express"
)

type (
	playerRequest = registry.Request[express.Turn]
	builtPlayer   = registry.Built[express.Turn]
)

const expertName = "expert"

// players is the table of base players. A new one is a row here and its functions.
var players = []registry.Player[express.Turn, *Setup]{
	{
		PlayerInfo: registry.PlayerInfo{
			Name:       expertName,
			Help:       "a learned value of the sheet; near-optimal, not exact",
			Reads:      registry.ReadsSheet,
			TakesModel: true,
		},
		Check: checkExpert,
		New:   newExpert,
	},
	{
		PlayerInfo: registry.PlayerInfo{
			Name:       ChampionName,
			Help:       "plays to win, by a learned chance; not exact",
			Reads:      registry.ReadsOpponents,
			PlaysToWin: true,
			TakesModel: true,
		},
		Check: checkChampion,
		New:   newChampion,
	},
	{
		PlayerInfo: registry.PlayerInfo{
			Name:  "optimal",
			Help:  "exact, from a start in the last " + solvedMarks,
			Reads: registry.ReadsSheet,
		},
		Check: checkOptimal,
		New:   newOptimal,
	},
	{
		PlayerInfo: registry.PlayerInfo{
			Name:    "weighted",
			Help:    "the highest sum of features that a person can count",
			Reads:   registry.ReadsSheet,
			Weights: features[:],
		},
		New: newWeighted,
	},
	{
		PlayerInfo: registry.PlayerInfo{
			Name: greedyName,
			Help: "the highest score after the move; ties at random",
			Steps: []string{"Take the move that leaves your sheet with the highest score, penalties included. " +
				"If several tie, pick one at random."},
			Reads: registry.ReadsSheet,
		},
		New: newGreedy,
	},
	registry.RandomPlayer[express.Turn, *Setup]("any move", randomMove),
}

func checkExpert(setup *Setup, strategy *registry.Strategy) error {
	if strategy.Model == nil {
		return nil
	}
	_, err := setup.model(strategy.Model)
	return err
}

func newExpert(ctx context.Context, setup *Setup, request *playerRequest) (builtPlayer, error) {
	model, err := setup.modelOrOwn(ctx, request.Model)
	if err != nil {
		return builtPlayer{}, err
	}
	built := builtPlayer{Base: model}
	if objective := model.Objective(); objective.Chance {
		built.Target = new(objective.Target)
	}
	if request.HabitsRead != registry.ReadsEverything {
		built.WithHabits = setup.sharedGames.expertFollower(model, request)
	}
	return built, nil
}

func checkOptimal(setup *Setup, _ *registry.Strategy) error { return setup.checkSolvable() }

func newOptimal(ctx context.Context, setup *Setup, _ *playerRequest) (builtPlayer, error) {
	solution, err := setup.solve(ctx)
	if err != nil {
		return builtPlayer{}, err
	}
	return builtPlayer{Base: solution, BaseExact: &sim.Exact{Mean: solution.Value, ErrorBound: solution.ErrorBound}}, nil
}

// randomAmongBest is the player that chooses at random among the moves that a function returns.
type randomAmongBest func(*express.Turn) sim.Moves

// Choose implements sim.Player.
func (bestMoves randomAmongBest) Choose(_ context.Context, turns []express.Turn, moves []sim.Move) error {
	for i := range turns {
		turn := &turns[i]
		best := bestMoves(turn)
		moves[i] = best.First()
		if habit.HasChoice(best) {
			moves[i] = randomMove(best, turn.Spot().Luck())
		}
	}
	return nil
}

// randomMove is uniform over the splits. It stops only where it may not play on.
func randomMove(among sim.Moves, luck dice.Luck) sim.Move {
	playOn := sim.Move(luck.Pick(uint64(splitsOf(among))))
	if among.Has(playOn) {
		return playOn
	}
	return playOn + express.Stop
}
