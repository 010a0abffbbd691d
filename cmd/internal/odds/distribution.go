package odds

import (
	"strconv"
	"strings"

	"fivedice/cmd/internal/answer"
	"fivedice/cmd/internal/chart"
	"fivedice/cmd/internal/terminal"
	"fivedice/internal/sample"
)

// Distribution is a probability for each sum, or for each square.
type Distribution struct {
	// Dice is how many dice are thrown together, and Sides how many sides each has.
	Dice  int `json:"dice"`
	Sides int `json:"sides"`
	// Mean and Variance are those of a sum. They are nil for a track.
	Mean     *float64 `json:"mean,omitempty"`
	Variance *float64 `json:"variance,omitempty"`
	// Limit is the chance to which squares far along a track tend. It is nil for a sum.
	Limit *float64 `json:"limit,omitempty"`
	// Exact pairs each sum or square with its probability.
	Exact [][2]float64 `json:"distribution"`
	// Trials is how many trials were simulated, and Simulated has their share for each row of Exact.
	Trials    int64        `json:"trials,omitempty"`
	Simulated [][2]float64 `json:"simulated,omitempty"`

	file      string // the chart's file, without its extension
	title     string
	valueName string      // "Sum" or "Square"
	style     chart.Style // how the exact chances are drawn
}

// numberedRows pairs each chance with its sum or square, counting from first.
func numberedRows(first int, chances []float64) [][2]float64 {
	var rows [][2]float64
	for i, chance := range chances {
		rows = append(rows, [2]float64{float64(first + i), sample.Rounded(chance)})
	}
	return rows
}

// shares turns counts of trials into numbered rows. It returns nil if nothing was simulated.
func (s Simulation) shares(first int, counts []float64) [][2]float64 {
	if s.Trials == 0 {
		return nil
	}
	shares := make([]float64, len(counts))
	for i, count := range counts {
		shares[i] = count / float64(s.Trials)
	}
	return numberedRows(first, shares)
}

func (d *Distribution) isSum() bool { return d.Mean != nil }

func (d *Distribution) header() []string {
	header := []string{d.valueName, "Probability"}
	if d.Simulated != nil {
		header = append(header, "Simulated")
	}
	return header
}

// textRows writes the rows with so many significant digits.
func (d *Distribution) textRows(digits int) [][]string {
	var rows [][]string
	for i, exact := range d.Exact {
		cells := []string{strconv.Itoa(int(exact[0])), strconv.FormatFloat(exact[1], 'g', digits, 64)}
		if d.Simulated != nil {
			cells = append(cells, strconv.FormatFloat(d.Simulated[i][1], 'g', digits, 64))
		}
		rows = append(rows, cells)
	}
	return rows
}

// Print implements Result.
func (d *Distribution) Print(t *terminal.Terminal) {
	const digits = 6
	t.Title(d.title)
	if d.isSum() {
		t.Say("Mean %v, variance %.*g.", *d.Mean, digits, *d.Variance)
	} else {
		t.Say("Far along the track the chance tends to %.*g, one over the mean move.", digits, *d.Limit)
	}
	table := &answer.Table{Header: d.header()}
	for _, row := range d.textRows(digits) {
		table.Add(row...)
	}
	t.Table(table)
}

// CSV implements Result.
func (d *Distribution) CSV() []byte {
	const digits = 12
	header := d.header()
	for i, name := range header {
		header[i] = strings.ToLower(name)
	}
	return chart.CSV(append([][]string{header}, d.textRows(digits)...))
}

// Charts implements Result.
func (d *Distribution) Charts() []*chart.Chart {
	c := &chart.Chart{
		File: d.file, Kind: chart.Lines, Title: d.title, XLabel: d.valueName, ValueLabel: "Probability",
		Percent: true, Zero: true, Width: 1,
	}
	exact := chart.Trace{Name: "exact", Style: d.style}
	exact.X, exact.Y = d.points(d.Exact)
	c.Traces = append(c.Traces, exact)
	if d.Simulated != nil {
		simulated := chart.Trace{Name: "simulated", Style: chart.Points, Colour: 1}
		simulated.X, simulated.Y = d.points(d.Simulated)
		c.Traces = append(c.Traces, simulated)
	}
	return []*chart.Chart{c}
}

// points returns the rows to draw. It leaves out the far tails of a sum of many dice, which would
// squeeze the rest of the chart into a sliver.
func (d *Distribution) points(rows [][2]float64) (x, y []float64) {
	const leastShareOfPeak = 1e-7
	peak := d.Exact[len(d.Exact)/2][1]
	for i, row := range rows {
		inFarTail := d.isSum() && d.Exact[i][1] <= leastShareOfPeak*peak
		if !inFarTail {
			x = append(x, row[0])
			y = append(y, row[1])
		}
	}
	return x, y
}
