package answer

import (
	"math"
	"strconv"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"fivedice/sim"
)

const (
	// noValue stands in a table's cell for a figure that does not exist.
	noValue = "-"
	// PlusMinus joins a value to its margin. Lines are never broken at its spaces.
	PlusMinus = " ± "
)

// Count writes a number with commas between its thousands.
func Count(n int64) string { return message.NewPrinter(language.English).Sprint(n) }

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
	number, _, _ := strings.Cut(text, PlusMinus)
	if strings.HasPrefix(number, "-") || readsAsZero(number) {
		return text
	}
	return "+" + text
}

// formatPercent is formatChance with one decimal.
func formatPercent(share float64) string { return formatChance(share, 1) }

// formatChance writes a chance in per cent. It never rounds to "never" or "always" a chance that is neither.
func formatChance(chance float64, decimals int) string {
	text := formatFixed(100*chance, decimals)
	switch {
	case readsAsZero(text) && chance > 0:
		text = "<" + formatFixed(smallestShown(decimals), decimals)
	case text == formatFixed(100, decimals) && chance < 1:
		text = ">" + formatFixed(100-smallestShown(decimals), decimals)
	}
	return text + "%"
}

// smallestShown returns the smallest number above zero that can be written with so many decimals.
func smallestShown(decimals int) float64 { return math.Pow10(-decimals) }

// formatExact writes a computed number.
func formatExact(x float64) string {
	return formatFixed(x, decimalsShortOfCertain(x, exactDecimals))
}

// decimalsShortOfCertain adds decimals until a number reads as 0 or 100 only if it is that.
func decimalsShortOfCertain(x float64, decimals int) int {
	const maxDecimals = 8
	for ; x != 0 && x != 100 && decimals < maxDecimals; decimals++ {
		if text := formatFixed(x, decimals); !readsAsZero(text) && text != formatFixed(100, decimals) {
			break
		}
	}
	return decimals
}

func formatWithMargin(value float64, unit string, margin float64) string {
	decimals := decimalsFor(margin)
	if unit == "%" {
		decimals = decimalsShortOfCertain(value, decimals)
	}
	return formatFixed(value, decimals) + unit + PlusMinus + formatFixed(margin, decimals)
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
