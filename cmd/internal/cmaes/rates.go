package cmaes

import "math"

// rates holds the constants of a search. They are the method's usual defaults, and each comment
// gives the symbol by which the literature knows it.
type rates struct {
	// weights (w) has the weight of each point in the better half, best first. They add up to 1.
	weights vector
	// effectivePoints (μ_eff) is how many points of equal weight would average out as much noise.
	effectivePoints float64
	// stepSizePath (c_σ) and covariancePath (c_c) are the shares by which the paths fade in a generation.
	stepSizePath, covariancePath float64
	// damping (d_σ) slows the changes of the step size.
	damping float64
	// rankOne (c_1) and rankMany (c_μ) are the shares of the covariance that a generation replaces
	// with the shape of the path, and with that of the better steps.
	rankOne, rankMany float64
	// normalLength (χ_n) is the expected length of a standard normal vector.
	normalLength float64
	// longPath is the multiple of that length beyond which a path is no accident (the test h_σ).
	longPath float64
}

func newRates(variables, population int) rates {
	weights := make(vector, population/2)
	total := 0.0
	for i := range weights {
		rank := i + 1
		weights[i] = log(float64(population+1) / float64(2*rank))
		total += weights[i]
	}
	weights.scale(1 / total)

	n := float64(variables)
	mu := 1 / weights.dot(weights)
	stepSizePath := (mu + 2) / (n + mu + 5)
	extraDamping := max(0, math.Sqrt((mu-1)/(n+1))-1)
	rankOne := 2 / (square(n+1.3) + mu)
	return rates{
		weights:         weights,
		effectivePoints: mu,
		stepSizePath:    stepSizePath,
		covariancePath:  (4 + mu/n) / (n + 4 + 2*mu/n),
		damping:         1 + float64(2*extraDamping) + stepSizePath,
		rankOne:         rankOne,
		rankMany:        min(1-rankOne, 2*(mu-2+1/mu)/(square(n+2)+mu)),
		normalLength:    math.Sqrt(n) * (1 - 1/(4*n) + 1/(21*n*n)),
		longPath:        1.4 + 2/(n+1),
	}
}
