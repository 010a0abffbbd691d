package neural

import "math"

// Adam is the optimiser of that name, in its lazy form: a weight that the batch did not use is left
// alone, and so are its running means. Only the second moment is corrected for starting from 0.
// The zero Adam has taken no steps.
type Adam struct {
	// The running means of each weight's gradient, and of its square.
	firstMoment, secondMoment []float32
	steps                     int
}

// Step moves the weights against the gradient, and clears it. Every step needs as many weights.
func (a *Adam) Step(weights, gradient []float32, learningRate float64) {
	const (
		beta1   = 0.9   // how much of the first moment a step keeps
		beta2   = 0.995 // the same for the second moment
		epsilon = 1e-8
	)
	if a.steps == 0 {
		a.firstMoment = make([]float32, len(gradient))
		a.secondMoment = make([]float32, len(gradient))
	}
	a.steps++
	stepSize := float32(learningRate * math.Sqrt(1-math.Pow(beta2, float64(a.steps))))
	// Equal lengths spare the loop its bounds checks.
	weights = weights[:len(gradient)]
	firstMoment := a.firstMoment[:len(gradient)]
	secondMoment := a.secondMoment[:len(gradient)]
	for i, g := range gradient {
		if g == 0 {
			continue
		}
		mean := float32(beta1*firstMoment[i]) + float32((1-beta1)*g)
		meanSquare := float32(beta2*secondMoment[i]) + float32((1-beta2)*g*g)
		weights[i] -= stepSize * mean / float32(math.Sqrt(float64(meanSquare+epsilon)))
		firstMoment[i] = mean
		secondMoment[i] = meanSquare
		gradient[i] = 0
	}
}
