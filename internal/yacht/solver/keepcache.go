package solver

import "fivedice/internal/kernel"

// keepCache holds the values of the outcomes and keeps in the turns that were worked out lately.
// It is for one goroutine.
//
// A page holds what one evaluation gives, a turn in each lane. The pages form a ring, in which the
// newest replaces the oldest. A hash table without chains finds a turn: a key whose slot has been taken
// by another is simply worked out again.
type keepCache struct {
	pageVectors, pageCount int
	vectors                []kernel.Vec // the pages, end to end; allocated by the first fill
	// keys and rerolls say, by place, whose values it has, and for up to how many rerolls left.
	keys    [maxCachedTurns]cacheKey
	rerolls [maxCachedTurns]uint8
	places  [cacheSlots]cachePlace // by the slot of a key
	// nextPage is the page whose lanes are being reserved.
	nextPage int
}

const (
	maxCachedTurns = 4096
	// fewCachedTurns is for values that depend on the score, which makes most turns differ. The cache then need
	// only last through a small batch, and is quickest if it fits in the processor's own.
	fewCachedTurns = 56

	cacheSlotBits = 15
	cacheSlots    = 1 << cacheSlotBits
)

// cachePlace is a page's number times kernel.Lanes, plus a lane.
type cachePlace uint16

// cacheKey holds all that the values of a turn depend on. A turn has a box open, so its key is never
// 0, which marks an empty place.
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

// newKeepCache returns a cache for so many turns: two or more pages of them, up to maxCachedTurns.
func newKeepCache(turns, pageVectors int) *keepCache {
	return &keepCache{pageVectors: pageVectors, pageCount: turns / kernel.Lanes}
}

// find returns the place, filled or only reserved, of a turn.
func (c *keepCache) find(key cacheKey, rerollsLeft int) (place cachePlace, found bool) {
	place = c.places[key.slot()] % maxCachedTurns
	return place, c.keys[place] == key && int(c.rerolls[place]) >= rerollsLeft
}

// reserve gives a turn a lane of the page that will be filled next.
func (c *keepCache) reserve(key cacheKey, rerollsLeft, lane int) cachePlace {
	place := cachePlace(c.nextPage*kernel.Lanes + lane)
	c.keys[place] = key
	c.rerolls[place] = uint8(rerollsLeft)
	c.places[key.slot()] = place
	return place
}

func (c *keepCache) isFilled(place cachePlace) bool { return int(place/kernel.Lanes) != c.nextPage }

// fill stores the values of the reserved turns. It then forgets the turns of the oldest page, to reserve
// its lanes next, but leaves their values there until the next fill.
func (c *keepCache) fill(values []kernel.Vec) {
	if c.vectors == nil {
		c.vectors = kernel.NewTable[kernel.Vec](c.pageCount * c.pageVectors)
	}
	copy(c.vectors[c.nextPage*c.pageVectors:], values)
	c.nextPage = (c.nextPage + 1) % c.pageCount
	clear(c.keys[c.nextPage*kernel.Lanes:][:kernel.Lanes])
}

// pageStart returns the index of the first vector of a place's page.
func (c *keepCache) pageStart(place cachePlace) int { return int(place/kernel.Lanes) * c.pageVectors }
