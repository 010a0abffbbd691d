package answer

import (
	"fmt"
	"slices"
)

// leaderFinding says which strategy is best by the standings' goal, or that none clearly is.
func (r *Results) leaderFinding(s *standings) string {
	order := r.entrants(s.order)
	leader := order[0]
	name, figure := r.nameOf(leader), s.figureInProse(leader)
	measure := s.goal.name()
	if s.goal == byWins {
		measure += " " + r.seating()
	}
	if len(order) == 1 {
		return fmt.Sprintf("%s has a %s of %s.", name, measure, figure)
	}

	rivals := s.rivals(leader, order)
	if len(rivals) == 0 {
		lead := s.lead(leader, order[1], r.nameOf)
		return fmt.Sprintf("%s has the best %s (%s), %s.", name, measure, figure, lead)
	}
	if s.allLevel(leader, rivals) {
		return fmt.Sprintf("%s share the best %s (%s).",
			listInProse(slices.Concat([]int{leader}, rivals), r.nameOf), measure, figure)
	}
	return fmt.Sprintf("No strategy clearly has the best %s: %s.", measure, s.tie(leader, rivals, r.nameOf))
}

// lead says by how much a leader clearly beats the next, in words that can end a sentence.
func (s *standings) lead(leader, next int, name func(int) string) string {
	gap := s.compare(leader, next)
	if s.goal.kind == targetGoal {
		return fmt.Sprintf("against %s for %s", s.figureInProse(next), name(next))
	}
	unit := "percentage points"
	if s.goal == byPoints {
		unit = "points"
	}
	return fmt.Sprintf("and leads %s by %s%s %s", name(next), exactly(gap.estimate), s.goal.formatScaled(gap.estimate), unit)
}

// tie says that a leader cannot be told from its rivals, of which there must be one or more.
func (s *standings) tie(leader int, rivals []int, name func(int) string) string {
	withFigure := func(i int) string { return fmt.Sprintf("%s (%s)", name(i), s.figureInProse(i)) }
	others := listInProse(rivals, name)
	if len(rivals) == 1 {
		others = withFigure(rivals[0])
	}
	if s.allLevel(leader, rivals) {
		return fmt.Sprintf("%s is level with %s", withFigure(leader), listInProse(rivals, name))
	}
	if s.figures[leader].bounds() == nil || s.figures[rivals[0]].bounds() == nil {
		return fmt.Sprintf("there are too few games to tell %s from %s", withFigure(leader), others)
	}
	return fmt.Sprintf("%s cannot be told from %s", withFigure(leader), others)
}

func (s *standings) allLevel(leader int, others []int) bool {
	return !slices.ContainsFunc(others, func(i int) bool { return !s.compare(leader, i).isLevel() })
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
	signed := g.formatDifference(c.estimate) + " " + g.unit()
	switch {
	case c.verdict == identical:
		return fmt.Sprintf("%s scores just as %s does, in every game.", strategy, other)
	case c.verdict == equal:
		return fmt.Sprintf("%s has the same %s as %s.", strategy, g.name(), other)
	case c.rarelyChanged != "":
		return fmt.Sprintf("%s hardly ever changes %s, and so does about as well as %s: %s.",
			strategy, c.rarelyChanged, other, signed)
	case c.verdict == tooFewDiffer:
		return fmt.Sprintf("%s differs from %s in too few games to judge: %s.", strategy, other, signed)
	case c.verdict == withinNoise:
		return fmt.Sprintf("%s cannot be told from %s: %s, %s.", strategy, other, signed, c.noiseInWords())
	case c.value > 0:
		return fmt.Sprintf("%s gains %s over %s.", strategy, g.formatSize(c.estimate), other)
	default:
		return fmt.Sprintf("%s loses %s to %s.", strategy, g.formatSize(c.estimate), other)
	}
}
