package chart

import (
	"math"
	"strconv"
)

const (
	// maxTickSteps is the most steps between ticks that an axis spans.
	maxTickSteps = 9
	// xPadding and valuePadding are the room left at each end of an axis, as a share of its data's range.
	xPadding     = 0.01
	valuePadding = 0.04
	// roundingError is how far arithmetic may have moved a number from the round one that it should be.
	roundingError = 1e-9
)

// valueRange is the numbers from low to high.
type valueRange struct{ low, high float64 }

// rangeOf returns the smallest range that holds some numbers. It skips NaN.
func rangeOf(numbers []float64) valueRange {
	r := valueRange{low: math.Inf(1), high: math.Inf(-1)}
	for _, x := range numbers {
		if !math.IsNaN(x) {
			r = valueRange{low: min(r.low, x), high: max(r.high, x)}
		}
	}
	if r.low > r.high {
		return valueRange{}
	}
	return r
}

func (r valueRange) span() float64 { return r.high - r.low }

// padded adds a share of the span at each end. A range that starts at 0 gets no room below, so that
// bars stand on the axis.
func (r valueRange) padded(share float64) valueRange {
	room := float64(r.span() * share)
	if isOneValue := r.span() <= roundingError*math.Abs(r.high); isOneValue {
		room = max(math.Abs(r.high)/10, 0.5)
	}
	if r.low == 0 && r.high > 0 {
		return valueRange{high: r.high + room}
	}
	return valueRange{low: r.low - room, high: r.high + room}
}

// scale lays a range along an axis, from one place in the drawing to another.
type scale struct {
	valueRange
	from, to float64
	// percent labels fractions as percentages.
	percent bool
	// minStep is the smallest step between ticks.
	minStep float64
}

func (s scale) place(value float64) float64 {
	return s.from + float64((value-s.low)/s.span()*(s.to-s.from))
}

type tick struct {
	value float64
	label string
}

// ticks returns the multiples of a round step, at least some distance apart if the axis has room for two.
func (s scale) ticks(distance float64) []tick {
	const minTickSteps = 2.5
	steps := min(max(math.Abs(s.to-s.from)/distance, minTickSteps), maxTickSteps)
	step := max(roundStep(s.span(), steps), s.minStep)
	var ticks []tick
	for n := int(math.Ceil(s.low/step - roundingError)); float64(n) <= s.high/step+roundingError; n++ {
		value := float64(n) * step
		ticks = append(ticks, tick{value: value, label: format(value, step, s.percent)})
	}
	return ticks
}

// roundStep returns the smallest step that covers a span in maxSteps, among 1, 2 and 5 times
// a power of ten.
func roundStep(span, maxSteps float64) float64 {
	powerOfTen := math.Pow10(int(math.Floor(math.Log10(span / maxSteps))))
	for _, multiple := range []float64{1, 2, 5} {
		step := multiple * powerOfTen
		if span/step <= maxSteps {
			return step
		}
	}
	return 10 * powerOfTen
}

// formatValue is format for data. It never writes as 0 or 100% a share that is neither.
func formatValue(value, precision float64, percent bool) string {
	text := format(value, precision, percent)
	if !percent || value <= 0 || value >= 1 {
		return text
	}
	step := wholeUnit(percent)
	if precision > 0 {
		step = min(step, math.Pow10(int(math.Floor(math.Log10(precision)+roundingError))))
	}
	switch text {
	case format(0, precision, percent):
		return "<" + format(step, precision, percent)
	case format(1, precision, percent):
		return ">" + format(1-step, precision, percent)
	default:
		return text
	}
}

// format writes a value with the decimals that show the first digit of precision.
func format(value, precision float64, percent bool) string {
	factor, unit := 1.0, ""
	if percent {
		factor, unit = 100, "%"
	}
	decimals := 0
	if precision > 0 {
		decimals = max(0, -int(math.Floor(math.Log10(precision*factor)+roundingError)))
	}
	return strconv.FormatFloat(value*factor, 'f', decimals, 64) + unit
}
