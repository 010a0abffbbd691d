package answer

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"fivedice/internal/review"
)

// This file tells of several written games at once.

// ReviewedFile is one of them.
type ReviewedFile struct {
	Path  string
	Table *review.Table
}

// ForReviewedFiles gives a line for each player of each game, and then each player's average loss by kind of decision.
func ForReviewedFiles(files []ReviewedFile) *Answer {
	lines := &Table{Header: []string{"File", "Player", "Score", "Luck", "Loss", "Chance lost"}, WordColumns: 2}
	lines.note("Luck and Loss are in points, against the best play for the mean.")
	// Only games with the same title are averaged, so that no figure mixes players, rules or units.
	var titles []string
	gamesOf := map[string][]*review.Review{}
	for _, file := range files {
		if strings.ContainsFunc(file.Path, unicode.IsControl) {
			file.Path = strconv.Quote(file.Path) // It must not steer the terminal.
		}
		for _, player := range file.Table.Players {
			score := strconv.Itoa(player.Score)
			if !player.Finished {
				score += " so far"
			}
			lines.Add(slices.Insert(totalCells(player), 0, file.Path, player.Name, score)...)
			title := Heading(player.Game, player.Rules, player.HouseRules)
			if player.Name != "" {
				title = player.Name + " in " + title
			}
			if player.ChanceLoss != nil {
				title += ", playing to win"
				lines.note("Chance lost is in percentage points. A move that plays to win may lose points, and be right.")
			}
			lines.noteGaps(player)
			if len(player.Moves) == 0 {
				continue
			}
			if gamesOf[title] == nil {
				titles = append(titles, title)
			}
			gamesOf[title] = append(gamesOf[title], player)
		}
	}
	lines.dropEmptyColumns()
	a := &Answer{Heading: Plural(len(files), "written game"), Tables: []*Table{lines}}
	for _, title := range titles {
		a.Tables = append(a.Tables, kindsTable(title, gamesOf[title]))
	}
	return a
}

// noteGaps says what a player's totals rest on, if they are estimates or the file leaves moves out.
func (t *Table) noteGaps(player *review.Review) {
	if !player.Exact || !costsAreExact(player) {
		t.note("Figures marked " + estimateMark + " rest on estimates.")
	}
	if player.ChanceLossErrorBound > 0 {
		t.note("± is the 95% margin of games played out. Every loss counts in the sum, but only one beyond its margin is a mistake.")
	}
	if slices.ContainsFunc(player.Moves, hasUnwrittenKeeps) {
		t.note(unwrittenKeepsNote)
	}
}

// dropEmptyColumns removes the columns in which no row has anything. Only the last of the words may be one of them.
func (t *Table) dropEmptyColumns() {
	for column := len(t.Header) - 1; column >= 0; column-- {
		if slices.ContainsFunc(t.Rows, func(row []string) bool { return row[column] != "" }) {
			continue
		}
		t.Header = slices.Delete(t.Header, column, column+1)
		for i, row := range t.Rows {
			t.Rows[i] = slices.Delete(row, column, column+1)
		}
		if column < t.WordColumns {
			t.WordColumns--
		}
	}
}

// kindsTable averages one player's mistakes over some games.
func kindsTable(title string, games []*review.Review) *Table {
	table := &Table{Header: []string{"Kind of decision", "Mistakes a game", "Points lost a game"}, WordColumns: 1}
	scale := 1 / float64(len(games))
	lossScale := scale
	if games[0].ChanceLoss != nil {
		table.Header[2] = "Chance lost a game"
		lossScale *= 100
	}
	var moves []review.Move
	exact := true
	for _, game := range games {
		moves = append(moves, game.Moves...)
		exact = exact && costsAreExact(game)
		if !game.Finished {
			table.note("An unfinished game counts as a whole one.")
		}
	}
	table.Title = fmt.Sprintf("%s: %s, %s", title, Plural(len(games), "game"), Plural(len(moves), "move"))
	all := KindOfMistake{Kind: "all"}
	add := func(kind KindOfMistake) {
		table.Add(kind.Kind, formatFixed(float64(kind.Mistakes)*scale, reviewDecimals), pointsCell(kind.Loss*lossScale, exact))
	}
	for _, kind := range KindsOfMistake(moves) {
		add(kind)
		all.Mistakes += kind.Mistakes
		all.Loss += kind.Loss
	}
	add(all)
	return table
}

// KindOfMistake sums the moves that lost something in one kind of decision. Loss is a chance where they play to win.
type KindOfMistake struct {
	Kind     string  `json:"kind"`
	Mistakes int     `json:"mistakes"`
	Loss     float64 `json:"loss"`
}

// KindsOfMistake sums the mistakes among some moves by their kind, the costliest first.
func KindsOfMistake(moves []review.Move) []KindOfMistake {
	kinds := []KindOfMistake{}
	for _, move := range moves {
		if move.Kind == "" {
			continue
		}
		i := slices.IndexFunc(kinds, func(kind KindOfMistake) bool { return kind.Kind == move.Kind })
		if i < 0 {
			i = len(kinds)
			kinds = append(kinds, KindOfMistake{Kind: move.Kind})
		}
		kinds[i].Loss += move.Verdict.Loss
		if move.Verdict.IsMistake() {
			kinds[i].Mistakes++
		}
	}
	slices.SortStableFunc(kinds, func(a, b KindOfMistake) int { return cmp.Compare(b.Loss, a.Loss) })
	return kinds
}
