package answer

import (
	"math"
	"strings"
	"testing"

	"fivedice/cmd/internal/store"
	"fivedice/sim"
)

// threeStrategies returns a run in which c clearly beats a, and b cannot be told from either.
func threeStrategies() *Results {
	pair := func(a, b string, diff float64) sim.PairSummary {
		return sim.PairSummary{
			A: a, B: b, ScoreDifference: sim.ScoreDifference{Diff: diff, CI95: &sim.Interval{diff - 1.5, diff + 1.5}, WithinNoise: diff > -1.5}, Changed: 1,
		}
	}
	r := &Results{Summary: &sim.Summary{
		Game: "express", Rules: "standard", Games: 100, Complete: true,
		Pairs: []sim.PairSummary{pair("a", "b", -1), pair("a", "c", -2), pair("b", "c", -1)},
	}}
	for i, name := range []string{"a", "b", "c"} {
		mean := float64(i)
		r.Strategies = append(r.Strategies, sim.StrategySummary{
			Name: name, Games: 100, Mean: mean, CI95: &sim.Interval{mean - 9, mean + 9},
			Histogram: [][2]int64{{int64(i), 100}},
		})
	}
	return r
}

func TestTheFindingClaimsNoMoreThanThePairsShow(t *testing.T) {
	t.Parallel()
	for want, change := range map[string]func(*sim.PairSummary){
		"No strategy clearly has the best mean score: c (2.0 ± 9.0) cannot be told from b.": func(
			*sim.PairSummary) {
		},
		"c has the best mean score (2.0 ± 9.0), and leads b by 1.0 ± 1.5 points.": func(pair *sim.PairSummary) {
			pair.WithinNoise = false
		},
	} {
		r := threeStrategies()
		change(&r.Pairs[2])
		if got := r.finding(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestADifferenceInWordsClaimsNoMoreThanItsVerdict(t *testing.T) {
	t.Parallel()
	up := estimate{value: 10, interval: &sim.Interval{8, 12}}
	gain := comparison{estimate: up, verdict: beyondNoise}
	for want, c := range map[string]comparison{
		"new gains 10.0 ± 2.0 points over base.":       gain,
		"new loses 10.0 ± 2.0 points to base.":         gain.reversed(),
		"new scores just as base does, in every game.": {verdict: identical},
		"new cannot be told from base: +10.0 ± 2.0 points, within noise, allowing for the number of comparisons.": {
			estimate: up, verdict: withinNoise,
		},
		"Too few games differ to tell new from base: -0.003 points.": {
			estimate: estimate{value: -0.003}, verdict: tooFewDiffer,
		},
	} {
		if got := differenceFinding(byPoints, c, "new", "base"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestRanksWithinNoiseAreTiedAndTheirValuesShown(t *testing.T) {
	t.Parallel()
	checkText(t, screenOf(threeStrategies(), false),
		`^1-2\. c .* \+2\.0 ± 1\.5`, `^1-3\. b .* ~ \+1\.0 ± 1\.5`, `^2-3\. a `, `within\snoise`)
}

func TestStrategiesThatWereNotPairedAreApartOnlyIfTheirIntervalsAre(t *testing.T) {
	t.Parallel()
	for margin, want := range map[float64]verdict{0.4: beyondNoise, 0.6: withinNoise} {
		r := threeStrategies()
		r.Pairs = r.Pairs[:2]
		for i := range r.Pairs {
			r.Pairs[i].CI95 = &sim.Interval{r.Pairs[i].Diff - margin, r.Pairs[i].Diff + margin}
		}
		got := r.standings(byPoints).compare(2, 1)
		if got.verdict != want || got.value != 1 || math.Abs(marginOf(*got.interval)-2*margin) > 1e-9 {
			t.Errorf("with margins of %v: got %+v", margin, got)
		}
	}
}

// released returns a sample of the results that the first release saved.
func released(t *testing.T, name string) *Results {
	t.Helper()
	run, err := store.ReadRun("../../fivedice/testdata/format-1/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return NewResults(run)
}

func TestReleasedResultsPrintWithoutTheNewFigures(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"finished", "checkpoint", "tuning"} {
		r := released(t, name)
		checkReadable(t, r)
		for _, text := range []string{screenOf(r, false), screenOf(r, true)} {
			checkText(t, text, `Ranking by`, `!Made of|habits are worth|To see what`)
		}
	}
}

func TestATuningGivesItsGainOneInterval(t *testing.T) {
	t.Parallel()
	r := threeStrategies()
	r.Strategies = r.Strategies[:2]
	r.Pairs = r.Pairs[:1]
	r.Tuning = &store.Tuning{
		Maximize: "mean", Variables: []string{"t"}, Best: map[string]store.Value{"t": "5"}, BestName: "b",
		GamesPlayed: 1,
		Validation:  store.Validation{Value: 1, Baseline: "a", Gain: 1, GainCI95: &sim.Interval{0.3, 1.7}},
		Candidates:  []store.Candidate{{Name: "b", Tied: true}, {Name: "a", Diff: -4, CI95: &sim.Interval{-6, -2}}},
	}
	checkText(t, r.finding(), `^The search chose t=5: .* It gains 1\.0 ± 0\.7 points over a\.$`)
	checkText(t, screenOf(r, true), `^1\. b .* \+1\.0 ± 0\.7`, `!± 1\.5`, `!4\.0 ± 2\.0`, `played\s1\sgame\.`)
	v := r.newView(Options{})
	gains := v.gainsOver(baseline, []int{1}, byPoints)
	if *gains[0].interval != *r.Tuning.Validation.GainCI95 {
		t.Errorf("the charts get %v", gains[0].interval)
	}
}

func TestAnExampleOfAMistakeIsShownOnce(t *testing.T) {
	t.Parallel()
	r := threeStrategies()
	example := sim.TypicalMistake{Position: "--dice 1,2,3,4,5", Played: "this", Best: "that"}
	for i := range r.Strategies {
		part := sim.RegretPart{Kind: "pairs", Phase: "late", Loss: 2, Typical: example}
		r.Strategies[i].Regret = &sim.Regret{Against: "expert", Loss: 5, Parts: []sim.RegretPart{part}}
	}
	r.ModelFile = "my results/a.model"
	details := screenOf(r, true)
	if strings.Count(details, "gives away") != 6 || strings.Count(details, "instead of") != 1 {
		t.Error(details)
	}
	checkText(t, r.finding(), `^c gives away 5\.0 points a game to expert .* "pairs" \(late\)`)
	checkText(t, fullOf(r).Charts()[0].File, `^regret$`)
	checkText(t, details, `--model 'my results/a\.model'`)
	checkText(t, r.newView(Options{}).regretChart().Title, `expert \(an estimate\)$`)
}

func TestATuningsHeadingSaysThatItsGamesAndSeedAreTheValidations(t *testing.T) {
	t.Parallel()
	checkText(t, fullOf(released(t, "tuning")).Heading, `: validation on [\d,]+ games, seed 2$`)
	checkText(t, released(t, "finished").heading(), `!validation`)
}

func TestTheGapBetweenTwoStrategiesIsSaidOnce(t *testing.T) {
	t.Parallel()
	const config = "{game: express, strategies: [greedy, {name: x, play: greedy, habits: [discard: [1, 6]]}]"
	for ending, want := range map[string]string{
		"}":                    `^x gains \S+ ± \S+ points over greedy\.$`,
		", opponents: [blog]}": `^x has the best win rate .* leads greedy by `,
	} {
		headlines := playConfig(t, config+ending, 4000).headlines()
		if len(headlines) != 1 {
			t.Errorf("got %q", headlines)
		}
		checkText(t, headlines[0], want)
	}
}

func TestALoneSweepHasItsRankingOnlyInTheDetails(t *testing.T) {
	t.Parallel()
	r := playConfig(t, `
game: express
strategies: [{name: stop at $t, play: seasoned, vary: {t: [200, 800, never]}, habits: [stop_at: $t]}]
opponents: [expert]
`, 50)
	checkReadable(t, r)
	checkText(t, screenOf(r, false),
		`!Ranking|baseline`, `^Settings of`, `95% interval`, `won\sagainst\sexpert`, `expert is learned`)
	checkText(t, screenOf(r, true), `^Ranking by`, `baseline\sis\s"stop\sat\s200"`)
}
