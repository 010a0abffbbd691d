package odds

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"fivedice/cmd/internal/answer"
	"fivedice/cmd/internal/chart"
	"fivedice/cmd/internal/terminal"
)

// heatMaps returns the pairs of each face, and then the single sums of all faces.
func (c *throwCounts) heatMaps() []*chart.Chart {
	var maps []*chart.Chart
	for face := 1; face <= faces; face++ {
		maps = append(maps, c.pairsHeatMap(face))
	}
	return append(maps, c.sumsHeatMap())
}

// newHeatMap returns a heat map with a column for each sum, and no rows yet.
func newHeatMap(file, title string) *chart.Chart {
	heatMap := &chart.Chart{
		File: file, Kind: chart.Heat, Title: title, ValueLabel: "Chance", Percent: true,
		Caption: "Given that the throw shows the fifth die's face.",
	}
	for sum := lowestSum; sum <= highestSum; sum++ {
		heatMap.Columns = append(heatMap.Columns, strconv.Itoa(sum))
	}
	return heatMap
}

func addRow(heatMap *chart.Chart, label int, shares []float64) {
	name := strconv.Itoa(label)
	heatMap.Rows = append(heatMap.Rows, name)
	heatMap.Traces = append(heatMap.Traces, chart.Trace{Name: name, Y: shares})
}

func (c *throwCounts) pairsHeatMap(face int) *chart.Chart {
	title := fmt.Sprintf("The chance that fifth die %d allows a pair of sums", face)
	heatMap := newHeatMap(fmt.Sprintf("fifth-die-%d", face), title)
	heatMap.XLabel = "Lower sum"
	heatMap.RowLabel = "Higher sum"
	for high := lowestSum; high <= highestSum; high++ {
		// NaN leaves a cell blank.
		shares := slices.Repeat([]float64{math.NaN()}, len(heatMap.Columns))
		for low := lowestSum; low <= high; low++ {
			shares[low-lowestSum] = c.pairShare(face, low, high)
		}
		addRow(heatMap, high, shares)
	}
	return heatMap
}

func (c *throwCounts) sumsHeatMap() *chart.Chart {
	heatMap := newHeatMap("fifth-die-sums", "The chance that a fifth die allows a sum")
	heatMap.XLabel = "Sum"
	heatMap.RowLabel = "Fifth die"
	for face := 1; face <= faces; face++ {
		var shares []float64
		for sum := lowestSum; sum <= highestSum; sum++ {
			shares = append(shares, c.sumShare(face, sum))
		}
		addRow(heatMap, face, shares)
	}
	return heatMap
}

// Print implements Result. It prints each heat map as a text table, with each simulated row under its exact one.
func (f *FifthDie) Print(t *terminal.Terminal) {
	t.Title("Can't Stop Express: what a fifth die allows")
	t.Say("In percent, given that the throw shows the face, as 4,651 of 7,776 do.")
	var simulated []*chart.Chart
	if f.simulated != nil {
		simulated = f.simulated.heatMaps()
	}
	for i, exact := range f.exact.heatMaps() {
		table := &answer.Table{Title: exact.Title, Header: append([]string{""}, exact.Columns...)}
		for row, label := range exact.Rows {
			table.Add(percentCells(label, exact.Traces[row].Y)...)
			if simulated != nil {
				table.Add(percentCells("sim", simulated[i].Traces[row].Y)...)
			}
		}
		t.Table(table)
	}
}

func percentCells(label string, shares []float64) []string {
	const widest = 5 // This keeps the text table within 80 columns.
	cells := []string{label}
	for _, share := range shares {
		cell := fmt.Sprintf("%.3f", 100*share)
		if math.IsNaN(share) {
			cell = ""
		} else if len(cell) > widest {
			cell = fmt.Sprintf("%.2f", 100*share)
		}
		cells = append(cells, cell)
	}
	return cells
}

// CSV implements Result. A row for a pair has no sum, and a row for a single sum has no low or high.
func (f *FifthDie) CSV() []byte {
	header := []string{"fifth", "low", "high", "sum", "probability"}
	if f.simulated != nil {
		header = append(header, "simulated")
	}
	rows := [][]string{header}
	for _, pair := range f.Pairs {
		key := []string{strconv.Itoa(pair.Fifth), strconv.Itoa(pair.Low), strconv.Itoa(pair.High), ""}
		rows = append(rows, slices.Concat(key, pair.csvCells()))
	}
	for _, sum := range f.Sums {
		key := []string{strconv.Itoa(sum.Fifth), "", "", strconv.Itoa(sum.Sum)}
		rows = append(rows, slices.Concat(key, sum.csvCells()))
	}
	return chart.CSV(rows)
}

func (c chances) csvCells() []string {
	cells := []string{chart.NumberCell(c.Probability)}
	if c.Simulated != nil {
		cells = append(cells, chart.NumberCell(*c.Simulated))
	}
	return cells
}

// Charts implements Result. It draws the exact heat maps, and the single sums once more as curves.
func (f *FifthDie) Charts() []*chart.Chart {
	bySum := f.exact.sumsHeatMap()
	curves := &chart.Chart{
		File: "fifth-die-curve", Kind: chart.Lines, Title: bySum.Title, Caption: bySum.Caption,
		XLabel: "Sum", ValueLabel: "Chance", Percent: true, Zero: true,
	}
	for i, face := range bySum.Traces {
		curve := chart.Trace{Name: "fifth die " + face.Name, Style: chart.Points, Colour: i, Y: face.Y}
		for sum := lowestSum; sum <= highestSum; sum++ {
			curve.X = append(curve.X, float64(sum))
		}
		curves.Traces = append(curves.Traces, curve)
	}
	return append(f.exact.heatMaps(), curves)
}
