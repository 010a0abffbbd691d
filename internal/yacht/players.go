package yacht

import (
	"context"
	"errors"

	"fivedice/internal/registry"
	"fivedice/internal/yacht/solver"
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/yacht"
)

type (
	playerRequest = registry.Request[yacht.Turn]
	builtPlayer   = registry.Built[yacht.Turn]
)

const optimalName = "optimal"

// players is the table of base players. A new one is a row here and its functions.
var players = []registry.Player[yacht.Turn, *Setup]{
	{
		PlayerInfo: registry.PlayerInfo{
			Name:       optimalName,
			Help:       "the highest expected final score, exactly",
			Reads:      registry.ReadsSheet,
			TakesAdapt: true,
		},
		Check: checkAdapt,
		New:   newOptimal,
	},
	{
		PlayerInfo: registry.PlayerInfo{
			Name:       "target",
			Help:       "the best chance of at least score: N, exactly",
			Reads:      registry.ReadsSheet,
			TakesScore: true,
		},
		Check: checkTarget,
		New:   newTarget,
	},
	{
		PlayerInfo: registry.PlayerInfo{
			Name:       "champion",
			Help:       "plays to win, by an estimated chance; not exact",
			Reads:      registry.ReadsOpponents,
			PlaysToWin: true,
		},
		New: newChampion,
	},
	{
		PlayerInfo: registry.PlayerInfo{
			Name:    "weighted",
			Help:    "the most expected points over a box's par this turn",
			Reads:   registry.ReadsDice,
			Weights: catalogueWeights(defaultWeights),
		},
		WeightsUnder: func(setup *Setup) []registry.Weight { return weightsUnder(&setup.rules, defaultWeights) },
		New:          newWeighted,
	},
	{
		PlayerInfo: registry.PlayerInfo{
			Name:    ByEye,
			Help:    "no odds: keeps the commonest face, and goes by pars",
			Reads:   registry.ReadsDice,
			Weights: catalogueWeights(byEyeWeights),
			Steps:   byEyeSteps,
		},
		WeightsUnder: func(setup *Setup) []registry.Weight { return weightsUnder(&setup.rules, byEyeWeights) },
		New:          newByEye,
	},
	{
		PlayerInfo: registry.PlayerInfo{
			Name:  "greedy",
			Help:  "the most expected points this turn, bonus left out",
			Reads: registry.ReadsDice,
		},
		New: newGreedy,
	},
	registry.RandomPlayer[yacht.Turn, *Setup]("any keep, then any box", randomMove),
}

func newOptimal(ctx context.Context, setup *Setup, request *playerRequest) (builtPlayer, error) {
	if adapts(&request.Strategy) {
		return setup.playAdapted(ctx, request)
	}
	solution, err := setup.solution(ctx, solver.WholeGame)
	if err != nil {
		return builtPlayer{}, err
	}
	built, err := setup.playSolution(ctx, solution, request)
	// The solution knows its own mean, even where the whole distribution is not wanted.
	built.BaseExact = &sim.Exact{Mean: float64(setup.start.Score()) + solution.ToCome(setup.start)}
	return built, err
}

func newGreedy(ctx context.Context, setup *Setup, request *playerRequest) (builtPlayer, error) {
	solution, err := setup.solution(ctx, solver.ThisTurn)
	if err != nil {
		return builtPlayer{}, err
	}
	return setup.playSolution(ctx, solution, request)
}

func checkTarget(setup *Setup, strategy *registry.Strategy) error {
	if strategy.Score == 0 {
		return errors.New("target needs a score to aim at, as in score: 250")
	}
	_, err := setup.planTarget(strategy.Score)
	return err
}

// newTarget keeps the moves with the best chance, and lets optimal choose among those.
func newTarget(ctx context.Context, setup *Setup, request *playerRequest) (builtPlayer, error) {
	optimal, err := setup.solution(ctx, solver.WholeGame)
	if err != nil {
		return builtPlayer{}, err
	}
	target, err := setup.solveTarget(ctx, request.Score)
	if err != nil {
		return builtPlayer{}, err
	}
	return builtPlayer{
		Base:       target.Player(optimal.Table()),
		Target:     new(request.Score),
		BaseChance: new(target.Chance(setup.start)),
	}, nil
}

// randomMove is uniform over the distinct keeps, keeping all five among them, and then over the boxes.
func randomMove(among sim.Moves, luck dice.Luck) sim.Move {
	// keepAll stands for all the moves that fill a box. No real move has its number.
	const keepAll = 63
	keeps := among &^ yacht.Fills
	fills := among & yacht.Fills
	if fills != 0 {
		keeps |= 1 << keepAll
	}
	if keep := luck.Pick(uint64(keeps)); keep != keepAll {
		return sim.Move(keep)
	}
	return sim.Move(luck.Pick(uint64(fills)))
}
