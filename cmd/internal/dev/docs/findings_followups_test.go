package docs

import (
	"fmt"
	"testing"

	"fivedice/sim"
)

// followUpPlayers are the players over which express-shift and express-chase lay their habits.
var followUpPlayers = []string{"blog", "seasoned", "expert"}

// addedTo returns the strategy "BASE, HABIT". It fails the test unless its effect is measured over that base.
func (r run) addedTo(base, habit string) strategy {
	s := r.strategy(base + ", " + habit)
	if over := figure[string](s, "effect/over"); over != base {
		r.t.Fatalf("%s: the effect of %q is over %q", r.name, s.name, over)
	}
	return s
}

func markedIfNoise(text string, withinNoise bool) string {
	if withinNoise {
		return "~ " + text
	}
	return text
}

// effectInPoints writes what a strategy's added habits do to its mean score.
func (s strategy) effectInPoints() string {
	text := signedEstimate(s.number("effect/diff"), figure[sim.Interval](s, "effect/ci95"))
	return markedIfNoise(text, figure[bool](s, "effect/within_noise"))
}

// effectInWins writes what they do to its share of wins, in percentage points.
func (s strategy) effectInWins() string {
	interval := figure[sim.Interval](s, "effect/win_share_diff_ci95")
	text := signedEstimate(100*s.number("effect/win_share_diff"), sim.Interval{100 * interval[0], 100 * interval[1]})
	return markedIfNoise(text, figure[bool](s, "effect/win_share_within_noise"))
}

func shiftingTheSums(t *testing.T) string {
	t.Helper()
	r := readRun(t, "express-shift")
	header := []string{"Shifting the sums"}
	for _, player := range followUpPlayers {
		header = append(header, "Over "+code(player))
	}
	table := newMarkdownTable(header...)
	for _, reading := range []struct {
		label, basePrefix, habit string
		// skipsExpert is true for a reading that needs a player with a list of habits.
		skipsExpert bool
	}{
		{label: "as a tie-break, after 1, 2, 3 or 4, 5, 6", habit: "shift"},
		{label: "the same, for a player who aims for 1, 2, 3", basePrefix: "low ", habit: "shift"},
		{label: "... only where the points tie too", basePrefix: "low ", habit: "shift last", skipsExpert: true},
		{label: "... ahead of the sums 5 to 9", basePrefix: "low ", habit: "shift sooner", skipsExpert: true},
		{label: "as a tie-break, after any three fifth dice", habit: "always shift"},
	} {
		cells := []string{reading.label}
		for _, player := range followUpPlayers {
			if reading.skipsExpert && player == "expert" {
				cells = append(cells, "")
				continue
			}
			s := r.addedTo(reading.basePrefix+player, reading.habit)
			cells = append(cells, fmt.Sprintf("%s (%s)", s.effectInPoints(), percent(s.number("effect/changed"), 1)))
		}
		table.addRow(cells...)
	}
	return table.String()
}

func chasingAfterADouble(t *testing.T) string {
	t.Helper()
	r := readRun(t, "express-chase")
	table := newMarkdownTable("After a double 2", "Points", "Wins", "Penalties", "Marks in row 2", "Short there")
	addRow := func(label, points, wins string, s strategy) {
		table.addRow(label, points, wins, fixed(s.number("series/penalties"), 2),
			fixed(s.number("series/row_marks/2"), 1), percent(s.number("series/row_penalty_rate/2"), 0))
	}
	for _, player := range followUpPlayers {
		addRow(code(player), "", "", r.strategy(player))
		for _, habit := range []string{"2 on a tie", "every 2"} {
			s := r.addedTo(player, habit)
			addRow("... taking "+habit, s.effectInPoints(), s.effectInWins(), s)
		}
	}
	return table.String()
}
