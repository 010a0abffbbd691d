package report

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"

	"fivedice/sim"
)

// verdict says how far a difference between two strategies can be trusted.
type verdict int

const (
	withinNoise  verdict = iota // chance could have made it
	beyondNoise                 // it is significant
	tooFewDiffer                // too few games tell the two apart to say
	identical                   // the two scored the same in every game
)

// comparison is one strategy's figure less another's.
type comparison struct {
	// estimate has no interval if the games are too few, or if the run has no paired figure for the two.
	estimate
	verdict verdict
}

func (c comparison) isClearGain() bool { return c.verdict == beyondNoise && c.value > 0 }
func (c comparison) isClearLoss() bool { return c.verdict == beyondNoise && c.value < 0 }

func (c comparison) reversed() comparison {
	c.value = negate(c.value)
	c.interval = negateInterval(c.interval)
	return c
}

// standings orders a run's strategies by one goal, and compares any two of them. Every sentence and
// table gets its differences here, so that one difference has one interval and one verdict throughout.
type standings struct {
	goal goal
	// figures holds each strategy's figure.
	figures []estimate
	// order holds the strategies' indices, best first.
	order []int
	// original gives for each strategy the first one that is the same under another name, or itself.
	// A sweep's setting "never" is often such a copy of the plain player.
	original []int
	// paired holds the differences that were measured game by game, by the originals' indices.
	paired map[[2]int]comparison
}

func (r *Results) standings(g goal) *standings {
	s := &standings{goal: g, original: r.originals(), paired: map[[2]int]comparison{}}
	for i := range r.Strategies {
		s.figures = append(s.figures, g.of(&r.Strategies[i]))
		s.order = append(s.order, i)
	}
	slices.SortStableFunc(s.order, func(i, j int) int {
		return cmp.Or(
			cmp.Compare(s.figures[j].value, s.figures[i].value),
			cmp.Compare(r.Strategies[j].Mean, r.Strategies[i].Mean),
			// A habit that changed nothing must not come before the player without it.
			cmp.Compare(len(r.Strategies[i].HabitNames), len(r.Strategies[j].HabitNames)))
	})

	// Where a difference has several sources, the last of them counts.
	indexOf := r.indexByName()
	for _, pair := range r.Pairs {
		s.record(indexOf[pair.A], indexOf[pair.B], &sim.Effect{
			Diff: pair.Diff, CI95: pair.CI95, WithinNoise: pair.WithinNoise,
			Changed: pair.Changed, WinDifference: pair.WinDifference,
		})
	}
	for _, effect := range r.Effects {
		s.record(indexOf[effect.Strategy], indexOf[effect.Over], &effect)
	}
	if r.Tuning != nil && g == tuningGoal(r.Tuning) {
		s.put(len(r.Strategies)-1, baseline, validatedGain(r.Tuning))
	}
	if r.Discovery != nil && g == r.goal() {
		for shorter := range r.Discovery.Lists {
			s.put(shorter+1, shorter, gainOfList(&r.Discovery.Lists[shorter]))
		}
	}
	return s
}

// originals returns the value of standings.original.
func (r *Results) originals() []int {
	type identity struct {
		recipe     string
		mean, wins float64
	}
	firstWith := map[identity]int{}
	originals := make([]int, len(r.Strategies))
	for i := range r.Strategies {
		s := &r.Strategies[i]
		originals[i] = i
		recipe, err := json.Marshal(s.Recipe)
		if s.Recipe == nil || err != nil {
			continue
		}
		key := identity{recipe: string(recipe), mean: s.Mean, wins: s.WinShare}
		if _, isKnown := firstWith[key]; !isKnown {
			firstWith[key] = i
		}
		originals[i] = firstWith[key]
	}
	return originals
}

// record keeps strategy i less strategy j, if the summary has that for the goal.
func (s *standings) record(i, j int, measured *sim.Effect) {
	var c comparison
	var isNoise bool
	switch {
	case measured.Changed == 0 && s.figures[i].value == s.figures[j].value:
		s.put(i, j, comparison{verdict: identical})
		return
	case s.goal == byPoints:
		c.estimate = estimate{value: measured.Diff, interval: measured.CI95}
		isNoise = measured.WithinNoise
	case s.goal == byWins && measured.WinShareDiff != nil:
		c.estimate = estimate{value: *measured.WinShareDiff, interval: measured.WinShareDiffCI95}
		isNoise = *measured.WinShareWithinNoise
	default:
		return
	}
	c.verdict = verdictOf(c.interval, isNoise)
	s.put(i, j, c)
}

func verdictOf(interval *sim.Interval, isNoise bool) verdict {
	switch {
	case interval == nil:
		return tooFewDiffer
	case isNoise:
		return withinNoise
	default:
		return beyondNoise
	}
}

func (s *standings) put(i, j int, c comparison) {
	s.paired[[2]int{s.original[i], s.original[j]}] = c
	s.paired[[2]int{s.original[j], s.original[i]}] = c.reversed()
}

// measured returns strategy i less strategy j, and false if that was not measured game by game.
func (s *standings) measured(i, j int) (comparison, bool) {
	if s.original[i] == s.original[j] {
		return comparison{verdict: identical}, true
	}
	c, isPaired := s.paired[[2]int{s.original[i], s.original[j]}]
	return c, isPaired
}

// compare returns strategy i less strategy j.
//
// A summary has no paired difference in the chance of a target, nor for most pairs of a large run. Such
// a difference counts as clear only if two intervals do not overlap: those of the two figures, or those
// of their differences from the baseline. That is cautious however the two go together on the same dice.
func (s *standings) compare(i, j int) comparison {
	if c, isPaired := s.measured(i, j); isPaired {
		return c
	}
	a, b := s.figures[i], s.figures[j]
	aOverBaseline, _ := s.measured(i, baseline)
	bOverBaseline, _ := s.measured(j, baseline)
	c := comparison{estimate: estimate{value: a.value - b.value}, verdict: withinNoise}
	switch {
	case a.interval == nil || b.interval == nil:
		c.verdict = tooFewDiffer
	case areApart(a.interval, b.interval), areApart(aOverBaseline.interval, bOverBaseline.interval):
		c.verdict = beyondNoise
	}
	return c
}

// areApart reports whether two intervals exist and have no point in common.
func areApart(a, b *sim.Interval) bool {
	return a != nil && b != nil && (a[0] > b[1] || b[0] > a[1])
}

// bestFirst returns some strategies in the standings' order.
func (s *standings) bestFirst(strategies []int) []int {
	return slices.DeleteFunc(slices.Clone(s.order), func(i int) bool { return !slices.Contains(strategies, i) })
}

// rivals returns those of some strategies, other than leader, that it does not clearly beat.
func (s *standings) rivals(leader int, strategies []int) []int {
	return slices.DeleteFunc(slices.Clone(strategies), func(i int) bool {
		return i == leader || s.compare(leader, i).isClearGain()
	})
}

// rank writes the places that a strategy may hold: below all that clearly beat it, and above all that it
// clearly beats. That is one number if no other is within noise of it, and else a range, as in "2-3".
func (s *standings) rank(i int) string {
	best, worst := 1, len(s.order)
	for _, other := range s.order {
		c := s.compare(i, other)
		if c.isClearLoss() {
			best++
		}
		if c.isClearGain() {
			worst--
		}
	}
	if best == worst {
		return strconv.Itoa(best)
	}
	return fmt.Sprintf("%d-%d", best, worst)
}

// noiseMark goes before a difference that is not clear.
const noiseMark = "~ "

// differenceCell writes strategy i less strategy j for a table.
func (s *standings) differenceCell(i, j int) string {
	c := s.compare(i, j)
	switch c.verdict {
	case identical:
		return "identical"
	case beyondNoise:
		return s.goal.formatDifference(c.estimate)
	default:
		return noiseMark + s.goal.formatDifference(c.estimate)
	}
}

// figureCell writes strategy i's own figure.
func (s *standings) figureCell(i int) string {
	return s.goal.format(s.figures[i])
}
