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

// Throw is five dice in order: the digits of a base-6 number, the first die highest.
type Throw uint16

// Faces returns the dice in the order thrown.
func (t Throw) Faces() (faces [5]int) {
	for i := 4; i >= 0; i-- {
		faces[i] = int(t%6) + 1
		t /= 6
	}
	return faces
}

// Hand returns the throw with its order forgotten.
func (t Throw) Hand() Hand { return handOfThrow[t] }

// Hand is five dice in no order, numbered from 0 (five ones) to Hands-1 (five sixes).
type Hand uint8

// HandOf returns the hand that shows the given faces.
func HandOf(faces ...int) (Hand, error) {
	if len(faces) != 5 {
		return 0, fmt.Errorf("a throw has 5 dice, not %d", len(faces))
	}
	for _, face := range faces {
		if face < 1 || face > 6 {
			return 0, fmt.Errorf("a die shows 1 to 6, not %d", face)
		}
	}
	return throwOf([5]int(faces)).Hand(), nil
}

// Faces returns the dice from low to high.
func (h Hand) Faces() [5]int { return hands[h].faces }

// Count returns how many of the dice show a face from 1 to 6.
func (h Hand) Count(face int) int { return int(hands[h].counts[face]) }

// Ways returns how many of the Throws show this hand.
func (h Hand) Ways() int { return hands[h].ways }

// String returns the faces from low to high, as in "1,2,5,5,6".
func (h Hand) String() string {
	f := h.Faces()
	return fmt.Sprintf("%d,%d,%d,%d,%d", f[0], f[1], f[2], f[3], f[4])
}

type handFacts struct {
	faces  [5]int
	counts [7]uint8
	ways   int
}

var hands, handOfThrow = listHands()

func throwOf(faces [5]int) (t Throw) {
	for _, face := range faces {
		t = t*6 + Throw(face-1)
	}
	return t
}

func listHands() (facts [Hands]handFacts, handOf [Throws]Hand) {
	var next Hand
	for t := range Throw(Throws) {
		faces := t.Faces()
		slices.Sort(faces[:])
		// The sorted throw is the lowest of its hand, so it has been numbered already.
		if sorted := throwOf(faces); sorted != t {
			handOf[t] = handOf[sorted]
		} else {
			handOf[t], facts[next].faces = next, faces
			for _, face := range faces {
				facts[next].counts[face]++
			}
			next++
		}
		facts[handOf[t]].ways++
	}
	return facts, handOf
}
