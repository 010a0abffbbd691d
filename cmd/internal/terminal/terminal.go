// Package terminal lays an answer out as text, in 80 columns.
package terminal

import (
	"fmt"
	"io"
	"strings"

	"github.com/jedib0t/go-pretty/v6/text"

	"fivedice/cmd/internal/answer"
	"fivedice/cmd/internal/chart"
)

// terminalWidth is the number of columns within which everything is printed.
const terminalWidth = 80

// Terminal collects text for a terminal, until WriteTo prints it. Its zero value is ready to use.
type Terminal struct {
	// Colour allows escape codes, for bold, dim and coloured text.
	Colour bool
	text   strings.Builder
	// notes holds the small print that has been shown, which a later table does not repeat.
	notes []string
}

// textStyle is how text looks, as the number in an ANSI escape code.
type textStyle string

const (
	plain textStyle = ""
	bold  textStyle = "1"
	dim   textStyle = "2"
	blue  textStyle = "34"
)

// WriteTo prints what has been collected, and forgets it.
func (t *Terminal) WriteTo(w io.Writer) (int64, error) {
	n, err := io.WriteString(w, t.text.String())
	t.text.Reset()
	return int64(n), err
}

// Line adds one line, without wrapping it.
func (t *Terminal) Line(s string) {
	t.text.WriteString(strings.TrimRight(s, " ") + "\n")
}

// Title adds a heading.
func (t *Terminal) Title(s string) {
	t.paragraph(bold, s)
}

// Say adds a paragraph of ordinary text. It formats as fmt.Printf does, and wraps the result.
func (t *Terminal) Say(format string, args ...any) {
	t.paragraph(plain, fmt.Sprintf(format, args...))
}

// Note adds a paragraph of small print.
func (t *Terminal) Note(s string) {
	t.paragraph(dim, s)
}

// command adds a command for the reader to copy. A long one is continued on further lines, with each flag
// beside its value.
func (t *Terminal) command(command answer.Command) {
	const firstIndent, laterIndent, continuation = " ", "   ", ` \`
	line := firstIndent
	for start, end := 0, 1; start < len(command); end++ {
		if end < len(command) && !strings.HasPrefix(command[end], "--") {
			continue
		}
		part := " " + command[start:end].String()
		if start > 0 && chart.TextColumns(line+part+continuation) > terminalWidth {
			t.Line(line + continuation)
			line = laterIndent
		}
		line += part
		start = end
	}
	t.Line(line)
}

func (t *Terminal) paragraph(style textStyle, s string) {
	for line := range strings.Lines(Wrap(s, "")) {
		t.Line(t.styled(style, strings.TrimSuffix(line, "\n")))
	}
}

// styled returns text with a style's escape codes around it, if they are allowed.
func (t *Terminal) styled(style textStyle, s string) string {
	const reset = "\x1b[0m"
	if !t.Colour || style == plain {
		return s
	}
	return "\x1b[" + string(style) + "m" + s + reset
}

// Wrap breaks a paragraph into lines that fit the terminal, and indents all but the first.
func Wrap(paragraph, indent string) string { return wrap(paragraph, terminalWidth, indent) }

// wrap is Wrap for any width. It never parts a value from its margin.
func wrap(paragraph string, width int, indent string) string {
	const joined = "\ue000±\ue000" // A private character stands for each space, and is as wide.
	wrapped := text.WrapSoft(strings.ReplaceAll(paragraph, answer.PlusMinus, joined), width-len(indent))
	var lines []string
	for line := range strings.Lines(strings.ReplaceAll(wrapped, joined, answer.PlusMinus)) {
		lines = append(lines, strings.TrimRight(line, " \n"))
	}
	return strings.Join(lines, "\n"+indent)
}
