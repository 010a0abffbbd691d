package yacht

// This file is Rules.Fill for many games at once.
//
// What a box scores seldom depends on the sheet. So the outcome, a box and its points, is looked up by hand and
// box, and filling the box is one addition to the packed Sheet. The bonus is a second lookup, by the upper total
// before and after. Under some rules five alike may be a joker or earn an extra bonus, but that is rare: the
// first pass leaves those sheets as they are, and a second pass gives them to Rules.Fill.
//
// The lookups are kept small, because a decision table's entries compete with them for the cache.

import (
	"math"
	"slices"

	"fivedice/internal/hot"
	"fivedice/sim"
	"fivedice/sim/dice"
)

// boxFiller fills boxes under one rule set, and keeps count of what it has written.
type boxFiller struct {
	rules *Rules
	// outcomeOf holds the index in outcomes of each hand in each box, or dependsOnSheet.
	outcomeOf [handSlots][boxSlots]uint8
	outcomes  []filling
	// changes holds what each outcome adds to Sheet.bits, and counts how often it has come about.
	changes [math.MaxUint8 + 1]int64
	counts  [math.MaxUint8 + 1]uint32
	// bonuses holds the bonus that goes with each upper total, as an addition to Sheet.bits.
	bonuses [1 << upperBits]int64
	// found is room for each sheet's outcome, and left for the list of sheets that the first pass leaves to the second.
	found []uint8
	left  []int
	// totals holds what the second pass has written in each box.
	totals [boxSlots]boxTotals
}

// filling is an outcome: some points in a box. No rules have as many as dependsOnSheet: a box has one for each sum
// of the dice at most, and only five boxes have over a dozen.
type filling struct {
	box    Box
	points int
}

const dependsOnSheet = math.MaxUint8

// boxTotals is what has been written in one box over a block of games.
type boxTotals struct{ points, zeros int }

func (t *boxTotals) add(points, times int) {
	t.points += points * times
	if points == 0 {
		t.zeros += times
	}
}

func newBoxFiller(r *Rules) *boxFiller {
	f := &boxFiller{rules: r}
	for upper := r.BonusAt; upper < len(f.bonuses); upper++ {
		f.bonuses[upper] = int64(r.Bonus) << scoreShift
	}
	hasJokers := r.Joker != NoJoker || r.ExtraYachtPoints > 0
	for box := range r.Boxes().All() {
		for hand := range dice.Hand(dice.Hands) {
			f.outcomeOf[hand][box] = dependsOnSheet
			if !hasJokers || box == Yacht || !r.preset.isFiveAlike(hand) {
				f.outcomeOf[hand][box] = f.indexOf(filling{box: box, points: r.Points(r.Boxes(), hand, box)})
			}
		}
	}
	return f
}

// indexOf adds an outcome to the list, if it is not yet there.
func (f *boxFiller) indexOf(o filling) uint8 {
	index := slices.Index(f.outcomes, o)
	if index < 0 {
		index = len(f.outcomes)
		f.outcomes = append(f.outcomes, o)
		f.changes[index] = sheetChange(o.box, o.points)
	}
	return uint8(index)
}

// forget begins the count of what is written afresh.
func (f *boxFiller) forget() {
	clear(f.counts[:])
	clear(f.totals[:])
}

// written returns what has been written in each box.
func (f *boxFiller) written() [boxSlots]boxTotals {
	totals := f.totals
	for i, o := range f.outcomes {
		totals[o.box].add(o.points, int(f.counts[i]))
	}
	return totals
}

// fillBoxes writes hands[i] in the box of moves[i] on sheets[i], for each of the sheets.
// The box must be open.
func fillBoxes(f *boxFiller, sheets []Sheet, hands []dice.Hand, moves []sim.Move) {
	// With equal lengths, the loop needs no bounds checks.
	hands = hands[:len(sheets)]
	moves = moves[:len(sheets)]

	// The counts are quicker to add to when it is known early which they are.
	f.found = hot.Resized(f.found, len(sheets))
	found := f.found[:len(sheets)]
	for i, hand := range hands {
		found[i] = f.outcomeOf[hand][moves[i]%boxSlots]
	}

	// A call in this loop would cost it its registers, so it only lists the sheets that need one.
	f.left = hot.Resized(f.left, len(sheets))
	left := f.left
	leftCount := 0
	for i, before := range sheets {
		outcome := found[i]
		if outcome == dependsOnSheet {
			left[leftCount] = i
			leftCount++
			continue
		}
		f.counts[outcome]++
		after := Sheet{bits: before.bits + f.changes[outcome]}
		sheets[i].bits = after.bits + f.bonuses[after.Upper()] - f.bonuses[before.Upper()]
	}
	for _, i := range left[:leftCount] {
		box := Box(moves[i])
		f.totals[box].add(f.rules.Points(sheets[i].Open(), hands[i], box), 1)
		sheets[i] = f.rules.Fill(sheets[i], hands[i], box)
	}
}
