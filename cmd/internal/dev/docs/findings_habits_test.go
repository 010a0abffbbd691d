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
	const text = "`seasoned`, taking every 2, makes %s marks in that row, and leaves it short in %s of the games that open it.\n"
	s := readRun(t, "express-habits-seasoned").strategy("chase row 2")
	return fmt.Sprintf(text, fixed(s.number("series/row_marks/2"), 1), percent(s.number("series/row_penalty_rate/2"), 0))
}

func fifthDiceRanked(t *testing.T) string {
	t.Helper()
	const setsOfThreeFaces = 20
	r := readRun(t, "express-fifth-dice")
	// The baseline is followed by expert with each set, and then by the weak player with each.
	experts := slices.Clone(r.strategies[1 : 1+setsOfThreeFaces])
	slices.SortFunc(experts, func(a, b strategy) int { return cmp.Compare(b.number("mean"), a.number("mean")) })

	table := newMarkdownTable("Fifth dice", "Mirror image", "Mean of `expert`", "Mean of the weak player")
	for _, expert := range experts {
		faces := figure[[]string](expert, "sweep/values")[0]
		if mirror := mirrorImage(faces); faces < mirror {
			weak := r.strategy("weak " + faces)
			table.addRow(strings.ReplaceAll(faces, ",", ", "), strings.ReplaceAll(mirror, ",", ", "), expert.mean(), weak.mean())
		}
	}
	return table.String()
}

// mirrorImage turns each die of a set over, so that "1,2,6" gives "1,5,6".
func mirrorImage(faces string) string {
	var opposites []string
	for _, face := range slices.Backward(strings.Split(faces, ",")) {
		opposites = append(opposites, strconv.Itoa(7-must(strconv.Atoi(face))))
	}
	return strings.Join(opposites, ",")
}
