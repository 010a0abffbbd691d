package strategies

import (
	"context"

	"fivedice/internal/registry"
)

// lossesFor returns the game's source of the variable loss, or nil if a strategy does not read it.
func (b *Builder[T]) lossesFor(strategy *registry.Strategy) registry.Losses[T] {
	if !b.language.ReadsLoss(strategy.Habits) {
		return nil
	}
	losses, _ := b.setup.(registry.Losses[T]) // A game that has the variable offers it.
	return losses
}

// checkLosses reports if a strategy reads the variable loss where it cannot be had. It solves nothing.
func (b *Builder[T]) checkLosses(strategy *registry.Strategy) error {
	losses := b.lossesFor(strategy)
	if losses == nil {
		return nil
	}
	return losses.CheckLosses(strategy)
}

// checkWithLosses is check for a strategy whose habits are to be run. If they read the variable
// loss, it solves or loads what that takes.
func (b *Builder[T]) checkWithLosses(ctx context.Context, spec Spec) (*checkedSpec[T], error) {
	strategy := new(spec.forGame())
	losses := b.lossesFor(strategy)
	if losses == nil {
		return b.check(spec)
	}
	// A faulty strategy should be refused before anything is solved for it.
	if _, err := b.compile(spec); err != nil {
		return nil, err
	}
	ownLosses, err := losses.LossesFor(ctx, strategy)
	if err != nil {
		return nil, err
	}
	// Another strategy may have another model, so the builder's own language stays as it is.
	forStrategy := *b
	forStrategy.language.Losses = ownLosses
	return forStrategy.check(spec)
}
