package answer

import (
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

// ForReview gives a lone player's game move by move, and then its score as luck and skill. modelFiles has the
// paths of the models that valued it.
func ForReview(reviewed *review.Review, modelFiles []string) *Answer {
	a := &Answer{
		Heading: reviewHeading(reviewed),
		Tables:  []*Table{reviewedMovesTable(reviewed), luckAndSkillTable(reviewed)},
	}
	a.concludeReview(reviewed, modelFiles)
	return a
}

// concludeReview names a player's best next move, and its costliest mistake.
func (a *Answer) concludeReview(reviewed *review.Review, modelFiles []string) {
	var who string
	if reviewed.Name != "" {
		who = reviewed.Name + ": "
	}
	if next := reviewed.Next; next != nil {
		a.conclude("%sWith %s on the table, the best move is %s.", who, diceText(next.Dice), bestInProse(next))
	}
	mistakes := reviewed.Mistakes()
	switch {
	case len(mistakes) > 0:
		costliest := &reviewed.Moves[mistakes[0]]
		advise := commandUnder("advise", reviewed.Game, reviewed.Rules, reviewed.HouseRules)
		for _, path := range modelFiles {
			advise = append(advise, modelFlag(path)...)
		}
		advise = append(advise, strings.Fields(costliest.Position)...)
		lost := "lost points"
		if costliest.Win != nil {
			lost = "clearly lowered the chance of winning"
			for _, opponent := range costliest.Win.Opponents {
				advise = append(advise, "--opponent", opponent)
			}
		}
		a.Closing = append(a.Closing, Remark{
			Text: fmt.Sprintf("%s%d of %s %s. The costliest was in turn %d: %s, where the best is %s. To look at it:",
				who, len(mistakes), Plural(len(reviewed.Moves), "move"), lost, costliest.Turn, playedText(costliest), bestInProse(costliest)),
			Command: advise,
		})
	case len(reviewed.Moves) == 0:
	case slices.ContainsFunc(reviewed.Moves, hasUnwrittenKeeps):
		a.conclude("%sNo move lost anything, as far as the file shows.", who)
	case reviewed.ChanceLoss != nil:
		a.conclude("%sNo move clearly lowered the chance of winning.", who)
	case reviewed.Exact:
		a.conclude("%sNo move lost anything.", who)
	default:
		a.conclude("%sNo move lost anything, as far as the expert can tell.", who)
	}
}

const unwrittenKeepsNote = "A keep that is not written down is taken to be the best that fits the dice. " +
	"If it lost more than that, the rest counts as bad luck."

func hasUnwrittenKeeps(move review.Move) bool { return move.Assumed || move.DiceOnly }

// costsAreExact reports whether no move of a player is judged by an estimate.
func costsAreExact(reviewed *review.Review) bool {
	return !slices.ContainsFunc(throwsOf(reviewed), func(move review.Move) bool { return !move.Verdict.Exact })
}

func playedText(move *review.Move) string {
	if move.Assumed {
		return move.Played + " (assumed)"
	}
	return move.Played
}

// moveCells returns the words of a move's row: its turn, its dice, the move, and the best one.
func (t *Table) moveCells(move, previous *review.Move, best string) []string {
	var turn string
	if move.Turn != previous.Turn {
		turn = strconv.Itoa(move.Turn)
	}
	if best == move.Played {
		best = ""
	}
	if hasUnwrittenKeeps(*move) {
		t.note(unwrittenKeepsNote)
	}
	return []string{turn, diceText(move.Dice), playedText(move), best}
}

func pointsCell(points float64, exact bool) string {
	return markEstimate(formatFixed(points, reviewDecimals), exact)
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
		var loss string
		if move.Loss > 0 {
			loss = lossCell(move.Loss, move.Exact)
		}
		luck := markEstimate(withSign(formatFixed(move.Luck, reviewDecimals)), move.Exact && previous.Exact)
		isFinalScore := reviewed.Finished && i == len(reviewed.Moves)-1
		value := pointsCell(move.Value, move.Exact || isFinalScore)
		table.Add(append(table.moveCells(&move, &previous, move.Best), luck, loss, value)...)
		previous = move
	}
	return table
}

func luckAndSkillTable(reviewed *review.Review) *Table {
	table := &Table{Header: []string{"Luck and skill", "Points"}, WordColumns: 1}
	table.Add("Expected at the start, with the best play", pointsCell(reviewed.Expected, reviewed.Exact))
	luck := "Luck of the dice"
	if slices.ContainsFunc(reviewed.Moves, hasUnwrittenKeeps) {
		luck += ", and of the unwritten keeps"
	}
	table.Add(luck, markEstimate(withSign(formatFixed(reviewed.Luck, reviewDecimals)), reviewed.Exact))
	table.Add("Skill: lost against the best play", pointsCell(-reviewed.Loss, reviewed.Exact))
	if reviewed.Finished {
		table.Add("Final score", pointsCell(float64(reviewed.Score), true))
		return table
	}
	throws := throwsOf(reviewed)
	endsExact := reviewed.Exact || len(throws) > 0 && throws[len(throws)-1].Exact
	table.Add("Expected from here, with the best play", pointsCell(reviewed.Value, endsExact))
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
	best := move.Best
	if move.Win != nil {
		best = move.Win.Best
	}
	switch {
	case move.Verdict.Exact:
		return best
	case move.Win != nil:
		return best + " (by an estimate)"
	}
	return best + " (by the expert's estimate)"
}

// diceText writes dice side by side, as in 12556.
func diceText(faces [5]int) string {
	var text strings.Builder
	for _, face := range faces {
		text.WriteString(strconv.Itoa(face))
	}
	return text.String()
}
