package answer

import (
	"fmt"
	"strings"

	"fivedice/strategies"
)

const (
	// estimateDecimals is for estimates, in points or in per cent. More would claim an accuracy that they lack.
	estimateDecimals = 1
	// exactAdviceDecimals is for exact chances, in per cent, and for the exact mean and SD beside a move's value.
	exactAdviceDecimals = 2
	// shownMoves leaves room for the rest of an answer on a screen of 24 lines.
	shownMoves = 6
)

// Asked is what a piece of advice answers.
type Asked struct {
	strategies.Question
	// Position has the player's sheet, dice and rerolls, and OpponentPositions each opponent's sheet.
	Position          []Fact
	OpponentPositions [][]Fact
	SheetIsEmpty      bool
	// ScoreSoFar is set if the question gave a score which the values in points leave out.
	ScoreSoFar *int
}

// Fact is one key of a position, with its value as a flag takes it.
type Fact struct{ Key, Value string }

func positionsInWords(asked Asked) []string {
	sentences := []string{"Position: " + factsInWords(asked.Position, asked.SheetIsEmpty) + "."}
	for i, facts := range asked.OpponentPositions {
		name := "Opponent"
		if len(asked.OpponentPositions) > 1 {
			name = fmt.Sprintf("Opponent %d", i+1)
		}
		sentences = append(sentences, name+": "+factsInWords(facts, len(facts) == 0)+".")
	}
	return sentences
}

func factsInWords(facts []Fact, sheetIsEmpty bool) string {
	var parts []string
	if sheetIsEmpty {
		parts = append(parts, "an empty sheet")
	}
	for _, fact := range facts {
		value := fact.Value
		if fact.Key == "open" {
			value = strings.ReplaceAll(value, ",", ", ") // A long list must be able to wrap.
		}
		parts = append(parts, fact.Key+" "+value)
	}
	return strings.Join(parts, "; ")
}

// ForAdvice gives a position, its value, and its best moves or, with details, all of them.
func ForAdvice(advice *strategies.Advice, asked Asked, details bool) *Answer {
	a := &Answer{Heading: Heading(advice.Game, advice.Rules, advice.HouseRules), Circumstances: positionsInWords(asked)}
	if advice.Objective == strategies.ObjectiveMean {
		a.tellPoints(advice, asked)
	} else {
		a.tellChances(advice, asked)
	}
	if !details && len(advice.Moves) > shownMoves+1 { // The last move takes no more room than a note of it.
		a.Tables[0].MaxRows = shownMoves
	}
	return a
}

// tellPoints adds advice whose values are points.
func (a *Answer) tellPoints(advice *strategies.Advice, asked Asked) {
	wording := catalogueOf(advice.Game).Wording
	meaning := wording.ValueMeaning
	decimals := wording.ValueDecimals
	if !advice.Exact {
		decimals = estimateDecimals
	}
	value := formatFixed(advice.Value, decimals)
	switch {
	case !advice.Exact:
		a.say("%s: about %s. This is the expert's estimate, not an exact value.", meaning, value)
	case advice.ErrorBound > 0:
		a.say("%s: %s (exact to within %.2g).", meaning, value, advice.ErrorBound)
	default:
		a.say("%s: %s (exact).", meaning, value)
	}
	if asked.ScoreSoFar != nil {
		final := formatFixed(float64(*asked.ScoreSoFar)+advice.Value, decimals)
		a.say("With the %d so far, the expected final score is %s.", *asked.ScoreSoFar, final)
	}

	moves := movesTable(advice, decimals)
	if hasSDs(advice) {
		moves.Notes = []string{"SD is the standard deviation of the final score."}
	}
	a.Tables = []*Table{moves}
}

// ForFirstEstimate gives an estimate that stands in while the answer is worked out.
func ForFirstEstimate(estimate *strategies.Advice) *Answer {
	a := &Answer{}
	if estimate.Objective == strategies.ObjectiveMean {
		a.say("While the exact answer is worked out, the expert's estimate is about %s.",
			formatFixed(estimate.Value, estimateDecimals))
		a.Tables = []*Table{movesTable(estimate, estimateDecimals)}
	} else {
		a.say("While the answer is worked out, a first estimate of the chance is %s.", formatPercent(estimate.Value))
		a.Tables = []*Table{chancesTable(estimate)}
	}
	a.Tables[0].MaxRows = shownMoves
	return a
}

func movesTable(advice *strategies.Advice, decimals int) *Table {
	moves := &Table{Header: []string{"Move", "Value", "Loss"}, WordColumns: 1}
	if hasSDs(advice) {
		moves.Header = append(moves.Header, "SD")
	}
	for _, move := range advice.Moves {
		cells := []string{move.Text, formatFixed(move.Value, decimals), formatFixed(move.Loss, decimals)}
		if hasSDs(advice) {
			cells = append(cells, formatOptional(move.SD, exactAdviceDecimals))
		}
		moves.Add(cells...)
	}
	return moves
}

// hasSDs reports whether the moves have that figure. Either all of them do, or none.
func hasSDs(advice *strategies.Advice) bool {
	return len(advice.Moves) > 0 && advice.Moves[0].SD != nil
}
