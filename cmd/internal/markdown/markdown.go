// Package markdown lays an answer out as a post, in which users' text stays text.
package markdown

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"fivedice/cmd/internal/answer"
	"fivedice/cmd/internal/chart"
)

// Post returns the headlines, the tables that back them, and the charts, whose files lie beside it.
func Post(a *answer.Answer) []byte {
	var page markdownPage
	if a.Title == "" {
		page.heading(1, a.Heading)
	} else {
		page.heading(1, a.Title)
		page.paragraph(a.Heading + ".")
	}
	for _, sentence := range slices.Concat(a.Circumstances, a.Headlines) {
		page.paragraph(sentence)
	}
	for _, warning := range a.Warnings {
		page.paragraph("Warning: " + warning + ".")
	}
	for _, table := range a.Tables {
		page.table(table)
	}
	for _, exhibit := range a.Exhibits {
		page.exhibit(exhibit)
	}

	if len(a.Charts()) > 0 {
		page.heading(2, "Charts")
	}
	for _, c := range a.Charts() {
		page.chart(c)
	}
	if a.Config != "" {
		page.heading(2, "Repeat it")
		page.paragraph("Save this as config.yaml, and run the command below it.")
		page.code("yaml", a.Config)
		page.code("sh", a.Command.String())
	}
	return []byte(strings.Join(page.blocks, "\n\n") + "\n")
}

// markdownPage collects Markdown, with tables as GitHub writes them. Its methods take plain text.
type markdownPage struct {
	blocks []string
}

func (p *markdownPage) add(block string) {
	p.blocks = append(p.blocks, block)
}

func (p *markdownPage) heading(level int, text string) {
	p.add(strings.Repeat("#", level) + " " + escapeMarkdown(text))
}

// startsList matches the start of a paragraph that Markdown would take for a list or a rule.
var startsList = regexp.MustCompile(`^(\d*)([-+=.)])`)

func (p *markdownPage) paragraph(text string) {
	p.add(startsList.ReplaceAllString(escapeMarkdown(text), `$1\$2`))
}

func (p *markdownPage) table(table *answer.Table) {
	if table.Title != "" {
		p.heading(2, table.Title)
	}
	figureColumns := len(table.Header) - table.WordColumns
	alignment := "|" + strings.Repeat(":--|", table.WordColumns) + strings.Repeat("--:|", figureColumns)
	lines := []string{markdownRow(table.Header), alignment}
	for _, row := range table.Rows {
		lines = append(lines, markdownRow(row))
	}
	p.add(strings.Join(lines, "\n"))
	for _, note := range table.Notes {
		p.paragraph(note)
	}
}

func (p *markdownPage) exhibit(exhibit answer.Exhibit) {
	p.heading(3, exhibit.Title)
	language := "text"
	if exhibit.IsConfig {
		language = "yaml"
	}
	p.code(language, strings.Join(exhibit.Lines, "\n"))
	if exhibit.Text != "" {
		p.paragraph(exhibit.Text)
	}
}

func markdownRow(cells []string) string {
	row := "|"
	for _, cell := range cells {
		row += " " + escapeMarkdown(cell) + " |"
	}
	return row
}

// chart shows the SVG, whose text appears in any language, and links to the chart's other files.
func (p *markdownPage) chart(c *chart.Chart) {
	title := escapeMarkdown(c.Title)
	p.add(fmt.Sprintf("![%s](%s.svg)", title, c.File))
	p.add(fmt.Sprintf("[PNG](%[1]s.png), [CSV](%[1]s.csv)", c.File))
}

// code adds text as it is, between fences that are longer than any that it holds.
func (p *markdownPage) code(language, text string) {
	fence := "```"
	for strings.Contains(text, fence) {
		fence += "`"
	}
	p.add(fence + language + "\n" + strings.TrimRight(text, "\n") + "\n" + fence)
}

var (
	// markupCharacter matches what has a meaning within a line, in CommonMark or in common extensions
	// of it: tables, struck-out text, mathematics, mentions, superscripts and templates.
	markupCharacter = regexp.MustCompile("[\\\\`*_\\[\\]<>&#|~$@^{}]")
	// tightColons matches colons with no space after them, as in a web address or an emoji's name.
	tightColons = regexp.MustCompile(`:+\S`)
	// bareAddress matches the start of a web address that has no scheme.
	bareAddress = regexp.MustCompile(`(?i)(www)\.`)
	// reference matches the start of a mention, an e-mail's domain, an issue's number or an emoji, once its sign
	// is escaped. GitHub looks for those after it has taken the backslashes away.
	reference = regexp.MustCompile(`(\\[@#:])([\w+-]|\\_)`)
	// spelledIssue matches GitHub's other way to write an issue's number.
	spelledIssue = regexp.MustCompile(`(?i)(GH-)(\d)`)
)

// wordJoiner is a character that has no width and allows no line break, but ends a word for GitHub.
const wordJoiner = "&#8288;"

// escapeMarkdown returns text on one line, written so that Markdown shows it as it is.
func escapeMarkdown(text string) string {
	oneLine := strings.Join(strings.FieldsFunc(text, isASCIISpace), " ")
	escaped := markupCharacter.ReplaceAllString(oneLine, `\$0`)
	escaped = tightColons.ReplaceAllStringFunc(escaped, strings.NewReplacer(":", `\:`).Replace)
	escaped = reference.ReplaceAllString(escaped, "$1"+wordJoiner+"$2")
	escaped = spelledIssue.ReplaceAllString(escaped, "$1"+wordJoiner+"$2")
	return bareAddress.ReplaceAllString(escaped, `$1\.`)
}

func isASCIISpace(c rune) bool {
	return strings.ContainsRune(" \t\n\v\f\r", c)
}
