package strategies

import (
	"context"
	"sync"

	"fivedice/internal/expression"
	"fivedice/internal/registry"
	"fivedice/internal/setting"
	"fivedice/sim"
	"fivedice/sim/dice"
)

// Game is a [Builder] of either game, for callers that need not know which. The methods
// are documented there. It may gain others, so do not implement it.
type Game interface {
	Experiment(ctx context.Context, lineup Lineup, options Options) (*sim.Experiment, error)
	Advise(ctx context.Context, question Question) (*Advice, error)
	Close()
}

// Builder makes players for one game, rule set and starting position, and values positions.
// It comes from [Yacht] or [Express]. The players that it makes share what has been solved.
// They are safe for concurrent use, and so is Advise, but nothing else may use a Builder while it makes players.
type Builder[T sim.Turn[T]] struct {
	catalogue *registry.Catalogue
	setup     registry.Setup[T]

	players    map[string]basePlayer[T]
	habits     map[string]*registry.Habit[T]
	language   expression.Language[T]
	randomMove func(sim.Moves, dice.Luck) sim.Move

	// openAt returns a new builder for the same rules and another position, and otherStarts
	// keeps those that opponents have needed.
	openAt      func(position map[string]setting.Value) (*Builder[T], error)
	otherStarts map[string]*Builder[T]

	// bots are the players that Close must end.
	bots []registry.Bot[T]
}

// basePlayer is a row of the game's table of players, tied to the builder's setup.
type basePlayer[T any] struct {
	registry.PlayerInfo
	check func(*registry.Strategy) error
	build func(context.Context, *registry.Request[T]) (registry.Built[T], error)
}

// NewBuilder returns the builder for any game that this module declares. Other modules call [Yacht] or [Express].
func NewBuilder[T sim.Turn[T], S registry.MovableSetup[T, S]](game *registry.Definition[T, S], setup S) *Builder[T] {
	b := &Builder[T]{
		catalogue:  game.Catalogue(),
		setup:      setup,
		players:    map[string]basePlayer[T]{},
		habits:     map[string]*registry.Habit[T]{},
		language:   newLanguage(game, setup),
		randomMove: game.RandomMove,

		otherStarts: map[string]*Builder[T]{},
	}
	b.openAt = func(position map[string]setting.Value) (*Builder[T], error) {
		moved, err := setup.At(position)
		if err != nil {
			return nil, err
		}
		return NewBuilder(game, moved), nil
	}
	for _, row := range game.Players {
		b.players[row.Name] = basePlayer[T]{
			PlayerInfo: row.Under(setup),
			check: func(strategy *registry.Strategy) error {
				if row.Check == nil {
					return nil
				}
				return row.Check(setup, strategy)
			},
			build: func(ctx context.Context, request *registry.Request[T]) (registry.Built[T], error) {
				return row.New(ctx, setup, request)
			},
		}
	}
	for i, row := range game.Habits {
		b.habits[row.Name] = &game.Habits[i]
	}
	return b
}

// newLanguage returns what expressions may name under a setup's rules.
func newLanguage[T sim.Turn[T], S registry.Setup[T]](game *registry.Definition[T, S], setup S) expression.Language[T] {
	hands, _ := any(setup).(registry.Hands[T]) // A game need not offer them.
	return expression.Language[T]{
		Conditions: new(sync.Map),
		Hands:      hands,
		Variables:  game.Variables,
		AllBoxes:   game.Boxes,
		Boxes:      setup.BoxNames(),
		RuleSet:    setup.RuleSet().Name(),
	}
}

// Game returns the game that the builder's players play.
func (b *Builder[T]) Game() sim.Game[T] { return b.setup.Game() }

// Position returns the starting sheet in the form that a [Start] takes. For an empty sheet it returns nil.
func (b *Builder[T]) Position() map[string]setting.Value { return b.setup.Position() }

// Close ends the outside programs that the builder's players have started.
func (b *Builder[T]) Close() {
	for _, bot := range b.bots {
		bot.Close()
	}
	b.bots = nil
	for _, other := range b.otherStarts {
		other.Close()
	}
}
