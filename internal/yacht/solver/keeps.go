package solver

import (
	"sync"

	"fivedice/internal/yacht/decisions"
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/yacht"
)

// A set of dice is up to five dice in no order. A keep is a set of up to four, which a player holds
// while rerolling the rest, and a hand is a set of five. The keeps are numbered by size from 0, which
// is no dice, and hand h follows them as set keepCount+h.
const (
	keepCount = 210
	setCount  = keepCount + dice.Hands
	keepNone  = 0
)

// moveSlots is the length of an array by move. As with boxSlots, an index modulo it needs no bounds check.
const moveSlots = 1 << decisions.MoveBits

// diceGraph links the sets of dice that differ by one die.
type diceGraph struct {
	size        [setCount]int                // by set: its number of dice
	withOneMore [keepCount][dieFaces]uint16  // by keep and added face: the larger set
	withOneLess [setCount][]int              // by set: the keeps that lack one of its dice
	keptBy      [dice.Hands][moveSlots]uint8 // by hand and rerolling move: the keep
}

// sharedDiceGraph builds the graph on first use, so that a command that solves nothing does not wait for it.
var sharedDiceGraph = sync.OnceValue(newDiceGraph)

// faceCounts is a set of dice, as how many of them show each face.
type faceCounts [dieFaces]int

func countFaces(faces []int) faceCounts {
	var counts faceCounts
	for _, face := range faces {
		counts[face-1]++
	}
	return counts
}

func newDiceGraph() *diceGraph {
	numberOf := map[faceCounts]int{{}: keepNone}
	for hand := range dice.Hand(dice.Hands) {
		faces := hand.Faces()
		numberOf[countFaces(faces[:])] = keepCount + int(hand)
	}

	// A breadth-first search from no dice finds the keeps in order of size.
	g := new(diceGraph)
	keeps := []faceCounts{{}}
	for keep := range keepCount {
		for face := range dieFaces {
			counts := keeps[keep]
			counts[face]++
			larger, numbered := numberOf[counts]
			if !numbered {
				larger = len(keeps)
				numberOf[counts] = larger
				keeps = append(keeps, counts)
			}
			g.size[larger] = g.size[keep] + 1
			g.withOneMore[keep][face] = uint16(larger)
			g.withOneLess[larger] = append(g.withOneLess[larger], keep)
		}
	}

	for hand := range dice.Hand(dice.Hands) {
		for move := range yacht.Rerolls(hand).All() {
			g.keptBy[hand][move] = uint8(numberOf[countFaces(yacht.Keep(hand, move))])
		}
	}
	return g
}

// keptBy returns the keep that a rerolling move holds of a hand.
func keptBy(hand dice.Hand, move sim.Move) int {
	return int(sharedDiceGraph().keptBy[hand][move%moveSlots])
}
