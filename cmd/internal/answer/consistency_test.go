package answer

import (
	"strings"
	"testing"
)

func TestAGridLeadsWithItsGainOverThePlainPlayer(t *testing.T) {
	t.Parallel()
	r := playConfig(t, `{game: express, strategies: [greedy,
		{name: g $n $t, play: greedy, vary: {n: 5-7, t: [0, 200]}, habits: [stop_at: $t, max_rows: $n]}]}`, 2000)
	checkText(t, strings.Join(r.headlines(), "\n"),
		`\A.* at n=5 t=never gains \S+ ± \S+ points over greedy\.\n.*\n.* without stop_at\.\z`)
}

func TestEveryRegretIsInTheDefaultOutput(t *testing.T) {
	t.Parallel()
	r := playConfig(t, `{game: yacht, regret: true, exact: false, start: {open: [full_house, four_of_a_kind, choice]},
		strategies: [greedy, weighted, random, {name: sloppy, play: optimal, mistakes: 0.5}]}`, 50)
	for i := range r.Strategies {
		s := &r.Strategies[i]
		checkText(t, screenOf(r, false), `\. `+s.Name+` .* `+formatFixed(s.Regret.Loss, 1)+`$`)
	}
	checkText(t, screenOf(r, true), `!"\w+_\w+ for`)
}

func TestIdenticalSettingsHaveOneRank(t *testing.T) {
	t.Parallel()
	r := playConfig(t, `{game: express, strategies: [
		{name: at $t, play: seasoned, vary: {t: {from: 100, to: 900, step: 50}}, habits: [stop_at: $t]}]}`, 2000)
	s, indexOf := r.standings(byPoints), r.indexByName()
	_, never := s.rank(indexOf["at never"], s.order)
	if _, idle := s.rank(indexOf["at 900"], s.order); idle != never {
		t.Errorf("never's lowest rank is %d, and its copy's %d", never, idle)
	}
}

func TestAShareWithAMarginIsNotRoundedToCertainty(t *testing.T) {
	t.Parallel()
	checkText(t, formatWithMargin(99.97, "%", 0.2)+"\n"+formatExact(99.9999), `^99\.97% `, `^99\.9999$`)
}

func TestATargetsChanceIsTheExactOne(t *testing.T) {
	t.Parallel()
	r := playConfig(t, `{game: yacht, start: {open: [sixes, yacht, choice], upper: 45, score: 130},
		strategies: [optimal, {name: aim, play: target, score: 200}]}`, 500)
	checkText(t, r.finding(), `^aim has the best chance of at least 200 \(exactly `)
}
