package strategies

import (
	"context"
	"slices"

	"fivedice/internal/registry"
	"fivedice/sim"
)

// AddHabit adds a row to this builder's table of habits.
func (b *Builder[T]) AddHabit(row registry.Habit[T]) {
	b.habits[row.Name] = &row
	b.catalogue.Habits = append(b.catalogue.Habits, row.Info())
}

// TakeNoFastPath makes the builder ignore what every row says that it reads, and hides
// from the game whatever fast path a player offers.
func (b *Builder[T]) TakeNoFastPath() {
	for name, row := range b.habits {
		plain := *row
		plain.Reads = registry.ReadsEverything
		b.habits[name] = &plain
	}
	b.language.Variables = slices.Clone(b.language.Variables)
	for i := range b.language.Variables {
		b.language.Variables[i].Reads = registry.ReadsEverything
	}
	for name, player := range b.players {
		plain := player
		plain.Reads = registry.ReadsEverything
		plain.build = func(ctx context.Context, request *registry.Request[T]) (registry.Built[T], error) {
			built, err := player.build(ctx, request)
			return registry.Built[T]{Base: struct{ sim.Player[T] }{built.Base}}, err
		}
		b.players[name] = plain
	}
}
