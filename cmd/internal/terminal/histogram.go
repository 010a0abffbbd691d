package terminal

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"fivedice/cmd/internal/answer"
	"fivedice/cmd/internal/chart"
)

// A histogram in the terminal has its name on the left, and then a column of text for each bin.
const (
	histogramIndent    = terminalWidth - answer.SketchBins
	histogramNameWidth = histogramIndent - 1
)

// blocks[n] fills n eighths of a line's height.
var blocks = []rune(" ▁▂▃▄▅▆▇█")

// sketch adds a blank line and some histograms, one above the other on one axis.
func (t *Terminal) sketch(sketch *answer.Sketch) {
	const minHeight, linesToShare = 2, 9
	count := len(sketch.Histograms)
	whose := ""
	if count < sketch.Of {
		whose = fmt.Sprintf(" of the first %d of %d", count, sketch.Of)
	}
	t.Line("")
	t.Title(fmt.Sprintf("Final scores%s, %s to a column", whose, answer.Plural(sketch.Width, "point")))
	for _, histogram := range sketch.Histograms {
		t.histogramBars(histogram.Name, histogram.Amounts, max(minHeight, linesToShare/sketch.Of))
	}
	t.histogramAxis(sketch)
}

// histogramBars adds a bar for each amount. The tallest is height lines high.
func (t *Terminal) histogramBars(name string, amounts []float64, height int) {
	const eighthsPerLine = 8
	if chart.TextColumns(name) > histogramNameWidth {
		// A long name goes on lines of its own, above the bars.
		t.Say("%s:", name)
		name = ""
	}
	tallest := slices.Max(amounts)
	for linesBelow := height - 1; linesBelow >= 0; linesBelow-- {
		var bars strings.Builder
		for _, amount := range amounts {
			eighths := int(math.Round(amount / tallest * float64(eighthsPerLine*height)))
			eighthsHere := min(max(eighths-eighthsPerLine*linesBelow, 0), eighthsPerLine)
			bars.WriteRune(blocks[eighthsHere])
		}
		label := ""
		if linesBelow == 0 {
			label = name
		}
		t.Line(padRight(label, histogramIndent) + t.styled(blue, strings.TrimRight(bars.String(), " ")))
	}
}

// histogramAxis adds a ruled line with ticks, and their scores below it.
func (t *Terminal) histogramAxis(sketch *answer.Sketch) {
	count := len(sketch.Histograms[0].Amounts)
	const binsPerTick = 10
	rule := []rune(strings.Repeat("─", count))
	labels := ""
	for bin := range count {
		score := sketch.Start + bin*sketch.Width
		label := strconv.Itoa(score)
		isRound := score%(binsPerTick*sketch.Width) == 0
		startsShortAxis := bin == 0 && count < binsPerTick // It may have no round score.
		hasRoom := len(labels) <= bin && bin+len(label) <= answer.SketchBins
		if (isRound || startsShortAxis) && hasRoom {
			rule[bin] = '┬'
			labels = padRight(labels, bin) + label + " "
		}
	}
	indent := strings.Repeat(" ", histogramIndent)
	t.Line(indent + t.styled(dim, string(rule)))
	t.Line(indent + t.styled(dim, strings.TrimRight(labels, " ")))
}

// padRight adds spaces to a text until it takes a number of columns.
func padRight(s string, columns int) string {
	return s + strings.Repeat(" ", max(0, columns-chart.TextColumns(s)))
}
