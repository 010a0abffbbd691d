package answer

// column is a column of a table that has a row for each of some strategies.
type column struct {
	header string
	// cell writes the entry of strategy i.
	cell func(i int) string
}

// fill gives an empty table its header, and a row for each of some strategies.
func (t *Table) fill(strategies []int, columns ...column) {
	t.Rows = make([][]string, len(strategies))
	for _, c := range columns {
		t.Header = append(t.Header, c.header)
		for row, i := range strategies {
			t.Rows[row] = append(t.Rows[row], c.cell(i))
		}
	}
}

func (r *Results) nameColumn() column { return column{header: "Strategy", cell: r.label} }

func (s *standings) figureColumn() column { return column{header: s.goal.header(), cell: s.figureCell} }

func (r *Results) deviationColumn(decimals int) column {
	return column{header: "SD", cell: func(i int) string { return formatOptional(deviationOf(&r.Strategies[i]), decimals) }}
}

// differenceColumn has each strategy less the one that over gives for it, if any.
func (t *Table) differenceColumn(s *standings, header string, over func(i int) (int, bool)) column {
	return column{header: header, cell: func(i int) string {
		if other, exists := over(i); exists {
			return t.difference(s.goal, s.compare(i, other))
		}
		return "" // A stacked table leaves an empty cell out, with its header.
	}}
}
