package configfile

import (
	"strings"
	"testing"
)

// The identities are those that release 0.1.0 gave. Its saved rules never have points beside joker: none.
func TestRulesWithoutAJokerKeepTheirIdentityAndTheirExtraPoints(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		rules, identity string
		extra           int
	}{
		{rules: "joker: none", identity: "0b37e4f0dec1247e"},
		{rules: "joker: none, extra_yacht_points: 0", identity: "87ccd61159d25b7b"},
		{rules: "joker: none, extra_yacht_points: 100", extra: 100},
		{rules: "joker: free", extra: 100},
	} {
		config := must(readText("{game: yacht, rules: {preset: yahtzee, " + c.rules + "}, strategies: [greedy]}"))
		for _, read := range []*Config{config, must(readText(savedText(config)))} {
			if read.Yacht.ExtraYachtPoints != c.extra || !strings.HasPrefix(read.Identity(), c.identity) {
				t.Errorf("%s gives %d points and the identity %s", c.rules, read.Yacht.ExtraYachtPoints, read.Identity())
			}
		}
	}
}

func TestAStartMustGiveWhatTheAnswerDependsOn(t *testing.T) {
	t.Parallel()
	for keys, want := range map[string]string{
		"start: {open: [sixes]}, strategies: [greedy]":                                              "add upper: N",
		"rules: yahtzee, start: {open: [choice]}, strategies: [greedy]":                             "add yacht_made: true (or false)",
		"start: {open: [choice]}, strategies: [{play: target, score: 200}]":                         "add score: N",
		"start: {open: [choice]}, strategies: [greedy], opponents: [start: {score: 9, over: true}]": "add score: N",
	} {
		checkRefused(t, "{game: yacht, "+keys+"}", want)
	}
	for game, want := range map[string]string{
		"start: {open: [choice]}":            "add score: N",
		"turns: [{rolls: [12555], box: 5}]":  "as in box: fives",
		"turns: [{rolls: [12555], box: ほげ}]": "choose from",
	} {
		_, err := ReadWrittenGame("game.yaml", strings.NewReader("{game: yacht, "+game+"}"))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: the error is %v, want %q in it", game, err, want)
		}
	}
}
