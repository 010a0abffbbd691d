package seat

import (
	"encoding/binary"
	"fmt"
	"math/big"
	"math/bits"
)

const (
	sumBits   = 128
	sumDigits = 39 // of the largest Sum, in decimal
)

// Sum is an unsigned 128-bit counter, for totals that outgrow 64 bits in long runs.
// The zero Sum is 0.
type Sum struct{ high, low uint64 }

// Add adds another sum. The result must fit in 128 bits.
func (s *Sum) Add(other Sum) {
	low, carry := bits.Add64(s.low, other.low, 0)
	s.low = low
	s.high += other.high + carry
}

// AddSquare adds x squared. The result must fit in 128 bits.
func (s *Sum) AddSquare(x int64) {
	magnitude := uint64(max(x, -x))
	high, low := bits.Mul64(magnitude, magnitude)
	s.Add(Sum{high: high, low: low})
}

// Big returns the sum's value.
func (s *Sum) Big() *big.Int {
	value := new(big.Int).SetUint64(s.high)
	value.Lsh(value, 64)
	return value.Or(value, new(big.Int).SetUint64(s.low))
}

// MarshalJSON writes a plain decimal number.
func (s *Sum) MarshalJSON() ([]byte, error) { return s.Big().MarshalJSON() }

// UnmarshalJSON reads a plain decimal number.
func (s *Sum) UnmarshalJSON(data []byte) error {
	// The length is checked first, because parsing a huge number is slow.
	var value big.Int
	isNumber := len(data) <= sumDigits && value.UnmarshalJSON(data) == nil
	if !isNumber || value.Sign() < 0 || value.BitLen() > sumBits {
		return fmt.Errorf("%.40s is not a 128-bit count", data)
	}
	bytes := value.FillBytes(make([]byte, sumBits/8))
	s.high = binary.BigEndian.Uint64(bytes[:8])
	s.low = binary.BigEndian.Uint64(bytes[8:])
	return nil
}
