package docs

import (
	"strconv"
	"testing"
)

func playersCompared(t *testing.T) string {
	t.Helper()
	r := readRun(t, "express-blog")
	table := newMarkdownTable("Player", "Mean", "Penalties a game", "No penalty", "Over 22 throws")
	for _, name := range []string{"expert", "seasoned", "blog", "greedy"} {
		s := r.strategy(name)
		table.addRow(code(name), s.mean(), fixed(s.number("series/penalties"), 2),
			s.rate("series/no_penalty_rate"), s.rate("series/long_game_rate"))
	}
	return table.String()
}

func rowsCompared(t *testing.T) string {
	t.Helper()
	r := readRun(t, "express-blog")
	table := newMarkdownTable("Row (and its mirror)", "`expert`: marks",
		"`expert`: ends short", "`seasoned`: ends short", "`blog`: ends short")
	for row := 2; row <= 7; row++ {
		cells := []string{strconv.Itoa(row), fixed(r.strategy("expert").cell("series/row_marks", row), 1)}
		for _, name := range []string{"expert", "seasoned", "blog"} {
			cells = append(cells, percent(r.strategy(name).cell("series/row_penalty_rate", row), 0))
		}
		table.addRow(cells...)
	}
	return table.String()
}

func gamesByRowsUsed(t *testing.T) string {
	t.Helper()
	expert := readRun(t, "express-blog").strategy("expert")
	games := expert.number("games")
	table := newMarkdownTable("Rows that `expert` used", "Games", "Mean", "No penalty")
	for used := 5; used <= 9; used++ {
		share := expert.cell("series/rows_used", used)
		mean := expert.cell("series/mean_by_rows_used", used)
		noPenalty := expert.cell("series/no_penalty_by_rows_used", used)
		table.addRow(strconv.Itoa(used), shareOfGames(share, games), fixed(mean, 0),
			shareOfGames(noPenalty, share*games))
	}
	return table.String()
}
