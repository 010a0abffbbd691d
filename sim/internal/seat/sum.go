package seat

import (
	"fmt"
	"math/big"
	"math/bits"
)

// Sum is an unsigned 128-bit counter, for totals that outgrow 64 bits in long runs.
type Sum struct{ high, low uint64 }

// Add adds another sum.
func (s *Sum) Add(other Sum) {
	var carry uint64
	s.low, carry = bits.Add64(s.low, other.low, 0)
	s.high += other.high + carry
}

// AddSquare adds x squared.
func (s *Sum) AddSquare(x int64) {
	size := uint64(max(x, -x))
	high, low := bits.Mul64(size, size)
	s.Add(Sum{high, low})
}

// Big returns the sum's value.
func (s *Sum) Big() *big.Int {
	n := new(big.Int).SetUint64(s.high)
	return n.Lsh(n, 64).Or(n, new(big.Int).SetUint64(s.low))
}

// MarshalJSON writes a plain decimal number.
func (s *Sum) MarshalJSON() ([]byte, error) { return s.Big().MarshalJSON() }

// UnmarshalJSON reads a plain decimal number.
func (s *Sum) UnmarshalJSON(data []byte) error {
	const mostDigits = 39
	var n big.Int
	if len(data) > mostDigits || n.UnmarshalJSON(data) != nil || n.Sign() < 0 || n.BitLen() > 128 {
		return fmt.Errorf("%.40s is not a 128-bit count", data)
	}
	s.low = new(big.Int).And(&n, new(big.Int).SetUint64(1<<64-1)).Uint64()
	s.high = n.Rsh(&n, 64).Uint64()
	return nil
}
