package report

import (
	"fmt"
	"slices"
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

// columnWidths gives each column the width of its widest cell. Then, until the table fits the terminal,
// it narrows whichever column of words is widest.
func columnWidths(rows [][]string, wordColumns int) []int {
	widths := make([]int, len(rows[0]))
	total := columnGap * (len(widths) - 1)
	for column := range widths {
		for _, row := range rows {
			widths[column] = max(widths[column], chart.TextColumns(row[column]))
		}
		total += widths[column]
	}
	if wordColumns == 0 {
		return widths
	}
	wordWidths := widths[:wordColumns]
	for total > terminalWidth {
		widest := slices.Index(wordWidths, slices.Max(wordWidths))
		if wordWidths[widest] <= minWordColumnWidth {
			break
		}
		wordWidths[widest]--
		total--
	}
	return widths
}
