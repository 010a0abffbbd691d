// Package configs reads experiments from YAML, and holds the built-in ones.
//
// It takes files as people type and save them, and reports whatever is wrong or
// ambiguous as an [*Error] with its line. docs/config.md describes the format.
package configs

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"

	"fivedice/strategies"
)

// Config is a checked experiment.
type Config struct {
	*Table
	// Name names the results folder. It is not part of the experiment.
	Name  string
	Games int64
	Seed  uint64
	// Until, if above 0, ends the run once every 95% half-width is this small.
	Until float64
	// Goal is what tuning maximises.
	Goal Goal

	reader    reader
	entries   []entry
	opponents []strategy
	seats     int
	regret    bool
	exact     *bool
	// unplayable says why the config can be tuned but not run.
	unplayable error
}

// entry is one item of strategies: a strategy, or a sweep and its points.
type entry struct {
	strategies []strategy
	sweep      *sweep
}

// Goal is what tuning maximises.
type Goal struct {
	// Maximize is "mean", "win_share" or "at_least".
	Maximize string `json:"maximize"`
	AtLeast  int    `json:"at_least,omitempty"`
}

func (c *Config) strategies() (all []strategy) {
	for _, e := range c.entries {
		all = append(all, e.strategies...)
	}
	return all
}

func specs(all []strategy) (specs []strategies.Spec) {
	for _, s := range all {
		specs = append(specs, s.Spec)
	}
	return specs
}

// Lineup returns the players, with every sweep written out. It fails if a sweep is
// too large for that, and can only be tuned.
func (c *Config) Lineup() (strategies.Lineup, error) {
	return strategies.Lineup{
		Strategies: specs(c.strategies()), Opponents: specs(c.opponents), Seats: c.seats, Regret: c.regret, Exact: c.exact,
	}, c.unplayable
}

// HasPrograms reports whether any player is an outside program.
func (c *Config) HasPrograms() bool {
	all := append(c.strategies(), c.opponents...)
	return slices.ContainsFunc(all, func(s strategy) bool { return s.Program != nil })
}

// Identity is the same for two configs just if they play the same games alike,
// however they were typed and however many games they ask for.
func (c *Config) Identity() string {
	lineup, _ := c.Lineup() // A sweep that cannot be listed counts by its text.
	preset, house := c.rules()
	parts := []string{c.Game.Catalogue().Game, c.Game.Version(), preset, fmt.Sprint(house, c.Seed)}
	if c.start != nil {
		parts = append(parts, c.start.label())
	}
	for _, e := range c.entries {
		if e.sweep != nil && c.unplayable != nil {
			parts = append(parts, e.sweep.source.label())
		}
	}
	for _, s := range append(c.strategies(), c.opponents...) {
		parts = append(parts, fmt.Sprintf("%x", sha256.Sum256(s.Model)))
	}
	players, _ := json.Marshal(lineup) // Its numbers have been checked to be finite.
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(players, "%q", parts)))
}
