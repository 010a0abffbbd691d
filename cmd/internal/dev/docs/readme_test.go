package docs

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// defaultRunOutput is what `fivedice run express-blog` prints, as far as the end of its ranking.
func defaultRunOutput(t *testing.T) string {
	t.Helper()
	const afterRanking = "± is"
	ranking, _, found := strings.Cut(readFile(t, published, "express-blog", "output.txt"), afterRanking)
	if !found {
		t.Fatalf("the published output has no %q to end its ranking", afterRanking)
	}
	return "```text\n" + ranking + "```\n"
}

func headlines(t *testing.T) string {
	t.Helper()
	const text = "- **In Express, open no rows but 4, 6, 7, 8 and 10.** With\n" +
		"  [three more habits](docs/how-to-play.md#cant-stop-express), that takes a greedy player's mean from\n" +
		"  %.0f to %.0f. The best player's is %.0f.\n" +
		"- **Make 1 and 6 your fifth dice.** That alone gains a greedy player over 60 points.\n" +
		"- **Don't stop at 600.** It costs the best player %s points, and no threshold wins more games.\n" +
		"- **The humps of Yacht's histogram** come from the bonus, the yacht, and how many of large straight,\n" +
		"  full house and four of a kind hold 0.\n"
	discovery := readExpressHabits(t)
	fourHabits := discovery.Lists[3]
	if !slices.Contains(fourHabits.Sentences, "Open no rows but 4, 6, 7, 8 and 10.") {
		t.Errorf("the first headline is not among the best four habits: %q", fourHabits.Sentences)
	}
	// A pair's difference is the baseline's mean less the strategy's.
	discardingGains := -readRun(t, "express-habits-greedy").strategy("discard 1 and 6").number("pair/diff")
	stopping := readRun(t, "express-stop-expert").strategy("stop at 600").gain()
	lost, isLoss := strings.CutPrefix(stopping, "-")
	if discardingGains <= 60 || !isLoss {
		t.Errorf("the headlines do not hold: discarding gains %v, and stopping %s", discardingGains, stopping)
	}
	return fmt.Sprintf(text, discovery.Base.Value, fourHabits.Value, discovery.BestPlayer.Value, lost)
}
