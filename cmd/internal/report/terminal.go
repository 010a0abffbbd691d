package report

import (
	"fmt"
	"io"
	"regexp"
	"strings"

	"fivedice/cmd/internal/chart"
)

// terminalWidth is the number of columns within which everything is printed.
const terminalWidth = 80

// Terminal collects text for a terminal, until WriteTo prints it. Its zero value is ready to use.
type Terminal struct {
	// Colour allows escape codes, for bold, dim and coloured text.
	Colour bool
	text   strings.Builder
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

// lineCount returns how many lines write would add to a terminal.
func lineCount(write func(*Terminal)) int {
	var trial Terminal
	write(&trial)
	return strings.Count(trial.text.String(), "\n")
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

// Command adds a command for the reader to copy. It must not be empty, and must be quoted for a shell,
// as by ShellCommand. A long one is continued on further lines, with each flag beside its value.
func (t *Terminal) Command(command string) {
	const firstIndent, laterIndent, continuation = "  ", "    ", ` \`
	parts := splitAtFlags(command)
	line := firstIndent + parts[0]
	for _, flag := range parts[1:] {
		if chart.TextColumns(line+" "+flag+continuation) <= terminalWidth {
			line += " " + flag
		} else {
			t.Line(line + continuation)
			line = laterIndent + flag
		}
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
func Wrap(paragraph, indent string) string {
	return strings.Join(wrapLines(paragraph, terminalWidth, indent), "\n")
}

// wrapLines breaks a paragraph into lines of some width, and indents all but the first. It breaks at
// spaces, and inside a word only if that is longer than a line, as Chinese or Japanese text may be.
func wrapLines(paragraph string, width int, indent string) []string {
	var lines []string
	for _, word := range unbreakableWords(paragraph, width/3) {
		for i, piece := range splitByWidth(word, width-len(indent)) {
			last := len(lines) - 1
			switch {
			case len(lines) == 0:
				lines = append(lines, piece)
			case i == 0 && chart.TextColumns(lines[last]+" "+piece) <= width:
				lines[last] += " " + piece
			default:
				lines = append(lines, indent+piece)
			}
		}
	}
	return lines
}

// splitByWidth cuts a word into pieces of at most so many columns, which must be 2 or more.
func splitByWidth(word string, width int) []string {
	var pieces []string
	start := 0
	for i, character := range word {
		if chart.TextColumns(word[start:i]+string(character)) > width {
			pieces = append(pieces, word[start:i])
			start = i
		}
	}
	return append(pieces, word[start:])
}

// quotation matches a text in quotes, such as a name.
var quotation = regexp.MustCompile(`"[^"]*"`)

// unbreakableWords splits a paragraph at its spaces, but keeps together a value and its margin, and
// any quotation that takes at most maxQuotation columns.
func unbreakableWords(paragraph string, maxQuotation int) []string {
	const hiddenSpace = "\x00"
	joined := quotation.ReplaceAllStringFunc(joinMargins(paragraph, hiddenSpace), func(quoted string) string {
		if chart.TextColumns(quoted) > maxQuotation {
			return quoted
		}
		return strings.ReplaceAll(quoted, " ", hiddenSpace)
	})
	words := strings.Fields(joined)
	for i, word := range words {
		words[i] = strings.ReplaceAll(word, hiddenSpace, " ")
	}
	return words
}

// joinMargins replaces the spaces around each ± with something at which lines do not break.
func joinMargins(text, joiner string) string {
	return strings.ReplaceAll(text, plusMinus, joiner+"±"+joiner)
}
