//go:build slow

package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"testing"

	"fivedice/cmd/internal/answer"
	"fivedice/cmd/internal/chart"
	"fivedice/cmd/internal/store"
)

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
