package store

import (
	"encoding/json"
	"strconv"
	"strings"

	"fivedice/sim"
)

// Tuning is the result of `tune`, as it is printed and saved in tune.json.
type Tuning struct {
	Format     int               `json:"format"`
	Game       string            `json:"game"`
	Rules      string            `json:"rules"`
	HouseRules map[string]string `json:"house_rules,omitempty"`
	Seed       uint64            `json:"seed"`
	Maximize   string            `json:"maximize"`
	AtLeast    *int              `json:"at_least,omitempty"`
	// Method is "race", or "cma-es" where an optimiser proposed the candidates of the race.
	Method    string           `json:"method"`
	Variables []string         `json:"variables"`
	Best      map[string]Value `json:"best"`
	BestName  string           `json:"best_name"`
	// Validation measures the winner again, on dice that had no part in choosing it.
	Validation Validation  `json:"validation"`
	Candidates []Candidate `json:"candidates"`
	// GamesPlayed counts a game once for each strategy that played it, validation included.
	GamesPlayed int64    `json:"games_played"`
	Warnings    []string `json:"warnings,omitempty"`
}

// Validation is the winner on fresh dice.
type Validation struct {
	Seed  uint64        `json:"seed"`
	Games int64         `json:"games"`
	Value float64       `json:"value"`
	CI95  *sim.Interval `json:"ci95"`
	// Gain is the winner's value less that of Baseline, on the same dice.
	Baseline    string        `json:"baseline"`
	Gain        float64       `json:"gain"`
	GainCI95    *sim.Interval `json:"gain_ci95"`
	WithinNoise bool          `json:"within_noise"`
}

// Candidate is one setting's record in the race.
type Candidate struct {
	Name       string           `json:"name"`
	Parameters map[string]Value `json:"parameters"`
	Games      int64            `json:"games"`
	Value      float64          `json:"value"`
	// Diff is its value less the winner's, on the games that both played.
	Diff float64       `json:"diff"`
	CI95 *sim.Interval `json:"ci95"`
	// Tied is true for the winner, and for those that cannot be told from it.
	Tied bool `json:"tied"`
}

// Value is a variable's value. In JSON it is a number or a list of numbers where it reads as one.
type Value string

// MarshalJSON implements json.Marshaler.
func (v Value) MarshalJSON() ([]byte, error) {
	var numbers []float64
	switch err := json.Unmarshal([]byte("["+v+"]"), &numbers); {
	case err != nil || len(numbers) == 0 || strings.Contains(string(v), "null"):
		return json.Marshal(string(v))
	case len(numbers) == 1:
		return []byte(v), nil
	}
	return []byte("[" + v + "]"), nil
}

// UnmarshalJSON implements json.Unmarshaler.
func (v *Value) UnmarshalJSON(data []byte) error {
	if data[0] == '"' {
		return json.Unmarshal(data, (*string)(v))
	}
	*v = Value(strings.Join(strings.Fields(strings.Trim(string(data), "[]")), ""))
	return nil
}

// Rounded keeps the 12 significant digits that saved floats have.
func Rounded(x float64) float64 {
	r, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'e', 11, 64), 64) // It reads back what it wrote.
	if r == 0 {
		return 0 // not -0
	}
	return r
}
