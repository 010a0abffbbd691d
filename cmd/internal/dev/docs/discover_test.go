package docs

import (
	"fmt"
	"html"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fivedice/cmd/internal/store"
	"fivedice/configs"
	"fivedice/internal/configfile"
)

// The publications of `fivedice discover`.
const (
	expressHabits = "express-habits"
	yachtCard     = "yacht-card"
	yahtzeeCard   = "yahtzee-card"
)

func readDiscovery(t *testing.T, name string) store.Discovery {
	t.Helper()
	return readPublished[store.Discovery](t, name, "discover.json")
}

// listOnCard returns the list that a published card has.
func listOnCard(t *testing.T, name string) store.HabitList {
	t.Helper()
	card := html.UnescapeString(readFile(t, published, name, store.CardFile))
	for _, list := range slices.Backward(readDiscovery(t, name).Lists) {
		if strings.Contains(card, fmt.Sprintf("A card of %d rule", len(list.Sentences))) {
			return list
		}
	}
	t.Fatalf("the card of %s has none of its lists", name)
	return store.HabitList{}
}

// meanOf is the exact mean where there is one.
func meanOf(m store.Measured) string {
	if m.ExactValue != nil {
		return fmt.Sprintf("%.2f", *m.ExactValue)
	}
	return estimate(m.Value, *m.CI95)
}

func cards(t *testing.T) string {
	t.Helper()
	table := newMarkdownTable("Game", "Card", "Rules", "Its mean", "The plain player's", "The best player's")
	for _, card := range []struct{ game, name string }{
		{"Yacht, `clubhouse`", yachtCard},
		{"Yacht, `yahtzee` with the `free` joker", yahtzeeCard},
		{"Can't Stop Express", expressHabits},
	} {
		discovery, list := readDiscovery(t, card.name), listOnCard(t, card.name)
		links := fmt.Sprintf("[page](../results/published/%s/card.html), [text](../results/published/%[1]s/output.txt)", card.name)
		table.addRow(card.game, links, fmt.Sprint(len(list.Sentences)),
			meanOf(list.Measured), meanOf(discovery.Base), meanOf(*discovery.BestPlayer))
	}
	return table.String()
}

// advice numbers the rules of a published card.
func advice(name string) func(*testing.T) string {
	return func(t *testing.T) string {
		t.Helper()
		var text strings.Builder
		for i, sentence := range listOnCard(t, name).Sentences {
			fmt.Fprintf(&text, "%d. %s\n", i+1, sentence)
		}
		return text.String()
	}
}

func TestThePublishedListsAreInTodaysWords(t *testing.T) {
	t.Parallel()
	for _, name := range []string{expressHabits, yachtCard, yahtzeeCard} {
		config := must(configfile.Load(configs.BuiltIns, filepath.Join(published, name, store.DiscoveredFile), configfile.Flags{}))
		lineup := must(config.Lineup())
		for i, list := range readDiscovery(t, name).Lists {
			var sentences []string
			for _, habit := range lineup.Strategies[i+1].Habits { // The base comes first.
				sentences = append(sentences, config.Game.Catalogue().Sentence(habit))
			}
			if !slices.Equal(sentences, list.Sentences) {
				t.Errorf("%s now reads %q; run `make results docs ONLY=%s`", list.Name, sentences, name)
			}
		}
	}
}

// A change to the search, or to the values that it tries, must not publish weaker advice unnoticed.
func TestThePublishedListsAreStrong(t *testing.T) {
	t.Parallel()
	for name, leastMeans := range map[string]map[int]float64{
		expressHabits: {4: 170, 5: 190, 7: 235},
		yachtCard:     {8: 183.2},
		yahtzeeCard:   {4: 239.5, 8: 243.5},
	} {
		lists := readDiscovery(t, name).Lists
		for length, leastMean := range leastMeans {
			if list := lists[length-1]; list.CI95[0] < leastMean {
				t.Errorf("%s: %s average %v, not clearly above %v", name, list.Name, list.Value, leastMean)
			}
		}
	}
}
