package dice

import "slices"

// Deal holds one seat's dice for a run of consecutive games. It throws them when
// first asked, and every strategy that takes the seat then reads the same ones.
// The zero Deal is ready for Reset.
type Deal struct {
	seed, first, seat uint64
	streams           []Stream
	throws            []Throw // throw k of game i is at k*len(streams) + i
	luck              []Luck
}

// Reset turns to the given number of games from game number first, reusing memory.
func (d *Deal) Reset(seed uint64, first int64, games, seat int) {
	d.seed, d.first, d.seat = seed, uint64(first), uint64(seat)
	d.throws, d.luck = d.throws[:0], d.luck[:0]
	d.streams = slices.Grow(d.streams[:0], games)[:games]
	for i := range d.streams {
		d.streams[i] = newStream(seed, d.first+uint64(i), 2*d.seat)
	}
}

// Throws returns throw number k, counted from 0, of every game.
func (d *Deal) Throws(k int) []Throw {
	games := len(d.streams)
	for len(d.throws) < (k+1)*games {
		dealt := len(d.throws)
		d.throws = slices.Grow(d.throws, throwsPerWord*games)[:dealt+throwsPerWord*games]
		dealFour(d.streams, d.throws[dealt:])
	}
	return d.throws[k*games : (k+1)*games]
}

// Luck returns the luck of the i-th game, of which each decision takes a branch.
func (d *Deal) Luck(i int) Luck {
	if len(d.luck) == 0 {
		d.drawLuck()
	}
	return d.luck[i]
}

func (d *Deal) drawLuck() {
	for i := range d.streams {
		stream := newStream(d.seed, d.first+uint64(i), 2*d.seat+1)
		d.luck = append(d.luck, Luck(stream.Uint64()))
	}
}
