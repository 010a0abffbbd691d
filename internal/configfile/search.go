package configfile

import "slices"

// Search returns the variables that tuning searches. It fails unless exactly one strategy has
// vary, and the config has neither a tournament nor until.
//
// To [Config.Points], [Config.With] and [Config.Final], a point is a value for each of these
// variables, as text and in this order.
func (c *Config) Search() ([]Variable, error) {
	sweeps := c.sweeps()
	if len(sweeps) == 0 {
		return nil, c.entries[0].strategies[0].written.errorf(
			"tune needs a strategy with vary, as in vary: {t: {from: 200, to: 900, step: 50}}")
	}
	if len(sweeps) > 1 {
		return nil, sweeps[1].written.errorf(
			"tune searches one strategy at a time, and this is a second with vary")
	}
	searched := sweeps[0]
	if c.seats > 0 {
		return nil, searched.written.errorf("tune plays against fixed opponents, not in a tournament")
	}
	if c.Until > 0 {
		return nil, searched.written.errorf("tune decides for itself when to stop, so it cannot take until")
	}
	return searched.variables, nil
}

func (c *Config) sweeps() []*sweep {
	var sweeps []*sweep
	for _, e := range c.entries {
		if e.sweep != nil {
			sweeps = append(sweeps, e.sweep)
		}
	}
	return sweeps
}

// Points lists every point of the search, with the last variable changing fastest. It returns
// nil if no strategy has vary, or if there are too many points to run.
func (c *Config) Points() [][]string {
	sweeps := c.sweeps()
	if len(sweeps) == 0 || c.tooLargeToRun != nil {
		return nil
	}
	return sweeps[0].allPoints()
}

// With returns a copy of the config whose strategies are the searched one at each of the points,
// and no others. [Config.Search] must have succeeded. It fails if the strategy cannot take a value,
// and is not safe for concurrent use.
func (c *Config) With(points [][]string) (*Config, error) {
	result, err := c.atPoints(points)
	if err != nil {
		return nil, err
	}
	result.forgetAbsentBases()
	return result, nil
}

func (c *Config) atPoints(points [][]string) (*Config, error) {
	searched := c.sweeps()[0]
	result := *c
	result.entries = nil
	result.tooLargeToRun = nil
	result.Goal = Goal{Maximize: goalMean}
	result.HasGoal = false
	for _, point := range points {
		// A search may try any number of points, so the limit on habits applies to each alone.
		c.reader.budget.reset()
		s, err := searched.strategyAt(point)
		if err != nil {
			return nil, err
		}
		s.Sweep = nil
		s.Added = false
		result.entries = append(result.entries, entry{strategies: []strategy{s}})
	}
	return &result, nil
}

// Final returns the config that measures the winner of a search, which is its last strategy.
// Before it come the strategies that do not vary or, if there are none, the reference point,
// unless that is the winner. It fails where [Config.With] does.
func (c *Config) Final(winner, reference []string) (*Config, error) {
	hasFixed := slices.ContainsFunc(c.entries, func(e entry) bool { return e.sweep == nil })
	if hasFixed {
		reference = winner
	}
	return c.FinalWithReference(winner, reference)
}

// FinalWithReference is [Config.Final], but has the reference point after the strategies that do
// not vary, unless it is the winner or one of them plays the same.
func (c *Config) FinalWithReference(winner, reference []string) (*Config, error) {
	final, err := c.atPoints([][]string{reference, winner})
	if err != nil {
		return nil, err
	}
	fixed := slices.DeleteFunc(slices.Clone(c.entries), func(e entry) bool { return e.sweep != nil })
	playsAsReference := func(e entry) bool { return playAlike(e.strategies[0].Spec, final.entries[0].strategies[0].Spec) }
	if slices.Equal(winner, reference) || slices.ContainsFunc(fixed, playsAsReference) {
		final.entries = final.entries[1:]
	}
	final.entries = slices.Concat(fixed, final.entries)
	final.Name += "-tuned"
	final.forgetAbsentBases()
	return final, nil
}
