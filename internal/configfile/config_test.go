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
	point := []string{"600"}
	for name, config := range map[string]*Config{
		"no sweep":  expressWith("greedy", ""),
		"no points": must(expressWith(thresholdSweep, "").With(nil)),
		"zero":      {},
	} {
		_, searchErr := config.Search()
		_, withErr := config.With([][]string{point})
		_, finalErr := config.Final(point, point)
		if config.Points() != nil || searchErr == nil || withErr == nil || finalErr == nil {
			t.Errorf("%s: got %q, %v, %v and %v", name, config.Points(), searchErr, withErr, finalErr)
		}
	}
	for _, wrong := range [][]string{nil, {"400", "600"}, {"many"}, {""}} {
		if _, err := expressWith(thresholdSweep, "").Final(wrong, point); err == nil {
			t.Errorf("the point %q is taken", wrong)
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
