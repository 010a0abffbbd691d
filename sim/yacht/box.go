package yacht

import (
	"iter"
	"math/bits"
	"strings"
)

// Box is a box of the score sheet.
type Box uint8

// The boxes of all rule sets, in the order that breaks ties.
const (
	Ones Box = iota
	Twos
	Threes
	Fours
	Fives
	Sixes
	Choice
	OnePair
	TwoPairs
	ThreeOfAKind
	FourOfAKind
	FullHouse
	SmallStraight
	LargeStraight
	Yacht
)

// boxSlots is the length of an array that is indexed by Box: the number of boxes, rounded up to a
// power of two. An index modulo boxSlots then costs one AND, and needs no bounds check.
const boxSlots = 16

var boxNames = [...]string{
	"ones", "twos", "threes", "fours", "fives", "sixes", "choice", "one_pair", "two_pairs",
	"three_of_a_kind", "four_of_a_kind", "full_house", "small_straight", "large_straight", "yacht",
}

// String returns the box's name in configs, or "no box" for a value past Yacht.
func (b Box) String() string {
	if b > Yacht {
		return "no box"
	}
	return boxNames[b]
}

// isUpper reports whether the box counts towards the bonus.
func (b Box) isUpper() bool { return b <= Sixes }

// Boxes is a set of boxes: bit b stands for Box b.
type Boxes uint16

// Upper is the set of Ones to Sixes.
const Upper Boxes = 1<<Choice - 1

// BoxesOf returns the set of the given boxes, each of which must be from Ones to Yacht.
func BoxesOf(boxes ...Box) Boxes {
	var set Boxes
	for _, box := range boxes {
		set |= 1 << box
	}
	return set
}

// Has reports whether a box is in the set.
func (s Boxes) Has(box Box) bool { return s>>box&1 != 0 }

// Len returns the number of boxes.
func (s Boxes) Len() int { return bits.OnesCount16(uint16(s)) }

// All yields the boxes in order.
func (s Boxes) All() iter.Seq[Box] {
	return func(yield func(Box) bool) {
		for ; s != 0; s &= s - 1 { // Each pass drops the lowest box.
			if !yield(Box(bits.TrailingZeros16(uint16(s)))) {
				return
			}
		}
	}
}

// String returns the names of the boxes, joined by commas.
func (s Boxes) String() string {
	var names []string
	for box := range s.All() {
		names = append(names, box.String())
	}
	return strings.Join(names, ",")
}
