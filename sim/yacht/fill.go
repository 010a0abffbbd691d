package yacht

// This file is Rules.Fill for many games at once.
//
// For any hand but five alike, what a box scores does not depend on the sheet. The points are then
// looked up by hand and box, and filling the box is one addition to the packed Sheet. The bonus
// is a second lookup, by the upper total before and after. Five alike may be a joker or earn an
// extra bonus, but it is rare: the first pass leaves those sheets as they are, and a second pass
// gives them to Rules.Fill.
//
// The lookups are kept small, because a decision table's entries compete with them for the cache.

import (
	"math"

	"fivedice/internal/hot"
	"fivedice/sim"
	"fivedice/sim/dice"
)

// boxFiller fills boxes under one rule set, and keeps count of what it has written.
type boxFiller struct {
	rules *Rules
	// points holds what each hand writes in each box, or dependsOnSheet.
	points [handSlots][boxSlots]uint8
	// perPoint holds what each point in a box adds to Sheet.bits, and closing what filling the box adds besides.
	perPoint, closing [boxSlots]int64
	// bonuses holds the bonus that goes with each upper total, as an addition to Sheet.bits.
	bonuses [1 << upperBits]int64
	// left is room for the list of sheets that the first pass leaves to the second.
	left []int
	// written totals, by box, what has been written.
	written [boxSlots]boxTotals
}

// dependsOnSheet stands for the points of five alike. Other hands score at most maxBoxPoints.
const dependsOnSheet = math.MaxUint8

// boxTotals is what has been written in one box over a block of games. It is one word, so that counting a
// fill is one addition: the points are in the lower half, and how often they were 0 in the upper.
type boxTotals uint64

const zerosShift = 32

func (t *boxTotals) add(points int) {
	*t += boxTotals(points) + boxTotals(hot.OneIf[int](points == 0))<<zerosShift
}

func (t *boxTotals) points() int { return int(uint32(*t)) }

func (t *boxTotals) zeros() int { return int(*t >> zerosShift) }

func newBoxFiller(r *Rules) *boxFiller {
	f := &boxFiller{rules: r}
	for upper := r.BonusAt; upper < len(f.bonuses); upper++ {
		f.bonuses[upper] = int64(r.Bonus) << scoreShift
	}
	for box := range r.Boxes().All() {
		f.closing[box] = sheetChange(box, 0)
		f.perPoint[box] = sheetChange(box, 1) - sheetChange(box, 0)
		for hand := range dice.Hand(dice.Hands) {
			f.points[hand][box] = dependsOnSheet
			if !r.preset.isFiveAlike(hand) {
				f.points[hand][box] = uint8(r.Points(r.Boxes(), hand, box))
			}
		}
	}
	return f
}

// fillBoxes writes hands[i] in the box of moves[i] on sheets[i], for each of the sheets.
// The box must be open.
func fillBoxes(f *boxFiller, sheets []Sheet, hands []dice.Hand, moves []sim.Move) {
	// With equal lengths, the loop needs no bounds checks.
	hands = hands[:len(sheets)]
	moves = moves[:len(sheets)]

	// A call in this loop would cost it its registers, so it only lists the hands of five alike.
	f.left = hot.Resized(f.left, len(sheets))
	left := f.left
	leftCount := 0
	for i, before := range sheets {
		box := moves[i] % boxSlots
		points := f.points[hands[i]][box]
		if points == dependsOnSheet {
			left[leftCount] = i
			leftCount++
			continue
		}
		f.written[box].add(int(points))
		after := Sheet{bits: before.bits + int64(points)*f.perPoint[box] + f.closing[box]}
		sheets[i].bits = after.bits + f.bonuses[after.Upper()] - f.bonuses[before.Upper()]
	}
	for _, i := range left[:leftCount] {
		box := Box(moves[i])
		f.written[box].add(f.rules.Points(sheets[i].Open(), hands[i], box))
		sheets[i] = f.rules.Fill(sheets[i], hands[i], box)
	}
}
