package configfile

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"

	"fivedice/sim"
	"fivedice/strategies"
)

// Identity returns a hash, in hexadecimal, of the game, rules, starting positions, seed and
// players. Two configs with the same identity play the same games alike, however they were
// typed, unless an outside program plays. Name, Title, Games, Until and Goal are not part of it.
func (c *Config) Identity() string {
	// Saved results are matched by this hash, so no byte that goes into it may change.
	rules := c.Game.RuleSet()
	parts := []string{
		c.Game.Catalogue().Name,
		c.Game.Version(),
		rules.Name(),
		fmt.Sprint(rules.HouseRules(), c.Seed),
	}
	if c.start != nil {
		parts = append(parts, c.start.label())
	}
	if c.tooLargeToRun != nil {
		// The lineup lacks most of the points, so the sweeps count by their text.
		for _, s := range c.sweeps() {
			parts = append(parts, s.identity())
		}
	}
	for _, s := range c.everyone() {
		parts = append(parts, hexDigest(s.Model))
	}
	parts = append(parts, c.ownStartLabels()...)
	parts = append(parts, c.builtInModelLabels()...)
	lineupJSON, _ := json.Marshal(hashedLineupOf(c.lineup())) // Its numbers have been checked to be finite.
	return hexDigest(fmt.Appendf(lineupJSON, "%q", parts))
}

func hexDigest(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

// The JSON of these types is hashed into the identity. So no field of theirs may change its name,
// place or tag, and a new one must be left out of the JSON when it is empty.
type (
	hashedLineup struct {
		Strategies []hashedSpec
		Opponents  []hashedSpec `json:",omitempty"`
		Seats      int          `json:",omitempty"`
		Regret     bool         `json:",omitempty"`
		Exact      *bool        `json:",omitempty"`
	}
	hashedSpec struct {
		Name    string
		Player  string         `json:",omitempty"`
		Program *hashedProgram `json:",omitempty"`
		// Habits and Sweep are stored as JSON too, so their own types are frozen.
		Habits   []strategies.Habit `json:",omitempty"`
		Mistakes float64            `json:",omitempty"`
		Score    int                `json:",omitempty"`
		Weights  map[string]float64 `json:",omitempty"`
		Sweep    *sim.SweepPoint    `json:",omitempty"`
		Adapt    bool               `json:",omitempty"`
	}
	hashedProgram struct {
		Command []string
		Watch   bool `json:",omitempty"`
	}
)

func hashedLineupOf(lineup strategies.Lineup) hashedLineup {
	return hashedLineup{
		Strategies: hashedSpecsOf(lineup.Strategies),
		Opponents:  hashedSpecsOf(lineup.Opponents),
		Seats:      lineup.Seats,
		Regret:     lineup.Regret,
		Exact:      lineup.Exact,
	}
}

func hashedSpecsOf(specs []strategies.Spec) []hashedSpec {
	var all []hashedSpec
	for _, spec := range specs {
		hashed := hashedSpec{
			Name:     spec.Name,
			Player:   spec.Player,
			Habits:   spec.Habits,
			Mistakes: spec.Mistakes,
			Score:    spec.Score,
			Weights:  spec.Weights,
			Sweep:    spec.Sweep,
			Adapt:    spec.Adapt,
		}
		if spec.Program != nil {
			hashed.Program = &hashedProgram{Command: spec.Program.Command, Watch: spec.Program.Watch}
		}
		all = append(all, hashed)
	}
	return all
}
