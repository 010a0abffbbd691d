package store

import (
	"encoding/json"

	"fivedice/internal/explain"
	"fivedice/sim"
)

// ExplanationFormat is the version of explain.json.
const ExplanationFormat = 1

// Explanation is the result of `explain`, as it is printed and saved in explain.json.
type Explanation struct {
	// Format is ExplanationFormat.
	Format int `json:"format"`
	// Game, Rules, HouseRules, Seed and Games say what was played, as in a summary.
	Game       string            `json:"game"`
	Rules      string            `json:"rules"`
	HouseRules map[string]string `json:"house_rules,omitempty"`
	Seed       uint64            `json:"seed"`
	Games      int64             `json:"games"`
	// Strategy and Over name the two that are compared.
	Strategy string `json:"strategy"`
	Over     string `json:"over"`
	Worth
	// Parts add up to Diff. The largest comes first.
	Parts    []explain.Part    `json:"parts"`
	Examples []explain.Example `json:"examples"`
	// Conditions is how many were tried. NotSearched, unless empty, says why none was.
	Conditions  int    `json:"conditions"`
	NotSearched string `json:"not_searched,omitempty"`
	// Exception is nil if no condition clearly helps.
	Exception *Exception `json:"exception"`
}

// Worth is a strategy's score less its base's, as in a [sim.Effect].
type Worth struct {
	Diff      float64       `json:"diff"`
	CI95      *sim.Interval `json:"ci95"`
	ExactDiff *float64      `json:"exact_diff"`
	Changed   float64       `json:"changed"`
}

// Exception is the condition under which a strategy's added habits do best.
type Exception struct {
	// When is the condition as an expression, and Phrase the same in words.
	When   string `json:"when"`
	Phrase string `json:"phrase"`
	// Habits is the list to lay over the base, as a config writes it.
	Habits []json.RawMessage `json:"habits"`
	// Lines is the whole strategy, as an item of a config's strategies in YAML.
	Lines string `json:"lines"`
	// Worth is from the dice of FreshSeed, which had no part in choosing the condition.
	Worth
	// Gain is over the strategy without the condition, on those dice too.
	Gain      Worth  `json:"gain"`
	FreshSeed uint64 `json:"fresh_seed"`
}
