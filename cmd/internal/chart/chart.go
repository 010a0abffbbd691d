// Package chart describes charts by their numbers, and draws them. [Draw] lays a chart out once, as shapes
// and texts. The SVG file, the PNG and the report's page all show that drawing.
//
// The description:
//
//	chart.go    Chart and Trace
//	csv.go      a chart's numbers as CSV, and cells that are safe in a spreadsheet
//
// The drawing, which needs no font and is the same on every machine:
//
//	drawing.go  shapes and texts, the titles and the legend
//	lines.go, dots.go, heat.go
//	            the kinds of chart
//	scale.go    the ranges and ticks of axes
//	text.go     the room that a text takes
//	palette.go  the colours, light and dark
//	reading.go  the values that a reader of the page can point at
//	svg.go      a drawing as SVG
//
// The files:
//
//	files.go    from charts to the bytes of their files
//	png.go      a drawing as PNG
//	fonts.go    the letters of a PNG
//	leftout.go  the text that a PNG cannot show
package chart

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
	Stacked   Style = "stack"  // filled bars on top of the Stacked traces before
	Points    Style = "points" // a line with a marker at each value
	Exact     Style = "exact"  // a thin line in the colour of text, for a computed curve
	Reference Style = "level"  // a dashed line, for a value to compare the others with
)

// Chart describes one figure.
type Chart struct {
	// File is the name of its files, without an extension, and its element's id on the page.
	File string
	// Kind says how the traces are drawn.
	Kind Kind
	// Heading is the user's title for the whole run, which goes above Title. It may be empty.
	Heading string
	// Title says what the chart shows, and Caption is the small print that goes with it.
	Title   string
	Caption string
	// Source says what run the chart is from. The page says that once, but every saved picture repeats it.
	Source string
	// Selection says which strategies are drawn, if they are too many for all to be.
	Selection string
	// ValueLabel says what the traces' Y values are. They are on the vertical axis of Lines, on the
	// horizontal axis of Dots, and in the cells of Heat.
	ValueLabel string
	// XLabel labels the horizontal axis of Lines and of Heat.
	XLabel string
	// MinXStep is the least distance between the ticks on the horizontal axis of Lines, such as 1 for a count.
	MinXStep float64
	// RowLabel labels the vertical axis of Dots and of Heat.
	RowLabel string
	// Percent says that the values are fractions, to be shown as percentages.
	Percent bool
	// Zero keeps 0 on the value axis.
	Zero bool
	// Width is the width of a bar, in the units of X.
	Width float64
	// BinSpan is the distance from a bin's lowest value to its highest, if each X is the middle of a bin.
	BinSpan float64
	// Marks are vertical lines across a Lines chart.
	Marks []Mark

	// Panels describes the panels of a Panels chart, from the top down.
	Panels []Panel
	// XRange is the lowest and highest value on the horizontal axis of Panels.
	XRange [2]float64
	// Callouts label places in a Panels chart that has one panel. They must be in ascending order of X.
	Callouts []Callout

	// Rows names the rows of Dots and of Heat, and Columns the columns of Heat.
	Rows    []string
	Columns []string
	// RowNotes, if set, holds a few words for each row of Dots, such as its value. They go beside the row.
	RowNotes []string
	// Traces holds the numbers.
	Traces []Trace

	// CSVRows, if set, is the chart's CSV file, header first, in place of its plotted numbers.
	CSVRows [][]string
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
	Name string
	// Owner is the index of its strategy.
	Owner int
	// Top is the value at the top of its vertical axis, which starts from 0. It must be positive.
	Top float64
	// Mean marks the strategy's mean.
	Mean Mark
}

// Mark is a vertical line with a label. One that is off the horizontal axis is not drawn.
type Mark struct {
	// X is its place on the horizontal axis.
	X float64
	// Label is written at its top.
	Label string
}

// Callout is a label above a chart, with a line down to the place that it explains.
type Callout struct {
	// X and Y are that place.
	X float64
	Y float64
	// Label is the text.
	Label string
}

// NoOwner marks what belongs to no one strategy.
//
// The owner of a trace, a row or a column is the strategy that it shows, as an index into the run's
// strategies.
const NoOwner = -1

// Trace is one series of a chart.
type Trace struct {
	// Name is what the legend and the CSV call it.
	Name string
	// CSVName, if set, is what the CSV calls it instead. Scripts rely on it, while Name is for people.
	CSVName string
	// Style matters only in a Lines or Panels chart.
	Style Style
	// Owner is the index of its strategy, or NoOwner.
	Owner int
	// Colour is its place in the palette. From Colours on, the colours repeat in dashed lines, and a
	// trace with an owner is not drawn. It is still in the CSV.
	Colour int
	// NotInLegend is for a trace that another trace's entry explains.
	NotInLegend bool
	// X holds, in a Lines or Panels chart, where each of Y is plotted. It must ascend.
	X Numbers
	// Y holds the values.
	Y Numbers
	// Low and High, if set, are the ends of each value's interval.
	Low  Numbers
	High Numbers
	// IntervalsOnlyRead keeps the intervals out of the drawing and the CSV. The page still reads them out.
	IntervalsOnlyRead bool
}

// isDrawn reports whether the trace is drawn. Strategies that shared a colour could
// not be told apart.
func (t *Trace) isDrawn() bool {
	return t.Owner == NoOwner || t.Colour < Colours
}

// Numbers is a list of values, with NaN for a missing one.
type Numbers []float64
