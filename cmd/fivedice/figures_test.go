package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"fivedice/cmd/internal/odds"
	"fivedice/cmd/internal/report"
	"fivedice/cmd/internal/store"
	"fivedice/sim"
	"fivedice/strategies"
)

var published = project + "/results/published/"

// figures returns the text of each block of figures in the docs, by name.
func figures(t *testing.T) map[string]string {
	t.Helper()
	f := &figureBook{T: t, blocks: map[string]string{}}
	f.readme()
	f.catalogues()
	f.habits()
	f.rows()
	f.stopping()
	f.exact()
	return f.blocks
}

type figureBook struct {
	*testing.T
	blocks map[string]string
}

func (f *figureBook) say(block, format string, args ...any) {
	f.blocks[block] += fmt.Sprintf(format, args...) + "\n"
}

// row adds a row to a block's table. The first is its header.
func (f *figureBook) row(block string, cells ...string) {
	first := f.blocks[block] == ""
	if f.say(block, "| %s |", strings.Join(cells, " | ")); first {
		f.say(block, "%s|", strings.Repeat("|---", len(cells)))
	}
}

// run is a published summary, with the series that sim.Summary does not read back.
type run struct {
	sim.Summary
	series []map[string]json.RawMessage
}

func (f *figureBook) run(name string) *run {
	text := readFile(published, name, "summary.json")
	r := &run{Summary: *parse[sim.Summary](f.T, text)}
	for _, s := range parse[struct {
		Strategies []struct{ Series map[string]json.RawMessage }
	}](f.T, text).Strategies {
		r.series = append(r.series, s.Series)
	}
	return r
}

func (r *run) index(name string) int {
	return slices.IndexFunc(r.Strategies, func(s sim.StrategySummary) bool { return s.Name == name })
}

func (r *run) of(name string) *sim.StrategySummary { return &r.Strategies[r.index(name)] }

// figure returns one of a strategy's series, or with a label one cell of it.
func (r *run) figure(name, series string, label ...int) (value float64) {
	var cells map[int]float64
	if data := r.series[r.index(name)][series]; len(label) == 0 {
		must(0, json.Unmarshal(data, &value))
	} else {
		must(0, json.Unmarshal(data, &cells))
		value = cells[label[0]]
	}
	return value
}

// gain writes a strategy's difference from the baseline.
func (r *run) gain(name string) string {
	switch p := r.Pairs[r.index(name)-1]; {
	case p.Changed == 0:
		return "identical"
	case p.CI95 == nil:
		return "too few differ"
	case p.WithinNoise:
		return "~ " + signed(-p.Diff, p.CI95)
	default:
		return signed(-p.Diff, p.CI95)
	}
}

func estimate(value float64, i *sim.Interval) string {
	half, decimals := (i[1]-i[0])/2, 1
	if half < 0.095 {
		decimals = 2
	}
	return strings.Replace(fmt.Sprintf("%.*f ± %.*f", decimals, value, decimals, max(half, 0.01)), "-0.00 ", "0.00 ", 1)
}

func signed(value float64, i *sim.Interval) string {
	return strings.Replace("+"+estimate(value, i), "+-", "-", 1)
}

func share(value float64, i *sim.Interval) string {
	return strings.Replace(estimate(100*value, &sim.Interval{100 * i[0], 100 * i[1]}), " ±", "% ±", 1)
}

// shareOf writes a share of so many games. For a share of wins with ties the interval errs on the wide side.
func shareOf(value, games float64) string {
	if seen := min(value, 1-value) * games; seen < 30 {
		return fmt.Sprintf("%.0f of %s", value*games, report.Count(int64(math.Round(games))))
	}
	return share(value, &sim.Interval{0, 2 * 1.96 * math.Sqrt(value*(1-value)/games)})
}

func (f *figureBook) readme() {
	blog, terminal, text := f.run("express-blog"), new(report.Terminal), new(strings.Builder)
	(&report.Results{Summary: &blog.Summary}).Print(terminal, report.Options{}, false)
	must(terminal.WriteTo(text))
	ranking, _, _ := strings.Cut(text.String(), "± is")
	f.say("output", "```text\n%s```", ranking)

	unsigned := func(gain string) string { return strings.TrimLeft(gain, "+-") }
	f.say("headlines", "- **Make 1 and 6 your fifth dice.** It gains a greedy player %s points.", unsigned(f.run("express-habits-greedy").gain("discard 1 and 6")))
	f.say("headlines", "- **Don't stop at 600.** It costs `expert` %s points, and no threshold wins more games.", unsigned(f.run("express-stop-expert").gain("stop at 600")))
	f.say("headlines", "- **The humps of Yacht** are the bonus, the yacht, and how many of three hard boxes hold 0.")
}

func (f *figureBook) catalogues() {
	for _, c := range strategies.Catalogues() {
		f.row(c.Game+" habits", "Habit", "In words", "Rank of a move")
		for _, h := range c.Habits {
			f.row(c.Game+" habits", "`"+strings.TrimSuffix(h.Name+": "+h.Example, ": ")+"`", h.Help, h.Rank)
		}
		f.row(c.Game+" variables", c.Title, "Of the move", "Meaning")
		for _, v := range c.Variables {
			f.row(c.Game+" variables", "`"+v.Name+"`", map[bool]string{true: "yes"}[v.OfMove], v.Help)
		}
	}
	tuning := parse[store.Tuning](f.T, readFile(published, "express-weighted-tuned/tune.json"))
	f.row("crib", "Feature", "Points", "For")
	for _, feature := range strategies.Catalogues()[1].Features {
		if found, tuned := tuning.Best[feature.Name]; tuned && string(found) != fmt.Sprint(feature.Weight) {
			f.Errorf("the default of %s is %v, but tune found %s", feature.Name, feature.Weight, found)
		}
		f.row("crib", "`"+feature.Name+"`", fmt.Sprint(feature.Weight), feature.Help)
	}
	f.say("crib", "\nOn fresh dice it averages %s points.", estimate(tuning.Validation.Value, tuning.Validation.CI95))
}

var bases = []string{"greedy", "seasoned", "expert"}

func (f *figureBook) habits() {
	var over []*run
	f.row("chase", "Taking every 2, over", "Marks in row 2", "Short there, once opened")
	for _, base := range bases {
		r := f.run("express-habits-" + base)
		over = append(over, r)
		f.row("chase", "`"+base+"`", fmt.Sprintf("%.1f", r.figure("chase row 2", "row_marks", 2)), fmt.Sprintf("%.0f%%", 100*r.figure("chase row 2", "row_penalty_rate", 2)))
	}
	change := func(r *run, name string) string {
		penalties := r.figure(name, "penalties") - r.figure(r.Strategies[0].Name, "penalties")
		return fmt.Sprintf("%s (%+.2f)", r.gain(name), math.Round(100*penalties)/100+0)
	}
	f.row("habits", "Habit", "Over `greedy`", "Over `seasoned`", "Over `expert`")
	for _, s := range over[0].Strategies[1:] {
		f.row("habits", s.Name, change(over[0], s.Name), change(over[1], s.Name), change(over[2], s.Name))
	}
	less := f.run("express-seasoned-less")
	f.row("less", "`seasoned`", "Change")
	for _, s := range less.Strategies[1:] {
		f.row("less", s.Name, change(less, s.Name))
	}
	sets := f.run("express-fifth-dice")
	f.row("fifth dice", "Rank", "Fifth dice", "Mean of `expert`", "Mean of the weak player")
	for rank, s := range slices.SortedFunc(slices.Values(sets.Strategies[1:21]), func(a, b sim.StrategySummary) int { return cmp.Compare(b.Mean, a.Mean) }) {
		weak := sets.of("weak " + s.Sweep.Values[0])
		f.row("fifth dice", fmt.Sprint(rank+1), strings.ReplaceAll(s.Sweep.Values[0], ",", ", "), estimate(s.Mean, s.CI95), estimate(weak.Mean, weak.CI95))
	}
}

func (f *figureBook) rows() {
	r := f.run("express-blog")
	games := float64(r.Games)
	f.row("players", "Player", "Mean", "Penalties a game", "No penalty", "Over 22 throws")
	for _, name := range []string{"expert", "seasoned", "blog", "greedy"} {
		f.row("players", "`"+name+"`", estimate(r.of(name).Mean, r.of(name).CI95), fmt.Sprintf("%.2f", r.figure(name, "penalties")),
			shareOf(r.figure(name, "no_penalty_rate"), games), shareOf(r.figure(name, "long_game_rate"), games))
	}
	f.row("rows", "Row (and its mirror)", "`expert`: marks", "`expert`: ends short", "`seasoned`: ends short", "`blog`: ends short")
	for row := 2; row <= 7; row++ {
		short := func(name string) string { return fmt.Sprintf("%.0f%%", 100*r.figure(name, "row_penalty_rate", row)) }
		f.row("rows", fmt.Sprint(row), fmt.Sprintf("%.1f", r.figure("expert", "row_marks", row)), short("expert"), short("seasoned"), short("blog"))
	}
	f.row("rows used", "Rows that `expert` used", "Games", "Mean", "No penalty")
	for used := 5; used <= 9; used++ {
		part := r.figure("expert", "rows_used", used)
		f.row("rows used", fmt.Sprint(used), shareOf(part, games), fmt.Sprintf("%.0f", r.figure("expert", "mean_by_rows_used", used)),
			shareOf(r.figure("expert", "no_penalty_by_rows_used", used), part*games))
	}
}

func (f *figureBook) stopping() {
	f.row("600", "A final 600 wins", "2 seats", "3 seats", "4 seats")
	f.row("stopping", "Player", "Goal", "Never stopping", "Stop at 600", "Stop when ahead", "Best threshold by `tune`", "Its gain on fresh dice")
	for opponent, base := range []string{"seasoned", "expert"} {
		against, wins := []string{"weak", "strong"}[opponent], map[string][]string{}
		for _, seats := range []string{"", "2", "3", "4"} {
			name := strings.TrimSuffix("express-stop-"+base+"-"+seats, "-")
			r, tuning := f.run(name), parse[store.Tuning](f.T, readFile(published, name+"-tuned/tune.json"))
			best, v, gain := string(tuning.Best["t"]), tuning.Validation, "none"
			if seats == "" {
				if v.GainCI95 != nil {
					gain = signed(v.Gain, v.GainCI95)
				}
				f.row("stopping", "`"+base+"`", "mean", estimate(r.of(base).Mean, r.of(base).CI95), r.gain("stop at 600"), "", best, gain)
				continue
			}
			if v.GainCI95 != nil {
				gain = share(v.Gain, v.GainCI95)
			}
			won := func(name string) string { return share(r.of(name).WinShare, r.of(name).WinShareCI95) }
			f.row("stopping", "`"+base+"`", fmt.Sprintf("wins at %s seats, against %s", seats, against), won(base), won("stop at 600"), won("stop when ahead"), best, gain)
			for _, holder := range bases[1:] {
				s := r.of(holder)
				at := slices.IndexFunc(s.Histogram, func(row [2]int64) bool { return row[0] == 600 })
				wins[holder] = append(wins[holder], shareOf(s.WinByScore[at][1], float64(s.Histogram[at][1])))
			}
		}
		for _, holder := range slices.Sorted(maps.Keys(wins)) {
			f.row("600", append([]string{fmt.Sprintf("for `%s`, against %s", holder, against)}, wins[holder]...)...)
		}
	}
	r := f.run("express-endgame")
	clean := func(name string) string { return shareOf(r.figure(name, "no_penalty_rate"), float64(r.Games)) }
	f.say("endgame", "`optimal` ends on %.2f on average, and without a penalty in %s of games. Stopping at\n600 changes the mean by %s, and makes that %s.",
		*r.of("optimal").ExactMean, clean("optimal"), r.gain("stop at 600"), clean("stop at 600"))
}

func (f *figureBook) exact() {
	pairs := parse[struct {
		Pairs []struct {
			Fifth, Low, High int
			Probability      float64
		}
	}](f.T, readFile(published, "exact/fifth-die.json")).Pairs
	f.row("pairs", "Fifth die", "Likeliest pair", "Chance, given that the face shows")
	for own := range slices.Chunk(pairs, len(pairs)/6) {
		var likeliest []string
		top := 0.0
		for _, p := range own {
			if p.Probability > top {
				likeliest, top = nil, p.Probability
			}
			if p.Probability == top {
				likeliest = append(likeliest, fmt.Sprintf("%d and %d", p.Low, p.High))
			}
		}
		f.row("pairs", fmt.Sprint(own[0].Fifth), strings.Join(likeliest, ", or "), fmt.Sprintf("%.3f%%", 100*top))
	}

	solved, optimal := parse[strategies.Solved](f.T, readFile(published, "exact/humps.json")), f.run("yacht-million").of("optimal")
	f.say("yacht", "It is %.9f, with a standard deviation of %.3f. A million games average %s, and\nfit the exact distribution (chi-square %.1f on %d degrees of freedom).",
		solved.Mean, *solved.SD, estimate(optimal.Mean, optimal.CI95), optimal.Fit.ChiSquare, optimal.Fit.Freedom)
	f.row("humps", "Peak", "Bonus", "Yacht", "Zeroed", "Such games' share of the peak", "Of all games", "Their mean")
	for _, peak := range solved.Peaks {
		h, yes := solved.Humps[peak.Hump], map[bool]string{true: "yes", false: "no"}
		f.row("humps", fmt.Sprint(peak.Score), yes[h.Bonus], yes[h.Yacht], fmt.Sprint(h.Zeroed),
			fmt.Sprintf("%.1f%%", 100*peak.Share), fmt.Sprintf("%.1f%%", 100*h.Weight), fmt.Sprintf("%.1f", h.Mean))
	}

	f.row("worked values", "Position", "Points to come")
	for _, position := range []string{
		"--open choice,large_straight --dice 12345 --rerolls 0", "--open full_house,yacht --dice 11122 --rerolls 0", "--open fives,sixes --upper 29", "--open fives,sixes --upper 50",
	} {
		advice := parse[struct{ Value float64 }](f.T, fivedice(f.T, strings.Fields("advise yacht --json "+position)...))
		f.row("worked values", "`"+position+"`", fmt.Sprintf("%.3f", advice.Value))
	}

	calculate := func(args string) *odds.Distribution {
		return parse[odds.Distribution](f.T, fivedice(f.T, strings.Fields("odds "+args+" --json")...))
	}
	var ways []string
	for _, row := range calculate("sum --dice 3").Exact[:8] {
		ways = append(ways, fmt.Sprintf("%.0f", 216*row[1]))
	}
	one, coin, die := calculate("sum --dice 1"), calculate("landing --sides 2"), calculate("landing --sides 6")
	f.say("sums", "One die has a mean of %v and a variance of %.0f/12. Three dice make the sums from 3 to 10 in\n%s ways.", *one.Mean, 12**one.Variance, strings.Join(ways, ", "))
	f.say("landing", "With a two-sided die the chances are %.3f, %.3f and %.3f, and tend to %.3f. With six sides they peak\nat square 6, with %.3f, and settle at %.3f.",
		coin.Exact[0][1], coin.Exact[1][1], coin.Exact[2][1], *coin.Limit, die.Exact[5][1], *die.Limit)
}
