package answer

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fivedice/internal/review"
)

const (
	// reviewDecimals is for all the figures of a review. One game's luck is tens of points.
	reviewDecimals = 1
	// estimateMark goes before a figure in a text table that is not exact.
	estimateMark = "~"
)

// ReviewCommand returns the command that reviews a recorded game of this run.
func (r *Results) ReviewCommand(path string) Command {
	return append(Command{"fivedice", "review", path}, modelFlag(r.ModelFile)...)
}

// ForReview gives a written game move by move, and then its score as luck and skill. modelFile is the
// path of the model that valued it, or is empty.
func ForReview(reviewed *review.Review, modelFile string) *Answer {
	a := &Answer{
		Heading: reviewHeading(reviewed),
		Tables:  []*Table{reviewedMovesTable(reviewed), luckAndSkillTable(reviewed)},
	}
	if next := reviewed.Next; next != nil {
		a.conclude("With %s on the table, the best move is %s.", diceText(next.Dice), bestInProse(next))
	}
	mistakes := slices.DeleteFunc(slices.Clone(reviewed.Moves), func(move review.Move) bool { return move.Loss <= 0 })
	switch {
	case len(mistakes) > 0:
		costliest := slices.MaxFunc(mistakes, func(a, b review.Move) int { return cmp.Compare(a.Loss, b.Loss) })
		advise := commandUnder("advise", reviewed.Game, reviewed.Rules, reviewed.HouseRules)
		a.Closing = append(a.Closing, Remark{
			Text: fmt.Sprintf("%d of %s lost points. The costliest was in turn %d: %s, where the best is %s. To look at it:",
				len(mistakes), Plural(len(reviewed.Moves), "move"), costliest.Turn, costliest.Played, bestInProse(&costliest)),
			Command: slices.Concat(advise, modelFlag(modelFile), strings.Fields(costliest.Position)),
		})
	case len(reviewed.Moves) == 0:
	case reviewed.Exact:
		a.conclude("No move lost anything.")
	default:
		a.conclude("No move lost anything, as far as the expert can tell.")
	}
	return a
}

func reviewHeading(reviewed *review.Review) string {
	heading := Heading(reviewed.Game, reviewed.Rules, reviewed.HouseRules)
	if reviewed.Finished {
		return fmt.Sprintf("%s: a written game, with a final score of %d", heading, reviewed.Score)
	}
	return fmt.Sprintf("%s: an unfinished game, with a score of %d so far", heading, reviewed.Score)
}

// throwsOf returns a review's moves, and after them any last throw that has no move.
func throwsOf(reviewed *review.Review) []review.Move {
	if reviewed.Next == nil {
		return reviewed.Moves
	}
	return append(slices.Clone(reviewed.Moves), *reviewed.Next)
}

func reviewedMovesTable(reviewed *review.Review) *Table {
	table := &Table{
		Header:      []string{"#", "Dice", "Move", "Best, if different", "Luck", "Loss", "Value"},
		WordColumns: 4,
		Notes: []string{"Value is the final score that the best play expects after the move. " +
			"Luck is what the throw did to it, and Loss what the move gave away."},
	}
	if !reviewed.Exact {
		table.Notes[0] += " Figures marked " + estimateMark + " are the expert's estimates; the others are exact."
	}
	// The starting position's value is taken to be an estimate if any other is.
	previous := review.Move{Exact: reviewed.Exact}
	for i, move := range throwsOf(reviewed) {
		var turn, best, loss string
		if move.Turn != previous.Turn {
			turn = strconv.Itoa(move.Turn)
		}
		if move.Best != move.Played {
			best = move.Best
		}
		if move.Loss > 0 {
			loss = lossCell(move.Loss, move.Exact)
		}
		luck := markEstimate(withSign(formatFixed(move.Luck, reviewDecimals)), move.Exact && previous.Exact)
		isFinalScore := reviewed.Finished && i == len(reviewed.Moves)-1
		value := markEstimate(formatFixed(move.Value, reviewDecimals), move.Exact || isFinalScore)
		table.Add(turn, diceText(move.Dice), move.Played, best, luck, loss, value)
		previous = move
	}
	return table
}

func luckAndSkillTable(reviewed *review.Review) *Table {
	cell := func(points float64) string { return formatFixed(points, reviewDecimals) }
	table := &Table{Header: []string{"Luck and skill", "Points"}, WordColumns: 1}
	table.Add("Expected at the start, with the best play", markEstimate(cell(reviewed.Expected), reviewed.Exact))
	table.Add("Luck of the dice", markEstimate(withSign(cell(reviewed.Luck)), reviewed.Exact))
	table.Add("Skill: lost against the best play", markEstimate(cell(-reviewed.Loss), reviewed.Exact))
	if reviewed.Finished {
		table.Add("Final score", cell(float64(reviewed.Score)))
		return table
	}
	throws := throwsOf(reviewed)
	endsExact := reviewed.Exact || len(throws) > 0 && throws[len(throws)-1].Exact
	table.Add("Expected from here, with the best play", markEstimate(cell(reviewed.Value), endsExact))
	return table
}

// lossCell writes a loss that is above 0, and never as 0.
func lossCell(loss float64, exact bool) string {
	text := formatFixed(loss, reviewDecimals)
	if readsAsZero(text) {
		text = "<" + formatFixed(smallestShown(reviewDecimals), reviewDecimals)
	}
	return markEstimate(text, exact)
}

func markEstimate(figure string, exact bool) string {
	if exact {
		return figure
	}
	return estimateMark + figure
}

// bestInProse names a position's best move, and says so if that is only an estimate.
func bestInProse(move *review.Move) string {
	if move.Exact {
		return move.Best
	}
	return move.Best + " (by the expert's estimate)"
}

// diceText writes dice side by side, as in 12556.
func diceText(faces [5]int) string {
	var text strings.Builder
	for _, face := range faces {
		text.WriteString(strconv.Itoa(face))
	}
	return text.String()
}
