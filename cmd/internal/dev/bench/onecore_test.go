package bench

import (
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"fivedice/internal/solve"
	"fivedice/sim/yacht"
)

// A workload is timed on one core, in this build and in the plain Go build.
type workload struct {
	name string
	// games is how many games the work plays, or 0 for a solve.
	games int64
	// prepare does what is not to be timed, and returns what is.
	prepare func(testing.TB) func()
}

var workloads = []workload{
	solveWorkload("clubhouse"),
	solveWorkload("yahtzee"),
	solveWorkload("yatzy"),
	playWorkload("yacht", "optimal", "optimal", 2_000_000),
	playWorkload("yacht", "optimal-stop_at", "{play: optimal, habits: [stop_at: 25]}", 2_000_000),
	playWorkload("yacht", "greedy", "greedy", 2_000_000),
	playWorkload("yacht", "greedy-three-habits",
		"{play: greedy, habits: [chase_yacht, upper_first, save_for_last: choice]}", 2_000_000),
	playWorkload("express", "expert", "expert", 50_000),
	playWorkload("express", "seasoned", "seasoned", 200_000),
	playWorkload("express", "greedy", "greedy", 200_000),
}

// solveWorkload works out the values of a preset's positions.
func solveWorkload(preset string) workload {
	return workload{name: "solve-" + preset, prepare: func(tb testing.TB) func() {
		tb.Helper()
		rules := must(yacht.Preset(preset))
		return func() { must(solve.Yacht(tb.Context(), rules, solve.Request{})) }
	}}
}

func playWorkload(game, name, strategy string, games int64) workload {
	return workload{name: game + "-" + name, games: games, prepare: func(tb testing.TB) func() {
		tb.Helper()
		return playing(tb, newExperiment(tb, game, strategy), games, 1)
	}}
}

// time runs the work once untimed, so that any lookup tables are filled, and then returns its seconds.
func (w workload) time(tb testing.TB) float64 {
	tb.Helper()
	work := w.prepare(tb)
	if w.games > 0 {
		work()
	}
	return seconds(work)
}

func (w workload) describe(seconds float64) string {
	if w.games == 0 {
		return fmt.Sprintf("%.3f s", seconds)
	}
	return fmt.Sprintf("%.0f games/s", float64(w.games)/seconds)
}

// BenchmarkOneCore sets each workload beside the same work in plain Go.
func BenchmarkOneCore(b *testing.B) {
	plainBuild := filepath.Join(b.TempDir(), "plain.test.exe")
	compile := exec.CommandContext(b.Context(), "go", "test", "-c", "-tags", "purego", "-o", plainBuild)
	if output, err := compile.CombinedOutput(); err != nil {
		b.Fatalf("building the plain Go path: %v\n%s", err, output)
	}
	for _, w := range workloads {
		b.Run(w.name, func(b *testing.B) {
			hideTotalTime(b)
			useCores(b, 1)
			ours, plain := math.Inf(1), math.Inf(1)
			for range tries {
				ours = min(ours, w.time(b))
				plain = min(plain, timeInChild(b, plainBuild, w))
			}
			b.Logf("%s; plain Go %s; %.2f times as fast", w.describe(ours), w.describe(plain), plain/ours)
		})
	}
}

// workloadVariable names, in the environment of the plain Go build, the workload that it is to time.
const workloadVariable = "FIVEDICE_BENCH_WORKLOAD"

// secondsPrefix starts the line on which that build answers.
const secondsPrefix = "seconds: "

func timeInChild(b *testing.B, program string, w workload) float64 {
	b.Helper()
	child := exec.CommandContext(b.Context(), program, "-test.bench=^BenchmarkAsChild$", "-test.benchtime=1x")
	child.Env = append(os.Environ(), workloadVariable+"="+w.name)
	output, err := child.CombinedOutput()
	_, answer, answered := strings.Cut(string(output), secondsPrefix)
	if err != nil || !answered {
		b.Fatalf("the plain Go build gave no time (error: %v)\n%s", err, output)
	}
	return must(strconv.ParseFloat(strings.Fields(answer)[0], 64))
}

// BenchmarkAsChild is the other end of timeInChild.
func BenchmarkAsChild(b *testing.B) {
	i := slices.IndexFunc(workloads, func(w workload) bool { return w.name == os.Getenv(workloadVariable) })
	if i < 0 {
		b.Skip("BenchmarkOneCore runs this in the plain Go build")
	}
	useCores(b, 1)
	fmt.Printf("%s%g\n", secondsPrefix, workloads[i].time(b))
}
