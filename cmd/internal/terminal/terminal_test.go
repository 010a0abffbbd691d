package terminal

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fivedice/cmd/internal/answer"
	"fivedice/cmd/internal/chart"
)

func init() { _ = flag.Set("rapid.seed", "1") } // Seeded, so that a run repeats; -rapid.seed overrides it.

// printed returns what write prints in a terminal without colour.
func printed(write func(*Terminal)) string {
	var terminal Terminal
	write(&terminal)
	return terminal.text.String()
}

func checkWidth(t rapid.TB, text string) {
	t.Helper()
	for line := range strings.SplitSeq(text, "\n") {
		if chart.TextColumns(line) > 80 {
			t.Errorf("too wide: %q", line)
		}
	}
}

func TestWrappedTextFitsAndLosesNoWord(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		words := rapid.SliceOfN(rapid.StringMatching(`[ab一]{1,20}|12\.5 ± 0\.3`), 0, 60).Draw(t, "words")
		paragraph := strings.Join(words, " ")
		got := Wrap(paragraph, rapid.SampledFrom([]string{"", "  "}).Draw(t, "indent"))
		checkWidth(t, got)
		if !slices.Equal(strings.Fields(got), strings.Fields(paragraph)) {
			t.Errorf("the words changed: %q", got)
		}
		if strings.Count(got, "12.5 ± 0.3") != strings.Count(paragraph, "±") {
			t.Errorf("a value is parted from its margin: %q", got)
		}
	})
}

func TestAWordLongerThanALineIsBrokenAndNotCut(t *testing.T) {
	t.Parallel()
	word := strings.Repeat("一と六", 40)
	got := Wrap(word, "  ")
	checkWidth(t, got)
	if strings.Join(strings.Fields(got), "") != word {
		t.Errorf("got %q", got)
	}
}

func TestAContinuedCommandIsTheSameCommand(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		command := rapid.StringMatching(`fivedice advise( --[a-z]{1,8} [0-9,]{1,40}){0,8}`).Draw(t, "command")
		got := printed(func(terminal *Terminal) { terminal.command(strings.Fields(command)) })
		checkWidth(t, got)
		joined := strings.ReplaceAll(got, "\\\n", "")
		if strings.Count(joined, "\n") != 1 || !slices.Equal(strings.Fields(joined), strings.Fields(command)) {
			t.Errorf("got %q", got)
		}
	})
}

func TestATableFitsAndCutsNothing(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		name := rapid.StringMatching(`[a一]{1,10}[a一]{0,90}`)
		table := &answer.Table{Header: []string{"Strategy", "Against", "Mean"}, WordColumns: 2}
		figures := rapid.SliceOfN(rapid.StringMatching(`-?[0-9]{1,30}`), 1, 5).Draw(t, "figures")
		for _, figure := range figures {
			table.Add(name.Draw(t, "strategy"), name.Draw(t, "against"), figure)
		}
		got := printed(func(terminal *Terminal) { terminal.Table(table) })
		checkWidth(t, got)
		lines := strings.Split(strings.TrimSpace(got), "\n")
		// The further lines of a wrapped name are indented.
		firstLines := slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return line[0] == ' ' })
		for i, figure := range figures {
			row := firstLines[i+1]
			if !strings.HasSuffix(row, "  "+figure) || chart.TextColumns(row) != chart.TextColumns(lines[0]) {
				t.Errorf("%s is cut or out of line:%s", figure, got)
			}
		}
		var cells string
		for _, row := range table.Rows {
			cells += strings.Join(row, "")
		}
		body := strings.Join(lines[1:], "")
		for _, letter := range []string{"a", "一"} {
			if strings.Count(body, letter) != strings.Count(cells, letter) {
				t.Errorf("a name is cut:%s", got)
			}
		}
	})
}

func TestATableBreaksNoWordThatItNeedNot(t *testing.T) {
	t.Parallel()
	table := &answer.Table{Header: []string{"Strategy", "Made of", "Mean"}, WordColumns: 2}
	table.Add("stop when far ahead of all", "seasoned + stop_when_ahead: 200", strings.Repeat("1", 48))
	got := printed(func(terminal *Terminal) { terminal.Table(table) })
	checkWidth(t, got)
	if !strings.Contains(got, "stop_when_ahead:") {
		t.Error(got)
	}
}

func TestATableSaysHowManyRowsAreLeftOut(t *testing.T) {
	t.Parallel()
	table := &answer.Table{Title: "Means", Header: []string{"Name", "Mean"}, WordColumns: 1, Notes: []string{"A note."}, MaxRows: 1}
	table.Add("a", "1.5")
	table.Add("b", "2.5")
	table.Add("c", "3.5")
	want := "\nMeans\nName  Mean\na      1.5\n... and 2 more; --details shows all.\nA note.\n"
	if got := printed(func(terminal *Terminal) { terminal.Table(table) }); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestBarsAreDrawnInEighths(t *testing.T) {
	t.Parallel()
	got := printed(func(terminal *Terminal) { terminal.histogramBars("name", []float64{0, 1, 8, 12, 16}, 2) })
	want := "                     ▄█\nname               ▁███\n"
	if got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestColourIsResetOnEachLine(t *testing.T) {
	t.Parallel()
	terminal := Terminal{Colour: true}
	terminal.Title("bold")
	terminal.Say("%d%%", 5)
	if got, want := terminal.text.String(), "\x1b[1mbold\x1b[0m\n5%\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
