package solver

import (
	"slices"
	"sync"

	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/yacht"
	"fivedice/strategies/internal/kernel"
)

// keeps is the number of sets of up to four dice. They are numbered by size, from
// none up, and the hands follow them as numbers keeps to keeps+251.
const keeps = 210

// lattice links the sets of dice that differ by one die.
type lattice struct {
	size   [keeps + dice.Hands]int
	plus   [keeps][6]uint16
	minus  [keeps + dice.Hands][]int
	keepOf [dice.Hands][64]uint8 // what each rerolling move keeps
}

var sets = sync.OnceValue(func() *lattice {
	type counts [6]int
	l, all, number := new(lattice), []counts{{}}, map[counts]int{{}: 0}
	count := func(faces []int) (c counts) {
		for _, face := range faces {
			c[face-1]++
		}
		return c
	}
	for hand := range dice.Hand(dice.Hands) {
		faces := hand.Faces()
		number[count(faces[:])] = keeps + int(hand)
	}
	for k := range keeps {
		for face := range 6 {
			more := all[k]
			more[face]++
			if _, seen := number[more]; !seen {
				number[more], all = len(all), append(all, more)
			}
			n := number[more]
			l.plus[k][face], l.size[n], l.minus[n] = uint16(n), l.size[k]+1, append(l.minus[n], k)
		}
	}
	for hand := range dice.Hand(dice.Hands) {
		for m := range yacht.Rerolls(hand).All() {
			l.keepOf[hand][m] = uint8(number[count(yacht.Keep(hand, m))])
		}
	}
	return l
})

// An evaluator's vectors.
const (
	fillAt    = 0                   // by hand: the best box
	handAt    = fillAt + dice.Hands // by hand: the best move, rerolls included
	withinAt  = handAt + dice.Hands // by keep: the best keep within it
	outcomeAt = withinAt + keeps    // by outcome: that box filled with those points
	keepsAt   = outcomeAt + 320     // by rerolls left and keep: the mean over the reroll
)

func keepAt(rerollsLeft, keep int) int { return keepsAt + (rerollsLeft-1)*keeps + keep }

// stage is the steps that lead from the values with one reroll fewer to those with
// a given number left.
type stage struct {
	means kernel.Rows
	bests []kernel.Rows
	picks []kernel.Rows
}

// rerollLabels labels a hand's choices: its best box, then each of its rerolls.
var rerollLabels = func() []uint64 {
	labels := []uint64{kernel.Broadcast(kernel.Defer)}
	for m := yacht.FirstKeep; m < 64; m++ {
		labels = append(labels, kernel.Broadcast(uint8(m)))
	}
	return labels
}()

func newStage(rerollsLeft int) *stage {
	l, s := sets(), new(stage)
	rolled := handAt
	if rerollsLeft == 1 {
		rolled = fillAt
	}
	s.means.Reset(6)
	for k := keeps - 1; k >= 0; k-- {
		step := []int{keepAt(rerollsLeft, k)}
		for _, more := range l.plus[k] {
			if more < keeps {
				step = append(step, keepAt(rerollsLeft, int(more)))
			} else {
				step = append(step, rolled+int(more)-keeps)
			}
		}
		s.means.Append(step...)
	}

	bySize := make([][][]int, 6)
	var picks [][]int
	for n, size := range l.size {
		step := []int{withinAt + n, keepAt(rerollsLeft, n)}
		if hand := n - keeps; hand >= 0 {
			step = []int{handAt + hand, fillAt + hand}
			picks = append(picks, slices.Concat(step, rerollVectors(dice.Hand(hand), rerollsLeft)))
		}
		for _, fewer := range l.minus[n] {
			step = append(step, withinAt+fewer)
		}
		bySize[size] = append(bySize[size], step)
	}
	for _, steps := range bySize {
		s.bests = append(s.bests, byWidth(steps)...)
	}
	s.picks = byWidth(picks)
	return s
}

func rerollVectors(hand dice.Hand, rerollsLeft int) (vectors []int) {
	for m := range yacht.Rerolls(hand).All() {
		vectors = append(vectors, keepAt(rerollsLeft, keptBy(hand, m)))
	}
	return vectors
}

func keptBy(hand dice.Hand, m sim.Move) int { return int(sets().keepOf[hand][m%64]) }

// byWidth groups independent steps by their number of sources.
func byWidth(steps [][]int) (groups []kernel.Rows) {
	slices.SortStableFunc(steps, func(a, b []int) int { return len(a) - len(b) })
	for _, step := range steps {
		if len(groups) == 0 || groups[len(groups)-1].Width() != len(step)-1 {
			groups = append(groups, kernel.Rows{})
			groups[len(groups)-1].Reset(len(step) - 1)
		}
		groups[len(groups)-1].Append(step...)
	}
	return groups
}
