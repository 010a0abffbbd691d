package markdown

import (
	"bytes"
	"flag"
	"html"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"pgregory.net/rapid"

	"fivedice/cmd/internal/answer"
	"fivedice/cmd/internal/chart"
)

func init() { _ = flag.Set("rapid.seed", "1") } // Seeded, so that a run repeats; -rapid.seed overrides it.

// renderedPost returns report.md as HTML, for a run with a text wherever a user can put one.
func renderedPost(t rapid.TB, text string) string {
	t.Helper()
	var rendered bytes.Buffer
	post := Post(&answer.Answer{
		Title: text, Heading: "A game", Circumstances: []string{text}, Headlines: []string{text + " has the best"}, Warnings: []string{text},
		Tables:   []*answer.Table{{Header: []string{"Strategy"}, WordColumns: 1, Rows: [][]string{{"1. " + text}}, Notes: []string{text}}},
		Sections: []answer.Section{{Charts: []*chart.Chart{{File: "histogram", Title: text}}}},
		Config:   text, Command: answer.Command{"fivedice", "run", "config.yaml"},
	})
	if err := goldmark.New(goldmark.WithExtensions(extension.GFM)).Convert(post, &rendered); err != nil {
		t.Fatal(err)
	}
	return rendered.String()
}

func TestUsersTextStaysTextInMarkdown(t *testing.T) {
	t.Parallel()
	tagsOf := func(page string) []string { return regexp.MustCompile(`</?\w+|<!`).FindAllString(page, -1) }
	plainTags := tagsOf(renderedPost(t, "plain"))
	pieces := []string{
		"<b>", "<!--", "&lt;", "**a**", "_a_", "`", "```", "~~a~~", "[a](b)", "!", "|", `\`, "#", " #",
		"1.", "1)", "-", "+", "=", ">", "---",
		"www.example.com", "https://example.com", "a@example.com", "a b", "@word", "#1", "GH-1", ":smile:", "一と六", "مرحبا",
	}
	rapid.Check(t, func(t *rapid.T) {
		text := strings.TrimSpace(strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 1, 4).Draw(t, "text"), ""))
		page := renderedPost(t, text)
		if !slices.Equal(tagsOf(page), plainTags) {
			t.Errorf("the text has changed the markup:\n%s", page)
		}
		// GitHub looks for these in the text of the finished page, outside code.
		prose, _, _ := strings.Cut(page, "<pre>")
		if found := regexp.MustCompile(`[@#]\w|GH-\d|:\w+:`).FindString(html.UnescapeString(prose)); found != "" {
			t.Errorf("GitHub would not leave %q as it is in:\n%s", found, page)
		}
		page = strings.ReplaceAll(page, html.UnescapeString(wordJoiner), "")
		wanted := []string{"<h1>" + text + "</h1>", "<p>" + text + " has", ">1. " + text + "</td>"}
		for _, want := range wanted {
			if !strings.Contains(html.UnescapeString(page), want) {
				t.Errorf("no %q in:\n%s", want, page)
			}
		}
	})
}

func TestThePostLinksToEachFileOfAChart(t *testing.T) {
	t.Parallel()
	for _, link := range []string{`src="histogram.svg"`, `href="histogram.png"`, `href="histogram.csv"`} {
		if post := renderedPost(t, "plain"); !strings.Contains(post, link) {
			t.Errorf("no %s in:\n%s", link, post)
		}
	}
}
