package report

import (
	"fmt"
	"strings"

	pretty "github.com/jedib0t/go-pretty/v6/table"
	"github.com/jedib0t/go-pretty/v6/text"

	"fivedice/cmd/internal/chart"
)

// AllRows tells Terminal.Table to leave out no row.
const AllRows = 0

const (
	columnGap = 2
	// wrappedIndent sets a cell's further lines apart from the next row.
	wrappedIndent = "  "
	// minWordColumnWidth is as far as a column of words is narrowed, even if the table is still too wide.
	minWordColumnWidth = 8
	// maxUnbrokenWord keeps one long name without spaces from squeezing the other columns.
	maxUnbrokenWord = 20
)

// Table adds a blank line and a table. It shows the first maxRows rows, and says how many more there are.
func (t *Terminal) Table(table *Table, maxRows int) {
	if len(table.Rows) == 0 {
		return
	}
	shown := table.Rows
	if maxRows != AllRows {
		shown = firstOf(shown, maxRows)
	}
	cells := [][]string{table.Header}
	for _, row := range shown {
		cells = append(cells, row.Cells)
	}
	lines := alignColumns(cells, table.WordColumns)

	t.Line("")
	if table.Title != "" {
		t.Title(table.Title)
	}
	t.Line(t.styled(dim, strings.TrimRight(lines[0], " ")))
	for _, line := range lines[1:] {
		t.Line(line)
	}
	if len(shown) < len(table.Rows) {
		t.Note(fmt.Sprintf("... and %s more; --details shows all.", Count(int64(len(table.Rows)-len(shown)))))
	}
	for _, note := range table.Notes {
		t.Note(note)
	}
}

// alignColumns returns the lines of some rows of cells. Words that do not fit their column go on below.
func alignColumns(rows [][]string, wordColumns int) []string {
	widths := columnWidths(rows, wordColumns)
	writer := pretty.NewWriter()
	writer.SetStyle(pretty.Style{Box: pretty.BoxStyle{PaddingRight: strings.Repeat(" ", columnGap)}})
	var figureColumns []pretty.ColumnConfig
	for column := wordColumns; column < len(widths); column++ {
		figureColumns = append(figureColumns, pretty.ColumnConfig{Number: column + 1, Align: text.AlignRight})
	}
	writer.SetColumnConfigs(figureColumns)

	for _, row := range rows {
		var cells pretty.Row
		for column, cell := range row {
			if column < wordColumns && chart.TextColumns(cell) > widths[column] {
				cell = strings.Join(wrapLines(cell, widths[column], wrappedIndent), "\n")
			}
			cells = append(cells, cell)
		}
		writer.AppendRow(cells)
	}
	return strings.Split(writer.Render(), "\n")
}

// columnWidths gives each column the width of its widest cell. Then it narrows the columns of words until
// the table fits the terminal: first as far as no word is broken, and only then further.
func columnWidths(rows [][]string, wordColumns int) []int {
	widths := make([]int, len(rows[0]))
	total := columnGap * (len(widths) - 1)
	for column := range widths {
		for _, row := range rows {
			widths[column] = max(widths[column], chart.TextColumns(row[column]))
		}
		total += widths[column]
	}
	longestWords := make([]int, wordColumns)
	for column := range longestWords {
		for _, row := range rows {
			for word := range strings.FieldsSeq(row[column]) {
				longestWords[column] = max(longestWords[column], len(wrappedIndent)+chart.TextColumns(word))
			}
		}
		longestWords[column] = min(longestWords[column], maxUnbrokenWord)
	}
	excess := narrow(widths, longestWords, total-terminalWidth)
	narrow(widths, make([]int, wordColumns), excess)
	return widths
}

// narrow takes up to excess from the first columns, always from the widest, and returns what it could
// not take. Each of those columns has a floor, and none goes below minWordColumnWidth either.
func narrow(widths, floors []int, excess int) int {
	const none = -1
	for ; excess > 0; excess-- {
		widest := none
		for column, floor := range floors {
			canNarrow := widths[column] > max(floor, minWordColumnWidth)
			if canNarrow && (widest == none || widths[column] > widths[widest]) {
				widest = column
			}
		}
		if widest == none {
			break
		}
		widths[widest]--
	}
	return excess
}
