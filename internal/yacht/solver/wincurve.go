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
	// shares is by final score, from low. It begins with a segment's length of 0s and ends with as many of
	// certain, which stand for all the lower and the higher scores.
	shares []int16
	low    int

	// These are scratch, by score: one opponent's probabilities, and the products of all of them so far.
	probabilities []int16
	products      []products
}

// products has the values of f for one score. That of f(0) is the previous score's f(1).
type products struct {
	atHalf int64 // f(1/2), with each factor doubled
	atOne  int64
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
	c.products = hot.Resized(c.products, end-low)
	for i := range c.products {
		c.products[i] = products{atHalf: 1, atOne: 1}
	}
	for _, opponent := range opponents {
		c.multiplyBy(opponent, low)
	}

	const margin = kernel.SegmentLength
	c.low = low - margin
	c.shares = hot.Resized(c.shares, margin+len(c.products)+margin)
	for i := range margin {
		c.shares[i] = 0
		c.shares[len(c.shares)-1-i] = certain
	}
	c.integrate(c.shares[margin:], len(opponents))
}

// multiplyBy takes one more opponent into the products, which begin at the score low.
func (c *winCurve) multiplyBy(opponent finalScore, low int) {
	// The opponent's scores may begin before the products do, but none lies after them.
	skipped := low - opponent.points - opponent.toCome.low()
	length := opponent.toCome.end() - opponent.toCome.low()
	if skipped >= length {
		skipped = length // The opponent is sure to end below low, and it does not matter how far.
	}
	c.probabilities = hot.Resized(c.probabilities, skipped+len(c.products))
	clear(c.probabilities)
	for i := range opponent.toCome {
		segment := &opponent.toCome[i]
		first := int(segment.First) - opponent.toCome.low()
		*(*[kernel.SegmentLength]int16)(c.probabilities[first:]) = segment.Weights
	}

	var below int64
	for _, probability := range c.probabilities[:skipped] {
		below += int64(probability)
	}
	products := c.products
	for i, probability := range c.probabilities[skipped:][:len(products)] {
		belowOrLevel := below + int64(probability)
		products[i].atHalf *= below + belowOrLevel
		products[i].atOne *= belowOrLevel
		below = belowOrLevel
	}
}

// integrate sets a share for each of the products, by Simpson's rule.
func (c *winCurve) integrate(shares []int16, opponents int) {
	// The ends are doubled for each opponent, as the middle has been. The sum is then below 2^53, and so
	// exact as a float64.
	const simpsonsDivisor = 6
	doubling := int64(1) << opponents
	scale := float64(certain) / simpsonsDivisor
	for range opponents {
		scale /= 2 * certain
	}
	var atZero int64
	shares = shares[:len(c.products)]
	for i, p := range c.products {
		sum := doubling*(atZero+p.atOne) + 4*p.atHalf
		shares[i] = int16(float64(float64(sum)*scale) + 0.5)
		atZero = p.atOne
	}
}

// chanceOf returns the expected share of the win, from 0 to 1, of some points plus a draw from a forecast.
func (c *winCurve) chanceOf(points int, toCome forecast) float64 {
	return float64(kernel.DotSegments(toCome, c.shares, points-c.low)) / (certain * certain)
}
