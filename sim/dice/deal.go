package dice

import (
	"math/bits"
	"slices"
)

// Deal holds one seat's dice for a range of consecutive games. It throws them when
// first asked, and every strategy that takes the seat then reads the same ones.
//
// Call [Deal.Reset] before any other method. A Deal is not safe for concurrent use,
// even by readers.
type Deal struct {
	seed      uint64
	firstGame uint64
	seat      uint64

	streams []Stream // by game: the source of its throws
	throws  []Throw  // Throw k of game i is at k*len(streams) + i.
	luck    []Luck   // by game; empty until it is first asked for
}

// Reset turns to a seat's dice for the given number of games, from game number first.
// Seats count from 0. It reuses memory, so earlier results of Throws are no longer valid.
func (d *Deal) Reset(seed uint64, first int64, games, seat int) {
	d.seed = seed
	d.firstGame = uint64(first)
	d.seat = uint64(seat)
	d.throws = d.throws[:0]
	d.luck = d.luck[:0]
	d.streams = slices.Grow(d.streams[:0], games)[:games]
	for i := range d.streams {
		d.streams[i] = newStream(seed, d.firstGame+uint64(i), d.throwStreamNumber())
	}
}

// Each seat has two of a game's streams.
func (d *Deal) throwStreamNumber() uint64 { return 2 * d.seat }
func (d *Deal) luckStreamNumber() uint64  { return 2*d.seat + 1 }

// Throws returns throw number k, counted from 0, of every game. The caller must not change them.
func (d *Deal) Throws(k int) []Throw {
	games := len(d.streams)
	for len(d.throws) < (k+1)*games {
		dealt := len(d.throws)
		d.throws = slices.Grow(d.throws, throwsPerWord*games)[:dealt+throwsPerWord*games]
		dealFourThrows(d.streams, d.throws[dealt:])
	}
	return d.throws[k*games : (k+1)*games]
}

// Luck returns the luck of the i-th game of the range, counted from 0.
// Each decision of that game takes a [Luck.Branch] of it.
func (d *Deal) Luck(i int) Luck {
	if len(d.luck) == 0 {
		d.drawLuck()
	}
	return d.luck[i]
}

func (d *Deal) drawLuck() {
	for i := range d.streams {
		stream := newStream(d.seed, d.firstGame+uint64(i), d.luckStreamNumber())
		d.luck = append(d.luck, Luck(stream.Uint64()))
	}
}

const (
	// throwsPerWord is how many throws one 64-bit random word gives.
	throwsPerWord = 4
	// wordOutcomes is the number of ways in which those throws fall. It is below 2^52.
	wordOutcomes = Throws * Throws * Throws * Throws
	// biasedWords is how many words are left over when all 2^64 are shared among the outcomes.
	biasedWords = (1 << 64) % wordOutcomes
)

// dealFourThrows draws the next four throws of each stream. Throw k of stream i goes
// to throws[k*len(streams) + i].
//
// Four throws are the digits, in base 7776, of one uniform number below 7776^4. No division
// is needed to get them. Read a random word as a fraction of 2^64: multiplied by 7776, its
// whole part is the first digit, and the fraction that is left gives the next in the same way.
func dealFourThrows(streams []Stream, throws []Throw) {
	// Slicing each row to the same length spares the loop its bounds checks.
	games := len(streams)
	firsts := throws[:games]
	seconds := throws[games:][:games]
	thirds := throws[2*games:][:games]
	fourths := throws[3*games:][:games]
	for i := range streams {
		// The first try of unbiasedWord is written out here, where its bound is a constant.
		fraction := streams[i].pcg.Uint64()
		if fraction*wordOutcomes < biasedWords {
			fraction = streams[i].unbiasedWord(wordOutcomes)
		}
		first, fraction := bits.Mul64(fraction, Throws)
		second, fraction := bits.Mul64(fraction, Throws)
		third, fraction := bits.Mul64(fraction, Throws)
		fourth, _ := bits.Mul64(fraction, Throws)
		firsts[i] = Throw(first)
		seconds[i] = Throw(second)
		thirds[i] = Throw(third)
		fourths[i] = Throw(fourth)
	}
}
