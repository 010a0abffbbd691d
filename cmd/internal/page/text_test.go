package page

import (
	"flag"
	"html"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fivedice/cmd/internal/answer"
	"fivedice/cmd/internal/chart"
)

func init() { _ = flag.Set("rapid.seed", "1") } // Seeded, so that a run repeats; -rapid.seed overrides it.

func TestUsersTextStaysTextInThePage(t *testing.T) {
	t.Parallel()
	pageWith := func(t rapid.TB, text string) string {
		page, err := HTML(&answer.Answer{
			Title: text, Heading: "A game", Circumstances: []string{text}, Headlines: []string{text + " has the best"}, Warnings: []string{text},
			Tables: []*answer.Table{{Header: []string{"Strategy"}, WordColumns: 1, Rows: [][]string{{"1. " + text}}, Notes: []string{text}}},
			Sections: []answer.Section{{Charts: []*chart.Chart{{
				File: "dots", Kind: chart.Dots, Title: text, Rows: []string{text},
				Traces: []chart.Trace{{Owner: chart.NoOwner, Y: chart.Numbers{1}}},
			}}}},
			Config: text, Command: answer.Command{"fivedice", "run", "config.yaml"},
		})
		if err != nil {
			t.Fatal(err)
		}
		return string(page)
	}
	// A longer name changes how many lines and ticks a chart has.
	tags := func(page string) int {
		return strings.Count(page, "<") - 2*strings.Count(page, "<text x=") - strings.Count(page, "<path d=")
	}
	plainTags := tags(pageWith(t, "new"))
	rapid.Check(t, func(t *rapid.T) {
		name := rapid.StringMatching(`(</script>|<img src=x>|<!--|&lt;|[<>&"'\\一]){1,4}`).Draw(t, "name")
		page := pageWith(t, name)
		if tags(page) != plainTags {
			t.Error("the name has added markup")
		}
		if !strings.Contains(html.UnescapeString(page), `<h1 dir="auto">`+name+"</h1>") {
			t.Error("the heading lacks the name")
		}
		if !strings.Contains(html.UnescapeString(page), `"headline">`+name+" has the best") {
			t.Error("the answer lacks the name")
		}
		if !strings.Contains(page, ">"+html.EscapeString(name)+"</text>") {
			t.Error("the charts lack the name")
		}
	})
}
