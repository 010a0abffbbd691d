package main

import (
	"context"
	"slices"
)

// A publication is one folder of results/published: what is run for it, and what is kept.
type publication struct {
	// name is the folder's, and the built-in experiment's if one is run or tuned.
	name string
	// figures lists what to keep of each strategy in summary.json, as paths (see trimSummary).
	// The experiment is run only if there are some.
	figures []string
	// tune has the experiment tuned, and the winner kept.
	tune bool
	// discover, unless nil, holds the arguments of a search for habits. Its lists are kept.
	discover []string
	// output keeps the text that the run prints.
	output bool
	// drawing lists further commands, which draw pictures into runFolder.
	drawing [][]string
	// pictures names the files to keep from runFolder.
	pictures []string
	// study, unless nil, returns further files, which no command writes.
	study func(context.Context) (map[string][]byte, error)
}

// Groups of figures that the docs use together.
var (
	mean      = []string{"mean", "ci95"}
	gain      = []string{"pair/diff", "pair/ci95", "pair/within_noise", "pair/changed"}
	effect    = []string{"effect/over", "effect/diff", "effect/ci95", "effect/within_noise"}
	winEffect = []string{"effect/win_share_diff", "effect/win_share_diff_ci95", "effect/win_share_within_noise"}
	wins      = []string{"win_share", "win_share_ci95"}
	winsAt600 = []string{"histogram/600", "win_by_score/600"}
	penalties = []string{"series/penalties"}
	rowTwo    = []string{"series/row_marks/2", "series/row_penalty_rate/2"}
)

// publications lists everything that is published. To use another figure in the docs, add its path
// here, and run `make results ONLY=NAME`.
func publications() []publication {
	habits := slices.Concat(gain, penalties, rowTwo)
	stopForPoints := slices.Concat(mean, gain)
	stopForWins := slices.Concat(wins, winsAt600)
	return []publication{
		{
			name: "express-blog",
			figures: slices.Concat(mean, penalties, []string{
				"series/no_penalty_rate", "series/long_game_rate", "series/row_marks", "series/row_penalty_rate",
				"series/rows_used", "series/mean_by_rows_used", "series/no_penalty_by_rows_used",
			}),
			output:   true,
			pictures: []string{"report.html"},
		},
		{name: "express-habits-greedy", figures: habits},
		{name: "express-habits-seasoned", figures: habits},
		{name: "express-habits-expert", figures: habits},
		{name: "express-seasoned-less", figures: slices.Concat(gain, penalties)},
		{name: "express-fifth-dice", figures: slices.Concat(mean, []string{"sweep/values"})},
		{name: "express-shift", figures: slices.Concat(effect, []string{"effect/changed"})},
		{name: "yacht-rules-of-thumb", figures: []string{"exact_mean"}},
		{name: "express-rules-of-thumb", figures: effect},
		{name: "express-chase", figures: slices.Concat(effect, winEffect, penalties, rowTwo)},
		{name: "express-endgame", figures: slices.Concat(gain, []string{"exact_mean", "series/no_penalty_rate"})},
		{name: "express-stop-seasoned", figures: stopForPoints, tune: true},
		{name: "express-stop-seasoned-2", figures: stopForWins, tune: true},
		{name: "express-stop-seasoned-3", figures: stopForWins, tune: true},
		{name: "express-stop-seasoned-4", figures: stopForWins, tune: true},
		{name: "express-stop-expert", figures: stopForPoints, tune: true, pictures: []string{"sweep-1-gain.svg"}},
		{name: "express-stop-expert-2", figures: stopForWins, tune: true},
		{name: "express-stop-expert-3", figures: stopForWins, tune: true},
		{name: "express-stop-expert-4", figures: stopForWins, tune: true},
		{
			name:    "express-endings",
			figures: slices.Concat(wins, []string{"pair/win_share_diff", "pair/win_share_diff_ci95"}),
			study:   studyEndings,
		},
		{name: "express-tournament", figures: slices.Concat(mean, wins)},
		{name: "yacht-tournament", figures: slices.Concat(mean, wins)},
		{name: "express-weighted", tune: true},
		{
			name:     "express-habits",
			discover: []string{"express", "--habits", "7", "--games", "3M"},
			output:   true,
			pictures: []string{"strength.svg", "card.html"},
		},
		{
			name:     "yacht-card",
			discover: []string{"yacht-card", "--habits", "8"},
			output:   true,
			pictures: []string{"card.html"},
		},
		{
			name:     "yahtzee-card",
			discover: []string{"yacht-card", "--habits", "8", "--rules", "yahtzee", "--set", "joker=free"},
			output:   true,
			pictures: []string{"card.html"},
		},
		{
			name:     "yacht-million",
			figures:  slices.Concat(mean, []string{"fit"}),
			pictures: []string{"histogram-optimal.svg"},
		},
		{
			name: "exact",
			drawing: [][]string{
				{"solve", "yacht", "--humps", "--chart", runFolder},
				{"odds", "fifth-die", "--chart", runFolder},
				{"odds", "landing", "--sides", "6", "--squares", "21", "--chart", runFolder},
			},
			pictures: []string{"humps.svg", "fifth-die-curve.svg", "landing.svg"},
		},
	}
}
