package odds

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"

	"fivedice/cmd/internal/chart"
	"fivedice/cmd/internal/report"
	"fivedice/cmd/internal/store"
	"fivedice/sim/dice"
	"fivedice/sim/express"
)

// FifthDie holds, given that a throw of Can't Stop Express shows a face, the chance
// that setting it aside allows a pair of sums, and that it allows one sum.
type FifthDie struct {
	Pairs  []pairChance `json:"pairs"`
	Sums   []sumChance  `json:"sums"`
	Trials int64        `json:"trials,omitempty"`

	// columns holds the exact chances, and then the simulated ones if there are any.
	columns []*offers
}

type chances struct {
	Probability float64  `json:"probability"`
	Simulated   *float64 `json:"simulated,omitempty"`
}

type pairChance struct {
	Fifth int `json:"fifth"`
	Low   int `json:"low"`
	High  int `json:"high"`
	chances
}

type sumChance struct {
	Fifth int `json:"fifth"`
	Sum   int `json:"sum"`
	chances
}

// offers counts throws, by fifth die.
type offers struct {
	shown [7]float64
	pairs [7][13][13]float64
	sums  [7][13]float64
}

func countOffers(throws func(dice.Hand) float64) *offers {
	rules, _ := express.Preset("standard") // It is built in.
	o := new(offers)
	for hand := range dice.Hand(dice.Hands) {
		turn := rules.Turn(express.Sheet{}, hand)
		var allows [7][13]float64
		for m := range turn.Moves().All() {
			s := turn.Split(m)
			o.pairs[s.Fifth()][s.Low()][s.High()] += throws(hand)
			allows[s.Fifth()][s.Low()], allows[s.Fifth()][s.High()] = throws(hand), throws(hand)
		}
		for face := 1; face <= 6; face++ {
			o.shown[face] += float64(float64(min(hand.Count(face), 1)) * throws(hand))
			for sum, count := range allows[face] {
				o.sums[face][sum] += count
			}
		}
	}
	return o
}

func (o *offers) pair(face, low, high int) float64 {
	return o.pairs[face][low][high] / max(o.shown[face], 1)
}

func (o *offers) sum(face, sum int) float64 { return o.sums[face][sum] / max(o.shown[face], 1) }

// NewFifthDie counts all 7,776 throws.
func NewFifthDie(ctx context.Context, simulation Simulation) (*FifthDie, error) {
	f := &FifthDie{Trials: simulation.Trials, columns: []*offers{countOffers(func(h dice.Hand) float64 { return float64(h.Ways()) })}}
	var seen [dice.Hands]float64
	if err := simulation.run(ctx, 5, func(stream *dice.Stream) { seen[dice.Throw(stream.IntN(dice.Throws)).Hand()]++ }); err != nil {
		return nil, err
	}
	if f.Trials > 0 {
		f.columns = append(f.columns, countOffers(func(h dice.Hand) float64 { return seen[h] }))
	}
	both := func(of func(*offers) float64) chances {
		c := chances{Probability: store.Rounded(of(f.columns[0]))}
		if f.Trials > 0 {
			c.Simulated = new(store.Rounded(of(f.columns[1])))
		}
		return c
	}
	for face := 1; face <= 6; face++ {
		for low := 2; low <= 12; low++ {
			f.Sums = append(f.Sums, sumChance{face, low, both(func(o *offers) float64 { return o.sum(face, low) })})
			for high := low; high <= 12; high++ {
				f.Pairs = append(f.Pairs, pairChance{face, low, high, both(func(o *offers) float64 { return o.pair(face, low, high) })})
			}
		}
	}
	return f, nil
}

// heatMaps returns the seven tables of one column.
func (o *offers) heatMaps() (maps []*chart.Chart) {
	var sums []string
	for sum := 2; sum <= 12; sum++ {
		sums = append(sums, strconv.Itoa(sum))
	}
	blank := chart.Chart{Kind: chart.Heat, ValueLabel: "Chance", Percent: true, Columns: sums, Caption: "Given that the throw shows the fifth die's face."}
	bySum := blank
	bySum.File, bySum.Title, bySum.XLabel, bySum.RowLabel = "fifth-die-sums", "The chance that a fifth die allows a sum", "Sum", "Fifth die"
	for face := 1; face <= 6; face++ {
		pairs, row := blank, chart.Trace{Name: strconv.Itoa(face)}
		pairs.File, pairs.Title = fmt.Sprintf("fifth-die-%d", face), fmt.Sprintf("The chance that fifth die %d allows a pair of sums", face)
		pairs.XLabel, pairs.RowLabel, pairs.Rows = "Lower sum", "Higher sum", sums
		for high := 2; high <= 12; high++ {
			t := chart.Trace{Name: sums[high-2], Y: slices.Repeat([]float64{math.NaN()}, len(sums))}
			for low := 2; low <= high; low++ {
				t.Y[low-2] = o.pair(face, low, high)
			}
			pairs.Traces, row.Y = append(pairs.Traces, t), append(row.Y, o.sum(face, high))
		}
		maps, bySum.Rows, bySum.Traces = append(maps, &pairs), append(bySum.Rows, row.Name), append(bySum.Traces, row)
	}
	return append(maps, &bySum)
}

// Print implements Result.
func (f *FifthDie) Print(t *report.Terminal) {
	t.Title("Can't Stop Express: what a fifth die allows")
	t.Say("In percent, given that the throw shows the face, as 4,651 of 7,776 do.")
	var columns [][]*chart.Chart
	for _, o := range f.columns {
		columns = append(columns, o.heatMaps())
	}
	for i, c := range columns[0] {
		table := &report.Table{Title: c.Title, Header: append([]string{""}, c.Columns...)}
		for row, label := range c.Rows {
			for _, column := range columns {
				cells := []string{label}
				for _, p := range column[i].Traces[row].Y {
					// Five characters a cell keep the table within 80 columns.
					cell := fmt.Sprintf("%.3f", 100*p)
					if len(cell) > 5 {
						cell = fmt.Sprintf("%.2f", 100*p)
					} else if math.IsNaN(p) {
						cell = ""
					}
					cells = append(cells, cell)
				}
				table.Add(cells...)
				label = "sim"
			}
		}
		t.Table(table, 0)
	}
}

// CSV implements Result. A row for one sum has no low or high.
func (f *FifthDie) CSV() []byte {
	all := [][]string{[]string{"fifth", "low", "high", "sum", "probability", "simulated"}[:4+len(f.columns)]}
	add := func(c chances, cells ...string) {
		if cells = append(cells, chart.NumberCell(c.Probability)); c.Simulated != nil {
			cells = append(cells, chart.NumberCell(*c.Simulated))
		}
		all = append(all, cells)
	}
	for _, p := range f.Pairs {
		add(p.chances, strconv.Itoa(p.Fifth), strconv.Itoa(p.Low), strconv.Itoa(p.High), "")
	}
	for _, s := range f.Sums {
		add(s.chances, strconv.Itoa(s.Fifth), "", "", strconv.Itoa(s.Sum))
	}
	return chart.CSV(all)
}

// Charts implements Result.
func (f *FifthDie) Charts() []*chart.Chart {
	maps := f.columns[0].heatMaps()
	bySum := maps[len(maps)-1]
	curve := &chart.Chart{
		File: "fifth-die-curve", Kind: chart.Lines, Title: bySum.Title, Caption: bySum.Caption, XLabel: "Sum", ValueLabel: "Chance", Percent: true, Zero: true,
	}
	for i, row := range bySum.Traces {
		curve.Traces = append(curve.Traces, chart.Trace{
			Name: "fifth die " + row.Name, Style: chart.Points, Colour: i, X: chart.Numbers{2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}, Y: row.Y,
		})
	}
	return append(maps, curve)
}
