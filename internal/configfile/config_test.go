package configfile

import (
	"strings"
	"testing"
)

func TestATitleIsSavedButIsNoPartOfTheExperiment(t *testing.T) {
	t.Parallel()
	plain := must(readText(clean))
	for _, title := range []string{"千点で止める？", "null", "600", "! a: #1 'b' \"c\"", "$t", "<<"} {
		titled := must(Read("test.yaml", strings.NewReader("title: first\n"+clean), Flags{Title: title}))
		again := must(readText(savedText(titled)))
		if again.Title != title || again.Identity() != plain.Identity() {
			t.Errorf("the title %q is saved as\n%s", title, savedText(titled))
		}
	}
	checkRefused(t, "title: \"two\\nlines\"\n"+clean, "test.yaml:1: a title cannot hold a line break")
	checkRefused(t, "title: [a, b]\n"+clean, "test.yaml:1: expected a title")
}

func TestAHouseRuleOfTheOtherGameIsNamedAsSuch(t *testing.T) {
	t.Parallel()
	_, err := NewTable("yacht", Flags{Set: []string{"penalty=150"}}, nil)
	if err == nil || !strings.Contains(err.Error(), "penalty is a house rule of express, and this game is yacht") {
		t.Errorf("got %v", err)
	}
}

func TestAConfigThatCannotBeSearchedGivesErrors(t *testing.T) {
	t.Parallel()
	fixed := expressWith("greedy", "")
	if _, err := fixed.Search(); err == nil || fixed.Points() != nil {
		t.Errorf("got %q and %v", fixed.Points(), err)
	}
	for _, wrong := range []string{"many", ""} {
		if _, err := expressWith(thresholdSweep, "").Final([]string{wrong}, []string{"600"}); err == nil {
			t.Errorf("the value %q is taken", wrong)
		}
	}
}

func TestEmptyArgumentsAreErrors(t *testing.T) {
	t.Parallel()
	_, diceErr := Dice("dice", "")
	_, integerErr := Integer("n", "", 1, 0)
	_, seedErr := Seed("seed", "")
	_, _, rangeErr := Range("range", "")
	_, modelErr := ReadModel("")
	_, builtInErr := FindBuiltIn(builtInFiles, "")
	_, loadErr := Load(builtInFiles, "", Flags{})
	_, gameErr := NewTable("", Flags{}, nil)
	_, setErr := NewTable("express", Flags{Set: []string{"="}}, nil)
	_, positionErr := NewTable("yacht", Flags{}, map[string]string{"": ""})
	for i, err := range []error{
		diceErr, integerErr, seedErr, rangeErr, modelErr, builtInErr, loadErr, gameErr, setErr, positionErr,
	} {
		if err == nil {
			t.Errorf("call %d succeeds", i+1)
		}
	}
}
