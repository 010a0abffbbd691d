// Package page lays a result out as one HTML file that needs no other: its style, its script and its
// charts are all written into it. html/template escapes users' text for each place where it lands.
package page

import (
	"bytes"
	_ "embed"
	"html/template"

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

// Page is what a page says.
type Page struct {
	Title         string   // the user's title, or empty
	Heading       string   // the game, the rules, the number of games and the seed
	Circumstances []string // what sets the run apart, such as a late start
	Headlines     []string // the answer to the run's question; there is at least one
	Warnings      []string
	Sections      []Section
	Config        string // the text of config.yaml
	Command       string // the command that runs that config
}

// Section is a part of the page that the contents list links to.
type Section struct {
	ID, Title string
	Charts    []*chart.Chart
	Tables    []Table
}

// Table has a cell in each row for each of Header.
type Table struct {
	Title  string
	Header []string
	// WordColumns is how many of the first columns hold words. The others hold figures.
	WordColumns int
	Rows        [][]string
	// Notes and then Examples go below it.
	Notes    []string
	Examples []Example
}

// Example is a sentence, and a command that shows what it tells of.
type Example struct{ Description, Command string }

// drawings is a chart for a desktop and for a phone. The style shows one of them.
type drawings struct{ Wide, Narrow *chart.Drawing }

// HTML returns the page's file.
func (p *Page) HTML() ([]byte, error) {
	page, err := template.New("page").Funcs(template.FuncMap{
		"style":      func() template.CSS { return template.CSS(style) },
		"darkStyle":  func() template.CSS { return template.CSS(chart.DarkStyle()) },
		"script":     func() template.JS { return template.JS(script) },
		"svg":        func(d *chart.Drawing) template.HTML { return template.HTML(d.SVG()) },
		"plotHeight": func(d *chart.Drawing) int { return int(d.Height - d.HeaderHeight) },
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
