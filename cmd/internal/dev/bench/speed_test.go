package bench

import (
	"runtime"
	"sync"
	"testing"

	"fivedice/internal/configfile"
	"fivedice/internal/solve"
	"fivedice/sim/yacht"
	"fivedice/strategies"
)

// BenchmarkSweep shows what the variants of a sweep save by reusing the base player's games.
func BenchmarkSweep(b *testing.B) {
	const games = 100_000
	hideTotalTime(b)
	useCores(b, 1)
	one := newExperiment(b, "express", "{play: expert, habits: [stop_at: 600]}")
	sweep := newExperiment(b, "express",
		"{play: expert, habits: [stop_at: $t], vary: {t: {from: 250, to: 900, step: 50}}}")
	best := bestSeconds(playing(b, one, games, 1), playing(b, sweep, games, 1))
	b.Logf("15 stop thresholds over expert cost %.2f times one", best[1]/best[0])
}

// BenchmarkTwoWorkers also times two runs that share nothing, which shows the most that the machine allows.
func BenchmarkTwoWorkers(b *testing.B) {
	hideTotalTime(b)
	useCores(b, 2)
	for _, run := range []struct {
		game, player string
		games        int64
	}{
		{game: "yacht", player: "optimal", games: 2_000_000},
		{game: "express", player: "expert", games: 100_000},
	} {
		experiment := newExperiment(b, run.game, run.player)
		oneWorker := playing(b, experiment, run.games, 1)
		twoWorkers := playing(b, experiment, run.games, 2)
		twoRuns := func() {
			var both sync.WaitGroup
			both.Go(playing(b, experiment, run.games/2, 1))
			both.Go(playing(b, experiment, run.games/2, 1))
			both.Wait()
		}
		best := bestSeconds(oneWorker, twoWorkers, twoRuns)
		b.Logf("%s: two workers are %.2f times as fast as one, and two separate runs %.2f",
			run.player, best[0]/best[1], best[0]/best[2])
	}
}

// BenchmarkAllocations subtracts a short run from a long one, so that the cost of starting cancels out.
func BenchmarkAllocations(b *testing.B) {
	const shortRun, longRun = 100_000, 300_000
	hideTotalTime(b)
	useCores(b, 1)
	for _, run := range []struct{ game, players string }{
		{game: "yacht", players: "optimal, random"},
		{game: "express", players: "expert, seasoned"},
	} {
		experiment := newExperiment(b, run.game, run.players)
		playing(b, experiment, shortRun, 1)() // The first run allocates what later ones reuse.
		long := allocations(playing(b, experiment, longRun, 1))
		short := allocations(playing(b, experiment, shortRun, 1))
		b.Logf("%s: %.5f allocations for each further game", run.game, (long-short)/(longRun-shortRun))
	}
}

func allocations(work func()) float64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return float64(after.Mallocs - before.Mallocs)
}

// BenchmarkDistribution times the exact distribution of Clubhouse's score, less the solve that precedes it.
func BenchmarkDistribution(b *testing.B) {
	hideTotalTime(b)
	useCores(b, 2)
	rules := must(yacht.Preset("clubhouse"))
	best := bestSeconds(
		func() { newExperiment(b, "yacht", "optimal") },
		func() { must(solve.Yacht(b.Context(), rules, solve.Request{Distribution: true})) },
	)
	solve, distribution := best[0], best[1]-best[0]
	b.Logf("the clubhouse distribution takes %.2f times its solve of %.3f s", distribution/solve, solve)
}

// BenchmarkEndgame uses sheets with many rows about to change in value, which are the slowest kind.
func BenchmarkEndgame(b *testing.B) {
	hideTotalTime(b)
	useCores(b, 1)
	for _, sheet := range []struct {
		marksLeft   int
		rows, fifth string
	}{
		{marksLeft: 3, rows: "3,3,3,4,3,4,3,4,3,4,4", fifth: "3:7,4:6,5:6"},
		{marksLeft: 5, rows: "3,3,3,3,3,3,3,3,3,3,4", fifth: "3:6,4:6,5:5"},
	} {
		position := map[string]string{"rows": sheet.rows, "fifth": sheet.fifth}
		game := must(configfile.NewTable("express", configfile.Flags{}, position)).Game
		took := seconds(func() { must(game.Advise(b.Context(), strategies.Question{})) })
		b.Logf("%d marks left: %.2f s", sheet.marksLeft, took)
	}
}
