package answer

import (
	"encoding/csv"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"fivedice/sim"
)

// summaryColumn returns a column of summary.csv, without its header.
func summaryColumn(t *testing.T, r *Results, name string) []string {
	t.Helper()
	rows, err := csv.NewReader(strings.NewReader(string(r.summaryCSV()))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	var cells []string
	for _, row := range rows[1:] {
		cells = append(cells, row[slices.Index(rows[0], name)])
	}
	return cells
}

func TestExactFiguresDecideWhereGamesCannot(t *testing.T) {
	t.Parallel()
	r := playConfig(t, `
game: yacht
exact: true
strategies:
  - weighted
  - {name: at $t, play: weighted, vary: {t: [14, 17, 20]}, habits: [prefer: "!(box == 'choice' && points < $t)"]}
`, 40)
	checkReadable(t, r)
	checkText(t, screenOf(r, false), `^Of the settings of "at \[t\]", t=17 has the best`,
		`^t=17 gains exactly 0\.004 points over weighted`, `^t=20 +188\.602 +-0\.114$`, `^t=14 .* -0\.0001$`,
		`^1\. at 17 `, `!±|~|cannot be told|identical`)
	if diff := summaryColumn(t, r, "exact_diff")[3]; !strings.HasPrefix(diff, "-0.11") {
		t.Errorf("summary.csv has an exact_diff of %q", diff)
	}

	charted := 0
	for _, c := range chartsOf(r.newView(Options{}).sections()) {
		want, isChecked := map[string]float64{"sweep-1-gain": -0.114, "differences": -0.114, "sweep-1": 188.602}[c.File]
		if !isChecked {
			continue
		}
		charted++
		if trace := &c.Traces[0]; math.Abs(slices.Min(trace.Y)-want) > 0.0005 || hasIntervals(trace) {
			t.Errorf("%s has %+v, want an exact %v", c.File, trace, want)
		}
	}
	if charted != 3 {
		t.Errorf("%d of the 3 charts were drawn", charted)
	}
}

func TestTheChanceAndSpreadOfAnExactDistributionAreExact(t *testing.T) {
	t.Parallel()
	r := threeStrategies()
	for i := range r.Strategies {
		high := 0.1 * float64(i+1)
		r.Strategies[i].ExactMean = new(10 * high)
		r.Strategies[i].ExactDistribution = [][2]float64{{0, 1 - high}, {10, high}}
		r.Strategies[i].Recipe = &sim.Recipe{Player: r.Strategies[i].Name, Target: new(10)}
	}
	checkText(t, r.finding(), `^c has the best chance of at least 10 \(exactly 30\.000%\), and leads b by exactly 10\.000 `)
	checkText(t, screenOf(r, true), `^1\. c .* 30\.000% +\+20\.000 `, `^b +4\.0 +0 +0 +10$`)
}

func TestAnExactFigureIsRankedAmongMeasuredOnesByTheirPairedDifference(t *testing.T) {
	t.Parallel()
	r := threeStrategies()
	r.Pairs[2].WithinNoise = false
	r.Strategies[2].ExactMean = new(-5.0) // The run's dice were worth 7 points to all three.
	if order := r.ranking(); !slices.Equal(order, []int{2, 1, 0}) {
		t.Errorf("the order is %v", order)
	}
	checkText(t, r.finding(), `^c has the best mean score \(exactly -5\.000\), and leads b by 1\.0 ± 1\.5 points`)
	checkText(t, r.marginLegend(), `exactly for c\. The other means include this run's luck`)
}

func TestEqualExactFiguresShareTheLead(t *testing.T) {
	t.Parallel()
	r := threeStrategies()
	for i, mean := range []float64{3, 3 + 1e-10, 2} {
		r.Strategies[i].ExactMean = &mean
	}
	checkText(t, r.finding(), `^a and b share the best mean score \(exactly 3\.000\)`)
}

func TestWithoutOpponentsTheCSVHasNoWinShare(t *testing.T) {
	t.Parallel()
	for ending, wantShares := range map[string]bool{"}": false, ", opponents: [blog]}": true} {
		r := playConfig(t, "{game: express, strategies: [greedy, weighted]"+ending, 100)
		for _, column := range []string{"win_share", "win_share_low", "win_share_high"} {
			if cells := summaryColumn(t, r, column); (cells[0] != "") != wantShares {
				t.Errorf("with %q, %s is %q", ending, column, cells)
			}
		}
	}
}

func TestTheHeadlinesSayWhoAlwaysTies(t *testing.T) {
	t.Parallel()
	const sloppy = "{play: blog, mistakes: 0.1}"
	for config, want := range map[string]string{
		"express, strategies: [greedy], opponents: [blog, blog, blog]":                       `^The 3 opponents .* count as one`,
		"express, strategies: [greedy], opponents: [blog, weighted, {name: x, play: blog}]":  `^Opponents 1 and 3 `,
		"express, strategies: [blog], opponents: [blog]":                                     `\Ablog will always tie .* the same moves\.\z`,
		"express, strategies: [blog, greedy, {name: x, play: blog}], tournament: {seats: 2}": `^blog and x make the same`,
		"express, strategies: [greedy], opponents: [" + sloppy + ", " + sloppy + "]":         `!same moves`,
		"express, strategies: [blog, {name: x, play: blog}]":                                 `!same moves`,
		"yacht, strategies: [greedy], opponents: [greedy, greedy]":                           `!same moves`,
	} {
		checkText(t, strings.Join(playConfig(t, "{game: "+config+"}", 100).headlines(), "\n"), want)
	}

	// What is said to tie in every game must do so, even a player that watches or draws lots.
	for _, player := range []string{"random", "greedy", "champion"} {
		r := playConfig(t, fmt.Sprintf("{game: express, strategies: [%s], opponents: [%[1]s]}", player), 200)
		isUneven := func(row [2]float64) bool { return row[1] != 0.5 }
		if !r.alwaysTies(0) || slices.ContainsFunc(r.Strategies[0].WinByScore, isUneven) {
			t.Errorf("%s wins %v", player, r.Strategies[0].WinByScore)
		}
		checkText(t, screenOf(r, false), `!± 0\.0`)
	}
}

func TestARareHabitIsSaidToHardlyEverChangeAMove(t *testing.T) {
	t.Parallel()
	r := playConfig(t, "{game: express, strategies: [greedy, {name: x, play: greedy, habits: [stop_at: 500]}]}", 20_000)
	if e := r.Effects[0]; e.Changed == 0 || e.CI95 != nil {
		t.Fatalf("the habit changes %v of the games", e.Changed)
	}
	checkText(t, r.finding(), `^x hardly ever changes a move`)
	checkText(t, r.newView(Options{}).effectsChart("effects", byPoints).RowNotes[0],
		`^hardly ever changes a move$`)
}

func TestTheLargestEffectsComeFirst(t *testing.T) {
	t.Parallel()
	r := playConfig(t, `
game: express
strategies:
  - seasoned
  - {name: a, play: seasoned, habits: [stop_at: 600]}
  - {name: b, play: seasoned, habits: [stop_at: 700]}
  - {name: c, play: seasoned, habits: [stop_at: 800]}
  - {name: d, play: seasoned, habits: [stop_at: 500]}
  - {name: second, play: seasoned, habits: [stop_at: 0]}
  - {name: first, play: seasoned, habits: [prefer: "rows_used_after > rows_used"]}
`, 2000)
	checkText(t, screenOf(r, false), `^first loses `, `^Strategy +Adds .*\nfirst (.*\n)(  .*\n)*second `)
}

func TestASweepsAddedNeverTakesNoRankInATournament(t *testing.T) {
	t.Parallel()
	r := playConfig(t, `
game: express
strategies: [seasoned, blog, greedy, {name: stop $t, play: seasoned, vary: {t: [0]}, habits: [stop_at: $t]}]
tournament: {seats: 3}
`, 1000)
	checkReadable(t, r)
	checkText(t, strings.Join(r.headlines(), "\n"),
		`^seasoned has the best win rate at tables of 3 of these 4 strategies`, `!stop never|same moves`)
	checkText(t, screenOf(r, true), `^1\. seasoned `, `!^[\d-]+\. stop never`, `^t=never .* in the seats of seasoned`)
}

func TestNeverIsNotCalledStopping(t *testing.T) {
	t.Parallel()
	r := playConfig(t, `{game: express, strategies: [{play: seasoned, vary: {n: [3, never]},
		habits: [{prefer: "rows_used_after", when: "throw > $n"}]}]}`, 500)
	checkText(t, r.finding(), `clearly beats playing without prefer\.$`, `!stopping`)
}

func TestATournamentOfExactPlayersDoesNotDependOnItsDice(t *testing.T) {
	t.Parallel()
	tablesOf := func(seed int) string {
		const config = "{game: yacht, seed: %d, strategies: [optimal, weighted, greedy], tournament: {seats: 2}}"
		r := playConfig(t, fmt.Sprintf(config, seed), 50)
		checkReadable(t, r)
		return r.finding() + TerminalText(&Answer{Tables: []*Table{r.rankingTable()}}, false)
	}
	first := tablesOf(1)
	checkText(t, first, `^optimal has the best win rate .*\(exactly `, `!±`)
	if second := tablesOf(2); second != first {
		t.Errorf("seed 1 gives\n%s\nand seed 2\n%s", first, second)
	}
}
