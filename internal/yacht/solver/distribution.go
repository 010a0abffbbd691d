package solver

import (
	"math"
	"slices"

	"fivedice/internal/kernel"
)

// Distribution is the probability of each score in a range. The probabilities sum to less than 1 if it
// covers only some of the games. The zero value is empty.
type Distribution struct {
	// Low is the lowest score of the range.
	Low int
	// P holds the probability of the score Low+i at index i.
	P []float64
}

// end returns the score just past the range.
func (d *Distribution) end() int { return d.Low + len(d.P) }

// At returns the probability of a score, which is 0 outside the range.
func (d *Distribution) At(score int) float64 {
	if score < d.Low || score >= d.end() {
		return 0
	}
	return d.P[score-d.Low]
}

// Add adds scale*other.At(score) to the probability of score+shift, for every score. It widens the
// range as needed.
func (d *Distribution) Add(other *Distribution, shift int, scale float64) {
	if len(other.P) == 0 {
		return
	}
	d.widen(other.Low+shift, other.end()+shift)
	d.addInRange(other, shift, scale)
}

// addInRange is Add for a range that is already wide enough.
func (d *Distribution) addInRange(other *Distribution, shift int, scale float64) {
	kernel.AddScaled(d.P[other.Low+shift-d.Low:], other.P, scale)
}

// widen makes the range include the scores from low up to, but not including, end.
func (d *Distribution) widen(low, end int) {
	if len(d.P) == 0 {
		*d = Distribution{Low: low, P: make([]float64, end-low)}
		return
	}
	if low >= d.Low && end <= d.end() {
		return
	}
	low = min(low, d.Low)
	end = max(end, d.end())
	wider := make([]float64, end-low)
	copy(wider[d.Low-low:], d.P)
	*d = Distribution{Low: low, P: wider}
}

// Moments returns the total probability, and the mean and standard deviation of the score in the games
// that the distribution covers. The last two are NaN if it covers none.
func (d *Distribution) Moments() (total, mean, sd float64) {
	var sum float64
	for i, p := range d.P {
		total += p
		sum += float64(p * float64(d.Low+i))
	}
	mean = sum / total
	var squares float64
	for i, p := range d.P {
		deviation := float64(d.Low+i) - mean
		squares += float64(p * deviation * deviation)
	}
	return total, mean, math.Sqrt(squares / total)
}

// Peaks returns the scores of the peaks that the eye would see, from the lowest up: those that stand
// over their neighbours, and are not lost in a tail. The distribution must not be empty.
func (d *Distribution) Peaks() []int {
	const (
		neighboursEachSide = 4
		// leastHeight is as a share of the tallest peak.
		leastHeight = 0.1
	)
	tallest := slices.Max(d.P)
	var peaks []int
	for i, probability := range d.P {
		neighbourhood := d.P[max(0, i-neighboursEachSide):min(len(d.P), i+neighboursEachSide+1)]
		if probability >= slices.Max(neighbourhood) && probability >= leastHeight*tallest {
			peaks = append(peaks, d.Low+i)
		}
	}
	return peaks
}

// Rows returns each possible score and its probability, from the lowest score up.
func (d *Distribution) Rows() [][2]float64 {
	var rows [][2]float64
	for i, p := range d.P {
		if p > 0 {
			rows = append(rows, [2]float64{float64(d.Low + i), p})
		}
	}
	return rows
}
