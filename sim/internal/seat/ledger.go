package seat

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
)

// LossUnit is how many of the ledger's units make a point.
const LossUnit = 1 << 12

// Example is one mistake in words.
type Example struct {
	Position string `json:"position"` // the arguments of the advise command
	Played   string `json:"played"`
	Best     string `json:"best"`
}

// Entry sums the mistakes of one phase, kind and size, and keeps the earliest.
type Entry struct {
	Phase string `json:"phase"`
	Kind  string `json:"kind"`
	Size  int    `json:"size"` // the bit length of a loss, so sizes double
	Count int64  `json:"count"`
	Loss  Sum    `json:"loss"`

	At          [2]int64 `json:"at"` // the example's game and step
	ExampleLoss int64    `json:"example_loss"`
	Example     Example  `json:"example"`
}

// Ledger is a strategy's mistakes, in order of phase, kind and size.
type Ledger []Entry

func compareEntries(a, b Entry) int {
	return cmp.Or(cmp.Compare(a.Phase, b.Phase), cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Size, b.Size))
}

// entry returns the entry with the key of like, adding an empty one if need be.
func (l *Ledger) entry(like Entry) *Entry {
	i, found := slices.BinarySearchFunc(*l, like, compareEntries)
	if !found {
		*l = slices.Insert(*l, i, Entry{Phase: like.Phase, Kind: like.Kind, Size: like.Size})
	}
	return &(*l)[i]
}

func (e *Entry) follows(at [2]int64) bool {
	return e.Count == 0 || slices.Compare(at[:], e.At[:]) < 0
}

func (l *Ledger) book(phase, kind string, loss float64, at [2]int64, describe func() Example) {
	units := int64(math.Round(loss * LossUnit))
	if units <= 0 {
		return
	}
	e := l.entry(Entry{Phase: phase, Kind: kind, Size: bits.Len64(uint64(units))})
	if e.follows(at) {
		e.At, e.ExampleLoss, e.Example = at, units, describe()
	}
	e.Count++
	e.Loss.Add(Sum{low: uint64(units)})
}

// Merge adds another ledger's mistakes.
func (l *Ledger) Merge(other Ledger) {
	for _, from := range other {
		e := l.entry(from)
		if e.follows(from.At) {
			e.At, e.ExampleLoss, e.Example = from.At, from.ExampleLoss, from.Example
		}
		e.Count += from.Count
		e.Loss.Add(from.Loss)
	}
}
