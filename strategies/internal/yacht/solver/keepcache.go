package solver

import (
	"sync"

	"fivedice/sim/yacht"
)

// keepCache gives the values of a turn's rerolls. Only the values between turns are stored, so those of
// the keeps must be worked out again. A game asks about the same state at each roll of its turn, so the
// cache remembers the states that it has evaluated lately. It is safe for concurrent use.
type keepCache struct {
	space *stateSpace
	// evaluate runs an evaluator for a sheet, and returns the lane that holds the sheet's values.
	evaluate func(*evaluator, yacht.Sheet) (lane int)
	// pool holds *localKeepCache values, so that goroutines need no lock.
	pool sync.Pool
}

const (
	cacheSlotBits = 12
	cacheSlots    = 1 << cacheSlotBits
)

// localKeepCache is a direct-mapped cache that one goroutine uses at a time.
type localKeepCache struct {
	evaluator *evaluator
	keys      [cacheSlots]cacheKey
	values    [cacheSlots][]float64 // by slot, then by rerolls left and keep
}

// cacheKey holds all that the values of a turn depend on. A turn has a box open, so its key is never
// 0, which marks an empty slot.
type cacheKey uint64

// newCacheKey packs a node, one of its states, and the score so far, or 0 if the values ignore that.
func newCacheKey(key nodeKey, state, score int) cacheKey {
	const stateBits, nodeBits = 8, 16
	return cacheKey(score)<<(nodeBits+stateBits) | cacheKey(key)<<stateBits | cacheKey(state)
}

// slot spreads the keys by Fibonacci hashing: the top bits of a product with 2^64 over the golden ratio.
func (k cacheKey) slot() int {
	const multiplier = 0x9e3779b97f4a7c15
	return int(k * multiplier >> (64 - cacheSlotBits))
}

// rerollValues sets the value of each of the turn's rerolling moves.
func (c *keepCache) rerollValues(turn *yacht.Turn, key cacheKey, values *MoveValues) {
	rerolls := turn.Moves() &^ yacht.Fills
	if rerolls == 0 {
		return
	}
	local, _ := c.pool.Get().(*localKeepCache)
	if local == nil {
		local = &localKeepCache{evaluator: c.space.newEvaluator()}
	}
	defer c.pool.Put(local)

	slot := key.slot()
	if local.keys[slot] != key {
		local.keys[slot] = key
		c.fillSlot(local, slot, turn.Sheet())
	}
	keepValues := local.values[slot][(turn.Rerolls()-1)*keepCount:]
	keeps := &sharedDiceGraph().keptBy[turn.Hand()]
	for move := range rerolls.All() {
		values[move] = keepValues[keeps[move]]
	}
}

// fillSlot works out a sheet's turn, and stores the value of every keep.
func (c *keepCache) fillSlot(local *localKeepCache, slot int, sheet yacht.Sheet) {
	if local.values[slot] == nil {
		rerolls := c.space.rules.Rolls - 1
		local.values[slot] = make([]float64, rerolls*keepCount)
	}
	lane := c.evaluate(local.evaluator, sheet)
	vectors := local.evaluator.values[keepsAt:]
	stored := local.values[slot]
	for i := range stored {
		stored[i] = vectors[i][lane]
	}
}
