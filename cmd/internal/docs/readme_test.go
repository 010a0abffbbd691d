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
	const text = "- **Make 1 and 6 your fifth dice.** It gains a greedy player %s points.\n" +
		"- **Don't stop at 600.** It costs `expert` %s points, and no threshold wins more games.\n" +
		"- **The humps of Yacht** are the bonus, the yacht, and how many of three hard boxes hold 0.\n"
	discarding := readRun(t, "express-habits-greedy").strategy("discard 1 and 6").gain()
	stopping := readRun(t, "express-stop-expert").strategy("stop at 600").gain()
	gained, isGain := strings.CutPrefix(discarding, "+")
	lost, isLoss := strings.CutPrefix(stopping, "-")
	if !isGain || !isLoss {
		t.Errorf("the headlines do not hold: discarding gains %s, and stopping %s", discarding, stopping)
	}
	return fmt.Sprintf(text, gained, lost)
}
