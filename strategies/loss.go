package strategies

import (
	"context"

	"fivedice/internal/registry"
)

// compileWithLosses is compile for a strategy whose habits are to be run. If they read the variable
// loss, it solves or loads what that takes.
func (b *Builder[T]) compileWithLosses(ctx context.Context, spec Spec) (*checkedSpec[T], error) {
	strategy := new(spec.forGame())
	losses, isOffered := b.setup.(registry.Losses[T])
	if !isOffered || !b.language.ReadsLoss(strategy.Habits) {
		return b.compile(spec)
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
	return forStrategy.compile(spec)
}
