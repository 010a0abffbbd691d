package strategies

import (
	"context"
	"errors"
	"fmt"

	"fivedice/internal/registry"
	"fivedice/internal/seat"
	"fivedice/sim"
)

// Start is where an opponent stands, if not at the builder's position. At such a table the strategy
// plays first. It has one of two fields, or neither for an empty sheet:
//
//	Start{Position: other.Position()} // other is a builder for the opponent's sheet
//	Start{FinalScore: new(250)}       // its game is over, and of its spec only the name is read
type Start = registry.Opponent // The games read it, and this package imports them.

func (s *Spec) isFinished() bool { return s.Start != nil && s.Start.FinalScore != nil }

// checkFinished checks a start that has a final score.
func (b *Builder[T]) checkFinished(start *Start) error {
	if len(start.Position) > 0 {
		return errors.New("an opponent whose game is over has a final score, and no position")
	}
	// Where a position has a score, as in Yacht, a final score has the same floor.
	lowest := -registry.MaxScore
	for _, key := range b.catalogue.PositionKeys {
		if key.Key == "score" {
			lowest = key.Low
		}
	}
	if score := *start.FinalScore; score < lowest || score > registry.MaxScore {
		return fmt.Errorf("a final score must be from %d to %d, not %d", lowest, registry.MaxScore, score)
	}
	return nil
}

// builderFrom returns the builder of the players that begin at a start, which is b itself for nil.
// A solution holds only the sheets that its own start leads to, so each position needs a builder.
// They are kept, so that what one experiment has solved serves the next.
func (b *Builder[T]) builderFrom(start *Start) (*Builder[T], error) {
	if start == nil {
		return b, nil
	}
	key := fmt.Sprint(start.Position) // A map is printed in the order of its keys.
	if known := b.otherStarts[key]; known != nil {
		return known, nil
	}
	other, err := b.openAt(start.Position)
	if err != nil {
		return nil, err
	}
	b.otherStarts[key] = other
	return other, nil
}

// buildFromItsStart is buildStrategy for a spec that may have a start of its own.
func (b *Builder[T]) buildFromItsStart(
	ctx context.Context, spec Spec, role role, options Options,
) (sim.Strategy[T], error) {
	if spec.isFinished() {
		finished := sim.Strategy[T]{Name: spec.Name, Start: seat.Start{IsOver: true, FinalScore: *spec.Start.FinalScore}}
		return finished, b.checkFinished(spec.Start)
	}
	own, err := b.builderFrom(spec.Start)
	if err != nil {
		return sim.Strategy[T]{}, err
	}
	strategy, err := own.buildStrategy(ctx, spec, role, options)
	if spec.Start != nil {
		strategy.Start = seat.Start{Game: own.Game()}
	}
	return strategy, err
}
