package sim

import (
	"math"
	"math/big"
	"strconv"

	"github.com/montanaflynn/stats"
)

// fewestForInterval is the smallest sample that gets an interval. Scores are
// skewed, and below this a t interval covers noticeably less than it says.
const fewestForInterval = 30

// sample is a set of observations x/unit, known by the exact sums of x and of x squared.
type sample struct {
	count        int64
	sum, squares *big.Int
	unit         int64
}

func product(factors ...int64) *big.Int {
	p := big.NewInt(1)
	for _, f := range factors {
		p.Mul(p, big.NewInt(f))
	}
	return p
}

func quotient(numerator, denominator *big.Int) float64 {
	q, _ := new(big.Rat).SetFrac(numerator, denominator).Float64()
	return q
}

func (s sample) mean() float64 { return quotient(s.sum, product(s.count, s.unit)) }

// variance is (n Σx² - (Σx)²) / (n (n-1)), without cancellation. It needs n > 1.
func (s sample) variance() float64 {
	spread := new(big.Int).Mul(big.NewInt(s.count), s.squares)
	spread.Sub(spread, new(big.Int).Mul(s.sum, s.sum))
	return max(0, quotient(spread, product(s.count, s.count-1, s.unit, s.unit)))
}

func (s sample) standardError() float64 { return math.Sqrt(s.variance() / float64(s.count)) }

// margin is the half-width of the two-sided t interval that misses with chance alpha.
func (s sample) margin(alpha float64) float64 {
	return float64(studentQuantile(alpha/2, s.count-1) * s.standardError())
}

func (s sample) interval() *Interval {
	if s.count < fewestForInterval {
		return nil
	}
	return around(s.mean(), s.margin(0.05))
}

func around(centre, margin float64) *Interval {
	return &Interval{rounded(centre - margin), rounded(centre + margin)}
}

// studentQuantile returns the t that is exceeded with the given chance, by Fisher's
// expansion about the normal quantile (Abramowitz and Stegun 26.7.5). From 29
// degrees of freedom it is good to four digits or more, and unlike an iterative
// inverse it gives the same bits on every CPU.
func studentQuantile(tail float64, freedom int64) float64 {
	z := roundedTo(-stats.NormPpf(tail, 0, 1), 9)
	terms := [][]float64{ // odd polynomials in z, highest power first, then the divisor
		{1, 1, 4},
		{5, 16, 3, 96},
		{3, 19, 17, -15, 384},
		{79, 776, 1482, -1920, -945, 92160},
	}
	t, scale := z, 1.0
	for _, term := range terms {
		sum, last := 0.0, len(term)-1
		for _, coefficient := range term[:last] {
			sum = float64(sum*z*z) + coefficient
		}
		scale *= float64(freedom)
		t += sum * z / (term[last] * scale)
	}
	return t
}

func share(part, whole int64) float64 { return rounded(float64(part) / float64(whole)) }

// rounded keeps 12 significant digits, and turns -0 into 0.
func rounded(x float64) float64 { return roundedTo(x, 12) }

func roundedTo(x float64, digits int) float64 {
	if x == 0 {
		return 0
	}
	r, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'e', digits-1, 64), 64) // It reads back what it wrote.
	return r
}
