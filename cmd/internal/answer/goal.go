package answer

import (
	"fmt"
	"math"

	"fivedice/sim"
)

// goal is a figure by which strategies are judged. The zero goal is the mean score.
type goal struct {
	kind goalKind
	// score is the score to reach, for targetGoal only.
	score int
}

type goalKind int

const (
	pointsGoal goalKind = iota // the mean score
	winsGoal                   // the win rate
	targetGoal                 // the chance of reaching a score
)

var (
	byPoints = goal{kind: pointsGoal}
	byWins   = goal{kind: winsGoal}
)

func byChanceOf(score int) goal {
	return goal{kind: targetGoal, score: score}
}

// goal returns what the run is ranked by. Several targets give no one order, so points decide then.
func (r *Results) goal() goal {
	targets := r.targets()
	switch {
	case r.Tuning != nil:
		return tuningGoal(r.Tuning)
	case r.Discovery != nil:
		return searchGoal(r.Discovery.Maximize, r.Discovery.AtLeast)
	case r.judgedByWins():
		return byWins
	case len(targets) == 1:
		return byChanceOf(targets[0])
	default:
		return byPoints
	}
}

// judgedByWins reports whether the config asked about winning, and not only about points.
func (r *Results) judgedByWins() bool {
	return r.Tournament || len(r.Opponents) > 0
}

// targets returns the scores that the run's strategies play to reach, each once, in the config's order.
func (r *Results) targets() []int {
	var targets []int
	if r.Tuning != nil && r.Tuning.AtLeast != nil {
		targets = append(targets, *r.Tuning.AtLeast)
	}
	for i := range r.Strategies {
		recipe := r.Strategies[i].Recipe
		if recipe != nil && recipe.Target != nil {
			targets = appendIfNew(targets, *recipe.Target)
		}
	}
	return targets
}

// of returns a strategy's figure, which is the exact one wherever that is known.
func (g goal) of(s *sim.StrategySummary) estimate {
	switch g.kind {
	case winsGoal:
		return winsOf(s)
	case targetGoal:
		return chanceOf(s, g.score)
	default:
		return meanOf(s)
	}
}

// name names the figure in a sentence.
func (g goal) name() string {
	switch g.kind {
	case winsGoal:
		return "win rate"
	case targetGoal:
		return fmt.Sprintf("chance of at least %d", g.score)
	default:
		return "mean score"
	}
}

// header names the figure above a column.
func (g goal) header() string {
	switch g.kind {
	case winsGoal:
		return "Wins"
	case targetGoal:
		return fmt.Sprintf("%d or more", g.score)
	default:
		return "Mean"
	}
}

// format writes a strategy's figure, as in "58.4 ± 0.6" or "61.0% ± 0.4". An exact one has no margin.
func (g goal) format(e estimate) string {
	switch {
	case e.exact && g.kind == pointsGoal:
		return g.formatScaled(e)
	case e.exact:
		return g.formatScaled(e) + "%"
	case e.interval == nil && g.kind == pointsGoal:
		return formatFixed(e.value, 1)
	case e.interval == nil:
		return formatPercent(e.value)
	case g.kind == pointsGoal:
		return g.formatScaled(e)
	default:
		return formatWithMargin(100*e.value, "%", float64(100*marginOf(*e.interval)))
	}
}

// formatInProse is format for a sentence, which has no legend to say that a figure is exact.
func (g goal) formatInProse(e estimate) string {
	return exactly(e) + g.format(e)
}

// exactly returns the word that goes before an exact figure in a sentence, and nothing for any other.
func exactly(e estimate) string {
	if e.exact && e.errorBound < invisibleError {
		return "exactly "
	}
	return ""
}

// invisibleError is less than half of the last decimal of an exact figure.
const invisibleError = 0.0005

// formatDifference writes a difference of two figures, with its sign, and without a unit.
func (g goal) formatDifference(e estimate) string {
	return withSign(g.formatScaled(e))
}

// formatSize writes for a sentence how large a difference is, with its unit, and without its sign.
func (g goal) formatSize(e estimate) string {
	e.value = math.Abs(e.value)
	return exactly(e) + g.formatScaled(e) + " " + g.unit()
}

// formatScaled writes a number in the goal's unit. One without a margin keeps its first digit.
func (g goal) formatScaled(e estimate) string {
	scale := 100.0
	if g.kind == pointsGoal {
		scale = 1
	}
	scaled := float64(scale * e.value)
	switch {
	case e.exact && e.errorBound < invisibleError:
		return formatExact(scaled)
	case e.bounds() == nil:
		return formatFixed(scaled, decimalsFor(math.Abs(scaled)))
	default:
		return formatWithMargin(scaled, "", float64(scale*marginOf(*e.bounds())))
	}
}

// unit names the unit of a difference in a sentence.
func (g goal) unit() string {
	if g.kind == pointsGoal {
		return "points"
	}
	return "percentage points"
}
