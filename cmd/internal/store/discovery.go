package store

import (
	"encoding/json"

	"fivedice/sim"
)

// DiscoveryFormat is the version of discover.json.
const DiscoveryFormat = 1

// Discovery is the result of `discover`, as it is printed and saved in discover.json. Every figure
// of play in it is from fresh dice, which had no part in choosing the lists.
type Discovery struct {
	// Format is DiscoveryFormat.
	Format int `json:"format"`
	// Game, Rules and HouseRules say what was played, as in a summary.
	Game       string            `json:"game"`
	Rules      string            `json:"rules"`
	HouseRules map[string]string `json:"house_rules,omitempty"`
	// Maximize is the goal: "mean", "win_share" or "at_least".
	Maximize string `json:"maximize"`
	// AtLeast is the score to reach, for the goal "at_least" only.
	AtLeast *int `json:"at_least,omitempty"`
	// Seed is the seed of the search's dice, and FreshSeed that of the fresh ones.
	Seed      uint64 `json:"seed"`
	FreshSeed uint64 `json:"fresh_seed"`
	// Games is the number of games on fresh dice behind each figure.
	Games int64 `json:"games"`
	// Base is the strategy over which the habits are laid.
	Base Measured `json:"base"`
	// Lists holds the best list that was found of each length, from one habit up.
	Lists []HabitList `json:"lists"`
	// Longest is the length that was asked for, if the search stopped short of it. Otherwise it is 0.
	Longest int `json:"longest,omitempty"`
	// BestPlayer is the strongest built-in player for the goal. It is nil if the rules have none, or
	// if that is the base.
	BestPlayer *Measured `json:"best_player"`
	// SearchGames counts the search's games, each once for every list that played it.
	SearchGames int64 `json:"search_games"`
}

// Measured is a strategy's result on fresh dice.
type Measured struct {
	// Name is the strategy's name in discovered.yaml.
	Name string `json:"name"`
	// Value is what the goal measures: a mean score, a share of wins, or a chance.
	Value float64 `json:"value"`
	// CI95 is the 95% interval of Value, or nil with too few games.
	CI95 *sim.Interval `json:"ci95"`
	// ExactValue is Value as computed, or nil where that was not done.
	ExactValue *float64 `json:"exact_value,omitempty"`
}

// HabitList is the base with some habits before its own.
type HabitList struct {
	Measured
	// Habits holds them in order, as a config does: each is a name, or an object with a name and a value.
	Habits []json.RawMessage `json:"habits"`
	// Sentences says each of them in plain words.
	Sentences []string `json:"sentences"`
	// Notes is their small print: what their words mean, and where their ties go.
	Notes []string `json:"notes,omitempty"`
	// Weights are all those of the base player under this list, such as its pars.
	Weights map[string]float64 `json:"weights,omitempty"`
	// Gain is Value less that of the list with one habit fewer, or of the base, on the same dice.
	Gain float64 `json:"gain"`
	// GainCI95 is the 95% interval of Gain, or nil if the two differ too rarely.
	GainCI95 *sim.Interval `json:"gain_ci95"`
	// ExactGain is Gain as computed, or nil where that was not done.
	ExactGain *float64 `json:"exact_gain,omitempty"`
	// WithinNoise is true unless that interval exists and excludes 0. An ExactGain decides in its place.
	WithinNoise bool `json:"within_noise"`
}
