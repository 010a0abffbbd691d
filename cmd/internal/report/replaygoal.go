package report

import (
	"fmt"
	"slices"
	"strconv"

	"fivedice/internal/replay"
)

// This file shows the replay of a strategy that plays for a target or for the win.

// chanceLossDecimals is for a loss of chance, in percentage points.
const chanceLossDecimals = 2

func goalInProse(goal *replay.Goal) string {
	if goal.Target != nil {
		return fmt.Sprintf("the chance of at least %d", *goal.Target)
	}
	return "the chance of winning"
}

// printStepByGoal shows the best move if the one played lowered the chance, and the chance at the end of a turn.
func printStepByGoal(t *Terminal, step *replay.Step) {
	goal := step.Goal
	if goal == nil {
		return
	}
	about := ""
	if !goal.Exact {
		about = "about "
	}
	if cost := percentagePoints(goal.Loss); !readsAsZero(cost) {
		best := fmt.Sprintf("best: %s (cost %s%s percentage points)", goal.Best, about, cost)
		t.Line(t.styled(blue, underTheMove+best))
	}
	endsTurn := step.SheetText != ""
	if !endsTurn {
		return
	}
	remark := "chance " + about + formatPercent(goal.Chance)
	if len(goal.OpponentScores) > 0 {
		var scores []string
		for _, score := range goal.OpponentScores {
			scores = append(scores, strconv.Itoa(score))
		}
		remark += "; opponents' scores before the move: " + joinWithAnd(scores)
	}
	t.Line(t.styled(dim, underTheMove+remark))
}

func percentagePoints(chance float64) string { return formatFixed(100*chance, chanceLossDecimals) }

// printCostByGoal shows a game's score and what its mistakes cost of the goal's chance.
func (r *Results) printCostByGoal(t *Terminal, replayed *replay.Replay, modelFile string) {
	var costliest *replay.Step
	hasEstimates := false
	for i, step := range replayed.Steps {
		if step.Goal == nil {
			continue
		}
		hasEstimates = hasEstimates || !step.Goal.Exact
		if costliest == nil || step.Goal.Loss > costliest.Goal.Loss {
			costliest = &replayed.Steps[i]
		}
	}

	t.Say("Final score %d. Its mistakes cost %s percentage points of %s.",
		replayed.Score, percentagePoints(replayed.Goal.Loss), goalInProse(replayed.Goal))
	if unvalued := replayed.Goal.UnvaluedSteps; unvalued > 0 {
		t.Say("That leaves out %s that cannot be valued with this run's models.", Plural(unvalued, "move"))
	}
	if points := formatFixed(replayed.Loss, 1); replayed.UnvaluedSteps == 0 && !readsAsZero(points) {
		t.Say("Judged by the mean score instead, its moves gave away %s expected points.", points)
	}
	if hasEstimates {
		t.Note(`Figures marked "about" are estimates, made much as the player makes its own, ` +
			`so they can miss its mistakes. The others are exact.`)
	}
	if costliest != nil && !readsAsZero(percentagePoints(costliest.Goal.Loss)) {
		t.Say("To look at the costliest:")
		t.Command(r.adviseCommand(costliest.Position) + " " + r.goalFlags(replayed.Goal, costliest.Goal, modelFile))
	}
}

// goalFlags returns what makes an advise command judge as a step was judged, quoted for a shell.
func (r *Results) goalFlags(goal *replay.Goal, step *replay.StepGoal, modelFile string) string {
	var flags []string
	if modelFile != "" && !slices.Contains(r.AdviseFlags, modelFile) {
		flags = append(flags, "--model", modelFile)
	}
	if goal.Target != nil {
		flags = append(flags, "--target", strconv.Itoa(*goal.Target))
	}
	for _, opponent := range step.Opponents {
		flags = append(flags, "--opponent", opponent)
	}
	return ShellCommand(flags...)
}
