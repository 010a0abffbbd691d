package report

import (
	"encoding/json"
	"html"
	"regexp"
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
	chartsJSON := regexp.MustCompile(`(?s)id="charts">(.*?)</script>`)
	pageWith := func(t rapid.TB, text string) string {
		r := chartedRun(text)
		r.Title = text
		r.Start = text
		r.Warnings = []string{text}
		r.config = []byte(text)
		return pageOf(t, r)
	}
	plainTags := strings.Count(pageWith(t, "new"), "<")
	rapid.Check(t, func(t *rapid.T) {
		name := rapid.StringMatching(`(</script>|<img src=x>|<!--|&lt;|[<>&"'\\一]){1,4}`).Draw(t, "name")
		page := pageWith(t, name)
		if strings.Count(page, "<") != plainTags {
			t.Error("the name has added markup")
		}
		if !strings.Contains(html.UnescapeString(page), `<h1 dir="auto">`+name+"</h1>") {
			t.Error("the heading lacks the name")
		}
		if !strings.Contains(html.UnescapeString(page), `"headline">`+inProse(name)+" has the best") {
			t.Error("the answer lacks the name")
		}
		var charts []struct{ Panels []struct{ Name string } }
		if err := json.Unmarshal([]byte(chartsJSON.FindStringSubmatch(page)[1]), &charts); err != nil {
			t.Fatal(err)
		}
		if charts[0].Panels[1].Name != name {
			t.Errorf("the first chart's panels are %q", charts[0].Panels)
		}
	})
}

func TestThePageHasAllItsScriptAndThePicturesPalette(t *testing.T) {
	t.Parallel()
	page := pageOf(t, chartedRun("new"))
	files, err := pageFiles.ReadDir("page")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		content, err := pageFiles.ReadFile("page/" + file.Name())
		if err != nil || (file.Name() != "page.html" && !strings.Contains(page, string(content))) {
			t.Errorf("the page lacks %s: %v", file.Name(), err)
		}
	}
	for _, variable := range []string{"--c0: #0072B2;", "--c7: #F0E442;"} {
		if !strings.Contains(page, variable) {
			t.Errorf("the page lacks %s", variable)
		}
	}
}
