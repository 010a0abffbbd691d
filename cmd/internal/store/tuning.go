package store

import (
	"encoding/json"
	"strings"

	"fivedice/sim"
)

// TuningFormat is the version of tune.json.
const TuningFormat = 1

// Tuning is the result of `tune`, as it is printed and saved in tune.json.
type Tuning struct {
	// Format is TuningFormat.
	Format int `json:"format"`
	// Game, Rules and HouseRules say what was played, as in a summary.
	Game       string            `json:"game"`
	Rules      string            `json:"rules"`
	HouseRules map[string]string `json:"house_rules,omitempty"`
	// Seed is the seed of the search's dice.
	Seed uint64 `json:"seed"`
	// Maximize is the goal: "mean", "win_share" or "at_least".
	Maximize string `json:"maximize"`
	// AtLeast is the score to reach, for the goal "at_least" only.
	AtLeast *int `json:"at_least,omitempty"`
	// Method is "race", or "cma-es" if an optimiser proposed the candidates of the race.
	Method string `json:"method"`
	// Variables names what was varied, in the config's order.
	Variables []string `json:"variables"`
	// Best holds the winner's value of each variable.
	Best map[string]Value `json:"best"`
	// BestName is the winner's name among the candidates.
	BestName string `json:"best_name"`
	// Validation measures the winner again, on dice that had no part in choosing it.
	Validation Validation `json:"validation"`
	// Candidates lists all that entered the race.
	Candidates []Candidate `json:"candidates"`
	// GamesPlayed counts a game once for each strategy that played it, validation included.
	GamesPlayed int64 `json:"games_played"`
	// Warnings holds reasons to doubt that the winner is the best setting.
	Warnings []string `json:"warnings,omitempty"`
}

// Validation is the winner's result on fresh dice.
type Validation struct {
	// Seed and Games say which games were played.
	Seed  uint64 `json:"seed"`
	Games int64  `json:"games"`
	// Value is what the goal measures: a mean score, a share of wins, or a chance.
	Value float64 `json:"value"`
	// CI95 is the 95% interval of Value, or nil with too few games.
	CI95 *sim.Interval `json:"ci95"`
	// Baseline names the strategy with which the winner is compared.
	Baseline string `json:"baseline"`
	// Gain is the winner's value less the baseline's, on the same dice.
	Gain float64 `json:"gain"`
	// GainCI95 is the 95% interval of Gain, or nil if the two differ too rarely.
	GainCI95 *sim.Interval `json:"gain_ci95"`
	// WithinNoise is true unless that interval exists and excludes 0. An ExactGain decides in its place.
	WithinNoise bool `json:"within_noise"`
	// ExactValue and ExactGain are Value and Gain as computed, or nil where that was not done.
	ExactValue *float64 `json:"exact_value,omitempty"`
	ExactGain  *float64 `json:"exact_gain,omitempty"`
}

// Candidate is one setting's record in the race.
type Candidate struct {
	// Name is the strategy's name with this setting.
	Name string `json:"name"`
	// Parameters holds the value of each variable.
	Parameters map[string]Value `json:"parameters"`
	// Games is how many it played before it was dropped, or the race ended.
	Games int64 `json:"games"`
	// Value is what the goal measures, over those games.
	Value float64 `json:"value"`
	// Diff is its value less the winner's, on the games that both played.
	Diff float64 `json:"diff"`
	// CI95 is the 95% interval of Diff, or nil if the two differ too rarely.
	CI95 *sim.Interval `json:"ci95"`
	// ExactValue and ExactDiff are Value and Diff as computed, or nil where that was not done.
	ExactValue *float64 `json:"exact_value,omitempty"`
	ExactDiff  *float64 `json:"exact_diff,omitempty"`
	// Tied is true for the winner, and for those that cannot be told from it.
	Tied bool `json:"tied"`
}

// Value is a variable's value, as text. In JSON, "5" is the number 5, "1,6" is the list [1,6],
// and anything else, such as "never", is a string.
type Value string

// MarshalJSON implements json.Marshaler.
func (v Value) MarshalJSON() ([]byte, error) {
	text := string(v)
	list := []byte("[" + text + "]")
	var numbers []float64
	err := json.Unmarshal(list, &numbers)
	// The decoder takes null for a number, and leaves it 0.
	isNumeric := err == nil && len(numbers) > 0 && !strings.Contains(text, "null")
	switch {
	case !isNumeric:
		return json.Marshal(text)
	case len(numbers) == 1:
		return []byte(text), nil
	default:
		return list, nil
	}
}

// UnmarshalJSON implements json.Unmarshaler.
func (v *Value) UnmarshalJSON(data []byte) error {
	text := string(data)
	if strings.HasPrefix(text, `"`) {
		return json.Unmarshal(data, (*string)(v))
	}
	numbers := strings.Trim(text, "[]")
	withoutSpaces := strings.Join(strings.Fields(numbers), "")
	*v = Value(withoutSpaces)
	return nil
}
