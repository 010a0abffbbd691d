package solver

import (
	"math"

	"fivedice/strategies/internal/kernel"
)

// Distribution is the probability of each score from Low up.
type Distribution struct {
	Low int
	P   []float64
}

func (c *Distribution) cover(low, end int) {
	if len(c.P) > 0 {
		if low >= c.Low && end <= c.Low+len(c.P) {
			return
		}
		low, end = min(low, c.Low), max(end, c.Low+len(c.P))
	}
	wider := make([]float64, end-low)
	if len(c.P) > 0 {
		copy(wider[c.Low-low:], c.P)
	}
	c.Low, c.P = low, wider
}

// Add adds other chances, scaled, with their scores shifted.
func (c *Distribution) Add(other *Distribution, shift int, scale float64) {
	if len(other.P) > 0 {
		c.cover(other.Low+shift, other.Low+shift+len(other.P))
		kernel.AddScaled(c.P[other.Low+shift-c.Low:], other.P, scale)
	}
}

// Moments returns the total probability, and the mean and standard deviation given it.
func (c *Distribution) Moments() (weight, mean, sd float64) {
	for i, p := range c.P {
		weight, mean = weight+p, mean+float64(p*float64(c.Low+i))
	}
	mean /= weight
	for i, p := range c.P {
		distance := float64(c.Low+i) - mean
		sd += float64(p * distance * distance)
	}
	return weight, mean, math.Sqrt(sd / weight)
}

// Rows pairs each possible score with its probability.
func (c *Distribution) Rows() (rows [][2]float64) {
	for i, p := range c.P {
		if p > 0 {
			rows = append(rows, [2]float64{float64(c.Low + i), p})
		}
	}
	return rows
}

// At returns the probability of a score.
func (c *Distribution) At(score int) float64 {
	if i := score - c.Low; i >= 0 && i < len(c.P) {
		return c.P[i]
	}
	return 0
}
