// Package dice deals seeded, unbiased throws of five dice.
//
// Everything here is a function of a seed and a game number, so a game has the
// same dice whichever worker, shard or batch plays it.
package dice

import (
	"encoding/binary"
	"math/bits"

	"golang.org/x/exp/rand" //nolint:staticcheck // Deprecated upstream, so it is pinned, and a test pins its output.
)

const golden = 0x9e3779b97f4a7c15

// mix is the SplitMix64 finaliser: a bijection in which every input bit moves every output bit.
func mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// Stream is a seeded source of random numbers. It is a math/rand/v2 Source.
type Stream struct{ pcg rand.PCGSource }

// newStream starts one of a game's streams. Within a lane no two pairs of seed
// and game share a state, since both halves can be unmixed again.
func newStream(seed, game, lane uint64) Stream {
	key := mix(seed + golden*(lane+1))
	low := mix(key + golden*game)
	var state [16]byte
	binary.BigEndian.PutUint64(state[:8], mix(key^low))
	binary.BigEndian.PutUint64(state[8:], low)
	var s Stream
	_ = s.pcg.UnmarshalBinary(state[:]) // It fails only on fewer than 16 bytes.
	return s
}

// Uint64 returns the next 64 random bits.
func (s *Stream) Uint64() uint64 { return s.pcg.Uint64() }

// IntN returns a uniform integer in [0, n). n must be positive.
func (s *Stream) IntN(n int) int {
	high, _ := bits.Mul64(s.wordFor(uint64(n)), uint64(n))
	return int(high)
}

// wordFor draws a word whose product with n has an exactly uniform upper half,
// by Lemire's rejection of the 2^64 mod n words that would tip it.
func (s *Stream) wordFor(n uint64) uint64 {
	for {
		word := s.pcg.Uint64()
		if low := word * n; low >= n || low >= -n%n {
			return word
		}
	}
}

// throwsPerWord is how many throws one word holds: 7776^4 is below 2^52.
const throwsPerWord = 4

// dealFour takes the base-7776 digits of one uniform number from each stream. Digit k
// of stream i goes to k*len(streams) + i.
func dealFour(streams []Stream, to []Throw) {
	const all, tipping = Throws * Throws * Throws * Throws, 1 << 64 % (Throws * Throws * Throws * Throws)
	n := len(streams)
	a, b, c, d := to[:n], to[n:][:n], to[2*n:][:n], to[3*n:][:n]
	for i := range streams {
		word := streams[i].pcg.Uint64()
		if word*all < tipping {
			word = streams[i].wordFor(all)
		}
		first, word := bits.Mul64(word, Throws)
		second, word := bits.Mul64(word, Throws)
		third, word := bits.Mul64(word, Throws)
		fourth, _ := bits.Mul64(word, Throws)
		a[i], b[i], c[i], d[i] = Throw(first), Throw(second), Throw(third), Throw(fourth)
	}
}
