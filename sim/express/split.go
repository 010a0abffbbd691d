package express

import (
	"cmp"
	"fmt"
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
	shown  Faces       // the faces of the hand
	// movesByFifth holds, for each set of faces, the moves whose fifth die is in the set.
	movesByFifth [faceSets]uint16
}

// splitsOf is indexed by hand.
var splitsOf = listSplits()

func listSplits() (all [dice.Hands]handSplits) {
	for hand := range dice.Hand(dice.Hands) {
		faces := hand.Faces()
		h := &all[hand]
		h.shown = FacesOf(faces[:]...)
		for m, split := range distinctSplits(faces[:]) {
			h.splits[m] = split
			for set := range Faces(faceSets) {
				if set.Has(split.Fifth()) {
					h.movesByFifth[set] |= 1 << m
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

// newFacesFirst reports whether a fifth die must be a face that is not in use yet, as long as
// the player has fewer than three and the throw shows one.
func (r *Rules) newFacesFirst() bool { return r.preset == boxed }

// fifthChoices returns the faces that may be set aside, and whether the throw is free.
func fifthChoices(inUse, shown Faces, newFacesFirst bool) (choices Faces, free bool) {
	choices = shown
	if inUse.Len() == FifthFaces {
		choices &= inUse
		free = choices == 0
	} else if newFacesFirst {
		choices &^= inUse
	}
	if choices == 0 { // The throw shows no face that the rules ask for, so any will do.
		return shown, free
	}
	return choices, false
}
