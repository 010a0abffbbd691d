package report

import "fivedice/cmd/internal/chart"

// Table is a text table, for the terminal and the page alike. One without rows is not shown.
type Table struct {
	// Title is its heading, and may be empty.
	Title string
	// Header names the columns. Every row must have a cell for each.
	Header []string
	// WordColumns is how many of the first columns hold words. Those are aligned left, and may be
	// wrapped. The others hold figures, which are aligned right and never cut.
	WordColumns int
	// Rows holds the cells below the header.
	Rows []Row
	// Notes are paragraphs of small print that go below it.
	Notes []string
}

// Row is a row of a Table.
type Row struct {
	// Cells holds its text, a cell for each column.
	Cells []string
	// Owner is the index of the strategy that the row is about, or chart.NoOwner. When a reader of
	// the page hides that strategy, the row is hidden too.
	Owner int
}

// Add appends a row that is about no one strategy.
func (t *Table) Add(cells ...string) {
	t.addFor(chart.NoOwner, cells...)
}

// addFor appends a row about a strategy. The names and habits in it are made readable.
func (t *Table) addFor(strategy int, cells ...string) {
	row := Row{Owner: strategy}
	for _, cell := range cells {
		row.Cells = append(row.Cells, readableHabit(cell))
	}
	t.Rows = append(t.Rows, row)
}
