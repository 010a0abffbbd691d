package main

import (
	"regexp"
	"strings"
	"testing"

	"fivedice/sim"
)

func TestUntilStopsOnTheDifferences(t *testing.T) {
	t.Parallel()
	dir, config := newWorkDir(t, "{game: express, games: 5M, strategies: [greedy, {name: stop, play: greedy, habits: [stop_at: 300]}]}")
	const margin = 0.1
	run := func(out string, flags ...string) string {
		return fivedice(t, append([]string{"run", config, "--until", "0.1", "--json", "--out", dir.path(out)}, flags...)...)
	}
	whole := run("whole", "--workers", "1")
	summary := parse[sim.Summary](t, whole)
	width := func(interval *sim.Interval) float64 { return (interval[1] - interval[0]) / 2 }
	if got := width(summary.Effects[0].CI95); got > margin || got < 0.9*margin || width(summary.Strategies[0].CI95) < margin {
		t.Errorf("it stopped after %d games, at ± %v", summary.Games, got)
	}

	short := parse[sim.Summary](t, run("parts", "--games", "54321"))
	needed := regexp.MustCompile(`takes about ([\d,]+) games`).FindStringSubmatch(strings.Join(short.Warnings, " "))
	if needed == nil {
		t.Fatalf("the warnings are %q", short.Warnings)
	}
	if ratio := *parse[float64](t, strings.ReplaceAll(needed[1], ",", "")) / float64(summary.Games); ratio < 0.75 || ratio > 1.25 {
		t.Errorf("it foretold %s games, and took %d", needed[1], summary.Games)
	}
	if run("parts", "--workers", "3") != whole {
		t.Error("the resumed run stopped elsewhere")
	}
}

func TestUntilTakesAnExactDifferenceAsPrecise(t *testing.T) {
	t.Parallel()
	dir, config := newWorkDir(t, "{game: yacht, exact: true, until: {diff: 0.0001}, start: {open: [choice], upper: 0}, strategies: [optimal, greedy]}")
	if summary := parse[sim.Summary](t, fivedice(t, "run", config, "--json", "--out", dir.path("out"))); summary.Games != 100_000 {
		t.Errorf("it played %d games", summary.Games)
	}
	alone := writeFile(t, dir.path("alone.yaml"), "{game: express, strategies: [greedy]}")
	checkOutcome(t, badInput, "needs two strategies", "run", alone, "--until", "1")
	checkOutcome(t, badInput, "--until: diff must be above 0", "run", config, "--until", "0")
}
