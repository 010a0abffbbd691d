package report

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"fivedice/cmd/internal/store"
	"fivedice/sim"
)

// Count writes a number with commas between its thousands.
func Count(n int64) string {
	digits := strconv.FormatInt(n, 10)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Rules names a rule set, with its house rules.
func Rules(preset string, house map[string]string) string {
	for i, key := range slices.Sorted(maps.Keys(house)) {
		preset += fmt.Sprintf("%s %s=%s", [...]string{" with", ","}[min(i, 1)], key, house[key])
	}
	return preset
}

// Heading names a game and its rules.
func Heading(game, preset string, house map[string]string) string {
	title := "Yacht"
	if game == "express" {
		title = "Can't Stop Express"
	}
	return title + ", rules " + Rules(preset, house)
}

func halfWidth(i *sim.Interval) float64 { return (high(i) - low(i)) / 2 }

// decimalsFor returns how many decimals show a margin's first digit or two.
func decimalsFor(margin float64) int {
	decimals := 1
	for limit := 0.095; margin < limit && margin > 0 && decimals < 4; limit /= 10 {
		decimals++
	}
	return decimals
}

// fixed writes a number without a sign on zero.
func fixed(x float64, decimals int) string {
	text := strconv.FormatFloat(x, 'f', decimals, 64)
	if strings.Trim(text, "-0.") == "" {
		return strings.TrimPrefix(text, "-")
	}
	return text
}

func signed(text string) string {
	if text[0] == '-' || strings.Trim(strings.Fields(text)[0], "0.%") == "" {
		return text
	}
	return "+" + text
}

// estimate writes a value and, where there is one, its interval's half-width.
func estimate(value float64, interval *sim.Interval) string {
	if interval == nil {
		return fixed(value, 1)
	}
	decimals := decimalsFor(halfWidth(interval))
	return fixed(value, decimals) + " ± " + fixed(halfWidth(interval), decimals)
}

// chance is estimate for a share.
func chance(value float64, interval *sim.Interval) string {
	if interval == nil {
		return percent(value)
	}
	return strings.Replace(estimate(100*value, &sim.Interval{100 * interval[0], 100 * interval[1]}), " ±", "% ±", 1)
}

func percent(share float64) string {
	switch text := fixed(100*share, 1); {
	case text == "0.0" && share > 0:
		return "<0.1%"
	case text == "100.0" && share < 1:
		return ">99.9%"
	default:
		return text + "%"
	}
}

// difference writes a paired difference: ~ within noise, and in words without an interval.
func difference(p sim.PairSummary) string {
	switch {
	case p.Changed == 0:
		return "identical"
	case p.CI95 == nil:
		return "too few games"
	case p.WithinNoise:
		return "~ ± " + fixed(halfWidth(p.CI95), decimalsFor(halfWidth(p.CI95)))
	}
	return signed(estimate(p.Diff, p.CI95))
}

func (r *Results) heading() string {
	return fmt.Sprintf("%s: %s games, seed %d", Heading(r.Game, r.Rules, r.HouseRules), Count(r.Games), r.Seed)
}

// tables says against whom the wins were counted.
func (r *Results) tables() string {
	switch {
	case len(r.Opponents) > 1 && len(slices.Compact(slices.Clone(r.Opponents))) == 1:
		return fmt.Sprintf("against %d × %s", len(r.Opponents), r.Opponents[0])
	case len(r.Opponents) > 0:
		return "against " + strings.Join(r.Opponents, " and ")
	case r.Seats < len(r.Strategies):
		return fmt.Sprintf("over every table of %d of these %d strategies", r.Seats, len(r.Strategies))
	}
	return fmt.Sprintf("with these %d strategies at one table", r.Seats)
}

// finding is the result in one plain sentence.
func (r *Results) finding() string {
	order := r.ranking()
	best := &r.Strategies[order[0]]
	switch {
	case r.Tuning != nil:
		return tuningFinding(r.Tuning)
	case r.atTables():
		return r.winsFinding(order)
	case len(order) == 1:
		return fmt.Sprintf("%s averages %s points.", best.Name, estimate(best.Mean, best.CI95))
	}
	p := r.againstBaseline(order[slices.IndexFunc(order, func(i int) bool { return i > 0 })])
	switch {
	case p.Changed == 0:
		return fmt.Sprintf("%s scores just as %s does, in every game.", p.A, p.B)
	case p.CI95 == nil:
		return fmt.Sprintf("Too few games differ to tell %s from %s.", p.A, p.B)
	case p.WithinNoise:
		return fmt.Sprintf("%s cannot be told from %s: the difference, %s points, is within noise.", p.A, p.B, signed(estimate(p.Diff, p.CI95)))
	case p.Diff > 0:
		return fmt.Sprintf("%s gains %s points over %s.", p.A, estimate(p.Diff, p.CI95), p.B)
	case len(order) > 2:
		return fmt.Sprintf("%s leads: the next best, %s, loses %s points to it.", p.B, p.A, estimate(-p.Diff, p.CI95))
	}
	return fmt.Sprintf("%s loses %s points to %s.", p.A, estimate(-p.Diff, p.CI95), p.B)
}

func (r *Results) winsFinding(order []int) string {
	best := &r.Strategies[order[0]]
	text := fmt.Sprintf("%s takes %s of the wins %s", best.Name, chance(best.WinShare, best.WinShareCI95), r.tables())
	if len(order) > 1 {
		next := &r.Strategies[order[1]]
		text += fmt.Sprintf("; next is %s, with %s", next.Name, chance(next.WinShare, next.WinShareCI95))
	}
	return text + "."
}

// objective writes a value of what a tuning maximises.
func objective(t *store.Tuning, value float64, interval *sim.Interval) string {
	if t.Maximize == "mean" {
		return estimate(value, interval)
	}
	return chance(value, interval)
}

func goal(t *store.Tuning) string {
	switch {
	case t.AtLeast != nil:
		return fmt.Sprintf("chance of at least %d", *t.AtLeast)
	case t.Maximize == "mean":
		return "mean"
	}
	return "win share"
}

func tuningFinding(t *store.Tuning) string {
	v, name := t.Validation, t.BestName
	const longName = 60
	if len(name) > longName {
		name = "The tuned strategy"
	}
	text := fmt.Sprintf("%s did best: on fresh dice its %s is %s", name, goal(t), objective(t, v.Value, v.CI95))
	switch baseline := v.Baseline; {
	case baseline == t.BestName:
		return text + ", and no other setting showed a gain."
	case v.WithinNoise:
		return fmt.Sprintf("%s, with no clear gain over %s.", text, baseline)
	case v.Gain < 0:
		return fmt.Sprintf("%s, which is still %s behind %s.", text, objective(t, math.Abs(v.Gain), v.GainCI95), baseline)
	default:
		return fmt.Sprintf("%s, a gain of %s over %s.", text, objective(t, v.Gain, v.GainCI95), baseline)
	}
}

const expressCaveat = "expert is learned and near-optimal, not exact. Play is exact in all of Yacht, but in Express " +
	"only for the last 5 marks (optimal): the whole game has over a trillion positions."

// notes are the caveats that go under the ranking.
func (r *Results) notes() (notes []string) {
	for i := range r.Strategies {
		s := &r.Strategies[i]
		if s.ExactErrorBound > 0 {
			notes = append(notes, fmt.Sprintf("%s: the exact mean is %.3f, to within %.2g points.", s.Name, *s.ExactMean, s.ExactErrorBound))
		}
		if s.Note != "" {
			notes = append(notes, s.Name+": "+s.Note+".")
		}
	}
	if r.Game == "express" {
		notes = append(notes, expressCaveat)
	}
	return notes
}
