package report

import (
	"bytes"
	"embed"
	"encoding/json"
	"fmt"
	"html/template"
	"strings"

	"fivedice/cmd/internal/chart"
)

// The page is one file that needs no other, so its style, its script and its charts' numbers are all
// written into it. html/template escapes users' text for each place where it lands.
//
//go:embed page
var pageFiles embed.FS

// scriptFiles lists the parts of the page's script. They are joined in this order, in one scope.
var scriptFiles = []string{
	"page/text.js",
	"page/elements.js",
	"page/axes.js",
	"page/traces.js",
	"page/marks.js",
	"page/lines.js",
	"page/panels.js",
	"page/dots.js",
	"page/heat.js",
	"page/readout.js",
	"page/save.js",
	"page/tables.js",
	"page/main.js",
}

// pageData is what page.html is filled in with.
type pageData struct {
	Title         string   // the user's title, or empty
	Heading       string   // the game, the rules, the number of games and the seed
	Circumstances []string // what sets the run apart, such as a late start
	Headlines     []string // the answer to the run's question
	Warnings      []string
	Toggles       []toggle
	Sections      []section
	Config        string         // the text of config.yaml
	Command       string         // the command that runs that config
	Charts        []*chart.Chart // the charts of all sections, which the script gets as JSON
	Style         template.CSS
	Script        template.JS
}

// toggle is the checkbox with which a reader hides a strategy.
type toggle struct {
	Name   string
	Owner  int // the strategy's index
	Colour int // its place in the palette
}

func (v *view) page(sections []section) ([]byte, error) {
	const noBreakSpace = "\u00a0"
	page, err := template.ParseFS(pageFiles, "page/page.html")
	if err != nil {
		return nil, err
	}
	theme := chart.PageTheme()
	style, err := pageStyle(theme)
	if err != nil {
		return nil, err
	}
	script, err := pageScript(theme)
	if err != nil {
		return nil, err
	}
	var headlines []string
	for _, headline := range v.headlines() {
		headlines = append(headlines, joinMargins(headline, noBreakSpace))
	}
	var out bytes.Buffer
	err = page.Execute(&out, pageData{
		Heading:       v.heading(),
		Circumstances: v.circumstances(),
		Title:         v.Title,
		Headlines:     headlines,
		Warnings:      v.AllWarnings(),
		Toggles:       v.toggles(),
		Sections:      sections,
		Config:        string(v.config),
		Command:       v.RepeatCommand,
		Charts:        shownCharts(sections),
		Style:         style,
		Script:        script,
	})
	return out.Bytes(), err
}

func (v *view) toggles() []toggle {
	var toggles []toggle
	for _, i := range v.drawnByRank() {
		toggles = append(toggles, toggle{Name: readableHabit(v.Strategies[i].Name), Owner: i, Colour: v.colours[i]})
	}
	return toggles
}

// pageStyle returns page.css, and after it the charts' palette as the variables --c0, --c1 and so on.
func pageStyle(theme chart.Theme) (template.CSS, error) {
	css, err := pageFiles.ReadFile("page/page.css")
	if err != nil {
		return "", err
	}
	style := fmt.Sprintf("%s\n%s\n@media screen and (prefers-color-scheme: dark) { %s }\n",
		css, paletteRule(theme.OnLight), paletteRule(theme.OnDark))
	return template.CSS(style), nil
}

func paletteRule(colours []string) string {
	var variables []string
	for i, colour := range colours {
		variables = append(variables, fmt.Sprintf("--c%d: %s;", i, colour))
	}
	return ":root { " + strings.Join(variables, " ") + " }"
}

// pageScript joins the script's parts in a block, which begins with the theme as the constant THEME.
func pageScript(theme chart.Theme) (template.JS, error) {
	themeJSON, err := json.Marshal(theme)
	if err != nil {
		return "", err
	}
	parts := []string{`"use strict";`, "{", fmt.Sprintf("const THEME = %s;\n", themeJSON)}
	for _, name := range scriptFiles {
		part, err := pageFiles.ReadFile(name)
		if err != nil {
			return "", err
		}
		parts = append(parts, string(part))
	}
	parts = append(parts, "}")
	return template.JS(strings.Join(parts, "\n")), nil
}
