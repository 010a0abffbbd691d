package report

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"fivedice/cmd/internal/chart"
	"fivedice/sim"
)

// Print shows the results. With details it adds every breakdown, and cuts no table short.
func (r *Results) Print(t *Terminal, options Options, details bool) {
	most, mostInCrossTable := 30, 6
	if details {
		most = 0
	}
	t.Title(r.heading())
	if r.Start != "" {
		t.Say("Every game starts from %s", strings.ReplaceAll(r.Start, "--", ""))
	}
	if !r.Complete {
		t.Title("Incomplete: these are not all of the experiment's games.")
	}
	t.Say("%s", r.finding())
	if r.Tuning != nil {
		for _, table := range tuningTables(r.Tuning) {
			t.Table(table, most/2)
		}
	}
	t.Table(r.rankingTable(), 2*most)
	if r.Tuning != nil && !details {
		return
	}
	r.printHistograms(t, options)
	if r.Tournament {
		t.Table(r.crossTable(mostInCrossTable), 0)
	}
	t.Table(r.pairTable(), most)
	// Among many strategies, the rest would push the ranking far off the screen.
	if len(r.Strategies) > chart.Colours {
		most = min(most, chart.Colours)
	}
	for _, table := range []*Table{r.habitTable(), r.exactTable(), r.figuresTable(), r.spreadTable()} {
		t.Table(table, most)
	}
	if details {
		for _, table := range r.breakdownTables() {
			t.Table(table, 0)
		}
	}
	for _, regret := range r.regrets() {
		t.Table(regret.Table, most/4)
		for _, m := range regret.Mistakes {
			t.Say("%s", m.Words)
			t.Command(m.Command)
		}
	}
}

const nameColumns = 17

func (r *Results) printHistograms(t *Terminal, options Options) {
	var shown []*sim.StrategySummary
	for _, i := range r.ranking() {
		if s := &r.Strategies[i]; len(shown) < chart.Colours && (len(options.Only) == 0 || slices.Contains(options.Only, s.Name)) {
			shown = append(shown, s)
		}
	}
	step := scoreStep(shown)
	lowest, highest := scoreRange(shown, 1e-3)
	b := newBins(lowest, highest, roundWidth(lowest, highest, step, columns-nameColumns-1), step)
	t.Line("")
	t.Title(fmt.Sprintf("Final scores, %d to a column", b.width))
	for _, s := range shown {
		t.bars(s.Name, fill(b, s.Histogram, 1), max(2, 9/len(shown)))
	}
	t.axis(b)
}

// Distribution prints probabilities by value as a histogram.
func (t *Terminal) Distribution(name string, rows [][2]float64) {
	const height, visible = 8, 0.002
	tallest := slices.MaxFunc(rows, func(a, b [2]float64) int { return int(math.Copysign(1, a[1]-b[1])) })[1]
	rows = slices.DeleteFunc(slices.Clone(rows), func(row [2]float64) bool { return row[1] < visible*tallest })
	lowest, highest := int(rows[0][0]), int(rows[len(rows)-1][0])
	b := newBins(lowest, highest, roundWidth(lowest, highest, 1, columns-nameColumns-1), 1)
	t.Line("")
	t.bars(name, fill(b, rows, 1), height)
	t.axis(b)
}

// bars draws amounts so many lines high, scaled to the tallest.
func (t *Terminal) bars(name string, amounts []float64, height int) {
	blocks, tallest := []rune(" ▁▂▃▄▅▆▇█"), slices.Max(amounts)
	for line := height - 1; line >= 0; line-- {
		var row []rune
		for _, amount := range amounts {
			eighths := int(math.Round(amount / tallest * float64(8*height)))
			row = append(row, blocks[min(max(eighths-8*line, 0), 8)])
		}
		label := ""
		if line == 0 {
			label = chart.Shorten(name, nameColumns)
		}
		t.Line(label + strings.Repeat(" ", nameColumns+1-width(label)) + t.paint(blue, strings.TrimRight(string(row), " ")))
	}
}

func (t *Terminal) axis(b bins) {
	const every = 10
	rule, labels := []rune(strings.Repeat("─", b.count)), ""
	for i := range b.count {
		score, _ := b.ends(i)
		if label := strconv.Itoa(score); (score%(every*b.width) == 0 || b.count < every && i == 0) && len(labels) <= i && nameColumns+1+i+len(label) <= columns {
			rule[i], labels = '┬', labels+strings.Repeat(" ", i-len(labels))+label+" "
		}
	}
	margin := strings.Repeat(" ", nameColumns+1)
	t.Line(margin + t.paint(dim, string(rule)))
	t.Line(margin + t.paint(dim, strings.TrimRight(labels, " ")))
}
