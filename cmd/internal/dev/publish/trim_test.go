package main

import (
	"strings"
	"testing"
)

const sampleSummary = `{
  "strategies": [
    {"name": "base", "games": 3, "mean": 1.5, "histogram": [[590, 1], [600, 2]], "series": {"marks": {"2": 0.25}}},
    {"name": "other", "games": 3, "mean": 2, "histogram": [[60, 3]], "series": {"marks": {"2": 1e-7}}},
    {"name": "third", "games": 3, "mean": 3, "histogram": [], "series": {}}
  ],
  "pairs": [{"diff": -0.5, "ci95": null}, {"diff": -1.5, "ci95": [-2, -1]}, {"diff": -1, "ci95": [-2, 0]}],
  "effects": [{"strategy": "third", "over": "other", "diff": 1}]
}`

func TestASummaryIsTrimmedToTheListedFigures(t *testing.T) {
	t.Parallel()
	const want = `[
  {"name": "base", "games": 3, "histogram/600": 2, "series/marks/2": 0.25},
  {"name": "other", "games": 3, "series/marks/2": 1e-7, "pair/diff": -0.5, "pair/ci95": null},
  {"name": "third", "games": 3, "pair/diff": -1.5, "pair/ci95": [-2,-1], "effect/over": "other"}
]
`
	paths := []string{"histogram/600", "series/marks/2", "pair/diff", "pair/ci95", "effect/over"}
	got, err := trimSummary([]byte(sampleSummary), paths)
	if err != nil || string(got) != want {
		t.Errorf("got %s (error %v), want %s", got, err, want)
	}
}

func TestAFigureThatNoStrategyHasIsAnError(t *testing.T) {
	t.Parallel()
	for _, path := range []string{"median", "mean/low", "histogram/610", "series/marks/3"} {
		_, err := trimSummary([]byte(sampleSummary), []string{path})
		if err == nil || !strings.Contains(err.Error(), path) {
			t.Errorf("%s: got the error %v", path, err)
		}
	}
}
