package configfile

import (
	"encoding/json"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"
)

func TestAConfigOfSpecsReadsBackAsTheSameExperiment(t *testing.T) {
	t.Parallel()
	config := must(readText(`{game: express, opponents: [seasoned],
		strategies: [greedy, {play: greedy, habits: [prolong, {stop_at: 600, when: "throw > 3"}]}]}`))
	made := config.WithStrategies(specsIn(config)[1:])
	text := string(must(made.ExplainedText()))
	if must(readText(text)).Identity() != made.Identity() || !strings.Contains(text, "Do so only when throw > 3.") {
		t.Errorf("it is written as\n%s", text)
	}
}

func TestAHabitInJSONIsWhatItsLabelSays(t *testing.T) {
	t.Parallel()
	for _, game := range gameNames() {
		table := must(NewTable(game, Flags{}, nil))
		catalogue := table.Game.Catalogue()
		for _, habit := range catalogue.HabitsToTry() {
			var want any
			if err := yaml.Unmarshal([]byte(catalogue.Label(habit)), &want); err != nil {
				t.Fatal(err)
			}
			if got := string(must(table.HabitJSON(habit))); got != string(must(json.Marshal(want))) {
				t.Errorf("%s is %s", catalogue.Label(habit), got)
			}
		}
	}
}

func TestAControlCharacterInAnExpressionStaysOutOfItsComment(t *testing.T) {
	t.Parallel()
	config := must(readText(`{game: express, strategies: [{play: greedy, habits: [{stop_at: 600, when: "throw > 3 /* \a */"}]}]}`))
	if _, err := readText(string(must(config.ExplainedText()))); err != nil {
		t.Error(err)
	}
}
