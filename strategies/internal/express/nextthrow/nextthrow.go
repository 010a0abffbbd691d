// Package nextthrow averages over the next throw of Can't Stop Express.
package nextthrow

import (
	"slices"
	"sync"

	"fivedice/sim/dice"
	"fivedice/sim/express"
)

// Outlook is all that the next throw can offer a sheet. It depends only on the
// rules and the faces in use.
type Outlook struct {
	// Splits lists every split that some throw allows, by fifth die. Those of free throws come first.
	Splits []express.Split
	// FreeSplits and FreeWays count the splits and the throws that are free.
	FreeSplits, FreeWays int

	free, marking offers
}

// Values has a value for each of an outlook's splits. Its length spares the checks of indexes.
type Values [512]int64

// offers holds, by their number of splits, hands laid end to end: how many throws show
// the hand, then its splits. Loops of one length in a row are easy on the branch predictor.
type offers [express.Stop][]uint16

// Sum returns the best value that each throw offers, summed over the throws that
// mark a fifth die and over those that are free.
func (o *Outlook) Sum(values *Values) (marking, free int64) {
	return o.marking.sumBest(values), o.free.sumBest(values)
}

func (o *offers) sumBest(v *Values) (sum int64) {
	for h := o[1]; len(h) >= 2; h = h[2:] {
		sum += int64(h[0]) * v[h[1]%512]
	}
	for h := o[2]; len(h) >= 3; h = h[3:] {
		sum += int64(h[0]) * max(v[h[1]%512], v[h[2]%512])
	}
	for h := o[3]; len(h) >= 4; h = h[4:] {
		sum += int64(h[0]) * max(v[h[1]%512], v[h[2]%512], v[h[3]%512])
	}
	for splits := 4; splits < len(o); splits++ {
		for h := o[splits]; len(h) > 4; h = h[splits+1:] {
			best := max(v[h[1]%512], v[h[2]%512], v[h[3]%512], v[h[4]%512])
			for _, split := range h[5 : splits+1] {
				best = max(best, v[split%512])
			}
			sum += int64(h[0]) * best
		}
	}
	return sum
}

// Book holds a rule set's outlooks, each worked out when first wanted.
type Book [64]func() *Outlook

// NewBook returns the outlooks of a rule set.
func NewBook(rules express.Rules) *Book {
	var book Book
	for inUse := range express.Faces(len(book)) {
		book[inUse] = sync.OnceValue(func() *Outlook { return newOutlook(rules, inUse) })
	}
	return &book
}

// Of returns a sheet's outlook.
func (b *Book) Of(sheet *express.Sheet) *Outlook { return b[sheet.InUse()%64]() }

func newOutlook(rules express.Rules, inUse express.Faces) *Outlook {
	var sheet express.Sheet
	for face := 1; face <= 6; face++ {
		if inUse.Has(face) {
			rules.Play(&sheet, express.NewSplit(face, 7, 7))
		}
	}
	var offered [dice.Hands][]express.Split
	turn := rules.Turn(sheet, 0)
	for hand := range dice.Hand(dice.Hands) {
		turn = turn.At(sheet, hand)
		for m := range (turn.Moves() & express.PlayOn).All() {
			offered[hand] = append(offered[hand], turn.Split(m))
		}
	}
	o := &Outlook{Splits: slices.Compact(slices.SortedFunc(slices.Values(slices.Concat(offered[:]...)), compareSplits))}
	for o.Splits[o.FreeSplits].Fifth() == 0 {
		o.FreeSplits++
	}
	for hand, splits := range offered {
		cells := []uint16{uint16(dice.Hand(hand).Ways())}
		for _, split := range slices.Compact(slices.SortedFunc(slices.Values(splits), compareSplits)) {
			cells = append(cells, uint16(slices.Index(o.Splits, split)))
		}
		to := &o.marking
		if splits[0].Fifth() == 0 {
			to, o.FreeWays = &o.free, o.FreeWays+int(cells[0])
		}
		to[len(cells)-1] = append(to[len(cells)-1], cells...)
	}
	return o
}

func compareSplits(a, b express.Split) int {
	order := func(s express.Split) int { return s.Fifth()<<8 | s.Low()<<4 | s.High() }
	return order(a) - order(b)
}
