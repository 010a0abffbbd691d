package report

import (
	"fmt"
	"slices"
	"strconv"

	"fivedice/internal/replay"
)

// replayLine lays out a turn's number, its dice, the move, and the sheet after the move.
const replayLine = "%2s %-5s  %-24s %s"

// underTheMove indents a remark on the line above.
const underTheMove = "          "

// PrintReplay shows a game of the run, decision by decision, judged by what its strategy plays for.
// modelFile is the path of the strategy's own model, or is empty.
func (r *Results) PrintReplay(t *Terminal, replayed *replay.Replay, modelFile string) {
	t.Title(fmt.Sprintf("%s: game %d of seed %d, played by %s",
		Heading(r.Game, r.Rules, r.HouseRules), replayed.Game, r.Seed, inProse(replayed.Strategy)))
	if replayed.Goal != nil {
		t.Say("It plays for %s, and is judged by that.", goalInProse(replayed.Goal))
	}
	t.Line("")
	wording := catalogueOf(r.Game).Wording
	if wording.SheetLegend != "" {
		t.Note(wording.SheetLegend)
	}
	t.Line(t.styled(dim, fmt.Sprintf(replayLine, "#", "Dice", "Move", wording.SheetHeading)))
	for i := range replayed.Steps {
		step := &replayed.Steps[i]
		startsTurn := i == 0 || replayed.Steps[i-1].Turn != step.Turn
		turn := ""
		if startsTurn {
			turn = strconv.Itoa(step.Turn)
		}
		t.Line(fmt.Sprintf(replayLine, turn, diceText(step.Dice), step.Played, step.SheetText))
		if replayed.Goal == nil {
			printMistake(t, step)
		} else {
			printStepByGoal(t, step)
		}
	}

	t.Line("")
	if replayed.Goal != nil {
		r.printCostByGoal(t, replayed, modelFile)
		return
	}
	r.printReplayCost(t, replayed)
	if slices.ContainsFunc(replayed.Steps, func(step replay.Step) bool { return hasValue(step) && !step.Exact }) {
		t.Note(`Costs marked "about" are the expert's estimates; the others are exact.`)
	}
	if costliest := costliestStep(replayed.Steps); costliest != nil {
		t.Say("To look at the costliest:")
		t.Command(r.adviseCommand(costliest.Position))
	}
}

// hasValue reports whether a step's moves were valued. Under house rules that may take a model.
func hasValue(step replay.Step) bool {
	return step.Best != ""
}

// printReplayCost shows a game's score and what its mistakes cost, as far as that is known.
func (r *Results) printReplayCost(t *Terminal, replayed *replay.Replay) {
	valued := 0
	for _, step := range replayed.Steps {
		if hasValue(step) {
			valued++
		}
	}
	loss := formatFixed(replayed.Loss, 1)
	switch valued {
	case len(replayed.Steps):
		t.Say("Final score %d. Its mistakes cost %s expected points in all.", replayed.Score, loss)
		return
	case 0:
		t.Say("Final score %d. No move has a cost here, since valuing it takes a model for these rules.",
			replayed.Score)
	default:
		t.Say("Final score %d. Only %d of its %s could be valued without a model for these rules, "+
			"and mistakes there cost %s expected points.",
			replayed.Score, valued, Plural(len(replayed.Steps), "move"), loss)
	}
	const modelFile = "house.model"
	t.Say("To see every cost, train a model as below, add {play: expert, model: %s} to the config's "+
		"strategies, and run it again.", modelFile)
	train := []string{"fivedice", "train", r.Game}
	t.Command(ShellCommand(slices.Concat(train, r.rulesFlags(), []string{"--out", modelFile})...))
}

// printMistake shows the best move, if the one played lost points.
func printMistake(t *Terminal, step *replay.Step) {
	const exactDecimals = 2
	cost := formatFixed(step.Loss, exactDecimals)
	if !hasValue(*step) || readsAsZero(cost) {
		return
	}
	if !step.Exact {
		cost = "about " + formatFixed(step.Loss, estimateDecimals)
	}
	t.Line(t.styled(blue, fmt.Sprintf("%sbest: %s (this cost %s)", underTheMove, step.Best, cost)))
}

// costliestStep returns the first of the steps that lost most, or nil if none lost anything.
func costliestStep(steps []replay.Step) *replay.Step {
	var costliest *replay.Step
	greatestLoss := 0.0
	for i := range steps {
		if steps[i].Loss > greatestLoss {
			costliest = &steps[i]
			greatestLoss = steps[i].Loss
		}
	}
	return costliest
}
