package sim

import (
	"context"

	"fivedice/internal/seat"
)

// Turn is what the turns of every game have in common. T is the turn's own type.
type Turn[T any] interface {
	// Moves returns the moves to choose from. There is always at least one.
	Moves() Moves
	// Only returns the same turn with just the given moves to choose from.
	// They must be some of its own moves, and at least one.
	Only(moves Moves) T
	// Spot returns where in the run the turn arises.
	Spot() Spot
}

// Spot says where in a run a decision arises. It is valid only until the call of [Player.Choose] that
// brought its turn returns. A player needs one of its methods: Luck() returns a [fivedice/sim/dice.Luck] for
// any random choice. That is fixed by the seed, the game, the throw and the seat, and asking changes no throw.
type Spot = seat.Spot // It reads the seats, which this package imports.

// Player chooses moves, for many games at a time.
type Player[T any] interface {
	// Choose sets moves[i] to one of turns[i].Moves(), and leaves turns as it is.
	// Several workers call it at once. For a run to repeat, a move must depend on
	// nothing but its turn; its [Spot] has the luck for any random choice.
	Choose(ctx context.Context, turns []T, moves []Move) error
}

// PlayerFunc makes a Player of a function that chooses one move.
// Several workers call the function at once.
type PlayerFunc[T any] func(turn T) Move

// Choose calls f for each turn.
func (f PlayerFunc[T]) Choose(_ context.Context, turns []T, moves []Move) error {
	for i, turn := range turns {
		moves[i] = f(turn)
	}
	return nil
}

// Strategy is a named player.
type Strategy[T any] struct {
	// Name labels the strategy's results. Each of a lineup's Strategies needs a name of its own.
	Name string
	// Player chooses the moves. It must not be nil, unless Start says that the game is over.
	Player Player[T]
	Traits
	// Over may name the strategy of the lineup over which this one's [Effect] is measured.
	Over string
	// Added marks a strategy that is there only for comparison. In a tournament it is nobody's opponent,
	// if another has the same recipe and a table can be filled without it: see [StrategySummary.StandsInFor].
	Added bool
	// Start may give one of a lineup's Opponents a position of its own. Package strategies sets it.
	Start seat.Start
}

// Traits is what else is known about a strategy. All of it is optional.
type Traits struct {
	// Watches must be set for a player that looks at its opponents' sheets.
	Watches bool `json:"watches,omitempty"`
	// Habits names the habits that the player notes at its spots, at most 64.
	Habits []string `json:"habits,omitempty"`
	// Exact holds figures that were computed, not simulated.
	Exact *Exact `json:"exact,omitempty"`
	// TargetChance is the computed chance of reaching the target of Recipe.
	TargetChance *float64 `json:"target_chance,omitempty"`
	// Judge names the player against which the mistakes noted at its spots are measured.
	// Without it, the summary has no [Regret].
	Judge string `json:"judge,omitempty"`
	// Sweep places the strategy in a grid of variants.
	Sweep *SweepPoint `json:"sweep,omitempty"`
	// Note is a caveat to show with the results.
	Note string `json:"note,omitempty"`
	// Recipe says what the strategy is made of. Without it, the strategy is in no [Effect].
	Recipe *Recipe `json:"recipe,omitempty"`
}

// Exact is a strategy's computed result.
type Exact struct {
	// Mean is the expected final score.
	Mean float64 `json:"mean"`
	// ErrorBound is how far Mean can be from the truth, rounding aside.
	ErrorBound float64 `json:"error_bound,omitempty"`
	// Distribution pairs each final score, in ascending order, with its probability. It may be empty.
	Distribution [][2]float64 `json:"distribution,omitempty"`
	// Humps lists the peaks of Distribution, in ascending order of score. It may be empty.
	Humps []Hump `json:"humps,omitempty"`
}

// SweepPoint is one variant of a strategy: a value for each of its variables.
type SweepPoint struct {
	// Name is the name of the sweep, which all its variants share.
	Name string `json:"name"`
	// Variables names what the sweep varies.
	Variables []string `json:"variables"`
	// Values holds this variant's value of each variable, as text.
	Values []string `json:"values"`
}
