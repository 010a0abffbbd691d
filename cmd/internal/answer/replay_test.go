package answer

import (
	"regexp"
	"testing"

	"fivedice/internal/replay"
	"fivedice/strategies"
)

func TestAReplayShowsThePlayersOwnGoal(t *testing.T) {
	t.Parallel()
	r := threeStrategies()
	gamble := replay.Step{
		Turn: 1, Played: "2 and 12", Best: "7 and 7", Loss: 30, SheetText: "sheet",
		Goal: &replay.StepGoal{Best: "2 and 12", Chance: 0.25, OpponentScores: []int{-40, 600}},
	}
	mistake := replay.Step{
		Turn: 2, Played: "5 and 9", Best: "5 and 9", SheetText: "sheet", Position: "--dice 1",
		Goal: &replay.StepGoal{Best: "6 and 8", Chance: 0.1, Loss: 0.015, Exact: true, Opponents: []string{"{a: 1}"}},
	}
	replay := &replay.Replay{
		Strategy: "a", Game: 1, Loss: 30, Steps: []replay.Step{gamble, mistake},
		Goal: &replay.Goal{Objective: strategies.ObjectiveWin, Loss: 0.015},
	}
	r.ModelFile = "other.model"
	checkText(t, TerminalText(r.ForReplay(replay, "my run/a.model"), false), `!other\.model`,
		`plays for the chance of winning`, `!best: 7 and 7`, `chance about 25\.0%; opponents' scores before the move: -40 and 600$`,
		`best: 6 and 8 \(cost 1\.50 percentage points\)`, `chance 10\.0%$`, `30\.0 expected points`,
		`--model 'my run/a\.model'`, `--opponent '\{a: 1\}'`)
}

func TestALongMoveLeavesTheSheetOfAReplayInOnePiece(t *testing.T) {
	t.Parallel()
	const sheet = ". . . 1 . . 2 .  .  .  1  1:1 5:1        -600"
	steps := []replay.Step{{Turn: 1, Played: "10 and 12, fifth 1, stop", Best: "a", SheetText: sheet}}
	text := TerminalText(threeStrategies().ForReplay(&replay.Replay{Steps: steps}, ""), false)
	checkText(t, text, regexp.QuoteMeta(sheet), `!^.{81}`)
}
