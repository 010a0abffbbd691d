package report

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"fivedice/cmd/internal/chart"
)

// A histogram in the terminal has its name on the left, and then a column of text for each bin.
const (
	histogramNameWidth = 17
	histogramIndent    = histogramNameWidth + 1
	maxTerminalBins    = terminalWidth - histogramIndent
)

// blocks[n] fills n eighths of a line's height.
var blocks = []rune(" ▁▂▃▄▅▆▇█")

// Distribution adds a blank line and a histogram. Its rows are a whole number and that number's
// probability, in ascending order.
func (t *Terminal) Distribution(name string, rows [][2]float64) {
	const height = 8
	const minShareOfTallest = 0.002 // What is less likely could not be seen, and is left out.
	tallest := 0.0
	for _, row := range rows {
		tallest = max(tallest, row[1])
	}
	minProbability := minShareOfTallest * tallest
	visible := slices.DeleteFunc(slices.Clone(rows), func(row [2]float64) bool { return row[1] < minProbability })
	b := roundBins(rangeOfLikely(rows, minProbability), 1, maxTerminalBins)
	t.Line("")
	t.histogramBars(name, sumByBin(b, visible), height)
	t.histogramAxis(b)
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
func (t *Terminal) histogramAxis(b bins) {
	const binsPerTick = 10
	rule := []rune(strings.Repeat("─", b.count))
	labels := ""
	for bin := range b.count {
		score := b.scoresOf(bin).lowest
		label := strconv.Itoa(score)
		isRound := score%(binsPerTick*b.width) == 0
		startsShortAxis := bin == 0 && b.count < binsPerTick // It may have no round score.
		hasRoom := len(labels) <= bin && bin+len(label) <= maxTerminalBins
		if (isRound || startsShortAxis) && hasRoom {
			rule[bin] = '┬'
			labels = padRight(labels, bin) + label + " "
		}
	}
	indent := strings.Repeat(" ", histogramIndent)
	t.Line(indent + t.styled(dim, string(rule)))
	t.Line(indent + t.styled(dim, strings.TrimRight(labels, " ")))
}

// padRight adds spaces to a text until it takes a number of columns. It must not take more already.
func padRight(s string, columns int) string {
	return s + strings.Repeat(" ", columns-chart.TextColumns(s))
}
