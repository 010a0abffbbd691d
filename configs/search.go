package configs

import "slices"

// Search returns the variables of the one strategy that has some.
func (c *Config) Search() ([]Variable, error) {
	var found *sweep
	for _, e := range c.entries {
		if e.sweep != nil && found != nil {
			return nil, e.sweep.source.errorf("tune searches one strategy at a time, and this is a second with vary")
		} else if e.sweep != nil {
			found = e.sweep
		}
	}
	first := c.entries[0].strategies[0].at
	switch {
	case found == nil:
		return nil, first.errorf("tune needs a strategy with vary, as in vary: {t: {from: 200, to: 900, step: 50}}")
	case c.seats > 0:
		return nil, found.source.errorf("tune plays against fixed opponents, not in a tournament")
	case c.Until > 0:
		return nil, found.source.errorf("tune decides for itself when to stop, so it cannot take until")
	}
	return found.variables, nil
}

// sweep returns the strategy that Search found.
func (c *Config) sweep() *sweep {
	return c.entries[slices.IndexFunc(c.entries, func(e entry) bool { return e.sweep != nil })].sweep
}

// Points lists every setting of the variables that Search found, or none if there are too many to run.
func (c *Config) Points() [][]string {
	if c.unplayable != nil {
		return nil
	}
	return c.sweep().points()
}

// With returns the config whose strategies are just these settings of those variables.
func (c *Config) With(points [][]string) (*Config, error) {
	out := *c
	out.entries, out.unplayable, out.Goal = nil, nil, Goal{Maximize: "mean"}
	for _, point := range points {
		*c.reader.work = 0
		s, err := c.sweep().at(point)
		if err != nil {
			return nil, err
		}
		s.Sweep = nil
		out.entries = append(out.entries, entry{strategies: []strategy{s}})
	}
	return &out, nil
}

// Final returns the config that measures a winner, which comes last. Before it come the
// strategies that do not vary or, if there are none, the reference.
func (c *Config) Final(winner, reference []string) (*Config, error) {
	out, err := c.With([][]string{reference, winner})
	if err != nil {
		return nil, err
	}
	fixed := slices.DeleteFunc(slices.Clone(c.entries), func(e entry) bool { return e.sweep != nil })
	if len(fixed) > 0 || slices.Equal(winner, reference) {
		out.entries = slices.Concat(fixed, out.entries[1:])
	}
	out.Name += "-tuned"
	return out, nil
}
