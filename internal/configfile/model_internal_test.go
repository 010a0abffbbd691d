package configfile

import (
	"strings"
	"testing"
)

func TestOnlyTheBuiltInChampionOfExpressHasAModelLabel(t *testing.T) {
	t.Parallel()
	labelsOf := func(yaml string) string {
		config, err := Read("test", strings.NewReader(yaml), Flags{})
		if err != nil {
			t.Fatal(err)
		}
		return strings.Join(config.builtInModelLabels(), ", ")
	}
	standard := labelsOf("{game: express, strategies: [champion], opponents: [expert]}")
	asOpponent := labelsOf("{game: express, strategies: [expert], opponents: [champion]}")
	boxed := labelsOf("{game: express, rules: boxed, strategies: [champion], opponents: [expert]}")
	if standard == "" || asOpponent != standard || boxed == "" || boxed == standard {
		t.Errorf("standard has %q, and %q for an opponent; boxed has %q", standard, asOpponent, boxed)
	}
	for _, yaml := range []string{
		"{game: express, strategies: [expert, blog], opponents: [weighted]}",
		"{game: yacht, strategies: [champion], opponents: [optimal]}",
	} {
		if labels := labelsOf(yaml); labels != "" {
			t.Errorf("%s has %q", yaml, labels)
		}
	}
}
