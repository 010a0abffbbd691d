package express

import (
	"context"
	"slices"

	"fivedice/internal/express/champion"
	"fivedice/internal/express/expert"
	"fivedice/internal/habit"
	"fivedice/internal/registry"
	"fivedice/sim"
	"fivedice/sim/express"
)

// TrainChampion makes a model for the champion. It builds on the expert's model in a file's content or, for
// nil, on the built-in one. If the rules have none, it first trains an expert for as many rounds.
// It calls onRound as the work goes on, with a number of rounds that rises to training.Rounds.
func (s *Setup) TrainChampion(
	ctx context.Context, expertFile []byte, training expert.Training, onRound func(done int),
) (*champion.Model, error) {
	weaker, err := s.weakerPlayers(ctx)
	if err != nil {
		return nil, err
	}
	if expertFile != nil || s.builtIn() != nil {
		base, err := s.modelInPoints(ctx, expertFile)
		if err != nil {
			return nil, err
		}
		return champion.Train(ctx, base, weaker, training, onRound)
	}

	roundsOfBoth := 0
	countHalf := func(int) {
		roundsOfBoth++
		if roundsOfBoth%2 == 0 {
			onRound(roundsOfBoth / 2)
		}
	}
	base, err := expert.Train(ctx, s.rules, expert.Objective{}, training, countHalf)
	if err != nil {
		return nil, err
	}
	return champion.Train(ctx, base, weaker, training, countHalf)
}

// weakerPlayers returns the opponents that the champion learns against, besides the expert: weighted, blog
// and seasoned. Each entry is drawn equally often, and weighted is listed twice, since a sheet of its
// making is the hardest to tell from the expert's.
func (s *Setup) weakerPlayers(ctx context.Context) ([]sim.Player[express.Turn], error) {
	defaults := map[string]float64{}
	for _, feature := range features {
		defaults[feature.Name] = feature.Default
	}
	weighted, err := newWeighted(ctx, s, &playerRequest{Strategy: registry.Strategy{Weights: defaults}})
	if err != nil {
		return nil, err
	}
	greedy, err := newGreedy(ctx, s, &playerRequest{})
	if err != nil {
		return nil, err
	}
	return []sim.Player[express.Turn]{
		weighted.Base,
		weighted.Base,
		habit.Over(greedy.Base, chainOf("blog")),
		habit.Over(greedy.Base, chainOf("seasoned")),
	}, nil
}

// chainOf returns the habits of a ready-made strategy, ready to apply.
func chainOf(name string) (chain habit.Chain[express.Turn]) {
	strategy := slices.IndexFunc(namedStrategies, func(s registry.NamedStrategy) bool { return s.Name == name })
	for _, spec := range namedStrategies[strategy].Habits {
		row := slices.IndexFunc(habits, func(h registry.Habit[express.Turn]) bool { return h.Name == spec.Name })
		chain = append(chain, habits[row].New(spec))
	}
	return chain
}
