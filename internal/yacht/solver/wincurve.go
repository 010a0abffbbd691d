package solver

import (
	"fivedice/internal/hot"
	"fivedice/internal/kernel"
)

// The share of the win that each final score takes.
//
// The opponents roll their own dice and play for their own mean, so their final scores are independent.
// Say that opponent i ends below some score with chance b[i], and level with it with chance l[i]. Splitting
// a tie is the same as drawing lots: everyone draws a number from 0 to 1, and the highest wins. A player who
// draws t beats opponent i with chance b[i] + t*l[i]. So the score's share of the win is the integral of
//
//	f(t) = (b[1] + t*l[1]) * (b[2] + t*l[2]) * ...
//
// from 0 to 1. With up to three opponents that is a cubic, for which Simpson's rule is exact:
//
//	share = (f(0) + 4*f(1/2) + f(1)) / 6
//
// The products are integers, so the order of the opponents changes no bit.

// finalScore is the distribution of one player's final score: some points, plus a draw from a forecast.
type finalScore struct {
	points int
	toCome forecast
}

// winCurve has the share of the win that each final score takes against some opponents, in units of
// 1/certain. It is scratch memory for one goroutine.
type winCurve struct {
	// shares is by final score, from low. It begins with a margin of 0s and ends with one of certain, which stand
	// for all the lower and the higher scores.
	shares []int16
	low    int

	scratch [MaxOpponents][]int16 // by opponent
}

// set works out the curve against up to three opponents. Against none, every score wins.
func (c *winCurve) set(opponents []finalScore) {
	// A score below low is sure to lose, and one from end up is sure to win. With no opponents both stay -1,
	// which is below every score.
	low, end := -1, -1
	for _, opponent := range opponents {
		low = max(low, opponent.points+opponent.toCome.low())
		end = max(end, opponent.points+opponent.toCome.end())
	}
	const margin = kernel.SegmentMargin
	c.low = low - margin
	c.shares = hot.Resized(c.shares, margin+end-low+margin)
	clear(c.shares[:margin])
	fill(c.shares[margin+end-low:], certain)
	shares := c.shares[margin:][:end-low]

	if len(opponents) == 1 {
		splitTies(shares, opponents[0].chancesBelow(&c.scratch[0], low, end))
		return
	}
	var below [MaxOpponents][]int16
	for i, opponent := range opponents {
		below[i] = opponent.chancesBelow(&c.scratch[i], low, end)
	}
	for i := len(opponents); i < MaxOpponents; i++ {
		c.scratch[i] = hot.Resized(c.scratch[i], len(shares)+1)
		below[i] = c.scratch[i]
		fill(below[i], 1) // An empty seat leaves the products as they are.
	}
	integrate(shares, below[0], below[1], below[2], len(opponents))
}

// chancesBelow returns, in the memory of scratch, the chance of ending below each score from low to end, both
// included. No final score may be as high as end, and the lowest must not be above low.
func (f finalScore) chancesBelow(scratch *[]int16, low, end int) []int16 {
	lowest := f.points + f.toCome.low()
	*scratch = hot.Resized(*scratch, 1+end-lowest)
	below := *scratch
	var total int16
	next := 0
	for i := range f.toCome {
		segment := &f.toCome[i]
		first := 1 + int(segment.First) - f.toCome.low()
		fill(below[next:first], total)
		next = first + kernel.SegmentLength
		b, w := (*[kernel.SegmentLength]int16)(below[first:]), &segment.Weights
		for j := 0; j < kernel.SegmentLength-3; j += 4 { // The compiler unrolls nothing.
			total += w[j]
			b[j] = total
			total += w[j+1]
			b[j+1] = total
			total += w[j+2]
			b[j+2] = total
			total += w[j+3]
			b[j+3] = total
		}
	}
	fill(below[next:], total)
	return below[low-lowest:]
}

func fill(chances []int16, chance int16) {
	for i := range chances {
		chances[i] = chance
	}
}

// splitTies sets the shares against one opponent, for whom the integral is the mean of f(0) and f(1).
func splitTies(shares, below []int16) {
	atZero := uint32(below[0])
	for i, chance := range below[1:][:len(shares)] {
		atOne := uint32(chance)
		shares[i] = int16((atZero + atOne + 1) / 2)
		atZero = atOne
	}
}

// integrate sets the shares against some opponents by Simpson's rule, from three seats' chances below each score.
func integrate(shares, a, b, c []int16, opponents int) {
	// Each factor of the middle is doubled, and so the ends are doubled for each seat. The sum is then below 2^53,
	// and so exact as a float64.
	const doubling, simpsonsDivisor = 1 << MaxOpponents, 6
	scale := float64(certain) / simpsonsDivisor / doubling
	for range opponents {
		scale /= certain
	}
	a0, b0, c0 := int64(a[0]), int64(b[0]), int64(c[0])
	atZero := a0 * b0 * c0
	a, b, c = a[1:][:len(shares)], b[1:][:len(shares)], c[1:][:len(shares)]
	for i := range shares {
		a1, b1, c1 := int64(a[i]), int64(b[i]), int64(c[i])
		atOne := a1 * b1 * c1
		sum := doubling*(atZero+atOne) + 4*(a0+a1)*(b0+b1)*(c0+c1)
		shares[i] = int16(float64(float64(sum)*scale) + 0.5)
		a0, b0, c0, atZero = a1, b1, c1, atOne
	}
}

// chanceOf returns the expected share of the win, from 0 to 1, of some points plus a draw from a forecast.
func (c *winCurve) chanceOf(points int, toCome forecast) float64 {
	return chanceOfSum(c.sumOf(points, toCome))
}

// sumOf is chanceOf in units of 1/certain^2.
func (c *winCurve) sumOf(points int, toCome forecast) int32 {
	return kernel.DotSegments(toCome, c.shares, points-c.low)
}

// sumAt sets sums[i] to sumOf(points+gains[i], toCome).
func (c *winCurve) sumAt(sums []int32, points int, gains []int, toCome forecast) {
	kernel.DotSegmentsAt(sums, toCome, c.shares, points-c.low, gains)
}

func chanceOfSum(sum int32) float64 { return float64(sum) / (certain * certain) }
