package configfile

import (
	"strings"
	"testing"
)

func TestAnyJSONIsRead(t *testing.T) {
	t.Parallel()
	config := must(readText("\t" + `{"game"
		: "express", "seed": 18446744073709551615, "title": "dice \ud83c\udfb2 \/", "regret": false,
		"strategies": [{"play":"greedy","habits":[{"prolong":null},{"stop_at":"$t"}],"vary":{"t":[1,200]}}]}`))
	if config.Title != "dice 🎲 /" || config.Seed != 1<<64-1 || len(config.Points()) != 3 {
		t.Errorf("it reads as\n%s", savedText(config))
	}
	checkSavedAlike(t, config)
}

func TestAMistakeInJSONGetsItsLine(t *testing.T) {
	t.Parallel()
	checkRefused(t, "{\n\"game\": \"express\",\n\"strategies\": [\n\"gredy\"]}", `test.yaml:4: unknown player "gredy"`)
	checkRefused(t, "{\"game\": 1,\r\n\"game\": 2}", "test.yaml:2: game is given twice")
	checkRefused(t, strings.Repeat("[", 40)+strings.Repeat("]", 40), "nests over 32 deep")
}
