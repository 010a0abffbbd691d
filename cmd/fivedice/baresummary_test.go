package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"fivedice/cmd/internal/answer"
	"fivedice/cmd/internal/chart"
	"fivedice/cmd/internal/store"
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

// damage calls try while each value of a JSON document in turn is replaced by each of some wrong ones.
func damage(value any, path string, set func(any), try func(path string)) {
	var wrong []any
	switch v := value.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(v))[:min(len(v), 40)] {
			damage(v[key], path+"."+key, func(x any) { v[key] = x }, try)
		}
		wrong = []any{nil, map[string]any{}}
	case []any:
		for i := range min(len(v), 2) {
			damage(v[i], fmt.Sprint(path, ".", i), func(x any) { v[i] = x }, try)
		}
		wrong = []any{nil, v[:len(v)/2], slices.Concat(v, v)}
	case float64:
		wrong = []any{nil, -7, 1e15}
	case string:
		wrong = []any{"", "x"}
	case bool:
		wrong = []any{!v}
	}
	for _, x := range wrong {
		set(x)
		try(fmt.Sprintf("%s = %.30v", path, x))
	}
	set(value)
}

func TestADamagedSummaryIsRefusedOrDrawn(t *testing.T) {
	t.Parallel()
	for _, config := range []string{
		"{game: express, games: 40, tournament: {seats: 2}, strategies: [{play: greedy, vary: {t: [1, 50]}, habits: [stop_at: $t]}, greedy]}",
		"{game: yacht, games: 40, exact: true, regret: true, start: {open: [choice, yacht], upper: 0, score: 0}, opponents: [greedy], " +
			"strategies: [optimal, {play: target, score: 30}]}",
	} {
		whole := must(json.Marshal(summaryOf(t, config)))
		must(store.DecodeSummary(whole))
		document := *parse[any](t, string(whole))
		damage(document, "", func(any) {}, func(path string) {
			defer func() {
				if fault := recover(); fault != nil {
					t.Errorf("%s: %v", path, fault)
				}
			}()
			summary, err := store.DecodeSummary(must(json.Marshal(document)))
			if err != nil {
				return
			}
			results := &answer.Results{Summary: summary}
			results.Brief(answer.Options{})
			full, _ := results.Full(answer.Options{})
			for _, c := range full.SavedCharts() {
				chart.Draw(c, chart.Wide)
			}
		})
	}
}
