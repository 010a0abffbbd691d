package cmaes

import (
	"math"
	"math/rand/v2"
)

// Everything here gives the same bits on every processor. Wrapping a product in float64() keeps the
// compiler from fusing it with a sum, which would round once instead of twice.

type vector []float64

func (v vector) scale(factor float64) {
	for i := range v {
		v[i] = float64(v[i] * factor)
	}
}

// addScaled adds factor * other to v.
func (v vector) addScaled(factor float64, other vector) {
	for i := range v {
		v[i] += float64(factor * other[i])
	}
}

func (v vector) dot(other vector) float64 {
	sum := 0.0
	for i := range v {
		sum += float64(v[i] * other[i])
	}
	return sum
}

// standardDeviation is exactly 0 if all elements are equal, since it works from their distances to the first.
func (v vector) standardDeviation() float64 {
	var sum, squares float64
	for _, x := range v {
		sum += x - v[0]
		squares += square(x - v[0])
	}
	count := float64(len(v))
	return math.Sqrt(max(0, squares/count-square(sum/count)))
}

// matrix is square, and is kept as its rows.
type matrix []vector

func identity(size int) matrix {
	m := make(matrix, size)
	for i := range m {
		m[i] = make(vector, size)
		m[i][i] = 1
	}
	return m
}

func (m matrix) times(v vector) vector {
	product := make(vector, len(m))
	for i, row := range m {
		product[i] = row.dot(v)
	}
	return product
}

// addOuterProduct adds factor * v vᵀ to m.
func (m matrix) addOuterProduct(factor float64, v vector) {
	for i, row := range m {
		row.addScaled(factor*v[i], v)
	}
}

// cholesky returns the lower triangular L for which L Lᵀ = m. It reads the lower triangle of m,
// which must be a covariance with a positive diagonal.
func (m matrix) cholesky() matrix {
	// In a very narrow distribution, rounding could leave a pivot at 0 or below.
	const smallestShare = 1e-14
	lower := identity(len(m))
	for i, row := range lower {
		for j := range i {
			row[j] = (m[i][j] - row[:j].dot(lower[j])) / lower[j][j]
		}
		pivot := m[i][i] - row[:i].dot(row)
		row[i] = math.Sqrt(max(pivot, smallestShare*m[i][i]))
	}
	return lower
}

func square(x float64) float64 { return float64(x * x) }

// seriesTerms is enough for both series below to reach the precision of a float64.
const seriesTerms = 20

// log returns the natural logarithm of a positive x. It splits off a power of 2, and sums the
// series log f = 2 (r + r³/3 + r⁵/5 + ...) for the rest, where r = (f - 1) / (f + 1).
func log(x float64) float64 {
	fraction, exponent := math.Frexp(x)
	r := (fraction - 1) / (fraction + 1)
	sum := 0.0
	power := r
	for term := range seriesTerms {
		sum += power / float64(2*term+1)
		power *= square(r)
	}
	return float64(2*sum) + float64(float64(exponent)*math.Ln2)
}

// exp returns e to the power x, which must be of modest size. It splits off a power of 2, and sums
// Taylor's series for the rest.
func exp(x float64) float64 {
	exponent := math.Round(x / math.Ln2)
	rest := x - float64(exponent*math.Ln2)
	sum := 1.0
	for term := seriesTerms; term > 0; term-- {
		sum = 1 + sum*rest/float64(term)
	}
	return math.Ldexp(sum, int(exponent))
}

// standardNormal draws by Marsaglia's polar method, from a point that is uniform in the unit disc.
func standardNormal(random rand.Source) float64 {
	for {
		x := signedUniform(random)
		y := signedUniform(random)
		radiusSquared := square(x) + square(y)
		if 0 < radiusSquared && radiusSquared < 1 {
			return float64(x * math.Sqrt(-2*log(radiusSquared)/radiusSquared))
		}
	}
}

// signedUniform draws a number from -1 to 1.
func signedUniform(random rand.Source) float64 {
	return float64(int64(random.Uint64())) / (1 << 63)
}
