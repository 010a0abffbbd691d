package solver

import "fivedice/strategies/internal/kernel"

// keepCache holds the values of the outcomes and keeps in the turns that were worked out lately.
// It is for one goroutine.
//
// A page holds what one evaluation gives, a turn in each lane. The pages form a ring, in which the
// newest replaces the oldest. A hash table without chains finds a turn: a key whose slot has been taken
// by another is simply worked out again.
type keepCache struct {
	pageVectors int
	// pageCount is how many of the pages the ring has.
	pageCount int
	pages     [cachePages][]kernel.Vec   // each allocated when it is first filled
	contents  [maxCachedTurns]cachedTurn // by place
	places    [cacheSlots]cachePlace     // by the slot of a key
	// nextPage is the page whose lanes are being reserved.
	nextPage int
}

const (
	maxCachedTurns = 4096
	cachePages     = maxCachedTurns / kernel.Lanes

	cacheSlotBits = 16
	cacheSlots    = 1 << cacheSlotBits
)

// cachePlace is a page's number times kernel.Lanes, plus a lane.
type cachePlace uint16

// cachedTurn says whose values a place has, and for up to how many rerolls left.
type cachedTurn struct {
	key     cacheKey
	rerolls int
}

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

// newKeepCache returns a cache for so many turns, a multiple of kernel.Lanes up to maxCachedTurns.
func newKeepCache(turns, pageVectors int) *keepCache {
	return &keepCache{pageVectors: pageVectors, pageCount: turns / kernel.Lanes}
}

// find returns the place, filled or only reserved, of a turn.
func (c *keepCache) find(key cacheKey, rerollsLeft int) (place cachePlace, found bool) {
	place = c.places[key.slot()]
	content := &c.contents[place%maxCachedTurns]
	return place, content.key == key && content.rerolls >= rerollsLeft
}

// reserve gives a turn a lane of the page that will be filled next.
func (c *keepCache) reserve(key cacheKey, rerollsLeft, lane int) cachePlace {
	place := cachePlace(c.nextPage*kernel.Lanes + lane)
	c.contents[place] = cachedTurn{key: key, rerolls: rerollsLeft}
	c.places[key.slot()] = place
	return place
}

func (c *keepCache) isFilled(place cachePlace) bool { return int(place/kernel.Lanes) != c.nextPage }

// fill stores the values of the reserved turns, and empties the oldest page for the next ones.
func (c *keepCache) fill(values []kernel.Vec) {
	if c.pages[c.nextPage] == nil {
		c.pages[c.nextPage] = kernel.NewVecs(c.pageVectors)
	}
	copy(c.pages[c.nextPage], values)
	c.nextPage = (c.nextPage + 1) % c.pageCount
	clear(c.contents[c.nextPage*kernel.Lanes:][:kernel.Lanes])
}

// page returns the vectors that have a filled place's values, and their lane.
func (c *keepCache) page(place cachePlace) (vectors []kernel.Vec, lane int) {
	return c.pages[place/kernel.Lanes%cachePages], int(place % kernel.Lanes)
}
