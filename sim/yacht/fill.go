package yacht

// This file is Rules.Fill for many games at once.
//
// For any hand but five alike, what a box scores does not depend on the sheet. Filling the box is
// then one addition to the packed Sheet, of a number that is looked up by hand and box. The bonus
// is a second lookup, by the upper total before and after. Five alike may be a joker or earn an
// extra bonus, but it is rare: the first pass leaves those sheets as they are, and a second pass
// gives them to Rules.Fill.
//
// The breakdown by box comes almost free. The first pass only counts how often each hand went in
// each box, and the points are totalled once, at the end of the block.

import (
	"fivedice/sim"
	"fivedice/sim/dice"
)

// boxFiller fills boxes under one rule set, and keeps count of what it has written.
type boxFiller struct {
	rules *Rules
	fills [handSlots][boxSlots]fill
	// points holds what each of those fills writes in its box.
	points [dice.Hands][boxSlots]int
	// bonuses holds the bonus that goes with each upper total, as an addition to Sheet.bits.
	bonuses [1 << upperBits]int64
	// left is room for the list of sheets that the first pass leaves to the second.
	left []int
	// fiveAlike totals, by box, what the second pass has written.
	fiveAlike [boxSlots]boxTotals
}

// fill is one hand in one box.
type fill struct {
	// change is what to add to Sheet.bits. It is 0 for five alike, and for no other hand.
	// Other hands score under 128, so it fits, and twice as many fills stay in the cache.
	change int32
	// count is how often the hand has gone in the box.
	count int32
}

// boxTotals is what has been written in one box over a block of games.
type boxTotals struct {
	points int
	zeros  int // how often it was 0
}

// add counts the same points, written so many times.
func (b *boxTotals) add(points, times int) {
	b.points += points * times
	b.zeros += oneIf(points == 0) * times
}

func newBoxFiller(r *Rules) *boxFiller {
	f := &boxFiller{rules: r}
	for upper := r.BonusAt; upper < len(f.bonuses); upper++ {
		f.bonuses[upper] = int64(r.Bonus) << scoreShift
	}
	for hand := range dice.Hand(dice.Hands) {
		if r.preset.isFiveAlike(hand) {
			continue
		}
		for box := range r.Boxes().All() {
			f.points[hand][box] = r.Points(r.Boxes(), hand, box)
			f.fills[hand][box].change = int32(sheetChange(box, f.points[hand][box]))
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
	f.left = resized(f.left, len(sheets))
	left := f.left
	leftCount := 0
	for i, before := range sheets {
		fill := &f.fills[hands[i]][moves[i]%boxSlots]
		if fill.change == 0 {
			left[leftCount] = i
			leftCount++
			continue
		}
		fill.count++
		after := Sheet{bits: before.bits + int64(fill.change)}
		sheets[i].bits = after.bits + f.bonuses[after.Upper()] - f.bonuses[before.Upper()]
	}
	for _, i := range left[:leftCount] {
		box := Box(moves[i])
		f.fiveAlike[box].add(f.rules.Points(sheets[i].Open(), hands[i], box), 1)
		sheets[i] = f.rules.Fill(sheets[i], hands[i], box)
	}
}

// takeTotals returns what has been written in each box since the last call.
func (f *boxFiller) takeTotals() [boxSlots]boxTotals {
	totals := f.fiveAlike
	clear(f.fiveAlike[:])
	for box := range f.rules.Boxes().All() {
		total := totals[box]
		for hand := range f.points {
			fill := &f.fills[hand][box%boxSlots]
			total.add(f.points[hand][box%boxSlots], int(fill.count))
			fill.count = 0
		}
		totals[box] = total
	}
	return totals
}
