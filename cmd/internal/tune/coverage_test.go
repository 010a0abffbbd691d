package tune

import "testing"

// coverage counts how many of a race's intervals hold the true gap to the winner.
type coverage struct{ held, given int }

func (c *coverage) add(r *race, candidate int, trueMeans []float64) {
	interval := r.gapInterval(candidate)
	if interval == nil {
		return
	}
	c.given++
	truth := trueMeans[candidate] - trueMeans[r.leader]
	if interval[0] <= truth && truth <= interval[1] {
		c.held++
	}
}

func (c *coverage) check(t *testing.T, name string, minGiven int) {
	t.Helper()
	t.Logf("%s: %d of %d intervals hold the truth", name, c.held, c.given)
	if c.given < minGiven || float64(c.held) < (1-alpha)*float64(c.given) {
		t.Errorf("%s: too few", name)
	}
}

func TestARacesIntervalsAllowForHowItChoosesAndStops(t *testing.T) {
	t.Parallel()
	const races = 150
	cases := map[string][]int64{
		"the winner is the luckiest of equals":   make([]int64, 12),
		"the loser is dropped on an unlucky run": {0, -3},
	}
	for name, means := range cases {
		var trueMeans []float64
		for _, mean := range means {
			trueMeans = append(trueMeans, float64(mean))
		}
		var all coverage
		for seed := range uint64(races) {
			r, _ := noisyRace(means, 20_000, seed)
			check(r.run())
			for candidate := range means {
				all.add(r, candidate, trueMeans)
			}
		}
		all.check(t, name, races)
	}
}
