// Package configfile reads and writes what people type: configs, written games, and the values of flags.
// docs/config.md describes the format.
//
// [Load] and [Read] give an experiment. [NewTable] gives a game without any strategies, for advice on a
// position. [Config.Search] is the start for tuning a strategy's variables.
//
// Values are taken as people type and save them. Whatever is wrong or ambiguous is reported
// before any game is played, as an [*Error] with its line.
package configfile

import (
	"fmt"
	"maps"
	"slices"

	"fivedice/strategies"
)

// Config is a checked experiment. It must come from [Load] or [Read]: the zero value is not usable.
type Config struct {
	// Table holds the game, with its rules and starting position.
	*Table
	// Name names the results folder. It is not part of the experiment.
	Name string
	// Title is the heading of the results, or empty. It is not part of the experiment.
	Title string
	// Games is the number of games for each strategy.
	Games int64
	// Seed decides the dice.
	Seed uint64
	// Until, if above 0, asks to end the run once the half-width of every 95% confidence interval
	// is this small. That is up to the caller: sim.Run plays all the games it is asked for.
	Until float64
	// OnlyDiffs is true if Until is asked of the differences alone, and not of the means.
	OnlyDiffs bool
	// Goal is what tuning maximises.
	Goal Goal
	// HasGoal is false if the config names none. Goal is then the mean.
	HasGoal bool

	// RuleSweep is nil unless the config has vary at its top. The other fields are then its first setting's.
	RuleSweep *RuleSweep

	reader    strategyReader
	entries   []entry
	opponents []strategy
	// seats, regret and exact are as in strategies.Lineup.
	seats  int
	regret bool
	exact  *bool
	// tooLargeToRun, unless nil, says which sweep has so many points that it can only be tuned.
	tooLargeToRun error
}

// entry is one item of a config's strategies.
type entry struct {
	// strategies holds one strategy, or one for each point of a sweep. A sweep that is too large
	// to run has only its first point and its last.
	strategies []strategy
	// sweep is nil for a strategy without variables.
	sweep *sweep
}

// Goal is what tuning maximises.
type Goal struct {
	// Maximize is "mean" for the mean score, "win_share" for the share of wins against the
	// opponents, or "at_least" for the chance of a score of at least AtLeast.
	Maximize string `json:"maximize"`
	// AtLeast is the score to reach. It is 0 for the other goals.
	AtLeast int `json:"at_least,omitempty"`
}

// The values of Goal.Maximize.
const (
	goalMean     = "mean"
	goalWinShare = "win_share"
	goalAtLeast  = "at_least"
)

// allStrategies returns the strategies of every entry, without the opponents.
func (c *Config) allStrategies() []strategy {
	var all []strategy
	for _, e := range c.entries {
		all = append(all, e.strategies...)
	}
	return all
}

// everyone returns the strategies and the opponents.
func (c *Config) everyone() []strategy { return slices.Concat(c.allStrategies(), c.opponents) }

func specsOf(all []strategy) []strategies.Spec {
	return mapped(all, func(s strategy) strategies.Spec { return s.Spec })
}

// Lineup returns the players, with a strategy for each point of each sweep. It fails if a sweep
// has too many points to run; [Config.Search] can still tune such a config. With that error it
// returns a usable but partial lineup, in which such a sweep has only its first point and its last.
//
// In a tournament, a "never" that a sweep added is left out unless it has a twin whose seats it can take, or
// must fill a table. Seats of its own would change the others' wins, and any other's would skew its own.
func (c *Config) Lineup() (strategies.Lineup, error) { return c.LineupKeeping(nil) }

// LineupKeeping is like Lineup, but leaves out none of the named strategies, such as those of a stored run.
func (c *Config) LineupKeeping(names []string) (strategies.Lineup, error) {
	lineup := c.lineup()
	asked := slices.DeleteFunc(slices.Clone(lineup.Strategies), func(s strategies.Spec) bool { return s.Added })
	if c.seats > 0 && len(asked) >= c.seats {
		lineup.Strategies = slices.DeleteFunc(lineup.Strategies, func(s strategies.Spec) bool {
			isTwin := func(other strategies.Spec) bool { return playAlike(s, other) }
			return s.Added && !slices.Contains(names, s.Name) && !slices.ContainsFunc(asked, isTwin)
		})
	}
	return lineup, c.tooLargeToRun
}

func (c *Config) lineup() strategies.Lineup {
	return strategies.Lineup{
		Strategies: c.withPlainBases(specsOf(c.allStrategies())),
		Opponents:  specsOf(c.opponents),
		Seats:      c.seats,
		Regret:     c.regret,
		Exact:      c.exact,
	}
}

// Warnings returns what a user should be told about how the config was read, in sentences.
func (c *Config) Warnings() []string {
	var warnings []string
	for _, path := range slices.Sorted(maps.Keys(c.reader.replacedModels)) {
		warnings = append(warnings, fmt.Sprintf("%s has changed since this config was saved, so the copy "+
			"%s is played; to play the new model, copy the config to another name", path, modelCopyName(path)))
	}
	return warnings
}

// HasPrograms reports whether any strategy or opponent is an outside program. Playing such a
// config runs the commands in it, and so needs strategies.Options.AllowPrograms.
func (c *Config) HasPrograms() bool {
	return slices.ContainsFunc(c.everyone(), func(s strategy) bool { return s.Program != nil })
}
