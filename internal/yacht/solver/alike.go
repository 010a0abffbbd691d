package solver

import (
	"iter"
	"slices"
	"sync"

	"fivedice/sim/yacht"
)

// States that are alike.
//
// A node has a state for each upper total in a range, but many need not be worked out. Some totals cannot occur
// with the boxes that are filled. Others are alike: every way to fill the open boxes earns the bonus from all of
// them or from none. With only the sixes open, for instance, it is all one whether 1 point is lacking or 6. The
// same move leads from such states to states that are alike again, so their values are the same to the bit.

// statesAlike yields those of a node's states that can follow an earlier sheet, which had some boxes open and an
// upper total. They come in groups that are alike. A group may repeat a state, and is valid until the next one.
func (s *stateSpace) statesAlike(key nodeKey, earlierOpen yacht.Boxes, earlierUpper int) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		toCome := upperTotals()[yacht.Upper&key.open()]
		var alike []int
		lastTooFew := 0
		for _, gained := range upperTotals()[yacht.Upper&earlierOpen&^key.open()] {
			upper := earlierUpper + gained
			tooFew, _ := slices.BinarySearch(toCome, s.bonusAt-upper) // how many of those totals miss the bonus
			if len(alike) > 0 && tooFew != lastTooFew {
				if !yield(alike) {
					return
				}
				alike = alike[:0]
			}
			alike = append(alike, s.nodes[key].stateOf(upper))
			lastTooFew = tooFew
		}
		yield(alike)
	}
}

// upperTotals returns, for each set of upper boxes, the totals that they can have, from the lowest up.
var upperTotals = sync.OnceValue(func() *[upperBoxSets][]int {
	bySet := new([upperBoxSets][]int)
	for filled := range yacht.Boxes(upperBoxSets) {
		totals := []int{0}
		for box := range filled.All() {
			face := int(box-yacht.Ones) + 1
			for _, before := range totals {
				for count := 1; count <= diceInHand; count++ {
					totals = append(totals, before+count*face)
				}
			}
			slices.Sort(totals)
			totals = slices.Compact(totals)
		}
		bySet[filled] = totals
	}
	return bySet
})
