package main

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"fivedice/configs"
	"fivedice/sim"
	"fivedice/strategies"
)

// summaryOf plays a config as a Go program would.
func summaryOf(t *testing.T, text string) *sim.Summary {
	t.Helper()
	config := must(configs.Read("test", strings.NewReader(text), configs.Flags{}))
	experiment := must(config.Game.Experiment(t.Context(), must(config.Lineup()), strategies.Options{}))
	return must(sim.Run(t.Context(), experiment, config.Seed, config.Games))
}

func TestReportDrawsASummaryWithoutRecipes(t *testing.T) {
	t.Parallel()
	summary := summaryOf(t, "{game: express, games: 200, strategies: [random, {name: <b>mine, play: greedy}]}")
	summary.Effects = nil
	for i := range summary.Strategies {
		summary.Strategies[i].Recipe = nil
	}
	dir := workDir(t.TempDir())
	text := "\ufeff" + string(must(json.Marshal(summary)))
	path := writeFile(t, dir.path("summary.json"), text)
	for range 2 {
		if printed := fivedice(t, "report", path); !strings.Contains(printed, "<b>mine has the best mean score") {
			t.Errorf("it printed\n%s", printed)
		}
	}
	if page := readFile(dir.path("report.html")); strings.Contains(page, "<b>mine") || readFile(path) != text {
		t.Error("a name became markup, or the summary was changed")
	}
	must(os.Stat(dir.path("histogram.png")))

	fivedice(t, "report", writeFile(t, dir.path("early.json"), readFile("testdata/format-1/finished/summary.json")))

	for want, bad := range map[string]string{
		"unexpected end":      text[:len(text)/2],
		"lacks the format":    "{}",
		"use a newer":         `{"format": 2}`,
		"control character":   strings.ReplaceAll(text, "mine", `\u001b[2J`),
		"impossible series":   strings.ReplaceAll(text, "row_marks", "../outside"),
		"pairs are not those": strings.Replace(text, "mine", "yours", 1),
	} {
		checkOutcome(t, badInput, want, "report", writeFile(t, dir.path("bad.json"), bad))
	}
}
