package answer

import (
	"fmt"
	"slices"
)

// leaderFinding says which strategy is best by the standings' goal, or that none clearly is.
func (r *Results) leaderFinding(s *standings) string {
	return r.bestFinding(s, r.entrants(s.order), "No strategy", r.nameOf)
}

// measure names a goal's figure in a sentence, with the seating if that bears on it.
func (r *Results) measure(g goal) string {
	if g == byWins {
		return g.name() + " " + r.seating()
	}
	return g.name()
}

// bestFinding says whether the first of some strategies, which must be in order, is clearly the best.
// nobody is the subject of the sentence if it is not.
func (r *Results) bestFinding(s *standings, order []int, nobody string, name func(int) string) string {
	leader := order[0]
	measure, figure := r.measure(s.goal), s.figureInProse(leader)
	if len(order) == 1 {
		return fmt.Sprintf("%s has a %s of %s.", name(leader), measure, figure)
	}
	rivals := s.rivals(leader, order)
	switch {
	case len(rivals) == 0:
		return fmt.Sprintf("%s has the best %s (%s), and leads %s by %s.",
			name(leader), measure, figure, name(order[1]), s.goal.formatSize(s.compare(leader, order[1]).estimate))
	case !slices.ContainsFunc(rivals, func(i int) bool { return !s.compare(leader, i).isLevel() }):
		return fmt.Sprintf("%s share the best %s (%s).", listInProse(slices.Concat([]int{leader}, rivals), name), measure, figure)
	default:
		return fmt.Sprintf("%s clearly has the best %s: %s (%s) cannot be told from %s.",
			nobody, measure, name(leader), figure, listInProse(rivals, name))
	}
}

// targetFindings says who has the best chance of each of the first few targets.
func (r *Results) targetFindings() []string {
	const maxTargets = 2
	var sentences []string
	for _, score := range firstOf(r.targets(), maxTargets) {
		sentences = append(sentences, r.leaderFinding(r.standings(byChanceOf(score))))
	}
	return sentences
}

// differenceFinding says how a strategy compares with another, which are named as in a sentence.
func differenceFinding(g goal, c comparison, strategy, other string) string {
	measure := ""
	if g != byPoints {
		measure = " in the " + g.name()
	}
	signed, size := g.formatDifference(c.estimate)+" "+g.unit()+measure, g.formatSize(c.estimate)
	switch {
	case c.verdict == identical:
		return fmt.Sprintf("%s scores just as %s does, in every game.", strategy, other)
	case c.verdict == equal:
		return fmt.Sprintf("%s has the same %s as %s.", strategy, g.name(), other)
	case c.rarelyChanged != "":
		return fmt.Sprintf("%s hardly ever changes %s, and so does about as well as %s: %s.",
			strategy, c.rarelyChanged, other, signed)
	case c.verdict == tooFewDiffer:
		return fmt.Sprintf("Too few games differ to tell %s from %s: %s.", strategy, other, signed)
	case c.verdict == withinNoise:
		return fmt.Sprintf("%s cannot be told from %s: %s, %s.", strategy, other, signed, c.noiseInWords())
	case c.value > 0:
		return fmt.Sprintf("%s gains %s over %s%s.", strategy, size, other, measure)
	default:
		return fmt.Sprintf("%s loses %s to %s%s.", strategy, size, other, measure)
	}
}
