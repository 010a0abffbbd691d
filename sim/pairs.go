package sim

import "slices"

// pair is two strategies to compare, by index, with a < b.
type pair struct{ a, b int }

// mostForAllPairs is the most strategies for which every pair is compared.
// With more, each is compared with the baseline only.
const mostForAllPairs = 32

// comparesWithLater reports whether a strategy is compared with those that follow it.
func (s *setup) comparesWithLater(strategy int) bool {
	return strategy == 0 || len(s.Strategies) <= mostForAllPairs
}

// pairs lists the pairs of Summary.Pairs, in order of a and then b.
func (s *setup) pairs() []pair {
	var pairs []pair
	for a := range s.Strategies {
		if !s.comparesWithLater(a) {
			break
		}
		for b := a + 1; b < len(s.Strategies); b++ {
			pairs = append(pairs, pair{a: a, b: b})
		}
	}
	return pairs
}

// pairIndex returns the index in pairs of the strategies a < b, if they are compared.
func (s *setup) pairIndex(a, b int) (index int, compared bool) {
	if !s.comparesWithLater(a) {
		return 0, false
	}
	// Of n strategies, the first leads n-1 pairs, the second n-2, and so on.
	pairsBeforeA := a*len(s.Strategies) - a*(a+1)/2
	return pairsBeforeA + b - a - 1, true
}

// effectPair is a strategy, and the one that it is with some habits added, by index.
type effectPair struct{ strategy, over int }

func (e effectPair) pair() pair { return pair{a: min(e.strategy, e.over), b: max(e.strategy, e.over)} }

// comparisons lists all that a setup compares. A tally's counts are in this order,
// so what it lists for a given setup must never change.
type comparisons struct {
	// listed holds the pairs of Summary.Pairs.
	listed []pair
	// effects holds the pairs of Summary.Effects, and extra those of them that are not listed.
	effects []effectPair
	extra   []pair
}

func (s *setup) comparisons() *comparisons {
	c := &comparisons{listed: s.pairs()}
	for strategy := range s.Strategies {
		over, found := s.nearestWithFewerHabits(strategy)
		if named := s.Strategies[strategy].Over; named != nil {
			over = *named
		}
		if !found {
			continue
		}
		effect := effectPair{strategy: strategy, over: over}
		c.effects = append(c.effects, effect)
		if !s.comparesWithLater(effect.pair().a) {
			c.extra = append(c.extra, effect.pair())
		}
	}
	return c
}

// all returns the listed pairs, and then the extra ones.
func (c *comparisons) all() []pair { return slices.Concat(c.listed, c.extra) }

// measureOver makes a strategy's effect one over the base of the given name, if the strategy is that plus
// some habits. But a sweep asks what its own habit is worth, so a nearer point of the same sweep stays.
func (s *setup) measureOver(strategy int, name string) {
	base := slices.IndexFunc(s.Strategies, func(e entrant) bool { return e.Name == name })
	if base < 0 || !s.addsHabitsTo(strategy, base) {
		return
	}
	own := &s.Strategies[strategy]
	for point, other := range s.Strategies {
		sameSweep := own.Sweep != nil && other.Sweep != nil && own.Sweep.Name == other.Sweep.Name
		if sameSweep && s.addsHabitsTo(strategy, point) && s.addsHabitsTo(point, base) {
			base = point
		}
	}
	if nearest, _ := s.nearestWithFewerHabits(strategy); base != nearest {
		own.Over = &base
	}
}

// addsHabitsTo reports whether a strategy is a base plus some habits.
func (s *setup) addsHabitsTo(strategy, base int) bool {
	recipe, other := s.Strategies[strategy].Recipe, s.Strategies[base].Recipe
	if recipe == nil || other == nil || len(other.Habits) >= len(recipe.Habits) || !recipe.sameBase(other) {
		return false
	}
	_, hasThemAll := addedHabits(recipe.Habits, other.Habits)
	return hasThemAll
}

// nearestWithFewerHabits returns the strategy that is the given one less the fewest habits, if there
// is one. Among equals it prefers one whose habits come last in the strategy, since a config puts
// new habits before those that it builds on, and then the first in the lineup.
func (s *setup) nearestWithFewerHabits(strategy int) (nearest int, found bool) {
	recipe := s.Strategies[strategy].Recipe
	if recipe == nil {
		return 0, false
	}
	mostHabits := -1
	nearestComesLast := false
	for candidate := range s.Strategies {
		other := s.Strategies[candidate].Recipe
		if !s.addsHabitsTo(strategy, candidate) || len(other.Habits) < mostHabits {
			continue
		}
		comesLast := slices.Equal(recipe.Habits[len(recipe.Habits)-len(other.Habits):], other.Habits)
		if len(other.Habits) > mostHabits || (comesLast && !nearestComesLast) {
			nearest = candidate
			mostHabits = len(other.Habits)
			nearestComesLast = comesLast
		}
	}
	return nearest, mostHabits >= 0
}

// addedHabits returns the set of the indices into habits that are left when the fewer ones are
// taken out, and whether all of those were there, in their order.
func addedHabits(habits, fewer []string) (added uint64, hasThemAll bool) {
	unmatched := len(fewer)
	for i, habit := range slices.Backward(habits) {
		if unmatched > 0 && habit == fewer[unmatched-1] {
			unmatched--
		} else {
			added |= 1 << i
		}
	}
	return added, unmatched == 0
}
