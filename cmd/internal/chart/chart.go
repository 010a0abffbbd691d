// Package chart describes charts by their numbers, and draws them as PNG and SVG. The report page's
// script draws from the same descriptions, which it gets as JSON, and with the same colours.
//
// The description:
//
//	chart.go    Chart and Trace
//	palette.go  the colours, for the pictures and the page alike
//	csv.go      a chart's numbers as CSV, and cells that are safe in a spreadsheet
//
// The pictures, which gonum/plot helps to draw:
//
//	files.go    from charts to the bytes of their files
//	figure.go   what all pictures share
//	header.go   the title, the caption and the legend
//	axes.go     the ranges and ticks of axes
//	lines.go, panels.go, dots.go, heat.go
//	            one kind of chart each
//	marks.go    labels that point at a place in a chart
//	text.go     measuring, shortening and wrapping text
//	fonts.go    finding a font for the PNGs that has the user's characters
//	leftout.go  the text that a PNG cannot show
//	svg.go      SVG text that keeps its place in any viewer's font
package chart

import (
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
	// Panels is a stack of small Lines charts, one for each of the chart's Panels, on one horizontal axis.
	Panels Kind = "panels"
	// Dots has a row for each of Rows, and in row i a dot at each trace's Y[i].
	Dots Kind = "dots"
	// Heat is a grid of shaded cells. Trace i is row i, and its Y has a value for each of Columns.
	Heat Kind = "heat"
)

// Style is how a trace of a Lines or Panels chart is drawn.
type Style string

// The styles of trace. The zero Style is a plain line.
const (
	Bars      Style = "bars"   // filled bars of the chart's Width
	Stacked   Style = "stack"  // filled bars on top of the Stacked traces before; not for the page
	Points    Style = "points" // a line with a marker at each value
	Exact     Style = "exact"  // a thin line in the colour of text, for a computed curve
	Reference Style = "level"  // a dashed line, for a value to compare the others with
)

// Chart describes one figure.
type Chart struct {
	// File is the name of its files, without an extension, and its element's id on the page.
	File string `json:"file"`
	// Kind says how the traces are drawn.
	Kind Kind `json:"kind"`
	// Heading is the user's title for the whole run, which goes above Title. It may be empty.
	Heading string `json:"heading,omitempty"`
	// Title says what the chart shows, and Caption is the small print that goes with it.
	Title   string `json:"title"`
	Caption string `json:"caption,omitempty"`
	// Source says what run the chart is from. The page says that once, but every saved picture repeats it.
	Source string `json:"source,omitempty"`
	// Selection says which strategies are drawn, if they are too many for all to be.
	Selection string `json:"selection,omitempty"`
	// ValueLabel says what the traces' Y values are. They are on the vertical axis of Lines, on the
	// horizontal axis of Dots, and in the cells of Heat.
	ValueLabel string `json:"valueLabel"`
	// XLabel labels the horizontal axis of Lines and of Heat.
	XLabel string `json:"xLabel,omitempty"`
	// MinXStep is the least distance between the ticks on the horizontal axis of Lines, such as 1 for a count.
	MinXStep float64 `json:"minXStep,omitempty"`
	// RowLabel labels the vertical axis of Dots and of Heat.
	RowLabel string `json:"rowLabel,omitempty"`
	// Percent says that the values are fractions, to be shown as percentages.
	Percent bool `json:"percent,omitempty"`
	// Zero keeps 0 on the value axis.
	Zero bool `json:"zero,omitempty"`
	// Width is the width of a bar, in the units of X.
	Width float64 `json:"width,omitempty"`
	// BinSpan is the distance from a bin's lowest value to its highest, if each X is the middle of a bin.
	BinSpan float64 `json:"binSpan,omitempty"`
	// Marks are vertical lines across a Lines chart.
	Marks []Mark `json:"marks,omitempty"`

	// Panels describes the panels of a Panels chart, from the top down.
	Panels []Panel `json:"panels,omitempty"`
	// XRange is the lowest and highest value on the horizontal axis of Panels.
	XRange [2]float64 `json:"xRange,omitzero"`
	// Callouts label places in a Panels chart that has one panel. They must be in ascending order of X.
	Callouts []Callout `json:"callouts,omitempty"`

	// Rows names the rows of Dots and of Heat, and Columns the columns of Heat.
	Rows    []string `json:"rows,omitempty"`
	Columns []string `json:"columns,omitempty"`
	// RowNotes, if set, holds a few words for each row of Dots, such as its value. They go beside the row.
	RowNotes []string `json:"rowNotes,omitempty"`
	// RowOwners and ColumnOwners give the owner of each row and column, if they stand for strategies.
	// See NoOwner.
	RowOwners    []int `json:"rowOwners,omitempty"`
	ColumnOwners []int `json:"columnOwners,omitempty"`
	// Traces holds the numbers.
	Traces []Trace `json:"traces"`

	// CSVRows, if set, is the chart's CSV file, header first, in place of its plotted numbers.
	CSVRows [][]string `json:"-"`
}

// Reword rewrites each text that a reader sees, such as a strategy's name. The CSV keeps the names as
// they were, so that a script can match them with those of other files.
func (c *Chart) Reword(rewrite func(string) string) {
	c.CSVRows = c.csvRows()
	*c = *c.withTexts(rewrite)
}

// Panel is one strategy's part of a Panels chart. It shows the traces that have its Owner.
type Panel struct {
	// Name is written above it.
	Name string `json:"name"`
	// Owner is the index of its strategy.
	Owner int `json:"owner"`
	// Top is the value at the top of its vertical axis, which starts from 0. It must be positive.
	Top float64 `json:"top"`
	// Mean marks the strategy's mean.
	Mean Mark `json:"mean"`
}

// Mark is a vertical line with a label. One that is off the horizontal axis is not drawn.
type Mark struct {
	// X is its place on the horizontal axis.
	X float64 `json:"x"`
	// Label is written at its top.
	Label string `json:"label"`
}

// Callout is a label above a chart, with a line down to the place that it explains.
type Callout struct {
	// X and Y are that place.
	X float64 `json:"x"`
	Y float64 `json:"y"`
	// Label is the text.
	Label string `json:"label"`
}

// NoOwner marks what belongs to no one strategy.
//
// The owner of a trace, a row or a column is the strategy that it shows, as an index into the run's
// strategies. When a reader of the page hides a strategy, everything that it owns is hidden.
const NoOwner = -1

// Trace is one series of a chart.
type Trace struct {
	// Name is what the legend and the CSV call it.
	Name string `json:"name"`
	// CSVName, if set, is what the CSV calls it instead. Scripts rely on it, while Name is for people.
	CSVName string `json:"-"`
	// Style matters only in a Lines or Panels chart.
	Style Style `json:"style,omitempty"`
	// Owner is the index of its strategy, or NoOwner.
	Owner int `json:"owner"`
	// Colour is its place in the palette. From Colours on, the colours repeat in dashed lines, and a
	// trace with an owner is left out of the pictures. It is still in the CSV, and the page can show it.
	Colour int `json:"colour"`
	// NotInLegend is for a trace that another trace's entry explains.
	NotInLegend bool `json:"unlisted,omitempty"`
	// X holds, in a Lines or Panels chart, where each of Y is plotted. It must ascend.
	X Numbers `json:"x,omitempty"`
	// Y holds the values.
	Y Numbers `json:"y"`
	// Low and High, if set, are the ends of each value's interval.
	Low  Numbers `json:"low,omitempty"`
	High Numbers `json:"high,omitempty"`
}

// isPictured reports whether the PNG and the SVG show the trace. Strategies that shared a colour could
// not be told apart.
func (t *Trace) isPictured() bool {
	return t.Owner == NoOwner || t.Colour < Colours
}

// Numbers is a list of values, with NaN for a missing one.
type Numbers []float64

// MarshalJSON writes as many digits as a chart can show, and null for NaN.
func (n Numbers) MarshalJSON() ([]byte, error) {
	const digits = 6
	// From here on, those digits would round off the middle of a bin, which may end in a half.
	const keepsFractionBelow = 1e5
	cells := make([]string, len(n))
	for i, x := range n {
		switch {
		case math.IsNaN(x):
			cells[i] = "null"
		case math.Abs(x) >= keepsFractionBelow:
			cells[i] = strconv.FormatFloat(x, 'f', 1, 64)
		default:
			cells[i] = strconv.FormatFloat(x, 'g', digits, 64)
		}
	}
	return []byte("[" + strings.Join(cells, ",") + "]"), nil
}
