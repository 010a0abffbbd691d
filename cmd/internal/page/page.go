// Package page lays a result out as one HTML file that needs no other: its style, its script and its
// charts are all written into it. html/template escapes users' text for each place where it lands.
package page

import (
	"bytes"
	_ "embed"
	"html/template"
	"slices"
	"strings"

	"fivedice/cmd/internal/answer"
	"fivedice/cmd/internal/chart"
)

var (
	//go:embed page.html
	layout string
	//go:embed page.css
	style string
	//go:embed page.js
	script string
)

// drawings is a chart for a desktop and for a phone. The style shows one of them.
type drawings struct{ Wide, Narrow *chart.Drawing }

// HTML returns the page of an answer, which must have a headline and a section. The tables that back the
// headlines come after the first section, unless they lead.
func HTML(a *answer.Answer) ([]byte, error) {
	p := *a
	figures := answer.Section{ID: "about-figures", Title: "Main figures", Tables: a.Tables, Exhibits: a.Exhibits}
	place := 1
	if a.TablesLead {
		place = 0
	}
	p.Sections = slices.Insert(slices.Clone(a.Sections), place, figures)
	page, err := template.New("page").Funcs(template.FuncMap{
		"joinMargins": strings.NewReplacer(answer.PlusMinus, "\u00a0±\u00a0").Replace,
		"wrapAtGaps":  strings.NewReplacer("   ", "   ", "  ", "  ", " ", "\u00a0").Replace,
		"joinLines":   func(lines []string) string { return strings.Join(lines, "\n") },
		"style":       func() template.CSS { return template.CSS(style) },
		"darkStyle":   func() template.CSS { return template.CSS(chart.DarkStyle()) },
		"script":      func() template.JS { return template.JS(script) },
		"svg":         func(d *chart.Drawing) template.HTML { return template.HTML(d.SVG()) },
		"plotHeight":  func(d *chart.Drawing) int { return int(d.Height - d.HeaderHeight) },
		"draw": func(c *chart.Chart) drawings {
			return drawings{Wide: chart.Draw(c, chart.Wide), Narrow: chart.Draw(c, chart.Narrow)}
		},
	}).Parse(layout)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = page.Execute(&out, p)
	return out.Bytes(), err
}
