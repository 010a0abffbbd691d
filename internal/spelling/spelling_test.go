package spelling

import (
	"slices"
	"strings"
	"testing"
)

func TestOnlyANearWordIsSuggested(t *testing.T) {
	t.Parallel()
	valid := []string{"ones", "twos", "full_house", "low", "a"}
	for typed, want := range map[string]string{
		"ful house": `did you mean "full_house"?`,
		"full":      `did you mean "full_house"?`,
		"tows":      `did you mean "twos"?`,
		"lov":       `did you mean "low"?`,
		"5":         "choose from ones, twos",
		"xo":        "choose from ones, twos",
		"フルハウス":     "choose from ones, twos",
	} {
		if err := Unknown("box", typed, valid); !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	err := Unknown("box", "nothing like it", slices.Repeat(valid, 10))
	if !strings.HasSuffix(err.Error(), "full_house, and 2 more") {
		t.Errorf("a long list gives %v", err)
	}
}
