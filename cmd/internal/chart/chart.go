// Package chart describes charts by their numbers, and draws them as PNG and SVG.
// The page's script draws the same descriptions.
package chart

import (
	"bytes"
	"encoding/csv"
	"math"
	"strconv"
	"strings"
)

// Kind is how a chart's numbers are drawn.
type Kind string

// The kinds of chart.
const (
	// Lines plots each trace's Y against its X.
	Lines Kind = "lines"
	// Dots has a row for each of Rows, and in it a dot at each trace's Y.
	Dots Kind = "dots"
	// Heat has a row for each of Rows, whose cells are the Y of the trace in that place.
	Heat Kind = "heat"
)

// Style is how a trace of a Lines chart is drawn.
type Style string

// The styles of trace. The zero Style is a plain line.
const (
	Steps   Style = "steps"  // the outline of bars of the chart's Width
	Bars    Style = "bars"   // those bars, filled
	Stacked Style = "stack"  // filled bars on top of the traces before
	Points  Style = "points" // a line with a mark at each value
	Exact   Style = "exact"  // a thin line in the colour of text
	Level   Style = "level"  // a dashed line, for reference
)

// Chart is one figure.
type Chart struct {
	// File is the name of its files, without an extension.
	File    string `json:"file"`
	Kind    Kind   `json:"kind"`
	Title   string `json:"title"`
	Caption string `json:"caption,omitempty"`
	// The value is on the vertical axis of Lines, the horizontal of Dots, and in the cells of Heat.
	ValueLabel string `json:"valueLabel"`
	XLabel     string `json:"xLabel,omitempty"`
	RowLabel   string `json:"rowLabel,omitempty"`
	Percent    bool   `json:"percent,omitempty"`
	// Zero keeps 0 on the value axis.
	Zero  bool    `json:"zero,omitempty"`
	Width float64 `json:"width,omitempty"`

	Rows    []string `json:"rows,omitempty"`
	Columns []string `json:"columns,omitempty"`
	// RowOwners and ColumnOwners give the strategy of each, where hiding that hides them.
	RowOwners    []int   `json:"rowOwners,omitempty"`
	ColumnOwners []int   `json:"columnOwners,omitempty"`
	Traces       []Trace `json:"traces"`

	// Table, if set, is the chart's CSV in place of its plotted numbers.
	Table [][]string `json:"-"`
}

// NoOwner marks what belongs to no one strategy.
const NoOwner = -1

// Trace is one series of a chart.
type Trace struct {
	Name  string `json:"name"`
	Style Style  `json:"style,omitempty"`
	// Owner is its strategy, or NoOwner; Colour its place in the palette.
	Owner  int `json:"owner"`
	Colour int `json:"colour"`
	// Hidden leaves it out of pictures. It is still in the CSV, and the page can show it.
	Hidden bool `json:"-"`
	// Unlisted leaves it out of the legend, where another trace explains it.
	Unlisted bool    `json:"unlisted,omitempty"`
	X        Numbers `json:"x,omitempty"`
	Y        Numbers `json:"y"`
	// Low and High, if set, are each value's interval.
	Low  Numbers `json:"low,omitempty"`
	High Numbers `json:"high,omitempty"`
}

// Numbers is values, with NaN where there is none.
type Numbers []float64

// MarshalJSON writes six digits, all that a chart can show, and null for NaN.
func (n Numbers) MarshalJSON() ([]byte, error) {
	cells := make([]string, len(n))
	for i, x := range n {
		if cells[i] = strconv.FormatFloat(x, 'g', 6, 64); math.IsNaN(x) {
			cells[i] = "null"
		}
	}
	return []byte("[" + strings.Join(cells, ",") + "]"), nil
}

// TextCell keeps a spreadsheet from reading a user's text as a formula.
func TextCell(text string) string {
	if _, err := strconv.ParseFloat(text, 64); err != nil && strings.IndexAny(text, "=+-@\t\r＝＋－＠") == 0 {
		return "'" + text
	}
	return text
}

// NumberCell writes a number with 12 digits, or nothing for NaN.
func NumberCell(x float64) string {
	if math.IsNaN(x) {
		return ""
	}
	return strconv.FormatFloat(x, 'g', 12, 64)
}

// CSV joins cells into a file.
func CSV(rows [][]string) []byte {
	var out bytes.Buffer
	_ = csv.NewWriter(&out).WriteAll(rows) // A buffer takes everything.
	return out.Bytes()
}

// CSV returns the chart's numbers, one to a row. Shares are fractions, not percent.
func (c *Chart) CSV() []byte {
	if c.Table != nil {
		return CSV(c.Table)
	}
	rows := [][]string{{"series", "x", "value", "low", "high"}}
	for _, t := range c.Traces {
		for i, y := range t.Y {
			if math.IsNaN(y) {
				continue
			}
			row := []string{TextCell(t.Name), "", NumberCell(y), "", ""}
			switch c.Kind {
			case Lines:
				row[1] = NumberCell(t.X[i])
			case Dots:
				row[1] = TextCell(c.Rows[i])
			case Heat:
				row[1] = TextCell(c.Columns[i])
			}
			if t.Low != nil {
				row[3], row[4] = NumberCell(t.Low[i]), NumberCell(t.High[i])
			}
			rows = append(rows, row)
		}
	}
	return CSV(rows)
}
