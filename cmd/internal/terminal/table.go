package terminal

import (
	"fmt"
	"slices"
	"strings"

	"fivedice/cmd/internal/answer"
	"fivedice/cmd/internal/chart"
)

const (
	columnGap = 2
	// rowNoteIndent sets a remark apart from the rows.
	rowNoteIndent = "           "
	// wrappedIndent sets a cell's further lines apart from the next row.
	wrappedIndent = "  "
	// minWordColumnWidth is as far as a column of words is narrowed, even if the table is still too wide.
	minWordColumnWidth = 8
	// maxUnbrokenWord keeps one long name without spaces from squeezing the other columns.
	maxUnbrokenWord = 20
)

// Table adds a blank line and a table. If it leaves rows out, it says how many.
func (t *Terminal) Table(table *answer.Table) {
	if len(table.Rows) == 0 {
		return
	}
	shown := table.Rows
	if table.MaxRows > 0 {
		shown = shown[:min(len(shown), table.MaxRows)]
	}
	widths := columnWidths(slices.Concat([][]string{table.Header}, shown), table.WordColumns)
	t.Line("")
	t.Title(table.Title)
	t.row(dim, table.Header, widths, table.WordColumns)
	for i, cells := range shown {
		t.row(plain, cells, widths, table.WordColumns)
		for _, note := range table.RowNotes[i] {
			t.Line(t.styled(blue, rowNoteIndent+note))
		}
	}
	if more := len(table.Rows) - len(shown); more > 0 {
		t.Note(fmt.Sprintf("... and %s more; --details shows all.", answer.Count(int64(more))))
	}
	for _, note := range table.Notes {
		if !slices.Contains(t.notes, note) {
			t.notes = append(t.notes, note)
			t.Note(note)
		}
	}
	t.remarks(table.Examples)
}

// row adds a row of cells. Words that do not fit their column go on below.
func (t *Terminal) row(style textStyle, cells []string, widths []int, wordColumns int) {
	var lines []string
	start := 0
	for column, cell := range cells {
		if column >= wordColumns {
			cell = padRight("", widths[column]-chart.TextColumns(cell)) + cell
		} else if chart.TextColumns(cell) > widths[column] {
			cell = wrap(cell, widths[column], wrappedIndent)
		}
		for i, part := range strings.Split(cell, "\n") {
			if i == len(lines) {
				lines = append(lines, "")
			}
			lines[i] = padRight(lines[i], start) + part
		}
		start += widths[column] + columnGap
	}
	for _, line := range lines {
		t.Line(t.styled(style, strings.TrimRight(line, " ")))
	}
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
