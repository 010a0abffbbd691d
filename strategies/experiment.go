package strategies

import (
	"context"
	"fmt"

	"fivedice/internal/expression"
	"fivedice/internal/habit"
	"fivedice/internal/registry"
	"fivedice/internal/regret"
	"fivedice/sim"
)

// Experiment builds a whole lineup, solving whatever its players need. If it has outside
// programs, Close the builder after playing.
func (b *Builder[T]) Experiment(ctx context.Context, lineup Lineup, options Options) (*sim.Experiment, error) {
	built, err := b.Lineup(ctx, lineup, options)
	if err != nil {
		return nil, err
	}
	return sim.NewExperiment(b.Game(), built)
}

// Strategy builds one strategy, to seat beside players of one's own with [sim.NewExperiment].
// It cannot be an outside program.
func (b *Builder[T]) Strategy(ctx context.Context, spec Spec) (sim.Strategy[T], error) {
	const manyGames = 1 << 30
	return b.buildFromItsStart(ctx, spec, opponentRole(), Options{Games: manyGames})
}

// role is what a strategy's place in a lineup means for its player.
type role struct {
	// exact is as in Lineup.
	exact            *bool
	mayHaveOpponents bool
}

func (l *Lineup) strategyRole() role {
	return role{exact: l.Exact, mayHaveOpponents: l.Seats > 0 || len(l.Opponents) > 0}
}

func opponentRole() role { return role{exact: new(false), mayHaveOpponents: true} }

// Lineup is [Builder.Experiment] without its last step, so that players of one's own can be added.
func (b *Builder[T]) Lineup(ctx context.Context, lineup Lineup, options Options) (sim.Lineup[T], error) {
	built := sim.Lineup[T]{Seats: lineup.Seats}
	strategies := lineup.strategiesForGame()
	b.setup.BeginExperiment(strategies)
	for _, other := range b.otherStarts {
		other.setup.BeginExperiment(nil) // It builds only opponents.
	}

	var judge *regret.Judge[T]
	if lineup.Regret {
		var model []byte
		for _, spec := range lineup.Strategies {
			model = b.setup.ModelForMean(model, spec.Model)
		}
		var err error
		judge, err = b.setup.Judge(ctx, model)
		if err != nil {
			return built, err
		}
	}
	var folders programFolders
	for _, spec := range lineup.Strategies {
		if spec.Start != nil {
			return built, fmt.Errorf("strategy %q has a start of its own, which only an opponent can", spec.Name)
		}
		strategy, err := b.buildStrategy(ctx, spec, lineup.strategyRole(), options)
		if err != nil {
			return built, fmt.Errorf("strategy %q: %w", spec.Name, err)
		}
		strategy.Recipe.ProgramFolder = folders.number(spec.Program)
		if judge != nil {
			strategy.Player = regret.Measure(strategy.Player, judge)
			strategy.Judge = judge.Name
		}
		built.Strategies = append(built.Strategies, strategy)
	}
	for _, spec := range lineup.Opponents {
		opponent, err := b.buildFromItsStart(ctx, spec, opponentRole(), options)
		if err != nil {
			return built, fmt.Errorf("strategy %q: %w", spec.Name, err)
		}
		if !spec.isFinished() {
			opponent.Recipe.ProgramFolder = folders.number(spec.Program)
		}
		built.Opponents = append(built.Opponents, opponent)
	}
	return built, nil
}

const noExactFiguresNote = "no exact figures: those need Yacht's optimal, weighted or greedy, " +
	"with habits that read only the boxes, the upper total and the dice, and no mistakes"

// buildStrategy builds a base player, and lays the strategy's habits and then its mistakes over it.
func (b *Builder[T]) buildStrategy(ctx context.Context, spec Spec, role role, options Options) (sim.Strategy[T], error) {
	spec = b.writtenOut(spec)
	strategy := sim.Strategy[T]{Name: spec.Name, Over: spec.Over, Added: spec.Added}
	checked, err := b.compileWithLosses(ctx, spec)
	if err != nil {
		return strategy, err
	}
	request := &registry.Request[T]{
		Strategy:   spec.forGame(),
		Chain:      checked.chain,
		HabitsRead: checked.habitsRead,
		Exact:      role.exact,
		Games:      options.Games,
	}
	if request.HabitsRead == registry.ReadsDice && !b.canTabulate(request) {
		request.HabitsRead = registry.ReadsUpper
	}
	built, err := b.buildBase(ctx, spec, request, options)
	if err != nil {
		return strategy, err
	}

	strategy.Player = withHabits(built, request, checked.failure)
	if spec.Mistakes > 0 {
		strategy.Player = habit.WithMistakes(strategy.Player, spec.Mistakes, b.randomMove)
	}
	mightWatch := checked.needs.Reads == registry.ReadsEverything && role.mayHaveOpponents
	strategy.Watches = checked.needs.Opponents || mightWatch
	strategy.Sweep = spec.Sweep
	strategy.Recipe = b.recipe(spec, built.Target)
	strategy.Exact = exactFigures(built, spec)
	if playsAsBase(spec) {
		strategy.TargetChance = built.BaseChance
	}
	askedForExact := role.exact != nil && *role.exact
	if askedForExact && strategy.Exact == nil && strategy.TargetChance == nil {
		strategy.Note = noExactFiguresNote
	}
	for _, h := range spec.Habits {
		strategy.Habits = append(strategy.Habits, b.catalogue.Label(h))
	}
	// An expression may have failed already, while a decision table or exact figures were worked out.
	return strategy, checked.failure.Err()
}

func (b *Builder[T]) buildBase(ctx context.Context, spec Spec, request *registry.Request[T], options Options) (registry.Built[T], error) {
	if err := spec.checkProgramAllowed(options); err != nil {
		return registry.Built[T]{}, err
	}
	if spec.Program != nil {
		player := b.setup.NewBot(spec.Name, *spec.Program, options.Log)
		b.bots = append(b.bots, player)
		return registry.Built[T]{Base: player}, nil
	}
	player := b.players[spec.Player]
	request.Weights = withDefaults(spec.Weights, player.Weights)
	return player.build(ctx, request)
}

func withDefaults(given map[string]float64, known []registry.Weight) map[string]float64 {
	weights := map[string]float64{}
	for _, weight := range known {
		value, isGiven := given[weight.Name]
		if !isGiven {
			value = weight.Default
		}
		weights[weight.Name] = value
	}
	return weights
}

// playsAsBase reports whether what is true of a strategy's base player is true of the strategy.
func playsAsBase(spec Spec) bool { return len(spec.Habits) == 0 && spec.Mistakes == 0 }

// exactFigures returns the computed result that is true of the whole strategy, or nil.
func exactFigures[T any](built registry.Built[T], spec Spec) *sim.Exact {
	switch {
	case spec.Mistakes > 0:
		return nil
	case built.ExactWithHabits != nil:
		return built.ExactWithHabits
	case playsAsBase(spec):
		return built.BaseExact
	}
	return nil
}

// withHabits returns the base player under the request's habits: by the row's own fast path, if it has one.
func withHabits[T sim.Turn[T]](built registry.Built[T], request *registry.Request[T], failure *expression.Failure) sim.Player[T] {
	if built.WithHabits != nil {
		return built.WithHabits
	}
	player := habit.Over(built.Base, request.Chain)
	if request.HasExpression() {
		return failingPlayer[T]{Player: player, failure: failure}
	}
	return player
}

// failingPlayer ends the run when one of a player's expressions has failed.
type failingPlayer[T any] struct {
	sim.Player[T]
	failure *expression.Failure
}

// Choose implements sim.Player.
func (p failingPlayer[T]) Choose(ctx context.Context, turns []T, moves []sim.Move) error {
	if err := p.Player.Choose(ctx, turns, moves); err != nil {
		return err
	}
	return p.failure.Err()
}
