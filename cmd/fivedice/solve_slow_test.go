//go:build slow

package main

import (
	"strings"
	"testing"
)

// The means are those of other solvers.
func TestExtraYachtPointsNeedNoJoker(t *testing.T) {
	t.Parallel()
	for flags, want := range map[string]string{"": "245.87077", "--set extra_yacht_points=100": "253.9702"} {
		args := strings.Fields("solve yacht --rules yahtzee --set joker=none " + flags)
		if stdout := fivedice(t, args...); !strings.Contains(stdout, want) {
			t.Errorf("%q: want %s in\n%s", args, want, stdout)
		}
	}
}
