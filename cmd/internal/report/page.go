package report

import "fivedice/cmd/internal/page"

func (v *view) page(sections []section) ([]byte, error) {
	const noBreakSpace = "\u00a0"
	p := page.Page{
		Title:         v.Title,
		Heading:       v.heading(),
		Circumstances: v.circumstances(),
		Warnings:      v.AllWarnings(),
		Config:        string(v.config),
		Command:       v.RepeatCommand,
	}
	for _, headline := range v.headlines() {
		p.Headlines = append(p.Headlines, joinMargins(headline, noBreakSpace))
	}
	for _, s := range sections {
		if s.IsEmpty() {
			continue
		}
		shown := page.Section{ID: s.ID, Title: s.Title, Charts: s.Charts}
		for _, table := range s.Tables {
			shown.Tables = append(shown.Tables, pageTable(table))
		}
		for _, regret := range s.Regrets {
			table := pageTable(regret.Table)
			for _, mistake := range regret.Mistakes {
				table.Examples = append(table.Examples, page.Example(mistake))
			}
			shown.Tables = append(shown.Tables, table)
		}
		p.Sections = append(p.Sections, shown)
	}
	return p.HTML()
}

func pageTable(t *Table) page.Table {
	table := page.Table{Title: t.Title, Header: t.Header, WordColumns: t.WordColumns, Notes: t.Notes}
	for _, row := range t.Rows {
		table.Rows = append(table.Rows, row.Cells)
	}
	return table
}
