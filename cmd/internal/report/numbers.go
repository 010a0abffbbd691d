package report

import (
	"math"
	"strconv"
	"strings"

	"fivedice/sim"
)

const (
	// noValue stands in a table's cell for a figure that does not exist.
	noValue = "-"
	// plusMinus joins a value to its margin. Lines are never broken at its spaces.
	plusMinus = " ± "
)

// Count writes a number, which must not be negative, with commas between its thousands.
func Count(n int64) string {
	const groupSize = 3
	digits := strconv.FormatInt(n, 10)
	for i := len(digits) - groupSize; i > 0; i -= groupSize {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Plural writes a count with its noun, as in "1 game" and "2,000 games". The noun's plural must end in "s".
func Plural[N int | int64](n N, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return Count(int64(n)) + " " + noun + "s"
}

// formatFixed writes a number with so many decimals. What rounds to zero has no minus sign.
func formatFixed(x float64, decimals int) string {
	text := strconv.FormatFloat(x, 'f', decimals, 64)
	if readsAsZero(text) {
		return strings.TrimPrefix(text, "-")
	}
	return text
}

// formatOptional is formatFixed for a number that may be missing.
func formatOptional(x *float64, decimals int) string {
	if x == nil {
		return noValue
	}
	return formatFixed(*x, decimals)
}

// readsAsZero reports whether a written number or percentage has no digit but 0.
func readsAsZero(number string) bool {
	return strings.Trim(number, "-0.%") == ""
}

// withSign puts a plus sign before a written number or estimate that is above zero.
func withSign(text string) string {
	number, _, _ := strings.Cut(text, plusMinus)
	if strings.HasPrefix(number, "-") || readsAsZero(number) {
		return text
	}
	return "+" + text
}

// formatPercent writes a share from 0 to 1. It never rounds to "none" or "all" a share that is neither.
func formatPercent(share float64) string {
	text := formatFixed(100*share, 1)
	switch {
	case text == "0.0" && share > 0:
		return "<0.1%"
	case text == "100.0" && share < 1:
		return ">99.9%"
	default:
		return text + "%"
	}
}

// formatEstimate writes a value with its margin, as in "58.4 ± 0.6", or alone if it has no interval.
func formatEstimate(value float64, interval *sim.Interval) string {
	if interval == nil {
		return formatFixed(value, 1)
	}
	return formatWithMargin(value, "", marginOf(*interval))
}

// formatExact writes a computed number, with more decimals if it would read as zero and is not.
func formatExact(x float64) string {
	const maxDecimals = 8
	decimals := exactDecimals
	for x != 0 && decimals < maxDecimals && readsAsZero(formatFixed(x, decimals)) {
		decimals++
	}
	return formatFixed(x, decimals)
}

// formatShareEstimate is formatEstimate for a share, as in "61.0% ± 0.4".
func formatShareEstimate(share float64, interval *sim.Interval) string {
	if interval == nil {
		return formatPercent(share)
	}
	inPercent := sim.Interval{float64(100 * interval[0]), float64(100 * interval[1])}
	return formatWithMargin(100*share, "%", marginOf(inPercent))
}

func formatWithMargin(value float64, unit string, margin float64) string {
	decimals := decimalsFor(margin)
	return formatFixed(value, decimals) + unit + plusMinus + formatFixed(margin, decimals)
}

// marginOf returns half an interval's width.
func marginOf(interval sim.Interval) float64 {
	return (interval[1] - interval[0]) / 2
}

// decimalsFor returns how many decimals it takes to show a margin's first digit, from 1 to 4.
func decimalsFor(margin float64) int {
	const maxDecimals = 4
	decimals := 1
	smallestShown := 0.095 // With one more decimal this would round to 0.10, so one is enough.
	for margin > 0 && margin < smallestShown && decimals < maxDecimals {
		decimals++
		smallestShown /= 10
	}
	return decimals
}

// valueOrNaN turns a summary's missing number, nil, into a chart's, NaN.
func valueOrNaN(x *float64) float64 {
	if x == nil {
		return math.NaN()
	}
	return *x
}

// endsOrNaN returns an interval's ends, which are NaN if it is missing.
func endsOrNaN(interval *sim.Interval) (low, high float64) {
	if interval == nil {
		return math.NaN(), math.NaN()
	}
	return interval[0], interval[1]
}
