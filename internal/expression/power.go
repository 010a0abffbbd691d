package expression

import "math"

// power returns base ** exponent, with the same bits on every processor.
//
// math.Pow takes only multiplications and a square root if the exponent is whole or a half,
// and those are the same everywhere. For any other it calls Exp and Log, which are not.
func power(base, exponent float64) float64 {
	whole, fraction := math.Modf(math.Abs(exponent))
	isOrdinary := base > 0 && !math.IsInf(base, 1) && fraction > 0 // NaN is not.
	if !isOrdinary || math.Abs(exponent) == 0.5 {
		return math.Pow(base, exponent)
	}
	result := float64(math.Pow(base, whole) * fractionalPower(base, fraction))
	if exponent < 0 {
		return 1 / result
	}
	return result
}

// fractionalPower returns base ** fraction, for a positive base and a fraction between 0 and 1.
//
// The binary digits of the fraction stand for the square root of the base, the square root of
// that, and so on. The result is the product of the roots whose digit is 1. It is worked out
// to twice the precision and rounded once, so that 8 ** (1/3) is 2.
func fractionalPower(base, fraction float64) float64 {
	const digits = 80 // Later roots are too near 1 to matter.
	root := doubleDouble{high: base}
	product := doubleDouble{high: 1}
	for digit := 0; digit < digits && fraction > 0; digit++ {
		root = root.squareRoot()
		fraction *= 2
		if fraction >= 1 {
			fraction--
			product = product.times(root)
		}
	}
	return product.high
}

// doubleDouble is the number high + low, where low is what rounding it to high leaves over.
//
// Its methods find the rounding error of a product with math.FMA, whose result is defined to
// the bit on every processor. All other products are wrapped, so that the compiler fuses none.
type doubleDouble struct{ high, low float64 }

// sumOf returns large + small without rounding.
func sumOf(large, small float64) doubleDouble {
	high := large + small
	return doubleDouble{high: high, low: small - (high - large)}
}

func (a doubleDouble) times(b doubleDouble) doubleDouble {
	product := float64(a.high * b.high)
	roundingError := math.FMA(a.high, b.high, -product)
	return sumOf(product, roundingError+(float64(a.high*b.low)+float64(a.low*b.high)))
}

// squareRoot improves on the plain root by one step of Newton's method.
func (a doubleDouble) squareRoot() doubleDouble {
	root := math.Sqrt(a.high)
	shortfall := math.FMA(-root, root, a.high) + a.low
	return sumOf(root, shortfall/float64(2*root))
}
