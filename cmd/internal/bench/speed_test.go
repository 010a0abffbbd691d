package bench

import (
	"runtime"
	"sync"
	"testing"

	"fivedice/configs"
	"fivedice/sim/yacht"
	"fivedice/strategies"
)

func BenchmarkYachtSolve(b *testing.B) {
	y := newYardstick(b, "yacht")
	onCores(b, 1)
	valuesOf := func(preset string) func() {
		return func() {
			must(strategies.SolveYacht(b.Context(), must(yacht.Preset(preset)), strategies.SolveRequest{}))
		}
	}
	took := fastest(func() { build(b, "game: yacht\nstrategies: [optimal]") }, valuesOf("yahtzee"), valuesOf("yatzy"), y.run)
	for i, name := range []string{"clubhouse, with table", "yahtzee, values", "yatzy, values"} {
		if y.rate > 0 {
			b.Logf("%-22s %6.3f s, %5.2f times the yardstick's %.3f", name, took[i], took[i]/y.solve, y.solve)
		} else {
			b.Logf("%-22s %6.3f s", name, took[i])
		}
	}
}

func BenchmarkYachtGames(b *testing.B) {
	rates(b, "yacht", 2_000_000,
		[2]string{"optimal", "optimal"},
		[2]string{"greedy", "greedy"},
		[2]string{"optimal, stop_at", "{play: optimal, habits: [stop_at: 25]}"},
		[2]string{"greedy, three habits", "{play: greedy, habits: [chase_yacht, upper_first, save_for_last: choice]}"},
	)
}

func BenchmarkExpressGames(b *testing.B) {
	rates(b, "express", 200_000, [2]string{"expert", "expert"}, [2]string{"seasoned", "seasoned"}, [2]string{"greedy", "greedy"})
}

func BenchmarkSweep(b *testing.B) {
	const games = 100_000
	onCores(b, 1)
	one := build(b, "game: express\nstrategies: [{play: expert, habits: [stop_at: 600]}]")
	sweep := build(b, "game: express\nstrategies: [{play: expert, habits: [stop_at: $t], vary: {t: {from: 250, to: 900, step: 50}}}]")
	took := fastest(playing(b, one, games, 1), playing(b, sweep, games, 1))
	b.Logf("15 stop thresholds over expert cost %.2f times one", took[1]/took[0])
}

func BenchmarkTwoWorkers(b *testing.B) {
	onCores(b, 2)
	for _, c := range []struct {
		yaml  string
		games int64
	}{{"game: yacht\nstrategies: [optimal]", 2_000_000}, {"game: express\nstrategies: [expert]", 100_000}} {
		e := build(b, c.yaml)
		apart := func() {
			var both sync.WaitGroup
			both.Go(playing(b, e, c.games/2, 1))
			both.Go(playing(b, e, c.games/2, 1))
			both.Wait()
		}
		took := fastest(playing(b, e, c.games, 1), playing(b, e, c.games, 2), apart)
		b.Logf("%q: two workers %.2f times one; two separate runs %.2f", c.yaml, took[0]/took[1], took[0]/took[2])
	}
}

func BenchmarkAllocations(b *testing.B) {
	onCores(b, 1)
	for _, yaml := range []string{"game: yacht\nstrategies: [optimal, random]", "game: express\nstrategies: [expert, seasoned]"} {
		const games = 100_000
		e := build(b, yaml)
		allocations := func(games int64) float64 {
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			playing(b, e, games, 1)()
			runtime.ReadMemStats(&after)
			return float64(after.Mallocs - before.Mallocs)
		}
		allocations(games)
		b.Logf("%q: %.5f allocations for each further game", yaml, (allocations(3*games)-allocations(games))/(2*games))
	}
}

func BenchmarkDistribution(b *testing.B) {
	onCores(b, 2)
	rules := must(yacht.Preset("clubhouse"))
	took := fastest(
		func() { build(b, "game: yacht\nstrategies: [optimal]") },
		func() { must(strategies.SolveYacht(b.Context(), rules, strategies.SolveRequest{Distribution: true})) },
	)
	b.Logf("the clubhouse distribution takes %.2f times its solve of %.3f s", took[1]/took[0]-1, took[0])
}

// The sheets have many rows about to change, which makes them the slowest kind.
func BenchmarkEndgame(b *testing.B) {
	onCores(b, 1)
	for marks, position := range map[int]map[string]string{
		3: {"rows": "3,3,3,4,3,4,3,4,3,4,4", "fifth": "3:7,4:6,5:6"},
		5: {"rows": "3,3,3,3,3,3,3,3,3,3,4", "fifth": "3:6,4:6,5:5"},
	} {
		table := must(configs.NewTable("express", configs.Flags{}, position))
		b.Logf("%d marks left: %.2f s", marks, seconds(func() { must(table.Game.Advise(b.Context(), strategies.Question{})) }))
	}
}
