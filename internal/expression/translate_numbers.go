package expression

import (
	"math"

	"github.com/expr-lang/expr/ast"
)

const (
	// exactLimit is the size from which a float64 cannot hold every whole number.
	exactLimit = 1 << 53
	// finiteLimit is a bound that no rounding could take to infinity.
	finiteLimit = 1e300
)

// mayReach returns a flag that is true wherever a number may be NaN, or as large as a limit.
// Mostly it is constantly false, which spares the check that it guards.
func (t *translator) mayReach(v value, limit float64) *node {
	isBelow := v.bound < limit // A bound of NaN is not.
	switch {
	case !isBelow:
		return t.flag(true)
	case v.kind == wholeKind:
		return t.flag(false)
	}
	return t.dividesByZero
}

// isNaN returns the flag that a value is NaN.
func (t *translator) isNaN(v value) *node {
	if !v.isNumber() || v.kind == wholeKind {
		return t.flag(false)
	}
	return t.and(t.mayReach(v, finiteLimit), t.not(t.compare("==", v, v)))
}

func (t *translator) whole(number int) value {
	return value{kind: wholeKind, node: t.constant(cell(number)), bound: math.Abs(float64(number))}
}

// asNumber returns a value for a use that takes only numbers.
func (t *translator) asNumber(v value) value {
	if !v.isNumber() {
		return t.giveUp()
	}
	return t.notNil(v)
}

func (t *translator) number(tree ast.Node) value { return t.asNumber(t.translate(tree)) }

// float returns the node of a number as a float64.
func (t *translator) float(v value) *node {
	if v.kind == wholeKind {
		return t.apply(wholeToFloat, v.node)
	}
	return v.node
}

// asMixed returns a number as one of mixedKind.
func (t *translator) asMixed(v value) value {
	mixed := value{kind: mixedKind, node: t.float(v), bound: v.bound, isNil: v.isNil}
	if v.kind == wholeKind {
		t.doubtIfInexact(mixed)
	}
	return mixed
}

// doubtIfInexact doubts a mixed number that may be a whole one which a float64 cannot hold.
func (t *translator) doubtIfInexact(mixed value) {
	if mixed.bound < exactLimit/2 { // Half, since bounds are rounded too.
		return
	}
	isHuge := t.apply(atMostFloat, t.constant(toCell(exactLimit)), t.apply(absFloat, mixed.node))
	t.doubtIf(t.and(t.not(t.nilness(mixed)), isHuge))
}

// wholeNumber returns a number without its fraction.
func (t *translator) wholeNumber(tree ast.Node) value {
	v := t.number(tree)
	if v.kind == wholeKind {
		return v
	}
	t.doubtIf(t.and(t.mayReach(v, exactLimit), t.not(t.apply(floatFitsWhole, v.node))))
	return value{kind: wholeKind, node: t.apply(floatToWhole, v.node), bound: v.bound}
}

// isZero returns the flag that a number is 0.
func (t *translator) isZero(v value) *node { return t.compare("==", v, t.whole(0)) }

// compare takes two numbers. It ignores whether they are nil.
func (t *translator) compare(operator string, a, b value) *node {
	onWholes, onFloats := equalWhole, equalFloat
	switch operator {
	case ">":
		return t.compare("<", b, a)
	case ">=":
		return t.compare("<=", b, a)
	case "<":
		onWholes, onFloats = lessWhole, lessFloat
	case "<=":
		onWholes, onFloats = atMostWhole, atMostFloat
	}
	if a.kind == wholeKind && b.kind == wholeKind {
		return t.apply(onWholes, a.node, b.node)
	}
	return t.apply(onFloats, t.float(a), t.float(b))
}

// arithmetic takes two numbers that are not nil.
//
// The graph does not keep the sign of a float that is 0. That sign shows only in a division
// by it, or in a negative power of it, so those are doubted.
func (t *translator) arithmetic(operator string, a, b value) value {
	switch operator {
	case "+":
		return t.combine(addWhole, addFloat, a, b, a.bound+b.bound)
	case "-":
		return t.combine(subtractWhole, subtractFloat, a, b, a.bound+b.bound)
	case "*":
		return t.combine(multiplyWhole, multiplyFloat, a, b, float64(a.bound*b.bound))
	case "%":
		if a.kind != wholeKind || b.kind != wholeKind {
			return t.giveUp()
		}
		t.doubtIf(t.isZero(b))
		return value{kind: wholeKind, node: t.apply(remainder, a.node, b.node), bound: b.bound}
	case "/":
		return t.divide(a, b)
	}
	return t.power(a, b)
}

func (t *translator) divide(a, b value) value {
	quotient := value{kind: floatKind, node: t.apply(divideFloat, t.float(a), t.float(b))}
	if b.kind == wholeKind {
		t.dividesByZero = t.or(t.dividesByZero, t.isZero(b))
		quotient.bound = a.bound
		return quotient
	}
	t.doubtIf(t.isZero(b))
	quotient.bound = math.Inf(1)
	if b.node.isConstant() {
		quotient.bound = a.bound / math.Abs(toFloat(b.node.constant))
	}
	return quotient
}

func (t *translator) power(a, b value) value {
	// The square of a whole number is one product, rounded once, in math.Pow too.
	if a.kind == wholeKind && t.float(b).is(toCell(2)) {
		base := t.numberFunction("float", a)
		return t.arithmetic("*", base, base)
	}
	if a.kind != wholeKind {
		t.doubtIf(t.and(t.isZero(a), t.compare("<", b, t.whole(0))))
	}
	return value{kind: floatKind, node: t.apply(powerFloat, t.float(a), t.float(b)), bound: math.Inf(1)}
}

// combine applies an operator whose result is whole if both operands are.
func (t *translator) combine(onWholes, onFloats *operation, a, b value, bound float64) value {
	switch {
	case a.kind == wholeKind && b.kind == wholeKind:
		return value{kind: wholeKind, node: t.apply(onWholes, a.node, b.node), bound: bound}
	case a.kind == floatKind || b.kind == floatKind:
		return value{kind: floatKind, node: t.apply(onFloats, t.float(a), t.float(b)), bound: bound}
	}
	mixed := value{kind: mixedKind, node: t.apply(onFloats, t.asMixed(a).node, t.asMixed(b).node), bound: bound}
	t.doubtIfInexact(mixed)
	return mixed
}

// numberFunction applies abs, float, or a function that rounds.
func (t *translator) numberFunction(name string, v value) value {
	switch {
	case name == "float":
		return value{kind: floatKind, node: t.float(v), bound: v.bound}
	case name == "abs" && v.kind == wholeKind:
		return value{kind: wholeKind, node: t.apply(absWhole, v.node), bound: v.bound}
	case name == "abs":
		return value{kind: v.kind, node: t.apply(absFloat, v.node), bound: v.bound}
	}
	rounding := map[string]*operation{"floor": floorFloat, "ceil": ceilFloat, "round": roundFloat}[name]
	return value{kind: floatKind, node: t.apply(rounding, t.float(v)), bound: v.bound + 1}
}

// extreme translates min or max, whose arguments are numbers and lists of numbers.
func (t *translator) extreme(call *ast.BuiltinNode) value {
	var candidates []slot
	for _, argument := range call.Arguments {
		v := t.translate(argument)
		if v.kind == listKind {
			candidates = append(candidates, v.list.slots...)
		} else {
			candidates = append(candidates, slot{value: v, isFilled: t.flag(true)})
		}
	}
	if len(candidates) == 0 {
		return t.giveUp()
	}
	best := t.asNumber(candidates[0].value)
	hasBest := candidates[0].isFilled
	for _, candidate := range candidates[1:] {
		v := t.asNumber(candidate.value)
		best = t.either(candidate.isFilled, t.either(hasBest, t.better(call.Name, best, v), v), best)
		hasBest = t.or(hasBest, candidate.isFilled)
	}
	best.isNil = t.not(hasBest)
	return best
}

// better returns the min or the max of two numbers: the first, unless the second beats it.
func (t *translator) better(function string, first, second value) value {
	beats := ">"
	if function == "min" {
		beats = "<"
	}
	return t.either(t.compare(beats, second, first), second, first)
}

// inRange returns v in low..high.
func (t *translator) inRange(v, low, high value) *node {
	if !v.isNumber() {
		return t.giveUp().node
	}
	within := t.and(t.compare("<=", low, v), t.compare("<=", v, high))
	if v.kind != wholeKind {
		within = t.and(within, t.compare("==", v, t.numberFunction("floor", v)))
	}
	return t.and(within, t.not(t.nilness(v)))
}
