package bench

import "testing"

// An option is something that a config adds to a plain strategy, and that takes time.
type option struct {
	name, game string
	// strategy has the option, and plain is the same strategy without it.
	strategy, plain string
	// keys are further lines for the config that has the option.
	keys  string
	games int64
}

func yachtOption(name, strategy string) option {
	return option{name: "yacht-" + name, game: "yacht", strategy: strategy, plain: "optimal", games: 100_000}
}

func expressOption(name, habit string) option {
	strategy := "{play: seasoned, habits: [" + habit + "]}"
	return option{name: "express-" + name, game: "express", strategy: strategy, plain: "seasoned", games: 50_000}
}

var options = []option{
	yachtOption("habit", "{play: optimal, habits: [stop_at: 25]}"),
	yachtOption("expression", `{play: optimal, habits: [prefer: "points >= 20"]}`),
	yachtOption("expression-on-score", `{play: optimal, habits: [prefer: "fills && score + points >= 200"]}`),
	yachtOption("mistakes", "{play: optimal, mistakes: 0.05}"),
	yachtOption("target", "{play: target, score: 250}"),
	{name: "yacht-regret", game: "yacht", strategy: "greedy", plain: "greedy", keys: "regret: true", games: 100_000},
	expressOption("condition", `{stop_at: 400, when: "penalties == 0"}`),
	expressOption("expression", `prefer: "rows_used_after <= 7 || low in [6, 7, 8]"`),
	expressOption("expression-on-lists", `prefer: "-count(sums, rows[#] == 0 && !(# in [4, 6, 7, 8, 10]))"`),
	{name: "express-regret", game: "express", strategy: "seasoned", plain: "seasoned", keys: "regret: true", games: 20_000},
}

// BenchmarkOptions shows what each option costs in a long run, where the time to build a strategy does not count.
func BenchmarkOptions(b *testing.B) {
	const million = 1e6
	for _, o := range options {
		b.Run(o.name, func(b *testing.B) {
			hideTotalTime(b)
			useCores(b, 1)
			with := playing(b, newExperiment(b, o.game, o.strategy, o.keys), o.games, 1)
			without := playing(b, newExperiment(b, o.game, o.plain), o.games, 1)
			best := bestSeconds(with, without)
			b.Logf("%.2f s for a million games, %.1f times as long as plain %s",
				best[0]*million/float64(o.games), best[0]/best[1], o.plain)
		})
	}
}
