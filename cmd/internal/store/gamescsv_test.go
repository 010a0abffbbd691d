package store

import (
	"strings"
	"testing"
)

func TestOnlyAnUnchangedGamesCSVIsKnownAsOne(t *testing.T) {
	t.Parallel()
	const ours = "game,greedy,\"a, b\"\n7,-10,0.5\n8,20,1e-05\n"
	for text, want := range map[string]bool{
		ours:                                   true,
		ours + "9,3":                           true, // The run was killed.
		ours + "mean,5,0.25\n":                 false,
		ours + ",5,0.25\n":                     false,
		ours + "9,5,0.25,1\n":                  false,
		ours + "12,5,0.25\n":                   false,
		ours + "check this":                    false,
		strings.ReplaceAll(ours, "\n", "\r\n"): false, // A spreadsheet has saved it.
		"game,notes\n1,fun\n":                  false,
		"game,score\n":                         false,
		"game: express\n":                      false,
		"round,score\n1,20\n":                  false,
	} {
		if got := isGamesCSV(strings.NewReader(text)); got != want {
			t.Errorf("%q: got %v", text, got)
		}
	}
}
