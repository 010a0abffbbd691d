package configs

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
