package configfile

import (
	"reflect"
	"slices"
	"strings"
	"testing"
)

const thresholdSweep = "{name: at $t, play: greedy, habits: [stop_at: $t], vary: {t: [400, 600]}}"

func expressWith(strategies, otherKeys string) *Config {
	return must(readText("{game: express, strategies: [" + strategies + "], " + otherKeys + "}"))
}

func TestSearchGivesTheVariablesAndPoints(t *testing.T) {
	t.Parallel()
	config := expressWith(thresholdSweep, "")
	variable := must(config.Search())[0]
	if variable.Name != "t" || !variable.Numeric || variable.From != 400 || variable.To != 600 {
		t.Errorf("the variable is %+v", variable)
	}
	if got := config.Points(); !reflect.DeepEqual(got, [][]string{{"400"}, {"600"}, {"never"}}) {
		t.Errorf("the points are %v", got)
	}
}

func TestAContinuousRangeCanBeSearchedButNotRun(t *testing.T) {
	t.Parallel()
	config := expressWith("{play: greedy, mistakes: $m, vary: {m: {from: 0.0, to: 1}}}", "")
	if _, err := config.Lineup(); err == nil || config.Points() != nil {
		t.Error("its points are listed")
	}
	must(config.Search())
	lineup := must(must(config.With([][]string{{"0.125"}})).Lineup())
	if len(lineup.Strategies) != 1 || lineup.Strategies[0].Mistakes != 0.125 {
		t.Errorf("the point gives %+v", lineup.Strategies)
	}
}

func TestSearchRefusesWhatCannotBeTuned(t *testing.T) {
	t.Parallel()
	secondSweep := strings.Replace(thresholdSweep, "at $t", "again $t", 1)
	for want, config := range map[string]*Config{
		"needs a strategy with vary": expressWith("greedy", ""),
		"one strategy at a time":     expressWith(thresholdSweep+", "+secondSweep, ""),
		"not in a tournament":        expressWith(thresholdSweep, "tournament: {seats: 2}"),
		"cannot take until":          expressWith(thresholdSweep, "until: {ci: 1}"),
	} {
		if _, err := config.Search(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestFinalPutsTheWinnerLast(t *testing.T) {
	t.Parallel()
	cases := []struct {
		strategies, reference string
		want                  []string
	}{
		{strategies: thresholdSweep, reference: "never", want: []string{"at never", "at 600"}},
		{strategies: thresholdSweep, reference: "600", want: []string{"at 600"}},
		{strategies: thresholdSweep + ", blog", reference: "never", want: []string{"blog", "at 600"}},
	}
	for _, c := range cases {
		final := must(expressWith(c.strategies, "").Final([]string{"600"}, []string{c.reference}))
		lineup := must(final.Lineup())
		if !slices.Equal(lineup.Names(), c.want) {
			t.Errorf("got %q, want %q", lineup.Names(), c.want)
		}
		checkSavedAlike(t, final)
	}
}

func TestOnlyASweepThatIsTooLargeToRunMayRepeatAName(t *testing.T) {
	t.Parallel()
	const start = `game: express
strategies:
  - {name: s, play: greedy, habits: [stop_at: $t], vary: {t: {from: 100, to: 9000}}}
  - {name: a, play: greedy}
`
	if _, err := readText(start + "  - {name: s (t=100), play: random}"); err != nil {
		t.Errorf("the name of an end point is refused: %v", err)
	}
	const want = `test.yaml:5: the name "a" is taken by the strategy on line 4`
	_, err := readText(start + "  - {name: a, play: random}")
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("the error is %v, want %q", err, want)
	}
}
