package express

import (
	"cmp"
	"fmt"
	"slices"

	"fivedice/sim"
	"fivedice/sim/dice"
)

// Split is one way to use a throw: a fifth die and the sums of two pairs.
type Split struct{ fifth, low, high uint8 }

// NewSplit returns the split with a fifth die (0 on a free throw) and two sums from 2 to 12.
func NewSplit(fifth, sum, otherSum int) Split {
	return Split{uint8(fifth), uint8(min(sum, otherSum)), uint8(max(sum, otherSum))}
}

// Fifth returns the face that is marked as fifth die, or 0 on a free throw.
func (s Split) Fifth() int { return int(s.fifth) }

// Low returns the lower sum.
func (s Split) Low() int { return int(s.low) }

// High returns the higher sum.
func (s Split) High() int { return int(s.high) }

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

type handSplits struct {
	splits [Stop]Split
	shown  Faces
	// byFifth holds, for each set of faces, the splits whose fifth die is in it.
	byFifth [64]uint16
}

var splitsOf = listSplits()

func listSplits() (all [dice.Hands]handSplits) {
	for hand := range dice.Hand(dice.Hands) {
		faces := hand.Faces()
		var splits []Split
		for aside, fifth := range faces {
			rest := slices.Delete(slices.Clone(faces[:]), aside, aside+1)
			total := rest[0] + rest[1] + rest[2] + rest[3]
			for _, partner := range rest[1:] {
				splits = append(splits, NewSplit(fifth, rest[0]+partner, total-rest[0]-partner))
			}
		}
		slices.SortFunc(splits, func(a, b Split) int { return cmp.Or(a.Fifth()-b.Fifth(), a.Low()-b.Low()) })
		h := &all[hand]
		h.shown = FacesOf(faces[:]...)
		for m, split := range slices.Compact(splits) {
			h.splits[m] = split
			for set := range Faces(64) {
				if set.Has(split.Fifth()) {
					h.byFifth[set] |= 1 << m
				}
			}
		}
	}
	return all
}

// fifthChoices returns the faces that may be set aside, and whether the throw is free.
func fifthChoices(inUse, shown Faces, newFacesFirst bool) (choices Faces, free bool) {
	choices = shown
	if inUse.Len() == FifthFaces {
		choices &= inUse
		free = choices == 0
	} else if newFacesFirst {
		choices &^= inUse
	}
	if choices == 0 {
		return shown, free
	}
	return choices, false
}
