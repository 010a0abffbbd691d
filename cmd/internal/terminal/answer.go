package terminal

import (
	"slices"
	"strings"

	"fivedice/cmd/internal/answer"
)

// Answer adds all of an answer but its charts and its warnings.
func (t *Terminal) Answer(a *answer.Answer) {
	t.Title(a.Title)
	t.Title(a.Heading)
	for _, sentence := range slices.Concat(a.Circumstances, a.Headlines) {
		t.Say("%s", sentence)
	}
	for _, table := range a.Tables {
		t.Table(table)
	}
	for _, exhibit := range a.Exhibits {
		t.exhibit(exhibit)
	}
	if a.Sketch != nil {
		t.sketch(a.Sketch)
	}
	for _, section := range a.Sections {
		for _, table := range section.Tables {
			t.Table(table)
		}
	}
	if len(a.Closing) > 0 {
		t.Line("")
	}
	t.remarks(a.Closing)
}

func (t *Terminal) exhibit(exhibit answer.Exhibit) {
	t.Line("")
	t.Title(exhibit.Title)
	for _, line := range exhibit.Lines {
		t.Line("  " + line)
	}
	t.Say("%s", exhibit.Text)
}

func (t *Terminal) remarks(remarks []answer.Remark) {
	for _, remark := range remarks {
		t.Say("%s", remark.Text)
		if len(remark.Command) > 0 {
			t.command(remark.Command)
		}
	}
}

// Warning returns a warning as it is printed.
func Warning(warning string) string { return Wrap("warning: "+warning, wrappedIndent) }

// OneScreen adds as much of a run's answer as fits a screen, beside its warnings and the command's notices.
// Rows go from the last tables first. If that is not enough, whole tables go, and then drawings, but never
// the first. The sketch gets the room that is left.
func (t *Terminal) OneScreen(whole *answer.Answer) {
	const screenLines, noticeLines, hintLines = 45, 2, 2
	const fewestRows, fewestHistograms, mostTables = 4, 3, 4
	room := screenLines - noticeLines - hintLines
	for _, warning := range whole.Warnings {
		room -= strings.Count(Warning(warning), "\n") + 1
	}
	a := *whole
	a.Sketch = nil
	a.Tables = nil
	for i, table := range whole.Tables {
		if i < mostTables || table.MinRows > 0 {
			cut := *table
			cut.MaxRows = min(len(table.Rows), screenLines)
			a.Tables = append(a.Tables, &cut)
		}
	}
	overflows := func() bool {
		var trial Terminal
		trial.Answer(&a)
		return strings.Count(trial.text.String(), "\n") > room
	}
	for _, table := range slices.Backward(a.Tables) {
		for table.MaxRows > max(fewestRows, table.MinRows) && overflows() {
			table.MaxRows--
		}
	}
	for i := len(a.Tables) - 1; i > 0 && overflows(); i-- {
		if a.Tables[i].MinRows == 0 {
			a.Tables = slices.Delete(a.Tables, i, i+1)
		}
	}
	a.Exhibits = slices.Clone(whole.Exhibits)
	for i := len(a.Exhibits) - 1; i > 0 && overflows(); i-- {
		if !a.Exhibits[i].IsConfig {
			a.Exhibits = slices.Delete(a.Exhibits, i, i+1)
		}
	}
	if whole.Sketch != nil {
		a.Sketch = new(*whole.Sketch)
		for len(a.Sketch.Histograms) > fewestHistograms && overflows() {
			a.Sketch.Histograms = a.Sketch.Histograms[:len(a.Sketch.Histograms)-1]
		}
		if overflows() {
			a.Sketch = nil
		}
	}
	t.Answer(&a)
	t.Line("")
	t.Note("Add --details for every table, or open report.html for the charts.")
}
