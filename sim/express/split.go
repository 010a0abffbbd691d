package express

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"fivedice/sim"
	"fivedice/sim/dice"
)

// Split is one way to use a throw: a fifth die and the sums of two pairs.
type Split struct {
	fifth uint8 // 0 on a free throw
	low   uint8
	high  uint8
}

// NewSplit returns the split with a fifth die and two sums, in either order. The fifth die
// must be from 1 to 6, or 0 on a free throw, and the sums must be from 2 to 12.
func NewSplit(fifth, sum, otherSum int) Split {
	return Split{fifth: uint8(fifth), low: uint8(min(sum, otherSum)), high: uint8(max(sum, otherSum))}
}

// inRange reports whether a sheet has a place for each of the split's numbers.
func (s Split) inRange() bool {
	return s.fifth <= dieFaces && s.low-lowestSum < Rows && s.high-lowestSum < Rows // Below 2, a sum wraps round.
}

// Fifth returns the face that is marked as fifth die, or 0 on a free throw.
func (s Split) Fifth() int { return int(s.fifth) }

// Low returns the lower sum.
func (s Split) Low() int { return int(s.low) }

// High returns the higher sum.
func (s Split) High() int { return int(s.high) }

// String puts the split into words, such as "5 and 9, fifth 1".
func (s Split) String() string {
	if s.fifth == 0 {
		return fmt.Sprintf("%d and %d, free", s.low, s.high)
	}
	return fmt.Sprintf("%d and %d, fifth %d", s.low, s.high, s.fifth)
}

// A throw's splits are numbered by fifth die and then by lower sum. Move m plays
// split m; where the rules allow it, move m+Stop plays it and stops.
const (
	// Stop is added to a move to end the game after it.
	Stop sim.Move = 16
	// PlayOn is the set of all moves that do not stop.
	PlayOn sim.Moves = 1<<Stop - 1
)

// handSplits is the ways to split one hand. They are the same under all rules.
type handSplits struct {
	splits [Stop]Split // by move
	all    uint16      // the set of those moves
	// byLowFaces and byHighFaces hold, for each set of the faces 1 to 3 and of the faces 4 to 6, the moves
	// whose fifth die is in the set. Two short lookups take far less of the cache than one for all six faces.
	byLowFaces, byHighFaces [halfFaceSets]uint16
}

// halfFaceSets is the number of different sets of three faces.
const halfFaceSets = 1 << (dieFaces / 2)

// settingAside returns the moves whose fifth die is one of some faces.
func (h *handSplits) settingAside(faces Faces) uint16 {
	return h.byLowFaces[faces%halfFaceSets] | h.byHighFaces[faces/halfFaceSets%halfFaceSets]
}

// splitsOf is indexed by hand. With a place for every byte, it needs no bounds check.
var splitsOf = listSplits()

func listSplits() (all [math.MaxUint8 + 1]handSplits) {
	for hand := range dice.Hand(dice.Hands) {
		faces := hand.Faces()
		h := &all[hand]
		for m, split := range distinctSplits(faces[:]) {
			h.splits[m] = split
			h.all |= 1 << m
			for set := range Faces(halfFaceSets) {
				if set.Has(split.Fifth()) {
					h.byLowFaces[set] |= 1 << m
				}
				if (set * halfFaceSets).Has(split.Fifth()) {
					h.byHighFaces[set] |= 1 << m
				}
			}
		}
	}
	return all
}

// distinctSplits returns each different split of five dice, in the order of the moves.
func distinctSplits(faces []int) []Split {
	var splits []Split
	for aside, fifth := range faces {
		rest := slices.Concat(faces[:aside], faces[aside+1:])
		total := rest[0] + rest[1] + rest[2] + rest[3]
		for _, partner := range rest[1:] {
			pair := rest[0] + partner
			splits = append(splits, NewSplit(fifth, pair, total-pair))
		}
	}
	slices.SortFunc(splits, func(a, b Split) int {
		return cmp.Or(cmp.Compare(a.fifth, b.fifth), cmp.Compare(a.low, b.low))
	})
	return slices.Compact(splits)
}

// fifthDieRule says, for each set of faces in use, what the fifth die must be.
type fifthDieRule [faceSets]struct {
	// required is the faces of which the fifth die must be one, if the throw shows any.
	required Faces
	// orElseFree is 1 if any other throw is free, and 0 if any die may then be the fifth.
	orElseFree uint8
}

var (
	anyFacesFirst = newFifthDieRule(false)
	newFacesFirst = newFifthDieRule(true)
)

// newFifthDieRule returns the rule by which a player with fewer than three fifth dice may take
// any face or, with onlyNewFaces, must take a new one.
func newFifthDieRule(onlyNewFaces bool) *fifthDieRule {
	const allFaces = faceSets - 1
	rule := new(fifthDieRule)
	for inUse := range Faces(faceSets) {
		switch {
		case inUse.Len() == FifthFaces:
			rule[inUse].required = inUse
			rule[inUse].orElseFree = 1
		case onlyNewFaces:
			rule[inUse].required = allFaces &^ inUse
		default:
			rule[inUse].required = allFaces
		}
	}
	return rule
}

func (r *Rules) fifthDieRule() *fifthDieRule {
	if r.preset == boxed {
		return newFacesFirst
	}
	return anyFacesFirst
}
