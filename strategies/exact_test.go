package strategies_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"fivedice/internal/games"
	"fivedice/sim"
)

// exactSetups are rules and late positions. Between them they have every preset and every house rule.
var exactSetups = map[string][]string{
	"yacht": {
		"start: {open: [sixes, yacht, choice], upper: 45, score: 130}",
		"rules: {preset: classic, rolls: 2, yacht_points: 30}, start: {open: [ones, yacht, choice], upper: 45, score: 130}",
		"rules: {preset: yahtzee, joker: free}, start: {open: [ones, fours, choice], upper: 50, score: 200, yacht_made: true}",
		"rules: {preset: yatzy, bonus: 20, bonus_at: 50}, start: {open: [ones, yacht, choice], upper: 47, score: 130}",
	},
	"express": {
		threeMarksLeft,
		"rules: {preset: boxed, may_stop: true, penalty: 120, points: {4: 90}}, " + threeMarksLeft,
		"rules: {track: 2}, start: {rows: {6: 2, 7: 3, 8: 1}, fifth: {1: 1, 2: 1, 6: 1}}",
	},
}

// Every player is tried alone, under each habit and with mistakes. Whatever figure then
// stands beside it as exact must agree with its own games.
func TestEveryExactFigureAgreesWithTheGamesBesideIt(t *testing.T) {
	t.Parallel()
	for _, catalogue := range games.Catalogues() {
		for i, keys := range exactSetups[catalogue.Name] {
			t.Run(fmt.Sprint(catalogue.Name, i), func(t *testing.T) {
				t.Parallel()
				keys := "game: " + catalogue.Name + ", " + keys
				var lineup []string
				for _, player := range catalogue.Players {
					if spec, playable := playableSpec(table(t, keys).Game, player.Name); playable {
						lineup = append(lineup, withEachHabit(catalogue, spec)...)
					}
				}
				summary := play(t, "{"+keys+", games: 3000, exact: true, opponents: [random], strategies: ["+strings.Join(lineup, ", ")+"]}")
				checked := 0
				for j := range summary.Strategies {
					checked += checkExactFigures(t, &summary.Strategies[j])
				}
				if checked == 0 {
					t.Error("no strategy has an exact figure")
				}
			})
		}
	}
}

// checkExactFigures returns how many of a strategy's figures it has checked.
func checkExactFigures(t *testing.T, s *sim.StrategySummary) int {
	t.Helper()
	const standardErrors, leastP = 4.5, 1e-5
	checked := 0
	if s.ExactMean != nil {
		near(t, s.Name+"'s mean", s.Mean, *s.ExactMean, standardErrors**s.SE+s.ExactErrorBound)
		checked++
	}
	if s.Fit != nil && s.Fit.P < leastP {
		t.Errorf("%s does not fit its exact distribution: %+v", s.Name, s.Fit)
	}
	if target, chance, promised := promisedChance(s); promised {
		reached, _ := s.AtLeast(target)
		near(t, s.Name+"'s chance", reached, chance, standardErrors*math.Sqrt(chance*(1-chance)/float64(s.Games)))
		checked++
	}
	return checked
}

func promisedChance(s *sim.StrategySummary) (target int, chance float64, promised bool) {
	if s.ExactTargetChance == nil {
		return 0, 0, false
	}
	return *s.Recipe.Target, *s.ExactTargetChance, true
}

func TestOnlyPlainTargetHasTheExactChance(t *testing.T) {
	t.Parallel()
	for _, exact := range []string{"", "exact: true, "} {
		summary := play(t, "{game: yacht, games: 100, "+exact+`start: {open: [sixes, yacht, choice], upper: 45, score: 130},
			strategies: [{name: t, play: target, score: 200}, {play: t, mistakes: 0.5}, {play: t, habits: [stop_at: 5]}]}`)
		for i := range summary.Strategies {
			s := &summary.Strategies[i]
			if _, _, promised := promisedChance(s); promised != (s.Name == "t") {
				t.Errorf("%s%s has the exact chance %v", exact, s.Name, s.ExactTargetChance)
			}
		}
	}
}

func TestTheNoteOnMissingExactFiguresMentionsMistakes(t *testing.T) {
	t.Parallel()
	summary := play(t, `{game: yacht, games: 1, exact: true, start: {open: [choice]},
		strategies: [{play: optimal, mistakes: 0.1}]}`)
	if note := summary.Strategies[0].Note; !strings.Contains(note, "no mistakes") {
		t.Errorf("the note is %q", note)
	}
}
