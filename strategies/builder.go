package strategies

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/strategies/internal/expression"
	"fivedice/strategies/internal/habit"
	"fivedice/strategies/internal/judge"
)

// Game is a [Builder] of either game, for callers that need not know which.
type Game interface {
	Catalogue() *Catalogue
	Version() string
	Label(h Habit) string
	CheckHabit(h Habit) (watches bool, err error)
	Check(spec Spec) (watches bool, err error)
	CheckRegret(lineup Lineup) error
	Experiment(ctx context.Context, lineup Lineup, options Options) (*sim.Experiment, error)
	Advise(ctx context.Context, question Question) (*Advice, error)
	Replay(ctx context.Context, lineup Lineup, which Replayed, options Options) (*Replay, error)
	Close()
	sealed()
}

// Builder makes players for one game, rule set and starting position. Those that it
// makes share what has been solved. It is not safe for concurrent use, but they are.
type Builder[T sim.Turn[T]] struct {
	kit       kit[T]
	game      sim.Game[T]
	catalogue *Catalogue
	rows      []habit.Row[T]
	language  language[T]
	random    func(sim.Moves, dice.Luck) sim.Move
	programs  []program[T]
}

// kit is what differs between the games.
type kit[T any] interface {
	version() string
	// begin is called before each experiment is built.
	begin(specs []Spec)
	// check refuses, without solving anything, a base player that cannot be built.
	check(spec Spec) error
	checkHabit(h Habit) error
	// player builds a catalogue player under its habits.
	player(ctx context.Context, order order[T]) (sim.Player[T], sim.Traits, error)
	program(name string, p Program, options Options) program[T]
	checkJudge(specs []Spec) error
	judge(ctx context.Context, specs []Spec) (*judge.Judge[T], error)

	turn(hand dice.Hand, rerolls *int) (T, error)
	adviseSheet(ctx context.Context, model []byte) (*Advice, error)
	// adviseTurn solves Express exactly from so many marks left, and else asks a model.
	adviseTurn(ctx context.Context, turn *T, model []byte, exactFrom int) (*Advice, error)
	// modelForMean returns the file of the first of the strategies' models that values moves in points.
	modelForMean(specs []Spec) []byte
	step(turn *T, played sim.Move) Step
}

// order is what a kit needs to build a player.
type order[T any] struct {
	Spec
	chain habit.Chain[T]
	// failure is where the chain's expressions report.
	failure *expression.Failure
	reach   expression.Reach
	exact   *bool
	games   int64
}

type program[T any] interface {
	sim.Player[T]
	Close()
}

type language[T any] interface {
	Prefer(text string, failure *expression.Failure) (habit.Habit[T], expression.Reach, error)
	When(text string, inner habit.Habit[T], failure *expression.Failure) (habit.Habit[T], expression.Reach, error)
}

func (b *Builder[T]) sealed() {}

// Catalogue returns what the game's strategies can be made of.
func (b *Builder[T]) Catalogue() *Catalogue { return b.catalogue }

// Version changes whenever the built-in players would play differently.
func (b *Builder[T]) Version() string { return strconv.Itoa(playersVersion) + b.kit.version() }

// Close ends the outside programs that the builder's players have started.
func (b *Builder[T]) Close() {
	for _, p := range b.programs {
		p.Close()
	}
	b.programs = nil
}

// Label puts a checked habit into words.
func (b *Builder[T]) Label(h Habit) string { return b.catalogue.Habit(h.Name).Label(h) }

// CheckHabit reports what is wrong with a habit, and whether it reads the opponents' sheets.
func (b *Builder[T]) CheckHabit(h Habit) (watches bool, err error) {
	_, reach, err := b.habit(h, new(expression.Failure))
	return reach == expression.Opponents, err
}

func (b *Builder[T]) habit(h Habit, failure *expression.Failure) (built habit.Habit[T], reach expression.Reach, err error) {
	i := slices.IndexFunc(b.rows, func(r habit.Row[T]) bool { return r.Name == h.Name })
	if i < 0 {
		return nil, 0, fmt.Errorf("%s has no habit %q", b.catalogue.Game, h.Name)
	}
	row := &b.rows[i]
	if err := errors.Join(row.Check(h), b.kit.checkHabit(h)); err != nil {
		return nil, 0, err
	}
	if row.Takes != habit.Expression {
		built = row.New(h)
	} else if built, reach, err = b.language.Prefer(h.Expression, failure); err != nil {
		return nil, 0, err
	}
	if row.Watches {
		reach = expression.Opponents
	}
	if h.When == "" {
		return built, reach, nil
	}
	built, whenReach, err := b.language.When(h.When, built, failure)
	return built, max(reach, whenReach), err
}

// Check reports at once what is wrong with a strategy, and whether it reads the opponents' sheets.
func (b *Builder[T]) Check(spec Spec) (watches bool, err error) {
	o, err := b.order(spec)
	return o.reach == expression.Opponents, err
}

func (b *Builder[T]) order(spec Spec) (order[T], error) {
	o := order[T]{Spec: spec, failure: new(expression.Failure)}
	switch {
	case len(spec.Habits) > sim.MaxHabits:
		return o, fmt.Errorf("a strategy has at most %d habits, not %d", sim.MaxHabits, len(spec.Habits))
	case !(spec.Mistakes >= 0 && spec.Mistakes <= 1):
		return o, fmt.Errorf("mistakes is a share of moves, from 0 to 1, not %v", spec.Mistakes)
	case spec.Score != 0 && spec.Player != "target":
		return o, errors.New("score is for the player target only")
	case spec.Model != nil && spec.Player != "expert":
		return o, errors.New("model is for the player expert only")
	case spec.Weights != nil && spec.Player != "weighted":
		return o, errors.New("weights are for the player weighted only")
	case spec.Program != nil && (spec.Player != "" || len(spec.Program.Command) == 0 || spec.Program.Timeout <= 0):
		return o, errors.New("a program needs a command and a timeout, and takes the place of a player")
	case spec.Program == nil && !b.catalogue.HasPlayer(spec.Player):
		return o, fmt.Errorf("%s has no player %q", b.catalogue.Game, spec.Player)
	case spec.Program != nil && spec.Program.Watch:
		o.reach = expression.Opponents
	}
	for _, h := range spec.Habits {
		built, reach, err := b.habit(h, o.failure)
		if err != nil {
			return o, err
		}
		o.chain, o.reach = append(o.chain, built), max(o.reach, reach)
	}
	return o, b.kit.check(spec)
}

// CheckRegret reports at once if there is no player to measure regret against.
func (b *Builder[T]) CheckRegret(lineup Lineup) error { return b.kit.checkJudge(lineup.Strategies) }
