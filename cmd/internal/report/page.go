package report

import (
	"bytes"
	_ "embed"
	"html/template"
	"regexp"
	"slices"
	"strings"

	"fivedice/cmd/internal/chart"
)

var (
	//go:embed page.html
	pageHTML string
	//go:embed page.css
	pageCSS string
	//go:embed page.js
	pageJS string

	startsProgram = regexp.MustCompile(`\bplay: \{command:`)
)

// toggle is a strategy that a reader can hide.
type toggle struct {
	Name   string `json:"name"`
	Owner  int    `json:"owner"`
	Colour int    `json:"colour"`
}

func (v *view) page(sections []section) ([]byte, error) {
	data := struct {
		Heading, Start, Finding, Config, Command string
		Warnings                                 []string
		Sections                                 []section
		Toggles                                  []toggle
		Charts                                   []*chart.Chart
		CSS                                      template.CSS
		JS                                       template.JS
	}{
		Heading: v.heading(), Start: v.Start, Finding: strings.ReplaceAll(v.finding(), " ± ", "\u00a0±\u00a0"), Config: string(v.config), Command: "fivedice run config.yaml",
		Warnings: v.AllWarnings(), Sections: sections, CSS: template.CSS(pageCSS), JS: template.JS(pageJS),
	}
	if v.Tuning != nil {
		data.Command = "fivedice tune config.yaml"
	}
	if startsProgram.Match(v.config) {
		data.Command += " --allow-exec"
	}
	for _, i := range v.ranked() {
		data.Toggles = append(data.Toggles, toggle{v.Strategies[i].Name, i, v.colours[i]})
	}
	for _, s := range sections {
		data.Charts = append(data.Charts, s.Charts...)
	}
	page, err := template.New("page").Parse(pageHTML)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = page.Execute(&out, data)
	return out.Bytes(), err
}

// AllWarnings returns the run's warnings and the tuning's, the first few if they are many.
func (r *Results) AllWarnings() []string {
	const most = 4
	all := r.Warnings
	if r.Tuning != nil {
		all = slices.Concat(r.Tuning.Warnings, all)
	}
	if len(all) > most {
		all = append(all[:most:most], Count(int64(len(all)-most))+" more warnings are in summary.json")
	}
	return all
}
