// Package dice deals seeded, unbiased throws of five dice.
//
// Everything here is a function of a seed and a game number, so a game has the
// same dice whichever worker, shard or batch plays it. Each seat of each game has two
// random streams of its own: one for its throws, and one for its player's [Luck].
package dice

import (
	"encoding/binary"
	"math/bits"

	"golang.org/x/exp/rand" //nolint:staticcheck // Deprecated upstream, so it is pinned, and a test pins its output.
)

// goldenGamma is SplitMix64's increment, 2^64 over the golden ratio. It is odd,
// so no two of its first 2^64 multiples are equal modulo 2^64.
const goldenGamma = 0x9e3779b97f4a7c15

// mix is SplitMix64's finaliser: a bijection in which every input bit affects every output bit.
func mix(x uint64) uint64 {
	x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9
	x = (x ^ (x >> 27)) * 0x94d049bb133111eb
	return x ^ (x >> 31)
}

// Stream is a seeded source of random numbers, which [Luck.Stream] starts.
// A *Stream is a Source for math/rand/v2. It is not safe for concurrent use.
type Stream struct{ pcg rand.PCGSource }

// newStream starts one of a game's streams, which are numbered from 0.
//
// The generator has 128 bits of state. For one stream number, no two pairs of seed and
// game start in the same state, because every step here can be undone: the two halves
// give back the key, and so the seed, and then the low half gives back the game.
func newStream(seed, game, number uint64) Stream {
	key := mix(seed + goldenGamma*(number+1))
	low := mix(key + goldenGamma*game)
	high := mix(key ^ low)

	var state [16]byte
	binary.BigEndian.PutUint64(state[:8], high)
	binary.BigEndian.PutUint64(state[8:], low)
	var s Stream
	_ = s.pcg.UnmarshalBinary(state[:]) // It fails only on fewer than 16 bytes.
	return s
}

// Uint64 returns the next 64 random bits.
func (s *Stream) Uint64() uint64 { return s.pcg.Uint64() }

// IntN returns a uniform integer in [0, n). n must be positive.
func (s *Stream) IntN(n int) int {
	high, _ := bits.Mul64(s.unbiasedWord(uint64(n)), uint64(n))
	return int(high)
}

// unbiasedWord draws a word for which the upper half of the 128-bit product word*n
// is exactly uniform in [0, n).
//
// This is Lemire's method. The 2^64 words do not divide evenly among n results, so
// 2^64 mod n of them are drawn again: those for which the lower half of the product is
// less than that number. The number is less than n, so it is seldom worth computing.
func (s *Stream) unbiasedWord(n uint64) uint64 {
	for {
		word := s.pcg.Uint64()
		lowerHalf := word * n
		if lowerHalf >= n || lowerHalf >= -n%n { // In 64 bits, -n%n is 2^64 mod n.
			return word
		}
	}
}
