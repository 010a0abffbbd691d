package champion

import (
	"fivedice/internal/express/expert"
	"fivedice/internal/kernel"
	"fivedice/sim/dice"
	"fivedice/sim/express"
)

// The champion plays the same dice at each of its tables, one table after another. More often than not its
// sheet is the same as at the last, and so are its opponents but the last. So the values of those players' turns are
// cached, by the step and by the game's slot in the block. An entry is checked against the whole turn
// before it is used, so a stale one does no harm.

const (
	// These are powers of two, for a cheap modulo.
	cachedSteps = 32
	cachedSlots = 1024 // the games of one block
)

// valuer gives options their values.
type valuer struct {
	expert expert.Valuer
	// caches has one for the player, and then one for each opponent but the last. Each is made when it is first needed.
	caches [maxOpponents]*valueCache
	// missed holds the queued options that are to be cached.
	missed []cacheMiss
}

// valueCache holds turns, and the value of playing on after each of their splits.
type valueCache struct {
	values [cachedSteps * cachedSlots][express.Stop]int64
	turns  [cachedSteps * cachedSlots]turnKey
}

type turnKey struct {
	sheet express.Sheet
	moves uint32 // a sim.Moves, in half the room
	hand  dice.Hand
}

func (k *turnKey) set(turn *express.Turn) {
	k.sheet = *turn.Sheet()
	k.moves = uint32(turn.Moves())
	k.hand = turn.Hand()
}

func (k *turnKey) matches(turn *express.Turn) bool {
	return k.hand == turn.Hand() && k.moves == uint32(turn.Moves()) && k.sheet == *turn.Sheet()
}

type cacheMiss struct {
	options *options
	cache   *valueCache
}

func cacheIndex(turn *express.Turn) int {
	spot := turn.Spot()
	return spot.Step()%cachedSteps*cachedSlots + spot.Slot()%cachedSlots
}

// prepare makes the caches for a turn against so many rivals, and starts to load their entries.
func (v *valuer) prepare(turn *express.Turn, rivals int) {
	index := []int{cacheIndex(turn)}
	for i := range rivals {
		if v.caches[i] == nil {
			v.caches[i] = new(valueCache)
		}
		kernel.Prefetch(v.caches[i].turns[:], index)
		kernel.Prefetch(v.caches[i].values[:], index)
	}
}

// queue has the values of listed options set by the next flush. The cache may be nil.
func (v *valuer) queue(o *options, cache *valueCache) {
	if cache != nil {
		if index := cacheIndex(&o.turn); cache.turns[index].matches(&o.turn) {
			copy(o.values[:o.playingOn], cache.values[index][:])
			return
		}
		v.missed = append(v.missed, cacheMiss{options: o, cache: cache})
	}
	v.expert.Queue(&o.turn, (*[express.Stop]int64)(o.values[:]))
}

func (v *valuer) flush() {
	v.expert.Flush()
	for _, miss := range v.missed {
		o := miss.options
		index := cacheIndex(&o.turn)
		miss.cache.turns[index].set(&o.turn)
		copy(miss.cache.values[index][:], o.values[:o.playingOn])
	}
	v.missed = v.missed[:0]
}
