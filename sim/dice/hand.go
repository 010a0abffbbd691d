package dice

import (
	"fmt"
	"slices"
)

const (
	// Throws is the number of ways in which five dice fall, in order.
	Throws = 7776
	// Hands is the number of ways in which five dice fall, order ignored.
	Hands = 252
)

const (
	dicePerThrow = 5
	sides        = 6
)

// Throw is five dice in order: the digits of a base-6 number, with the first die highest
// and digit 0 for a one. Its methods need it to be less than [Throws].
type Throw uint16

// Faces returns the dice in the order thrown.
func (t Throw) Faces() (faces [5]int) {
	for die := dicePerThrow - 1; die >= 0; die-- {
		faces[die] = int(t%sides) + 1
		t /= sides
	}
	return faces
}

// throwOf is the inverse of Throw.Faces.
func throwOf(faces [dicePerThrow]int) Throw {
	var t Throw
	for _, face := range faces {
		t = t*sides + Throw(face-1)
	}
	return t
}

// Hand returns the same dice without their order.
func (t Throw) Hand() Hand { return handOfThrow[t] }

// Hand is five dice in no order, numbered from 0 (five ones) to Hands-1 (five sixes).
// Its methods need it to be less than [Hands].
type Hand uint8

// HandOf returns the hand that shows the given faces, in any order.
// It returns an error unless there are five, each from 1 to 6.
func HandOf(faces ...int) (Hand, error) {
	if len(faces) != dicePerThrow {
		return 0, fmt.Errorf("a throw has %d dice, not %d", dicePerThrow, len(faces))
	}
	for _, face := range faces {
		if face < 1 || face > sides {
			return 0, fmt.Errorf("a die shows 1 to %d, not %d", sides, face)
		}
	}
	return throwOf([dicePerThrow]int(faces)).Hand(), nil
}

// Faces returns the dice from low to high.
func (h Hand) Faces() [5]int { return hands[h].faces }

// Count returns how many of the dice show a face. None shows a number outside 1 to 6.
func (h Hand) Count(face int) int {
	if uint(face) > sides {
		return 0
	}
	return int(hands[h].counts[face])
}

// Ways returns how many of the [Throws] show this hand.
func (h Hand) Ways() int { return hands[h].ways }

// String returns the faces from low to high, as in "1,2,5,5,6".
func (h Hand) String() string {
	faces := h.Faces()
	return fmt.Sprintf("%d,%d,%d,%d,%d", faces[0], faces[1], faces[2], faces[3], faces[4])
}

// handFacts is what the methods of a Hand look up.
type handFacts struct {
	faces  [dicePerThrow]int
	counts [sides + 1]uint8 // by face; 0 is not used
	ways   int
}

var hands, handOfThrow = listHands()

// listHands numbers the hands, by going through the throws in ascending order. Of all the
// throws of a hand, the one with sorted faces is the lowest. So it comes first and gets
// the next number, and each of the others can look that number up.
func listHands() (facts [Hands]handFacts, handOf [Throws]Hand) {
	var next Hand
	for throw := range Throw(Throws) {
		faces := throw.Faces()
		slices.Sort(faces[:])
		sorted := throwOf(faces)
		if throw == sorted {
			handOf[sorted] = next
			facts[next].faces = faces
			for _, face := range faces {
				facts[next].counts[face]++
			}
			next++
		}
		hand := handOf[sorted]
		handOf[throw] = hand
		facts[hand].ways++
	}
	return facts, handOf
}
