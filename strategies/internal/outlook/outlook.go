// Package outlook averages over the next throw of Can't Stop Express.
package outlook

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

	free, marking []offer
}

// offer is the splits that some throws allow, and how many throws those are.
type offer struct {
	ways   int64
	splits []uint16
}

// Sum returns the best value that each throw offers, summed over the throws that
// mark a fifth die and over those that are free. values has one for each split.
func (o *Outlook) Sum(values []int64) (marking, free int64) {
	return sumBest(o.marking, values), sumBest(o.free, values)
}

func sumBest(offers []offer, values []int64) (sum int64) {
	for i := range offers {
		splits := offers[i].splits
		best := values[splits[0]]
		for _, split := range splits[1:] {
			best = max(best, values[split])
		}
		sum += best * offers[i].ways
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
		one := offer{ways: int64(dice.Hand(hand).Ways())}
		for _, split := range slices.Compact(slices.SortedFunc(slices.Values(splits), compareSplits)) {
			one.splits = append(one.splits, uint16(slices.Index(o.Splits, split)))
		}
		if splits[0].Fifth() == 0 {
			o.free, o.FreeWays = append(o.free, one), o.FreeWays+int(one.ways)
		} else {
			o.marking = append(o.marking, one)
		}
	}
	// Loops of the same length in a row are easier on the branch predictor.
	slices.SortStableFunc(o.marking, func(a, b offer) int { return len(a.splits) - len(b.splits) })
	return o
}

func compareSplits(a, b express.Split) int {
	order := func(s express.Split) int { return s.Fifth()<<8 | s.Low()<<4 | s.High() }
	return order(a) - order(b)
}
