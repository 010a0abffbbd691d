package express

import (
	"context"
	"math"

	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/express"
	"fivedice/strategies/internal/habit"
	"fivedice/strategies/internal/registry"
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
			Name:  "greedy",
			Help:  "the highest score after the move; ties at random",
			Reads: registry.ReadsSheet,
		},
		New: newGreedy,
	},
	registry.RandomPlayer[express.Turn, *Setup]("any move", randomMove),
}

func checkExpert(setup *Setup, strategy *registry.Strategy) error {
	_, err := setup.model(strategy.Model)
	return err
}

var _ express.Follower = (*habit.Follower[express.Turn])(nil)

func newExpert(_ context.Context, setup *Setup, request *playerRequest) (builtPlayer, error) {
	model, err := setup.model(request.Model)
	if err != nil {
		return builtPlayer{}, err
	}
	built := builtPlayer{Base: model}
	if objective := model.Objective(); objective.Chance {
		built.Target = new(objective.Target)
	}
	allowsFastPath := request.HabitsRead != registry.ReadsEverything
	if allowsFastPath && setup.sharesExpertGames && canShareExpertGames(&request.Strategy) {
		built.WithHabits = habit.NewFollower(built.Base, request.Chain)
	}
	return built, nil
}

// canShareExpertGames reports whether a strategy may be an express.Follower of the built-in expert.
// A second habit could change a move that the first habit's absence would have changed too,
// and an expression can fail; a follower would notice neither.
func canShareExpertGames(strategy *registry.Strategy) bool {
	isBuiltInExpert := strategy.Player == expertName && strategy.Model == nil
	return isBuiltInExpert && len(strategy.Habits) <= 1 && !strategy.HasExpression()
}

func checkOptimal(setup *Setup, _ *registry.Strategy) error { return setup.checkSolvable() }

func newOptimal(ctx context.Context, setup *Setup, _ *playerRequest) (builtPlayer, error) {
	solution, err := setup.solve(ctx)
	if err != nil {
		return builtPlayer{}, err
	}
	return builtPlayer{Base: solution, BaseExact: &sim.Exact{Mean: solution.Value, ErrorBound: solution.ErrorBound}}, nil
}

func newGreedy(context.Context, *Setup, *playerRequest) (builtPlayer, error) {
	return builtPlayer{Base: randomAmongBest(highestScoringMoves)}, nil
}

// highestScoringMoves returns the moves that leave the highest score. It is habit.Highest
// written out, since a call for each move, or a jump on each score, slows the whole game.
func highestScoringMoves(turn *express.Turn) sim.Moves {
	highest := math.MinInt
	var kept sim.Moves
	for rest := splitsOf(turn.Moves()); rest != 0; rest &= rest - 1 {
		score := turn.ScoreAfter(rest.First())
		lowestMove := rest & -rest
		kept &= allMovesIf(score <= highest)
		kept |= lowestMove & allMovesIf(score >= highest)
		highest = max(highest, score)
	}
	return preferSplits(turn.Moves(), kept)
}

// allMovesIf returns every move or none. The compiler makes it without a jump.
func allMovesIf(condition bool) sim.Moves {
	var bit sim.Moves
	if condition {
		bit = 1
	}
	return -bit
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
