package configfile

import (
	"bytes"
	"testing"
)

// Whatever is read must be saved as a config of the same experiment.
func FuzzConfig(f *testing.F) {
	for _, builtIn := range BuiltIns(builtInFiles) {
		f.Add(builtIn.YAML)
	}
	f.Add([]byte(clean))
	f.Add([]byte(`{game: yacht, rules: {preset: yahtzee, joker: free}, start: {open: [aces, chance], upper: 20},
		regret: yes, until: {ci: 1}, strategies: [{name: "null", play: target, score: 60},
		{name: "<<", play: {command: [a, "b c"]}, habits: [{prefer: fills, when: upper > 3}]}]}`))
	f.Add([]byte(`{game: express, rules: {points: 1-6}, tune: {at_least: -5},
		strategies: [{play: weighted, weights: {short: 1e-3}, mistakes: 5%}]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		if bytes.Contains(bytes.ToLower(data), []byte("model")) {
			t.Skip("it would read a file")
		}
		if c, err := readText(string(data)); err == nil {
			checkSavedAlike(t, c)
		}
	})
}

// Whatever is read as a position, or as dice, must read back the same once it is written.
func FuzzPosition(f *testing.F) {
	f.Add("fives,sixes", "50", "140", "12556")
	f.Add("0,0,3,6,8,9,7,5,0,0,0", "1:7,2:5,6:7", "", "1,2,4,4,6")
	f.Add("7:2", "６：１", "-1", "1-5")
	f.Fuzz(func(t *testing.T, first, second, third, faces string) {
		positions := map[string]map[string]string{
			"yacht":   {"open": first, "upper": second, "score": third},
			"express": {"rows": first, "fifth": second},
		}
		for game, position := range positions {
			table, err := NewTable(game, Flags{}, position)
			if err != nil || table.start == nil {
				continue
			}
			again, err := table.readStart(table.start, positionUse{})
			if err != nil || again.start.label() != table.start.label() {
				t.Errorf("%v does not read back: %v", position, err)
			}
		}
		if hand, err := Dice("dice", faces); err == nil && must(Dice("dice", hand.String())) != hand {
			t.Errorf("%q does not read back", faces)
		}
	})
}
