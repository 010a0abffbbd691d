package report

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/jedib0t/go-pretty/v6/table"
	"github.com/jedib0t/go-pretty/v6/text"

	"fivedice/cmd/internal/chart"
)

// columns is the width within which everything is printed.
const columns = 80

// Terminal collects text for a terminal.
type Terminal struct {
	// Colour allows escape codes.
	Colour bool
	text   strings.Builder
}

// WriteTo prints what has been collected.
func (t *Terminal) WriteTo(w io.Writer) (int64, error) {
	n, err := io.WriteString(w, t.text.String())
	t.text.Reset()
	return int64(n), err
}

// Styles, as the terminal's codes.
const (
	bold = "1"
	dim  = "2"
	blue = "34"
)

func (t *Terminal) paint(style, s string) string {
	if !t.Colour || style == "" {
		return s
	}
	return "\x1b[" + style + "m" + s + "\x1b[0m"
}

func width(s string) int { return text.StringWidthWithoutEscSequences(s) }

// Line prints a line as it is.
func (t *Terminal) Line(s string) { t.text.WriteString(strings.TrimRight(s, " ") + "\n") }

func (t *Terminal) wrapped(style, s string) {
	for line := range strings.Lines(Wrap(s, "")) {
		t.Line(t.paint(style, strings.TrimSuffix(line, "\n")))
	}
}

// Wrap breaks a paragraph into lines that fit, indenting all but the first.
func Wrap(s, indent string) string {
	lines := []string{""}
	for _, word := range strings.Fields(strings.ReplaceAll(s, " ± ", "\x00±\x00")) {
		word = chart.Shorten(strings.ReplaceAll(word, "\x00", " "), columns-len(indent))
		switch last := &lines[len(lines)-1]; {
		case *last == "":
			*last = word
		case width(*last)+1+width(word) <= columns:
			*last += " " + word
		default:
			lines = append(lines, indent+word)
		}
	}
	return strings.Join(lines, "\n")
}

// Title prints a heading.
func (t *Terminal) Title(s string) { t.wrapped(bold, s) }

// Say prints a paragraph.
func (t *Terminal) Say(format string, args ...any) { t.wrapped("", fmt.Sprintf(format, args...)) }

// Note prints a paragraph of small print.
func (t *Terminal) Note(s string) { t.wrapped(dim, s) }

// Command prints a shell command, continued over lines where it is long.
func (t *Terminal) Command(command string) {
	line := " "
	for i, part := range strings.Split(command, " --") {
		if i > 0 {
			part = "--" + part
		}
		if i > 0 && width(line)+width(part)+3 > columns {
			t.Line(line + ` \`)
			line = "   "
		}
		line += " " + part
	}
	t.Line(line)
}

// Table prints a table after a blank line, with at most so many rows if most is above 0.
func (t *Terminal) Table(data *Table, most int) {
	if len(data.Rows) == 0 {
		return
	}
	rows := [][]string{data.Header}
	for _, row := range data.Rows {
		if most > 0 && len(rows) > most {
			break
		}
		rows = append(rows, row.Cells)
	}
	t.Line("")
	if data.Title != "" {
		t.Title(data.Title)
	}
	for i, line := range strings.Split(layOut(rows, data.Texts), "\n") {
		if line = strings.TrimRight(line, " "); i == 0 {
			line = t.paint(dim, line)
		}
		t.Line(line)
	}
	if hidden := len(data.Rows) + 1 - len(rows); hidden > 0 {
		t.Note(fmt.Sprintf("... and %d more, in the saved results.", hidden))
	}
	for _, note := range data.Notes {
		t.Note(note)
	}
}

// layOut aligns rows, and shortens the widest column of words until they fit.
func layOut(rows [][]string, texts int) string {
	const gap, narrowest = 2, 8
	widths, total := make([]int, len(rows[0])), -gap
	for i := range widths {
		for _, row := range rows {
			widths[i] = max(widths[i], width(row[i]))
		}
		total += widths[i] + gap
	}
	for ; total > columns && texts > 0 && slices.Max(widths[:texts]) > narrowest; total-- {
		widths[slices.Index(widths, slices.Max(widths[:texts]))]--
	}
	w := table.NewWriter()
	w.SetStyle(table.Style{Box: table.BoxStyle{PaddingRight: strings.Repeat(" ", gap)}})
	var configs []table.ColumnConfig
	for i := texts; i < len(widths); i++ {
		configs = append(configs, table.ColumnConfig{Number: i + 1, Align: text.AlignRight})
	}
	w.SetColumnConfigs(configs)
	for _, row := range rows {
		cells := make(table.Row, len(row))
		for i, cell := range row {
			if cells[i] = cell; i < texts {
				cells[i] = chart.Shorten(cell, widths[i])
			}
		}
		w.AppendRow(cells)
	}
	return w.Render()
}
