package expert

import (
	"fivedice/internal/express/expert/neural"
)

// Moves are compared by their values, which are fixed-point numbers. When playing for the
// mean, a value is the expected final score. When playing for a target, it is the log odds
// of reaching the target, scaled so that log odds of 1 count as outputUnit points.

const (
	// point is one point of score, as a value.
	point = neural.One
	// certainty is the log odds of a target reached, beyond anything that the network gives.
	certainty = 1 << 48
)

// finalValue returns the value of a game that ends with a score. With a target, the score
// still decides between games that both reach it or both miss it.
func (e *encoding) finalValue(score int) int64 {
	value := int64(score) * point
	switch {
	case !e.objective.Chance:
		return value
	case score >= e.objective.Target:
		return value + certainty
	default:
		return value - certainty
	}
}

// chance turns log odds, which cannot be averaged over throws, into the chance times point.
func (e *encoding) chance(value int64) int64 {
	logOdds := e.inOutputUnits(value)
	return int64(point / (1 + neural.Exp(-logOdds)))
}

// inOutputUnits returns a value on the scale of the network's output.
func (e *encoding) inOutputUnits(value int64) float64 {
	return float64(value) / float64(e.outputUnit*point)
}
