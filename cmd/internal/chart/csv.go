package chart

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"math"
	"strconv"
	"strings"
)

// formulaStarts holds the characters with which a spreadsheet lets a formula begin.
const formulaStarts = "=+-@\t\r＝＋－＠"

// TextCell keeps a spreadsheet from reading a user's text as a formula, by putting an apostrophe
// before it. A number such as -5 is left as it is.
func TextCell(text string) string {
	_, err := strconv.ParseFloat(text, 64)
	isNumber := err == nil
	if !isNumber && strings.IndexAny(text, formulaStarts) == 0 {
		return "'" + text
	}
	return text
}

// NumberCell writes a number with as many digits as summary.json has, or nothing for NaN.
func NumberCell(x float64) string {
	const digits = 12
	if math.IsNaN(x) {
		return ""
	}
	return strconv.FormatFloat(x, 'g', digits, 64)
}

// CSV joins cells into a file. Users' text must have gone through TextCell.
func CSV(rows [][]string) []byte {
	var out bytes.Buffer
	_ = csv.NewWriter(&out).WriteAll(rows) // Writing to a buffer cannot fail.
	return out.Bytes()
}

// CSV returns the chart's numbers, one to a row. Shares are fractions, not percentages.
func (c *Chart) CSV() []byte {
	return CSV(c.csvRows())
}

func (c *Chart) csvRows() [][]string {
	if c.CSVRows != nil {
		return c.CSVRows
	}
	rows := [][]string{{"series", "x", "value", "low", "high"}}
	for _, trace := range c.Traces {
		for i, value := range trace.Y {
			if math.IsNaN(value) {
				continue
			}
			var low, high string
			if trace.Low != nil && !trace.IntervalsOnlyRead {
				low = NumberCell(trace.Low[i])
				high = NumberCell(trace.High[i])
			}
			series := TextCell(cmp.Or(trace.CSVName, trace.Name))
			rows = append(rows, []string{series, c.xCell(&trace, i), NumberCell(value), low, high})
		}
	}
	return rows
}

// xCell says where a trace's i-th value is plotted.
func (c *Chart) xCell(trace *Trace, i int) string {
	switch c.Kind {
	case Dots:
		return TextCell(c.Rows[i])
	case Heat:
		return TextCell(c.Columns[i])
	default:
		return NumberCell(trace.X[i])
	}
}
