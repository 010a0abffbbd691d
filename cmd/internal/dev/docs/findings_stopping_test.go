package docs

import (
	"fmt"
	"testing"

	"fivedice/sim"
)

// A stoppingStudy is a base player whose stop threshold is varied. The experiment express-stop-BASE
// compares mean scores, and express-stop-BASE-SEATS compares wins against the opponents.
type stoppingStudy struct{ base, opponents string }

var (
	stoppingStudies = []stoppingStudy{{base: "seasoned", opponents: "weak"}, {base: "expert", opponents: "strong"}}
	tableSizes      = []int{2, 3, 4}
)

func (s stoppingStudy) forPoints() string { return "express-stop-" + s.base }

func (s stoppingStudy) forWins(seats int) string { return fmt.Sprintf("%s-%d", s.forPoints(), seats) }

func winsWith600(t *testing.T) string {
	t.Helper()
	table := newMarkdownTable("A final 600 wins", "2 seats", "3 seats", "4 seats")
	for _, study := range stoppingStudies {
		for _, player := range []string{"expert", "seasoned"} {
			cells := []string{fmt.Sprintf("for `%s`, against %s", player, study.opponents)}
			for _, seats := range tableSizes {
				s := readRun(t, study.forWins(seats)).strategy(player)
				cells = append(cells, shareOfGames(s.number("win_by_score/600"), s.number("histogram/600")))
			}
			table.addRow(cells...)
		}
	}
	return table.String()
}

func stoppingCompared(t *testing.T) string {
	t.Helper()
	table := newMarkdownTable("Player", "Goal", "Never stopping", "Stop at 600", "Stop when ahead",
		"Best threshold by `tune`", "Its gain on fresh dice")
	for _, study := range stoppingStudies {
		r := readRun(t, study.forPoints())
		threshold, gain := bestThreshold(t, r.name, signedEstimate)
		table.addRow(code(study.base), "mean", r.strategy(study.base).mean(), r.strategy("stop at 600").gain(), "",
			threshold, gain)

		for _, seats := range tableSizes {
			r := readRun(t, study.forWins(seats))
			goal := fmt.Sprintf("wins at %d seats, against %s", seats, study.opponents)
			threshold, gain := bestThreshold(t, r.name, percentEstimate)
			table.addRow(code(study.base), goal, r.strategy(study.base).winShare(),
				r.strategy("stop at 600").winShare(), r.strategy("stop when ahead").winShare(), threshold, gain)
		}
	}
	return table.String()
}

// bestThreshold returns the threshold that tune chose, and its gain as format writes it.
func bestThreshold(
	t *testing.T, experiment string, format func(float64, sim.Interval) string,
) (threshold, gain string) {
	t.Helper()
	tuning := readTuning(t, experiment)
	threshold = string(tuning.Best["t"])
	if tuning.Validation.GainCI95 == nil {
		return threshold, "none"
	}
	return threshold, format(tuning.Validation.Gain, *tuning.Validation.GainCI95)
}

func stoppingInTheEndgame(t *testing.T) string {
	t.Helper()
	const text = "`optimal` ends on %.2f on average, and without a penalty in %s of games. Stopping at\n" +
		"600 changes the mean by %s, and makes that %s.\n"
	const noPenalty = "series/no_penalty_rate"
	r := readRun(t, "express-endgame")
	optimal, stopping := r.strategy("optimal"), r.strategy("stop at 600")
	return fmt.Sprintf(text, optimal.number("exact_mean"), optimal.rate(noPenalty),
		stopping.gain(), stopping.rate(noPenalty))
}
