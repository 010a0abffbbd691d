package report

import (
	"testing"

	"fivedice/strategies"
)

func TestAReplayWithoutValuesSaysHowToGetThem(t *testing.T) {
	t.Parallel()
	r := threeStrategies()
	r.HouseRules = map[string]string{"penalty": "100"}
	unvalued := strategies.Step{Turn: 1, Played: "6 and 8"}
	valued := strategies.Step{Turn: 2, Played: "5 and 9", Best: "7 and 7", Loss: 3, Exact: true, Position: "--dice 1"}
	replayOf := func(loss float64, steps ...strategies.Step) string {
		replay := &strategies.Replay{Strategy: "a", Game: 1, Loss: loss, Steps: steps}
		return printed(func(terminal *Terminal) { r.PrintReplay(terminal, replay) })
	}
	const train = `^  fivedice train express --rules standard --set penalty=100 --out house\.model$`
	checkText(t, replayOf(0, unvalued), `6 and 8`, `No move has a cost`, train, `!cost 0|best:|about|advise`)
	checkText(t, replayOf(3, unvalued, valued), `Only 1 of its 2 moves`, `best: 7 and 7`, train, `!in all|about`)
	checkText(t, replayOf(3, valued), `cost 3\.0 expected points in all`, `fivedice advise`, `!train`)
}
