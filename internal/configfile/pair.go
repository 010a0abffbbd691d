package configfile

import "fivedice/strategies"

// Pair returns a copy of the config that only compares the points of two of its strategies, against its
// opponents if it has any. [Config.WithStrategies] says what is asked of them.
func (c *Config) Pair(base, strategy strategies.Spec) *Config {
	specs := []strategies.Spec{base, strategy}
	for i := range specs {
		specs[i].Sweep = nil
		specs[i].Added = false
	}
	pair := c.WithStrategies(specs)
	pair.Until = 0
	pair.OnlyDiffs = false
	pair.Goal = Goal{Maximize: goalMean}
	pair.HasGoal = false
	pair.seats = 0
	pair.regret = false
	pair.exact = new(false)
	pair.tooLargeToRun = nil
	return pair
}

// StrategyText returns a strategy as an item of a config's strategies, in YAML. The strategy must play as a
// base does between some first and last habits. Where the base can be played by name, the item has only those.
func (c *Config) StrategyText(spec, base strategies.Spec, first, last []strategies.Habit) ([]byte, error) {
	alone := c.WithStrategies([]strategies.Spec{spec})
	if _, hasName := c.reader.earlier[base.Name]; hasName {
		alone.entries[0].strategies[0] = strategy{
			Spec: strategies.Spec{Name: spec.Name, Over: base.Name, Mistakes: spec.Mistakes, Adapt: spec.Adapt},
			own:  ownHabits{first: first, last: last},
		}
	}
	return newList(alone.entries, alone.entryToNode).encode(!withComments)
}
