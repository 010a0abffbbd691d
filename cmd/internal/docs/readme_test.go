package docs

import (
	"fmt"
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
	const text = "- **Make 1 and 6 your fifth dice.** The run above shows what that gains a greedy player.\n" +
		"- **Don't stop at 600.** It costs `expert` %s points, and no threshold wins more games.\n" +
		"- **The humps of Yacht's histogram** come from the bonus, the yacht, and how many of large straight,\n" +
		"  full house and four of a kind hold 0.\n"
	discarding := readRun(t, "express-habits-greedy").strategy("discard 1 and 6").gain()
	stopping := readRun(t, "express-stop-expert").strategy("stop at 600").gain()
	isGain := strings.HasPrefix(discarding, "+")
	lost, isLoss := strings.CutPrefix(stopping, "-")
	if !isGain || !isLoss {
		t.Errorf("the headlines do not hold: discarding gains %s, and stopping %s", discarding, stopping)
	}
	return fmt.Sprintf(text, lost)
}
