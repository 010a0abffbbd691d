package answer

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"slices"

	"fivedice/internal/sample"
	"fivedice/sim"
)

// verdict says how far a difference between two strategies can be trusted.
type verdict int

const (
	withinNoise  verdict = iota // chance could have made it
	beyondNoise                 // it is significant
	tooFewDiffer                // too few games tell the two apart to say
	identical                   // the two scored the same in every game
	equal                       // their exact figures are the same
)

// comparison is one strategy's figure less another's.
type comparison struct {
	estimate
	verdict verdict
	// rarelyChanged is set if tooFewDiffer holds although the games are many. The rarity is then the
	// answer. It names what hardly ever changes, such as "a move".
	rarelyChanged string
}

// isLevel reports whether the two are known to be equally good.
func (c comparison) isLevel() bool { return c.verdict == identical || c.verdict == equal }

func (c comparison) isClearGain() bool { return c.verdict == beyondNoise && c.value > 0 }
func (c comparison) isClearLoss() bool { return c.verdict == beyondNoise && c.value < 0 }

// noiseInWords says that a difference is within noise, and why, if its own interval clears 0.
func (c comparison) noiseInWords() string {
	if c.clearsZero() {
		return "within noise, allowing for the number of comparisons"
	}
	return "within noise"
}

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
	// original gives for each strategy one that stands for all that scored the same in every game.
	// A sweep's setting "never" is often such a copy of the plain player.
	original []int
	// paired holds the differences that were measured game by game, by the originals' indices.
	paired map[[2]int]comparison
}

func (r *Results) standings(g goal) *standings {
	if r.standingsBy == nil {
		r.standingsBy = map[goal]*standings{}
	}
	if r.standingsBy[g] == nil {
		r.standingsBy[g] = r.newStandings(g)
	}
	return r.standingsBy[g]
}

func (r *Results) newStandings(g goal) *standings {
	s := &standings{goal: g, original: r.originals(), paired: map[[2]int]comparison{}}
	for i := range r.Strategies {
		figure := g.of(&r.Strategies[i])
		if g == byWins && r.alwaysTies(i) {
			figure = estimate{value: 1 / float64(r.Seats), exact: true}
		}
		s.figures = append(s.figures, figure)
		s.order = append(s.order, i)
	}

	// Where a difference has several sources, the last of them counts.
	indexOf := r.indexByName()
	for _, pair := range r.Pairs {
		r.record(s, indexOf[pair.A], indexOf[pair.B], &sim.Effect{
			ScoreDifference: pair.ScoreDifference, Changed: pair.Changed, WinDifference: pair.WinDifference,
		})
	}
	for _, effect := range r.Effects {
		r.record(s, indexOf[effect.Strategy], indexOf[effect.Over], &effect)
	}
	if r.Tuning != nil && g == tuningGoal(r.Tuning) {
		fresh := r.Tuning.Validation
		s.putOwnVerdict(len(r.Strategies)-1, baseline, savedGain(fresh.Gain, fresh.GainCI95, fresh.WithinNoise))
	}
	if r.Discovery != nil && g == r.goal() {
		for shorter, list := range r.Discovery.Lists {
			s.putOwnVerdict(shorter+1, shorter, savedGain(list.Gain, list.GainCI95, list.WithinNoise))
		}
	}

	merits := s.merits()
	slices.SortStableFunc(s.order, func(i, j int) int {
		return cmp.Or(
			cmp.Compare(merits[j], merits[i]),
			cmp.Compare(roundedExact(meanOf(&r.Strategies[j])), roundedExact(meanOf(&r.Strategies[i]))),
			// A habit that changed nothing must not come before the player without it.
			cmp.Compare(len(r.Strategies[i].HabitNames), len(r.Strategies[j].HabitNames)))
	})
	return s
}

// merits returns the numbers by which the strategies are put in order.
//
// Those are their figures, unless some are exact and some are not. A measured figure then holds the luck
// of the run's dice, and an exact one does not, so their order could contradict their paired difference.
// So the measured ones are all moved by the luck of the exact strategy that is most closely paired with
// any of them, and keep their order among themselves.
func (s *standings) merits() []float64 {
	luck, narrowest := 0.0, math.Inf(1)
	for anchor, exact := range s.figures {
		for i, figure := range s.figures {
			if !exact.exact || figure.exact {
				continue
			}
			c, isPaired := s.measured(i, anchor)
			margin := 0.0 // Without an interval, hardly a game differs.
			if c.interval != nil {
				margin = marginOf(*c.interval)
			}
			if isPaired && margin < narrowest {
				narrowest = margin
				luck = figure.value - c.value - exact.value
			}
		}
	}
	var merits []float64
	for _, figure := range s.figures {
		if !figure.exact && luck != 0 {
			figure = estimate{value: figure.value - luck, exact: true}
		}
		merits = append(merits, roundedExact(figure))
	}
	return merits
}

// roundedExact returns a figure's value. An exact one loses the digits in which two computations may differ.
func roundedExact(e estimate) float64 {
	if e.exact {
		return math.Round(e.value/exactRounding) * exactRounding
	}
	return e.value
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
	indexOf := r.indexByName()
	for _, effect := range r.Effects {
		i, over := indexOf[effect.Strategy], indexOf[effect.Over]
		winsDiffer := r.judgedByWins() && r.Strategies[i].WinShare != r.Strategies[over].WinShare
		// An exact figure can show a difference that no game of the run did.
		if effect.Changed > 0 || r.Strategies[i].ExactMean != nil || winsDiffer {
			continue
		}
		copied, original := originals[i], originals[over]
		for j := range originals {
			if originals[j] == copied {
				originals[j] = original
			}
		}
	}
	return originals
}

// record keeps strategy i less strategy j, if the summary has that for the goal.
func (r *Results) record(s *standings, i, j int, measured *sim.Effect) {
	var c comparison
	var isNoise bool
	switch {
	case measured.Changed == 0 && (s.goal != byWins || s.figures[i].value == s.figures[j].value):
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
	if c.verdict == tooFewDiffer {
		c.rarelyChanged = r.rarelyChanged(s.goal, i, measured)
	}
	s.put(i, j, c)
}

// rarelyChanged returns the value of comparison.rarelyChanged, for strategy i's difference from another.
func (r *Results) rarelyChanged(g goal, i int, measured *sim.Effect) string {
	const rareShare = 0.01
	if sample.FewestForInterval > rareShare*float64(r.Games) {
		return ""
	}
	moved := 0.0 // at least the share of games in which the added habits changed a move
	for habit, name := range r.Strategies[i].HabitNames {
		if slices.Contains(measured.Habits, name) {
			moved += r.Strategies[i].Habits[habit]
		}
	}
	switch {
	case len(measured.Habits) > 0 && moved < rareShare:
		return "a move"
	case g == byWins:
		return "who wins"
	default:
		return "the score"
	}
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

// putOwnVerdict keeps a difference as a search measured it, so that the report agrees with the search's file.
// The summary's verdict is stricter, since it is corrected for every pair of strategies.
func (s *standings) putOwnVerdict(i, j int, c comparison) {
	known, _ := s.measured(i, j)
	if known.verdict != identical && (known.rarelyChanged == "" || c.interval != nil) {
		s.put(i, j, c)
	}
}

// measured returns strategy i less strategy j, and false if that was not measured game by game.
func (s *standings) measured(i, j int) (comparison, bool) {
	if s.original[i] == s.original[j] {
		return comparison{verdict: identical}, true
	}
	c, isPaired := s.paired[[2]int{s.original[i], s.original[j]}]
	return c, isPaired
}

// compare returns strategy i less strategy j: exactly if both figures are exact, and else as it was
// measured game by game.
//
// A summary has no paired difference in the chance of a target, nor for most pairs of a large run. The
// margin is then the sum of two: those of the two figures or, if that is less, those of their differences
// from the baseline. That is cautious however the two go together on the same dice.
func (s *standings) compare(i, j int) comparison {
	a, b := s.figures[i], s.figures[j]
	paired, isPaired := s.measured(i, j)
	if a.exact && b.exact {
		// A difference that no game of the run has shown is a difference all the same.
		if c := exactDifference(a, b); c.verdict != equal || paired.verdict != identical {
			return c
		}
	}
	if isPaired {
		return paired
	}

	e := unpairedDifference(a, b)
	aOverBaseline, _ := s.measured(i, baseline)
	bOverBaseline, _ := s.measured(j, baseline)
	viaBaseline := unpairedDifference(aOverBaseline.estimate, bOverBaseline.estimate)
	if e.interval != nil && viaBaseline.interval != nil && marginOf(*viaBaseline.interval) < marginOf(*e.interval) {
		e = viaBaseline
	}
	holdsZero := e.interval != nil && e.interval[0] <= 0 && 0 <= e.interval[1]
	return comparison{estimate: e, verdict: verdictOf(e.interval, holdsZero)}
}

// unpairedDifference returns a less b, with an interval that holds whenever both of theirs do.
func unpairedDifference(a, b estimate) estimate {
	difference := estimate{value: a.value - b.value}
	if boundsA, boundsB := a.bounds(), b.bounds(); boundsA != nil && boundsB != nil {
		difference.interval = &sim.Interval{boundsA[0] - boundsB[1], boundsA[1] - boundsB[0]}
	}
	return difference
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

// rank returns the places that a strategy may hold among some: below all that clearly beat it, and above all
// that it clearly beats. They are one place if no other is within noise of it.
func (s *standings) rank(i int, among []int) (best, worst int) {
	best, worst = 1, len(among)
	for _, other := range among {
		c := s.compare(i, other)
		if c.isClearLoss() {
			best++
		}
		if c.isClearGain() {
			worst--
		}
	}
	return best, worst
}

// noiseMark goes before a difference that is not clear.
const noiseMark = "~ "

// difference writes a difference for one of the table's cells, and adds the notes that it needs.
func (t *Table) difference(g goal, c comparison) string {
	if g != byPoints {
		t.note(fmt.Sprintf("Differences in %s are in percentage points.", g.name()))
	}
	switch c.verdict {
	case identical:
		return "identical"
	case equal:
		return "equal"
	case beyondNoise:
		return g.formatDifference(c.estimate)
	case tooFewDiffer:
		t.note(fmt.Sprintf("~ without ± means that under %d games differ.", sample.FewestForInterval))
	case withinNoise:
		t.note("~ is within noise, allowing for the number of comparisons.")
	}
	return noiseMark + g.formatDifference(c.estimate)
}

// figure returns strategy i's own figure.
func (s *standings) figure(i int) estimate { return s.figures[i] }

// figureInProse writes strategy i's own figure for a sentence.
func (s *standings) figureInProse(i int) string {
	return s.goal.formatInProse(s.figures[i])
}

// figureCell writes strategy i's own figure.
func (s *standings) figureCell(i int) string {
	return s.goal.format(s.figures[i])
}

// savedGain returns a gain on fresh dice, as a search's result has it.
func savedGain(gain float64, interval *sim.Interval, isWithinNoise bool) comparison {
	return comparison{estimate: estimate{value: gain, interval: interval}, verdict: verdictOf(interval, isWithinNoise)}
}
