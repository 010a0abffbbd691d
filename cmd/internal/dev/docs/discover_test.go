package docs

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"fivedice/cmd/internal/store"
	"fivedice/configs"
	"fivedice/internal/configfile"
)

// expressHabits is the publication of `fivedice discover express --habits 7`.
const expressHabits = "express-habits"

func readExpressHabits(t *testing.T) store.Discovery {
	t.Helper()
	return readPublished[store.Discovery](t, expressHabits, "discover.json")
}

// discoverOutput is what the published search printed, as far as the end of its table.
func discoverOutput(t *testing.T) string {
	t.Helper()
	const afterTable = "± is"
	table, _, found := strings.Cut(readFile(t, published, expressHabits, "output.txt"), afterTable)
	if !found {
		t.Fatalf("the published output has no %q to end its table", afterTable)
	}
	return "```text\n" + table + "```\n"
}

// expressAdvice numbers the steps of the longest list.
func expressAdvice(t *testing.T) string {
	t.Helper()
	lists := readExpressHabits(t).Lists
	var text strings.Builder
	for i, sentence := range lists[len(lists)-1].Sentences {
		fmt.Fprintf(&text, "%d. %s\n", i+1, sentence)
	}
	return text.String()
}

// expressAdviceWorth gives the mean of the longest list, and of each shorter one that is some of its steps.
func expressAdviceWorth(t *testing.T) string {
	t.Helper()
	discovery := readExpressHabits(t)
	longest := discovery.Lists[len(discovery.Lists)-1]
	mean := func(m store.Measured) string { return estimate(m.Value, *m.CI95) }

	table := newMarkdownTable("Steps that you follow", "Mean score")
	table.addRow("None: always the highest score ("+code(discovery.Base.Name)+")", mean(discovery.Base))
	for _, list := range discovery.Lists {
		if steps := stepsAmong(list.Sentences, longest.Sentences); steps != nil {
			table.addRow(strings.Join(steps, ", "), mean(list.Measured))
		}
	}
	table.addRow("For comparison: the best player, "+code(discovery.BestPlayer.Name), mean(*discovery.BestPlayer))
	return table.String()
}

// stepsAmong returns the number that each sentence has in a longer list, or nil unless that has them all in order.
func stepsAmong(sentences, longer []string) []string {
	var steps []string
	previous := 0
	for _, sentence := range sentences {
		step := slices.Index(longer, sentence) + 1
		if step <= previous {
			return nil
		}
		steps = append(steps, strconv.Itoa(step))
		previous = step
	}
	return steps
}

func TestThePublishedListsAreInTodaysWords(t *testing.T) {
	t.Parallel()
	config := must(configfile.Load(configs.BuiltIns, filepath.Join(published, expressHabits, store.DiscoveredFile), configfile.Flags{}))
	lineup := must(config.Lineup())
	for i, list := range readExpressHabits(t).Lists {
		var sentences []string
		for _, habit := range lineup.Strategies[i+1].Habits { // The base comes first.
			sentences = append(sentences, config.Game.Catalogue().Sentence(habit))
		}
		if !slices.Equal(sentences, list.Sentences) {
			t.Errorf("%s now reads %q; run `make results docs ONLY=%s`", list.Name, sentences, expressHabits)
		}
	}
}

// A change to the search, or to the values that it tries, must not publish weaker advice unnoticed.
func TestThePublishedListsAreStrong(t *testing.T) {
	t.Parallel()
	lists := readExpressHabits(t).Lists
	for length, leastMean := range map[int]float64{4: 170, 5: 190, 7: 223} {
		if list := lists[length-1]; list.CI95[0] < leastMean {
			t.Errorf("%s average %v, not clearly above %v", list.Name, list.Value, leastMean)
		}
	}
}
