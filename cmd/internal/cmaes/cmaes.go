// Package cmaes minimises a function of a few variables that may be noisy and has no gradient.
//
// It is the covariance matrix adaptation evolution strategy. Each generation draws points from a
// normal distribution, and ranks them. The distribution's mean moves to a weighted average of the
// better half. Its covariance takes on the shape of the steps that did well, so that it learns to
// follow a narrow valley. Its step size grows while successive moves of the mean point the same
// way, and shrinks while they cancel.
//
// It is written here because no library does what a tuning needs. gonum's CmaEsChol samples without
// its step size, and stalls on a plain bowl. goptuna's uses math.Exp and gonum's linear algebra,
// whose last bits vary with the processor, and one bit can send a search another way. This one uses
// only the four operations and the square root, in a fixed order and with every product wrapped in
// float64(), so a seed gives the same points everywhere.
package cmaes

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
)

// Search is a minimisation in progress, over variables that each run from 0 to 1.
// Call Ask and Tell in turn, once for each generation.
type Search struct {
	rates      rates
	population int
	random     rand.Source

	// Points are drawn as mean + stepSize * factor * z, where z is standard normal.
	// The mean may lie a little outside the bounds.
	mean     vector
	stepSize float64
	// factor is the Cholesky factor of covariance.
	covariance, factor matrix

	// A path is a fading sum of the mean's moves. covariancePath adds up their steps, and
	// stepSizePath their z, whose length under random selection is known.
	covariancePath, stepSizePath vector
	// pathVariance is the variance that each element of stepSizePath has under random selection.
	// It starts at 0, and tends to 1.
	pathVariance float64

	// drawn is the generation that Ask last returned.
	drawn []draw
}

// draw is one point of a generation.
type draw struct {
	// z is standard normal, and step is factor * z.
	z, step vector
	// point is mean + stepSize * step, which may lie outside the bounds.
	point vector
	// loss includes the penalty for lying outside.
	loss float64
}

// New returns a search that starts in the middle of the bounds. There must be at least one
// variable, and at least four points in a generation.
func New(variables, population int, random rand.Source) *Search {
	const (
		middle = 0.5
		// With this, the bounds lie two and a half standard deviations from the middle.
		firstStepSize = 0.2
	)
	return &Search{
		rates:          newRates(variables, population),
		population:     population,
		random:         random,
		mean:           slices.Repeat(vector{middle}, variables),
		stepSize:       firstStepSize,
		covariance:     identity(variables),
		factor:         identity(variables),
		covariancePath: make(vector, variables),
		stepSizePath:   make(vector, variables),
	}
}

// Mean returns the middle of the distribution, within the bounds. It is the best guess at the minimum.
func (s *Search) Mean() []float64 { return withinBounds(s.mean) }

// Ask draws a generation, and returns its points. They lie within the bounds.
func (s *Search) Ask() [][]float64 {
	s.drawn = make([]draw, s.population)
	points := make([][]float64, s.population)
	for i := range s.drawn {
		z := make(vector, len(s.mean))
		for variable := range z {
			z[variable] = standardNormal(s.random)
		}
		step := s.factor.times(z)
		point := slices.Clone(s.mean)
		point.addScaled(s.stepSize, step)
		s.drawn[i] = draw{z: z, step: step, point: point}
		points[i] = withinBounds(point)
	}
	return points
}

// Tell takes a finite loss for each point of the last Ask, in the same order, and adapts the
// distribution. Losses are compared only within a generation.
func (s *Search) Tell(losses []float64) {
	better := s.rank(losses)[:len(s.rates.weights)]
	meanZ := make(vector, len(s.mean))
	meanStep := make(vector, len(s.mean))
	for i, weight := range s.rates.weights {
		meanZ.addScaled(weight, better[i].z)
		meanStep.addScaled(weight, better[i].step)
	}
	s.mean.addScaled(s.stepSize, meanStep)
	pathLength := s.adaptStepSize(meanZ)
	s.adaptCovariance(better, meanStep, pathLength)
}

// rank returns the generation, best first.
//
// A point outside the bounds was judged at the nearest point inside, so out there the loss is flat.
// A penalty leads the search back. It is measured in the spread of the losses and of the points,
// so it has the same force whatever their units.
func (s *Search) rank(losses vector) []draw {
	const force = 2
	spread := losses.standardDeviation()
	if spread == 0 {
		spread = 1
	}
	penaltyPerSquare := force * spread / float64(len(s.mean))
	for i := range s.drawn {
		point := s.drawn[i].point
		overshoot := make(vector, len(point))
		for variable, inside := range withinBounds(point) {
			deviation := s.stepSize * math.Sqrt(s.covariance[variable][variable])
			overshoot[variable] = (point[variable] - inside) / deviation
		}
		s.drawn[i].loss = losses[i] + float64(penaltyPerSquare*overshoot.dot(overshoot))
	}
	slices.SortStableFunc(s.drawn, func(a, b draw) int { return cmp.Compare(a.loss, b.loss) })
	return s.drawn
}

// adaptStepSize grows the step size if its path is longer than random selection would make it, and
// shrinks it if the path is shorter. It returns the path's length, as a multiple of that by chance.
func (s *Search) adaptStepSize(meanZ vector) float64 {
	rate := s.rates.stepSizePath
	s.extendPath(s.stepSizePath, rate, meanZ)
	s.pathVariance += float64(renewedVariance(rate) * (1 - s.pathVariance))

	length := math.Sqrt(s.stepSizePath.dot(s.stepSizePath)) / s.rates.normalLength
	s.stepSize *= exp(float64(rate / s.rates.damping * (length - 1)))
	return length / math.Sqrt(s.pathVariance)
}

// adaptCovariance blends the covariance with the shape of its path and of the better steps.
func (s *Search) adaptCovariance(better []draw, meanStep vector, pathLength float64) {
	r := &s.rates
	kept := 1 - r.rankOne - r.rankMany
	if pathLength < r.longPath {
		s.extendPath(s.covariancePath, r.covariancePath, meanStep)
	} else {
		// The step size is far too small, and is growing. Were the covariance to grow as well, the
		// two would overshoot. So the path only fades, and more of the old covariance makes up for it.
		s.covariancePath.scale(1 - r.covariancePath)
		kept += float64(r.rankOne * renewedVariance(r.covariancePath))
	}

	for _, row := range s.covariance {
		row.scale(kept)
	}
	s.covariance.addOuterProduct(r.rankOne, s.covariancePath)
	for i, weight := range r.weights {
		s.covariance.addOuterProduct(r.rankMany*weight, better[i].step)
	}
	s.factor = s.covariance.cholesky()
}

// extendPath fades a path and adds a move. The move is scaled so that, under random selection, the
// path tends to the variance of a single draw.
func (s *Search) extendPath(path vector, rate float64, move vector) {
	path.scale(1 - rate)
	path.addScaled(math.Sqrt(renewedVariance(rate)*s.rates.effectivePoints), move)
}

// renewedVariance returns the share of a path's variance that fades in a generation, 1 - (1 - rate)².
func renewedVariance(rate float64) float64 { return float64(rate * (2 - rate)) }

func withinBounds(point vector) vector {
	inside := make(vector, len(point))
	for i, x := range point {
		inside[i] = min(max(x, 0), 1)
	}
	return inside
}
