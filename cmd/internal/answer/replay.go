package answer

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"fivedice/internal/replay"
)

// replayDecimals is for an exact loss, in points or in percentage points.
const replayDecimals = 2

// ForReplay gives a game of the run, decision by decision, judged by what its strategy plays for.
// modelFile is the path of the strategy's own model, or is empty.
func (r *Results) ForReplay(replayed *replay.Replay, modelFile string) *Answer {
	wording := catalogueOf(r.Game).Wording
	steps := &Table{Header: []string{"#", "Dice", "Move", wording.SheetHeading}, WordColumns: 3, RowNotes: map[int][]string{}}
	if wording.SheetLegend != "" {
		steps.note(wording.SheetLegend)
	}
	for i := range replayed.Steps {
		step := &replayed.Steps[i]
		turn := ""
		if i == 0 || replayed.Steps[i-1].Turn != step.Turn {
			turn = strconv.Itoa(step.Turn)
		}
		steps.Add(turn, diceText(step.Dice), step.Played, step.SheetText)
		if replayed.Goal == nil {
			steps.RowNotes[i] = notesByPoints(step)
		} else if step.Goal != nil {
			steps.RowNotes[i] = notesByGoal(step)
		}
	}
	a := &Answer{
		Heading: fmt.Sprintf("%s: game %d of seed %d, played by %s",
			Heading(r.Game, r.Rules, r.HouseRules), replayed.Game, r.Seed, inProse(replayed.Strategy)),
		Tables: []*Table{steps},
	}
	if replayed.Goal == nil {
		r.concludeByPoints(a, replayed)
	} else {
		r.concludeByGoal(a, replayed, modelFile)
	}
	return a
}

// notesByPoints names the best move, if the one played lost points.
func notesByPoints(step *replay.Step) []string {
	cost := formatFixed(step.Loss, replayDecimals)
	if readsAsZero(cost) {
		return nil
	}
	if !step.Exact {
		cost = "about " + formatFixed(step.Loss, estimateDecimals)
	}
	return []string{fmt.Sprintf("best: %s (this cost %s)", step.Best, cost)}
}

// notesByGoal names the best move if the one played lowered the chance, and gives the chance at the end of a turn.
func notesByGoal(step *replay.Step) []string {
	goal := step.Goal
	about := ""
	if !goal.Exact {
		about = "about "
	}
	var notes, scores []string
	if cost := percentagePoints(goal.Loss); !readsAsZero(cost) {
		notes = append(notes, fmt.Sprintf("best: %s (cost %s%s percentage points)", goal.Best, about, cost))
	}
	if endsTurn := step.SheetText != ""; !endsTurn {
		return notes
	}
	chance := "chance " + about + formatPercent(goal.Chance)
	for _, score := range goal.OpponentScores {
		scores = append(scores, strconv.Itoa(score))
	}
	if len(scores) > 0 {
		chance += "; opponents' scores before the move: " + joinWithAnd(scores)
	}
	return append(notes, chance)
}

func percentagePoints(chance float64) string { return formatFixed(100*chance, replayDecimals) }

const lookAtCostliest = "To look at the costliest:"

// concludeByPoints gives a game's score and what its mistakes cost.
func (r *Results) concludeByPoints(a *Answer, replayed *replay.Replay) {
	a.conclude("Final score %d. Its mistakes cost %s expected points in all.", replayed.Score, formatFixed(replayed.Loss, 1))
	if slices.ContainsFunc(replayed.Steps, func(step replay.Step) bool { return !step.Exact }) {
		a.Tables[0].note(`Costs marked "about" are the expert's estimates; the others are exact.`)
	}
	if replayed.Loss > 0 {
		costliest := slices.MaxFunc(replayed.Steps, func(a, b replay.Step) int { return cmp.Compare(a.Loss, b.Loss) })
		a.Closing = append(a.Closing, Remark{Text: lookAtCostliest, Command: r.adviseCommand(costliest.Position)})
	}
}

// concludeByGoal gives a game's score and what its mistakes cost of the chance of a target or of the win.
func (r *Results) concludeByGoal(a *Answer, replayed *replay.Replay, modelFile string) {
	goal := "the chance of winning"
	judge := *r
	judge.ModelFile = cmp.Or(modelFile, r.ModelFile) // advise takes only one model that plays for the win.
	var flags Command
	if target := replayed.Goal.Target; target != nil {
		goal = "the " + byChanceOf(*target).name()
		judge.ModelFile = r.ModelFile
		if modelFile != r.ModelFile {
			flags = modelFlag(modelFile)
		}
		flags = append(flags, "--target", strconv.Itoa(*target))
	}
	a.say("It plays for %s, and is judged by that.", goal)
	a.conclude("Final score %d. Its mistakes cost %s percentage points of %s.",
		replayed.Score, percentagePoints(replayed.Goal.Loss), goal)
	if unvalued := replayed.Goal.UnvaluedSteps; unvalued > 0 {
		a.conclude("That leaves out %s whose chance takes a champion's model for these rules.", Plural(unvalued, "move"))
	}
	if points := formatFixed(replayed.Loss, 1); !readsAsZero(points) {
		a.conclude("Judged by the mean score instead, its moves gave away %s expected points.", points)
	}
	valued := slices.DeleteFunc(slices.Clone(replayed.Steps), func(step replay.Step) bool { return step.Goal == nil })
	if slices.ContainsFunc(valued, func(step replay.Step) bool { return !step.Goal.Exact }) {
		a.Tables[0].note(`Figures marked "about" are estimates, made much as the player makes its own, ` +
			`so they can miss its mistakes. The others are exact.`)
	}
	if readsAsZero(percentagePoints(replayed.Goal.Loss)) {
		return
	}
	costliest := slices.MaxFunc(valued, func(a, b replay.Step) int { return cmp.Compare(a.Goal.Loss, b.Goal.Loss) })
	for _, opponent := range costliest.Goal.Opponents {
		flags = append(flags, "--opponent", opponent)
	}
	command := append(judge.adviseCommand(costliest.Position), flags...)
	a.Closing = append(a.Closing, Remark{Text: lookAtCostliest, Command: command})
}
