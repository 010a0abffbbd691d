//go:build slow

package strategies_test

import (
	"math"
	"testing"
)

func TestHeuristicsMatchTheReference(t *testing.T) {
	t.Parallel()
	const referenceSE = 0.2
	for _, c := range []struct {
		strategy                string
		mean, sd, throws, boxed float64
	}{
		{"random", -1227.0, 364.4, 18.08, -1223.1},
		{"greedy", -344.4, 354.5, 17.80, -356.8},
		{"{play: greedy, habits: [discard: [1, 6]]}", -278.0, 356.5, 17.54, 0},
		{"{play: greedy, habits: [prefer_sums: 5-9]}", -346.0, 349.1, 17.63, 0},
		{"blog", -182.8, 325.3, 17.43, -242.2},
		{"seasoned", 57.9, 319.7, 20.61, 12.2},
		{"{play: seasoned, habits: [stop_at: 600]}", 57.9, 318.9, 20.59, 0},
		{"{play: seasoned, habits: [stop_at: 200]}", 41.1, 294.0, 20.16, 0},
		{"expert", 309.7, 290.6, 20.98, 257.0},
	} {
		s := &play(t, "{game: express, games: 150k, strategies: ["+c.strategy+"]}").Strategies[0]
		near(t, c.strategy, s.Mean, c.mean, 4*math.Hypot(*s.SE, referenceSE))
		near(t, c.strategy+", SD", *s.SD, c.sd, 3)
		near(t, c.strategy+", throws", series(s, "throws"), c.throws, 0.03)
		if c.boxed != 0 {
			s = &play(t, "{game: express, rules: boxed, games: 150k, strategies: ["+c.strategy+"]}").Strategies[0]
			near(t, c.strategy+", boxed", s.Mean, c.boxed, 4*math.Hypot(*s.SE, referenceSE))
		}
	}
}
