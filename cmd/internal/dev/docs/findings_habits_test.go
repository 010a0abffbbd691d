package docs

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// basePlayers are the players over which the experiments express-habits-* lay each habit.
var basePlayers = []string{"greedy", "seasoned", "expert"}

// changeFromBaseline writes a strategy's gain in points, and in brackets its change in penalties a game.
func changeFromBaseline(r run, name string) string {
	s, baseline := r.strategy(name), r.strategies[0]
	penalties := fmt.Sprintf("%+.2f", s.number("series/penalties")-baseline.number("series/penalties"))
	if penalties == "-0.00" {
		penalties = "+0.00"
	}
	return fmt.Sprintf("%s (%s)", s.gain(), penalties)
}

func habitsAdded(t *testing.T) string {
	t.Helper()
	header := []string{"Habit"}
	var runs []run
	for _, base := range basePlayers {
		header = append(header, "Over "+code(base))
		runs = append(runs, readRun(t, "express-habits-"+base))
	}
	table := newMarkdownTable(header...)
	for _, habit := range runs[0].strategies[1:] {
		cells := []string{habit.name}
		for _, r := range runs {
			cells = append(cells, changeFromBaseline(r, habit.name))
		}
		table.addRow(cells...)
	}
	return table.String()
}

func habitsRemoved(t *testing.T) string {
	t.Helper()
	r := readRun(t, "express-seasoned-less")
	table := newMarkdownTable("`seasoned`", "Change")
	for _, s := range r.strategies[1:] {
		table.addRow(s.name, changeFromBaseline(r, s.name))
	}
	return table.String()
}

func chasingRowTwo(t *testing.T) string {
	t.Helper()
	table := newMarkdownTable("Taking every 2, over", "Marks in row 2", "Short there, once opened")
	for _, base := range basePlayers {
		s := readRun(t, "express-habits-"+base).strategy("chase row 2")
		marks, short := s.number("series/row_marks/2"), s.number("series/row_penalty_rate/2")
		table.addRow(code(base), fixed(marks, 1), percent(short, 0))
	}
	return table.String()
}

func fifthDiceRanked(t *testing.T) string {
	t.Helper()
	const setsOfThreeFaces = 20
	r := readRun(t, "express-fifth-dice")
	// The baseline is followed by expert with each set, and then by the weak player with each.
	experts := slices.Clone(r.strategies[1 : 1+setsOfThreeFaces])
	slices.SortFunc(experts, func(a, b strategy) int { return cmp.Compare(b.number("mean"), a.number("mean")) })

	table := newMarkdownTable("Rank", "Fifth dice", "Mean of `expert`", "Mean of the weak player")
	for i, expert := range experts {
		faces := figure[[]string](expert, "sweep/values")[0]
		weak := r.strategy("weak " + faces)
		table.addRow(strconv.Itoa(i+1), strings.ReplaceAll(faces, ",", ", "), expert.mean(), weak.mean())
	}
	return table.String()
}
