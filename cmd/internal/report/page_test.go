package report

import (
	"html"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func pageOf(t rapid.TB, r *Results) string {
	t.Helper()
	v := r.newView(Options{})
	page, err := v.page(v.sections())
	if err != nil {
		t.Fatal(err)
	}
	return string(page)
}

func TestUsersTextStaysTextInThePage(t *testing.T) {
	t.Parallel()
	pageWith := func(t rapid.TB, text string) string {
		r := chartedRun(text)
		r.Title = text
		r.Start = text
		r.Warnings = []string{text}
		r.config = []byte(text)
		return pageOf(t, r)
	}
	// A longer name takes more lines in a chart.
	tags := func(page string) int { return strings.Count(page, "<") - 2*strings.Count(page, "<text x=") }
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
		if !strings.Contains(html.UnescapeString(page), `"headline">`+inProse(name)+" has the best") {
			t.Error("the answer lacks the name")
		}
		if !strings.Contains(page, ">"+html.EscapeString(name)+"</text>") {
			t.Error("the charts lack the name")
		}
	})
}
