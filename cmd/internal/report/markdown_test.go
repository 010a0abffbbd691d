package report

import (
	"bytes"
	"html"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"pgregory.net/rapid"

	"fivedice/cmd/internal/chart"
)

// renderedPost returns report.md as HTML, for a run with a text wherever a user can put one.
func renderedPost(t rapid.TB, text string) string {
	t.Helper()
	r := threeStrategies()
	r.Pairs[2].WithinNoise = false
	r.Strategies[2].Name = text
	r.Pairs[1].B = text
	r.Pairs[2].B = text
	r.Title = text
	r.Warnings = []string{text}
	r.config = []byte(text)
	r.RepeatCommand = "fivedice run config.yaml"
	var rendered bytes.Buffer
	post := r.markdown([]*chart.Chart{{File: "histogram", Title: text}})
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
		wanted := []string{"<h1>" + text + "</h1>", "<p>" + inProse(text) + " has", ">1. " + text + "</td>"}
		for _, want := range wanted {
			if !strings.Contains(html.UnescapeString(page), want) {
				t.Errorf("no %q in:\n%s", want, page)
			}
		}
	})
}

func TestThePostHasTheAnswerAndLinksOnlyToFilesThatAreDrawn(t *testing.T) {
	t.Parallel()
	r := playFile(t, "testdata/opponents.yaml", 100)
	files, _, err := r.Draw(t.Context(), Options{})
	if err != nil {
		t.Fatal(err)
	}
	post := string(files["report.md"])
	checkText(t, post, regexp.QuoteMeta(r.finding()),
		`^## What the habits are worth`, `^## Ranking`, `\(histogram\.svg\)`)
	for _, link := range regexp.MustCompile(`\]\(([^)]*)\)`).FindAllStringSubmatch(post, -1) {
		if files[link[1]] == nil {
			t.Errorf("there is no %s", link[1])
		}
	}
}

// postOf returns the report.md that is drawn for a run.
func postOf(t *testing.T, r *Results) string {
	t.Helper()
	files, _, err := r.Draw(t.Context(), Options{})
	if err != nil {
		t.Fatal(err)
	}
	return string(files[markdownFile])
}

func TestThePostShowsNoWinChartsWithoutOpponents(t *testing.T) {
	t.Parallel()
	r := playConfig(t, "{game: express, strategies: [greedy, blog]}", 5000)
	if r.newView(Options{}).crossChart() == nil {
		t.Fatal("the run has no win charts to leave out")
	}
	checkText(t, postOf(t, r), `\(histogram\.svg\)`, `!\((win|cross)[\w-]*\.svg\)`)
}
