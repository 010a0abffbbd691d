package neural

import "math"

// Exp returns e to the power of x, with a relative error under 1e-12. Unlike math.Exp, it gives the same bits
// on every processor. It takes out a power of two, and sums the Taylor series of what is left.
func Exp(x float64) float64 {
	const limit, terms = 1000, 12 // Past the limit, the result is 0 or infinite anyway.
	x = min(max(x, -limit), limit)
	twos := math.Round(x / math.Ln2)
	rest := x - float64(twos*math.Ln2)
	sum := 1.0
	for n := float64(terms); n > 0; n-- {
		sum = 1 + sum*rest/n
	}
	return math.Ldexp(sum, int(twos))
}
