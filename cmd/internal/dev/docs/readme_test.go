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
	const text = "- **In Yacht, [a card of %d rules](docs/how-to-play.md) that needs no odds scores %.1f%% of perfect play.**\n" +
		"  That is %.1f in Clubhouse. Yahtzee's card scores %.1f, against a perfect %.1f.\n" +
		"- **In Express, open no rows but 4, 6, 7, 8 and 10.** With\n" +
		"  [%d more rules](docs/how-to-play.md#cant-stop-express), that takes a greedy player's mean from\n" +
		"  %.0f to %.0f. The best player's is %.0f.\n" +
		"- **Make 1 and 6 your fifth dice.** That alone gains a greedy player over 60 points.\n" +
		"- **Don't stop at 600.** It costs the best player %s points, and no threshold wins more games.\n" +
		"- **The humps of Yacht's histogram** come from the bonus, the yacht, and how many of large straight,\n" +
		"  full house and four of a kind hold 0.\n"
	discovery, express := readDiscovery(t, expressHabits), listOnCard(t, expressHabits)
	if !slices.Contains(express.Sentences, "Open no rows but 4, 6, 7, 8 and 10.") {
		t.Errorf("the headline on rows is not on the card: %q", express.Sentences)
	}
	// A pair's difference is the baseline's mean less the strategy's.
	discardingGains := -readRun(t, "express-habits-greedy").strategy("discard 1 and 6").number("pair/diff")
	stopping := readRun(t, "express-stop-expert").strategy("stop at 600").gain()
	lost, isLoss := strings.CutPrefix(stopping, "-")
	if discardingGains <= 60 || !isLoss {
		t.Errorf("the headlines do not hold: discarding gains %v, and stopping %s", discardingGains, stopping)
	}
	clubhouse := listOnCard(t, yachtCard)
	share := *clubhouse.ExactValue / *readDiscovery(t, yachtCard).BestPlayer.ExactValue
	return fmt.Sprintf(text, len(clubhouse.Sentences), 100*share, *clubhouse.ExactValue,
		*listOnCard(t, yahtzeeCard).ExactValue, *readDiscovery(t, yahtzeeCard).BestPlayer.ExactValue,
		len(express.Sentences)-1, discovery.Base.Value, express.Value, discovery.BestPlayer.Value, lost)
}
