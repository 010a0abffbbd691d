package chart

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"gonum.org/v1/plot"
)

const (
	// maxTickSteps is the most steps between ticks that an axis of numbers spans.
	maxTickSteps = 9
	// maxRows is the most rows that a picture labels, and that a Dots picture draws.
	maxRows = 64
	// maxNameWidth is the room for a line of a row's or column's name, in points.
	maxNameWidth = 220

	// xPadding and valuePadding are the room left at each end of an axis, as a share of its data's range.
	xPadding     = 0.01
	valuePadding = 0.04

	// roundingError is how far arithmetic may have moved a number from the round one that it should be.
	roundingError = 1e-9
)

func (f *figure) styleAxis(axis *plot.Axis) {
	axis.Color = faintColour
	axis.Label.TextStyle = f.typesetter.restyle(axis.Label.TextStyle, axisLabelFontSize, textColour)
	axis.Label.Padding = axisLabelPadding
	axis.Tick.Color = faintColour
	axis.Tick.Label = f.typesetter.restyle(axis.Tick.Label, tickFontSize, textColour)
	axis.Tick.Marker = roundTicks{}
}

// roundTicks marks an axis at the multiples of a round step.
type roundTicks struct {
	// percent labels fractions as percentages.
	percent bool
	// maxSteps, unless 0, takes the place of maxTickSteps.
	maxSteps float64
	// minStep is the smallest step to take.
	minStep float64
}

// Ticks requires that low is less than high.
func (t roundTicks) Ticks(low, high float64) []plot.Tick {
	step := max(roundStep(high-low, cmp.Or(t.maxSteps, maxTickSteps)), t.minStep)
	scale, unit := displayUnit(t.percent)
	decimals := max(0, -int(math.Floor(math.Log10(step*scale)+roundingError)))

	var ticks []plot.Tick
	first := int(math.Ceil(low/step - roundingError))
	last := int(math.Floor(high/step + roundingError))
	for n := first; n <= last; n++ {
		value := float64(n) * step
		ticks = append(ticks, plot.Tick{
			// The library would drop a tick that rounding has put just off the axis.
			Value: min(max(value, low), high),
			Label: strconv.FormatFloat(value*scale, 'f', decimals, 64) + unit,
		})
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

// displayUnit returns what a value is multiplied by before it is shown, and what is written after it.
func displayUnit(percent bool) (scale float64, unit string) {
	if percent {
		return 100, "%"
	}
	return 1, ""
}

// valueRange is the smallest range that holds some numbers. Its zero value holds none.
type valueRange struct {
	low, high float64
	hasValues bool
}

// include widens the range to hold more numbers. It skips NaN.
func (r *valueRange) include(numbers ...float64) {
	for _, x := range numbers {
		switch {
		case math.IsNaN(x):
		case r.hasValues:
			r.low = min(r.low, x)
			r.high = max(r.high, x)
		default:
			*r = valueRange{low: x, high: x, hasValues: true}
		}
	}
}

func (r *valueRange) span() float64 { return r.high - r.low }

// setAxis makes an axis cover the range, and a share of its span more at each end. A range that starts
// at 0 gets no room below, so that bars stand on the axis.
func (r *valueRange) setAxis(axis *plot.Axis, padding float64) {
	room := float64(r.span() * padding)
	isOneValue := r.span() <= roundingError*math.Abs(r.high)
	if isOneValue {
		room = max(math.Abs(r.high)/10, 0.5)
	}
	axis.Min = r.low - room
	axis.Max = r.high + room
	if r.low == 0 && r.high > 0 {
		axis.Min = 0
	}
}

// rowY returns a row's place on the vertical axis. Rows run down from 0.
func rowY(row int) float64 { return -float64(row) }

// columnX returns a column's place on the horizontal axis.
func columnX(column int) float64 { return float64(column) }

// labelRows writes names down the vertical axis. Each is wrapped, and so never cut. It returns the most
// lines that a name takes.
func (f *figure) labelRows(names []string) int {
	labels, lines := f.wrapNames(names)
	labelCategories(&f.plot.Y, labels, rowY, maxRows)
	return lines
}

// wrapNames breaks each name into lines, and also returns the most lines that a name takes.
func (f *figure) wrapNames(names []string) (labels []string, mostLines int) {
	for _, name := range names {
		lines := f.typesetter.wrap(f.plot.Y.Tick.Label, name, maxNameWidth)
		for i, line := range lines {
			lines[i] = f.typesetter.padded(line) + " "
		}
		labels = append(labels, strings.Join(lines, "\n"))
		mostLines = max(mostLines, len(lines))
	}
	return labels, mostLines
}

// labelCategories labels an axis with text in place of numbers. The i-th label is at place(i).
// If there are more than maxLabels, labels are skipped at even steps.
func labelCategories(axis *plot.Axis, labels []string, place func(int) float64, maxLabels int) {
	var ticks plot.ConstantTicks
	stride := (len(labels) + maxLabels - 1) / maxLabels
	for i := 0; i < len(labels); i += stride {
		ticks = append(ticks, plot.Tick{Value: place(i), Label: labels[i]})
	}
	axis.Tick.Marker = ticks
	axis.Tick.Length = 0
	axis.Width = 0

	const halfCategory = 0.5
	last := place(len(labels) - 1)
	axis.Min = min(0, last) - halfCategory
	axis.Max = max(0, last) + halfCategory
}

// labelVerticalAxis sets the label of the vertical axis, wrapped to the plot's height, which must be set.
func (f *figure) labelVerticalAxis(label string) {
	lines := f.typesetter.wrap(f.plot.Y.Label.TextStyle, label, f.plotHeight-horizontalAxisHeight)
	f.plot.Y.Label.Text = f.typesetter.padded(strings.Join(lines, "\n"))
}
