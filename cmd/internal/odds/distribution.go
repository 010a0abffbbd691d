package odds

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"fivedice/cmd/internal/chart"
	"fivedice/cmd/internal/report"
	"fivedice/cmd/internal/store"
	"fivedice/sim/dice"
)

// Distribution is a probability for each sum, or for each square.
type Distribution struct {
	Dice  int `json:"dice"`
	Sides int `json:"sides"`
	// Mean and Variance are those of a sum; Limit is what landing tends to far along the track.
	Mean     *float64     `json:"mean,omitempty"`
	Variance *float64     `json:"variance,omitempty"`
	Limit    *float64     `json:"limit,omitempty"`
	Exact    [][2]float64 `json:"distribution"`
	// Simulated has the share of Trials for each value of Exact.
	Trials    int64        `json:"trials,omitempty"`
	Simulated [][2]float64 `json:"simulated,omitempty"`

	file, title, of string
	style           chart.Style
}

// sumChances returns the chance of each sum of some dice, from the lowest.
func sumChances(count, sides int) []float64 {
	const negligible = 1e-300 // smaller floats are slow and lose digits, so they count as 0
	chances, below := []float64{1}, []float64{}
	for range count {
		below = append(below[:0], 0)
		for i, p := range chances {
			below = append(below, below[i]+p)
		}
		// Only the rising half is worked out, where subtracting running totals loses
		// nothing; the other half is its mirror.
		was := len(chances)
		chances = append(chances, make([]float64, sides-1)...)
		for i := range (len(chances) + 1) / 2 {
			p := (below[min(i+1, was)] - below[max(0, i+1-sides)]) / float64(sides)
			if p < negligible {
				p = 0
			}
			chances[i], chances[len(chances)-1-i] = p, p
		}
	}
	return chances
}

func rows(first int, values []float64, divisor float64) (rows [][2]float64) {
	for i, value := range values {
		rows = append(rows, [2]float64{float64(first + i), store.Rounded(value / divisor)})
	}
	return rows
}

func describeDice(count, sides int) string {
	if count == 1 {
		return fmt.Sprintf("one die of %d sides", sides)
	}
	return fmt.Sprintf("%d dice of %d sides", count, sides)
}

// Sum returns the distribution of the sum of some dice.
func Sum(ctx context.Context, count, sides int, simulation Simulation) (*Distribution, error) {
	if count*sides > maxSum {
		return nil, &LimitError{fmt.Sprintf("dice times sides is %d; the limit is %d", count*sides, maxSum)}
	}
	seen := make([]float64, count*(sides-1)+1)
	if err := simulation.run(ctx, count, func(stream *dice.Stream) { seen[throw(stream, count, sides)-count]++ }); err != nil {
		return nil, err
	}
	d := &Distribution{
		Dice: count, Sides: sides, Exact: rows(count, sumChances(count, sides), 1),
		Mean: new(float64(count*(sides+1)) / 2), Variance: new(store.Rounded(float64(count) * float64(sides*sides-1) / 12)),
		file: "sum", title: "The sum of " + describeDice(count, sides), of: "Sum", style: chart.Bars,
	}
	return d.with(simulation, count, seen), nil
}

// Landing returns the chance of landing on each square of a straight track, starting from square 0.
func Landing(ctx context.Context, count, sides, squares int, simulation Simulation) (*Distribution, error) {
	if count*sides > maxMove {
		return nil, &LimitError{fmt.Sprintf("dice times sides is %d; on a track the limit is %d", count*sides, maxMove)}
	}
	seen := make([]float64, squares+1)
	err := simulation.run(ctx, squares+count, func(stream *dice.Stream) {
		for at := 0; at <= squares; at += throw(stream, count, sides) {
			seen[at]++
		}
	})
	if err != nil {
		return nil, err
	}
	moves, landing := sumChances(count, sides), make([]float64, squares+1)
	landing[0] = 1
	for from := range landing {
		for i := 0; i < len(moves) && from+count+i <= squares; i++ {
			landing[from+count+i] += float64(landing[from] * moves[i])
		}
	}
	d := &Distribution{
		Dice: count, Sides: sides, Exact: rows(1, landing[1:], 1), Limit: new(store.Rounded(2 / float64(count*(sides+1)))),
		file: "landing", title: "Landing on a square, moving by " + describeDice(count, sides), of: "Square", style: chart.Points,
	}
	return d.with(simulation, 1, seen[1:]), nil
}

func (d *Distribution) with(simulation Simulation, first int, seen []float64) *Distribution {
	if d.Trials = simulation.Trials; d.Trials > 0 {
		d.Simulated = rows(first, seen, float64(d.Trials))
	}
	return d
}

func (d *Distribution) cells(digits int) [][]string {
	all := [][]string{{d.of, "Probability"}}
	if d.Simulated != nil {
		all[0] = append(all[0], "Simulated")
	}
	for i, row := range d.Exact {
		cells := []string{strconv.Itoa(int(row[0])), strconv.FormatFloat(row[1], 'g', digits, 64)}
		if d.Simulated != nil {
			cells = append(cells, strconv.FormatFloat(d.Simulated[i][1], 'g', digits, 64))
		}
		all = append(all, cells)
	}
	return all
}

// Print implements Result.
func (d *Distribution) Print(t *report.Terminal) {
	t.Title(d.title)
	if d.Mean != nil {
		t.Say("Mean %v, variance %.6g.", *d.Mean, *d.Variance)
	} else {
		t.Say("Far along the track the chance tends to %.6g, one over the mean move.", *d.Limit)
	}
	cells := d.cells(6)
	table := &report.Table{Header: cells[0]}
	for _, row := range cells[1:] {
		table.Add(row...)
	}
	t.Table(table, 0)
}

// CSV implements Result.
func (d *Distribution) CSV() []byte {
	cells := d.cells(12)
	for i, name := range cells[0] {
		cells[0][i] = strings.ToLower(name)
	}
	return chart.CSV(cells)
}

// Charts implements Result.
func (d *Distribution) Charts() []*chart.Chart {
	c := &chart.Chart{File: d.file, Kind: chart.Lines, Title: d.title, XLabel: d.of, ValueLabel: "Probability", Percent: true, Zero: true, Width: 1}
	for colour, column := range [][][2]float64{d.Exact, d.Simulated} {
		t := chart.Trace{Name: "exact", Style: d.style, Colour: colour}
		if colour > 0 {
			t.Name, t.Style = "simulated", chart.Points
		}
		for i, row := range column {
			// The far tails of many dice would squeeze the rest into a sliver.
			if d.Mean == nil || d.Exact[i][1] > 1e-7*d.Exact[len(d.Exact)/2][1] {
				t.X, t.Y = append(t.X, row[0]), append(t.Y, row[1])
			}
		}
		if t.X != nil {
			c.Traces = append(c.Traces, t)
		}
	}
	return []*chart.Chart{c}
}
