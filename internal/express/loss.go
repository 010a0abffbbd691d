package express

import (
	"context"
	"math"
	"sync"

	"fivedice/internal/express/expert"
	"fivedice/internal/registry"
	"fivedice/sim/dice"
	"fivedice/sim/express"
)

var _ registry.Losses[express.Turn] = (*Setup)(nil)

// LossesFor implements registry.Losses. The losses are the expert's even where the endgame could be
// solved, so that a strategy plays a position alike from any start.
func (s *Setup) LossesFor(ctx context.Context, strategy *registry.Strategy) (registry.LossesFunc[express.Turn], error) {
	model, err := s.modelOrOwn(ctx, s.ModelForMean(strategy.Model))
	if err != nil {
		return nil, err
	}
	return func(turns []*express.Turn, losses []registry.MoveLosses) {
		cache := lossCaches.Get().(*lossCache)
		defer lossCaches.Put(cache)
		for i, turn := range turns {
			copy(losses[i][:], cache.lossesOf(model, turn))
		}
	}, nil
}

// cachedGames is as many games as are played side by side. Fewer would cost only time.
const cachedGames = 1024

// lossCache keeps the losses of the latest turn of each game in a block. A turn is asked about by each
// habit that reads loss, and again to see what would be played without an earlier habit. With the cache,
// the model values it only once. It is for one goroutine at a time.
type lossCache [cachedGames]struct {
	of     lossKey
	losses [2 * express.Stop]float64
}

// lossKey is all that a turn's losses depend on. A model has its rules within it.
type lossKey struct {
	model *expert.Model
	sheet express.Sheet
	hand  dice.Hand
}

var lossCaches = sync.Pool{New: func() any { return new(lossCache) }}

// lossesOf returns a turn's losses by move. They are valid until the next call.
func (c *lossCache) lossesOf(model *expert.Model, turn *express.Turn) []float64 {
	entry := &c[uint64(turn.Spot().Game())%cachedGames]
	key := lossKey{model: model, sheet: *turn.Sheet(), hand: turn.Hand()}
	if entry.of == key {
		return entry.losses[:]
	}

	whole := turn.At(key.sheet, key.hand)
	var values [64]float64
	model.Values(&whole, &values)
	best := math.Inf(-1)
	for move := range whole.Moves().All() {
		best = max(best, values[move])
	}
	// The values are fixed-point numbers, so their differences are exact.
	for move := range whole.Moves().All() {
		entry.losses[move] = best - values[move]
	}
	entry.of = key
	return entry.losses[:]
}
