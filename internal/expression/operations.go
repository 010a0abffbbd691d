package expression

import (
	"math"
	"math/bits"
)

// columnLength is how many turns, or moves, are evaluated together: few enough to stay in
// cache, and no byte can index past it, which spares bounds checks.
const columnLength = math.MaxUint8 + 1

// cell holds one value: a whole number, the number of a box, a set of boxes, 1 for true or
// 0 for false, or the bits of a float64.
type cell = int64

// column holds a value for each of many turns, or for each of many moves.
type column [columnLength]cell

func toCell(number float64) cell { return cell(math.Float64bits(number)) }

func toFloat(c cell) float64 { return math.Float64frombits(uint64(c)) }

// flagOf returns 1 for true and 0 for false. The compiler makes it without a jump.
func flagOf(condition bool) cell {
	if condition {
		return 1
	}
	return 0
}

// operation works out a column from up to three others.
//
// It is also applied to values that the expression does not need, as on the right of a false
// &&. So it must not panic, whatever it is given. Each float operation stores its result before
// the next reads it, so no processor can fuse two.
type operation struct {
	apply func(result []cell, a, b, c *column)
}

// The operations below are each one loop, since the compiler inlines these helpers and their functions.

func each(result []cell, a *column, f func(a cell) cell) {
	for i, x := range a[:len(result)] {
		result[i] = f(x)
	}
}

func eachPair(result []cell, a, b *column, f func(a, b cell) cell) {
	second := b[:len(result)]
	for i, x := range a[:len(result)] {
		result[i] = f(x, second[i])
	}
}

// Operations on whole numbers. They wrap round on overflow.
var (
	addWhole = &operation{apply: func(result []cell, a, b, _ *column) {
		eachPair(result, a, b, func(x, y cell) cell { return x + y })
	}}
	subtractWhole = &operation{apply: func(result []cell, a, b, _ *column) {
		eachPair(result, a, b, func(x, y cell) cell { return x - y })
	}}
	multiplyWhole = &operation{apply: func(result []cell, a, b, _ *column) {
		eachPair(result, a, b, func(x, y cell) cell { return x * y })
	}}
	// remainder takes a divisor of 0 for 1.
	remainder = &operation{apply: func(result []cell, a, b, _ *column) {
		eachPair(result, a, b, func(x, y cell) cell { return x % (y | flagOf(y == 0)) })
	}}
	maxWhole = &operation{apply: func(result []cell, a, b, _ *column) {
		eachPair(result, a, b, func(x, y cell) cell { return max(x, y) })
	}}
	absWhole = &operation{apply: func(result []cell, a, _, _ *column) {
		each(result, a, func(x cell) cell { return max(x, -x) })
	}}
	lessWhole = &operation{apply: func(result []cell, a, b, _ *column) {
		eachPair(result, a, b, func(x, y cell) cell { return flagOf(x < y) })
	}}
	atMostWhole = &operation{apply: func(result []cell, a, b, _ *column) {
		eachPair(result, a, b, func(x, y cell) cell { return flagOf(x <= y) })
	}}
	// equalWhole also compares flags and boxes.
	equalWhole = &operation{apply: func(result []cell, a, b, _ *column) {
		eachPair(result, a, b, func(x, y cell) cell { return flagOf(x == y) })
	}}
	wholeToFloat = &operation{apply: func(result []cell, a, _, _ *column) {
		each(result, a, func(x cell) cell { return toCell(float64(x)) })
	}}
)

// Operations on float64s.
var (
	addFloat = &operation{apply: func(result []cell, a, b, _ *column) {
		eachPair(result, a, b, func(x, y cell) cell { return toCell(toFloat(x) + toFloat(y)) })
	}}
	subtractFloat = &operation{apply: func(result []cell, a, b, _ *column) {
		eachPair(result, a, b, func(x, y cell) cell { return toCell(toFloat(x) - toFloat(y)) })
	}}
	multiplyFloat = &operation{apply: func(result []cell, a, b, _ *column) {
		eachPair(result, a, b, func(x, y cell) cell { return toCell(toFloat(x) * toFloat(y)) })
	}}
	divideFloat = &operation{apply: func(result []cell, a, b, _ *column) {
		eachPair(result, a, b, func(x, y cell) cell { return toCell(toFloat(x) / toFloat(y)) })
	}}
	powerFloat = &operation{apply: applyPower}
	absFloat   = &operation{apply: func(result []cell, a, _, _ *column) {
		each(result, a, func(x cell) cell { return toCell(math.Abs(toFloat(x))) })
	}}
	floorFloat = &operation{apply: func(result []cell, a, _, _ *column) {
		each(result, a, func(x cell) cell { return toCell(math.Floor(toFloat(x))) })
	}}
	ceilFloat = &operation{apply: func(result []cell, a, _, _ *column) {
		each(result, a, func(x cell) cell { return toCell(math.Ceil(toFloat(x))) })
	}}
	roundFloat = &operation{apply: func(result []cell, a, _, _ *column) {
		each(result, a, func(x cell) cell { return toCell(math.Round(toFloat(x))) })
	}}
	lessFloat = &operation{apply: func(result []cell, a, b, _ *column) {
		eachPair(result, a, b, func(x, y cell) cell { return flagOf(toFloat(x) < toFloat(y)) })
	}}
	atMostFloat = &operation{apply: func(result []cell, a, b, _ *column) {
		eachPair(result, a, b, func(x, y cell) cell { return flagOf(toFloat(x) <= toFloat(y)) })
	}}
	equalFloat = &operation{apply: func(result []cell, a, b, _ *column) {
		eachPair(result, a, b, func(x, y cell) cell { return flagOf(toFloat(x) == toFloat(y)) })
	}}
	// floatToWhole means nothing unless floatFitsWhole.
	floatToWhole = &operation{apply: func(result []cell, a, _, _ *column) {
		each(result, a, func(x cell) cell { return cell(toFloat(x)) })
	}}
	floatFitsWhole = &operation{apply: func(result []cell, a, _, _ *column) {
		each(result, a, func(x cell) cell { return flagOf(fitsWhole(toFloat(x))) })
	}}
	// floatToRank gives whole numbers in the same order as the floats, and rankOfNaN for NaN.
	floatToRank = &operation{apply: func(result []cell, a, _, _ *column) { each(result, a, rankOf) }}
)

// rankOfNaN is above the rank of every number.
const rankOfNaN = math.MaxInt64

func rankOf(float cell) cell {
	// Without its sign, a float's bits rise with its size. Both zeros get the rank 0.
	size := float & math.MaxInt64
	rank := size
	if float < 0 {
		rank = -size
	}
	if size > toCell(math.Inf(1)) {
		rank = rankOfNaN
	}
	return rank
}

// applyPower remembers its latest results, because a power is slow and a column has few distinct values.
func applyPower(result []cell, bases, exponents, _ *column) {
	const (
		hashBits = 7
		// hashFactor is 2^64 over the golden ratio, which spreads any keys well.
		hashFactor = 0x9e3779b97f4a7c15
	)
	var recent [1 << hashBits]struct {
		base, exponent, power cell
		isSet                 bool
	}
	for i := range result {
		base := bases[i]
		exponent := exponents[i]
		entry := &recent[uint64(base^exponent>>hashBits)*hashFactor>>(64-hashBits)]
		if !entry.isSet || entry.base != base || entry.exponent != exponent {
			entry.base = base
			entry.exponent = exponent
			entry.power = toCell(power(toFloat(base), toFloat(exponent)))
			entry.isSet = true
		}
		result[i] = entry.power
	}
}

// Operations on flags, sets and indexes.
var (
	andFlags = &operation{apply: func(result []cell, a, b, _ *column) {
		eachPair(result, a, b, func(x, y cell) cell { return x & y })
	}}
	orFlags = &operation{apply: func(result []cell, a, b, _ *column) {
		eachPair(result, a, b, func(x, y cell) cell { return x | y })
	}}
	notFlag = &operation{apply: func(result []cell, a, _, _ *column) {
		each(result, a, func(x cell) cell { return x ^ 1 })
	}}
	// chooseByFlag is a ? b : c, for values of any kind.
	chooseByFlag = &operation{apply: func(result []cell, a, b, c *column) {
		ifTrue := b[:len(result)]
		ifFalse := c[:len(result)]
		for i, flag := range a[:len(result)] {
			mask := -flag // All ones if true. A jump would often be mispredicted.
			result[i] = ifTrue[i]&mask | ifFalse[i]&^mask
		}
	}}
	// setHas reports whether bit b of a is set. It is false for any b outside 0 to 63.
	setHas = &operation{apply: func(result []cell, a, b, _ *column) {
		eachPair(result, a, b, func(set, member cell) cell { return cell(uint64(set) >> uint64(member) & 1) })
	}}
	setSize = &operation{apply: func(result []cell, a, _, _ *column) {
		each(result, a, func(set cell) cell { return cell(bits.OnesCount64(uint64(set))) })
	}}
	// fromStart turns a negative index a, which counts from the end of a list of length b, into a plain one.
	fromStart = &operation{apply: func(result []cell, a, b, _ *column) {
		eachPair(result, a, b, func(index, length cell) cell { return index + length&-flagOf(index < 0) })
	}}
	// isOutside reports whether the plain index a is outside a list of length b.
	isOutside = &operation{apply: func(result []cell, a, b, _ *column) {
		eachPair(result, a, b, func(index, length cell) cell { return flagOf(uint64(index) >= uint64(length)) })
	}}
	copyColumn = &operation{apply: func(result []cell, a, _, _ *column) { copy(result, a[:]) }}
)
