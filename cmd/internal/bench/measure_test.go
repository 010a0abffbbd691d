package bench

import (
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/cpu"

	"fivedice/configs"
	"fivedice/sim"
	"fivedice/strategies"
)

const tries = 9

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

// onCores sets the number of cores for a benchmark, and hides the time of its one pass.
func onCores(b *testing.B, cores int) {
	b.Helper()
	before := runtime.GOMAXPROCS(cores)
	b.Cleanup(func() { runtime.GOMAXPROCS(before) })
	b.ReportMetric(0, "ns/op")
}

func seconds(work func()) float64 {
	runtime.GC()
	start := time.Now()
	work()
	return time.Since(start).Seconds()
}

// fastest times each piece of work in turn, several times over, and returns the least seconds of each.
func fastest(work ...func()) []float64 {
	least := make([]float64, len(work))
	for try := range tries {
		for i, w := range work {
			if took := seconds(w); try == 0 || took < least[i] {
				least[i] = took
			}
		}
	}
	return least
}

func build(b *testing.B, yaml string) *sim.Experiment {
	b.Helper()
	c := must(configs.Read("benchmark", strings.NewReader("exact: false\n"+yaml), configs.Flags{}))
	return must(c.Game.Experiment(b.Context(), must(c.Lineup()), strategies.Options{Games: sim.MaxGames}))
}

func playing(b *testing.B, e *sim.Experiment, games int64, workers int) func() {
	b.Helper()
	return func() { check(b, e.Play(b.Context(), e.NewTally(1, 1), games, sim.Options{Workers: workers})) }
}

// yardstick is a C baseline's best figures so far: its solve in seconds and its games a second.
type yardstick struct {
	command     []string
	solve, rate float64
}

var (
	solveLine = regexp.MustCompile(`solve \S+ in (\S+) s`)
	rateLine  = regexp.MustCompile(`(\S+) (M )?games/s`)
)

// newYardstick compiles a game's baseline. Without $YARDSTICKS it measures nothing.
func newYardstick(b *testing.B, game string) *yardstick {
	b.Helper()
	y, dir := &yardstick{solve: math.Inf(1)}, os.Getenv("YARDSTICKS")
	if dir == "" {
		return y
	}
	// yacht.c does not compile without it, and express.c is too slow to be a fair baseline.
	if !cpu.X86.HasAVX512F {
		b.Log("no ratios: the yardsticks are written for AVX-512, which this processor lacks")
		return y
	}
	program := filepath.Join(b.TempDir(), game)
	gcc := exec.CommandContext(b.Context(), "gcc", "-O3", "-march=native", "-mprefer-vector-width=512", "-ffast-math",
		"-DH1=64", "-DH2=16", filepath.Join(dir, game+".c"), "-lm", "-o", program)
	if out, err := gcc.CombinedOutput(); err != nil {
		b.Fatalf("compiling the yardstick: %v\n%s", err, out)
	}
	// The arguments are those of express.c: a second of training, then games under the standard rules.
	y.command = []string{program, "1", "60000", "1"}
	return y
}

func (y *yardstick) run() {
	if y.command == nil {
		return
	}
	out := string(must(exec.Command(y.command[0], y.command[1:]...).Output())) //nolint:noctx // It ends within seconds.
	if found := solveLine.FindStringSubmatch(out); found != nil {
		y.solve = min(y.solve, must(strconv.ParseFloat(found[1], 64)))
	}
	found := rateLine.FindStringSubmatch(out)
	rate := must(strconv.ParseFloat(found[1], 64))
	if found[2] != "" {
		rate *= 1e6
	}
	y.rate = max(y.rate, rate)
}

// rates reports each strategy's games a second on one core, also as a multiple of the yardstick's.
func rates(b *testing.B, game string, games int64, strategies ...[2]string) {
	b.Helper()
	y, work := newYardstick(b, game), []func(){}
	onCores(b, 1)
	for _, s := range strategies {
		work = append(work, playing(b, build(b, "game: "+game+"\nstrategies: ["+s[1]+"]"), games, 1))
	}
	took := fastest(append(work, y.run)...)
	for i, s := range strategies {
		if rate := float64(games) / took[i]; y.rate > 0 {
			b.Logf("%-22s %9.0f games/s, %5.2f times the yardstick's %.0f", s[0], rate, rate/y.rate, y.rate)
		} else {
			b.Logf("%-22s %9.0f games/s", s[0], rate)
		}
	}
}
