package express

import (
	"context"

	"fivedice/internal/habit"
	"fivedice/internal/registry"
	"fivedice/sim"
	"fivedice/sim/express"
)

// The features of a move: things that a person can count at the table. A short row is
// one with 1 to 4 marks.
const (
	pointsScored = iota
	opensEvenRow
	opensOddRow
	opensEdgeRow
	opensRowLate
	marksShortRow
	shortRowRarity
	shortRowMarks
	shortRowLate
	shortRowHopeless
	fifthMarksSquared
	newFifthDie
	featureCount
)

// features are the weights of the player weighted. Their order is the order of summation.
var features = [featureCount]registry.Weight{
	pointsScored:   {Name: "points", Default: 1, Help: "each point that a mark past the fifth scores"},
	opensEvenRow:   {Name: "open_even", Default: 136, Help: "a mark that opens row 4, 6, 8 or 10"},
	opensOddRow:    {Name: "open_odd", Default: 48, Help: "a mark that opens row 5, 7 or 9"},
	opensEdgeRow:   {Name: "open_edge", Default: -101, Help: "a mark that opens row 2, 3, 11 or 12"},
	opensRowLate:   {Name: "open_late", Default: -17, Help: "opening any row, for each fifth-die mark made so far"},
	marksShortRow:  {Name: "short", Default: 60, Help: "a mark in a short row, one that has 1 to 4"},
	shortRowRarity: {Name: "short_rare", Default: 22, Help: "... and for each step of that row from 7"},
	shortRowMarks:  {Name: "short_marks", Default: -17, Help: "... and for each mark that it has"},
	shortRowLate:   {Name: "short_late", Default: 1.7, Help: "... and for its marks times the fifth-die marks made"},
	shortRowHopeless: {
		Name: "hopeless", Default: -139,
		Help: "... and if (4 - its marks) times (1 + its steps from 7) is over the marks left",
	},
	fifthMarksSquared: {Name: "fifth_marks", Default: -11, Help: "the square of the marks that the fifth die has"},
	newFifthDie:       {Name: "fifth_new", Default: -85, Help: "a new fifth die, for each step from 1 or 6"},
}

// newWeighted returns the player that takes the move whose features have the highest weighted sum.
func newWeighted(_ context.Context, _ *Setup, request *playerRequest) (builtPlayer, error) {
	var weights [featureCount]float64
	for i, feature := range features {
		weights[i] = request.Weights[feature.Name]
	}
	bestMoves := func(turn *express.Turn) sim.Moves {
		best := habit.Highest(splitsOf(turn.Moves()), func(move sim.Move) float64 {
			var counts featureCounts
			counts.addSplit(turn, turn.Split(move))
			sum := 0.0
			for i, count := range &counts {
				sum += float64(weights[i] * float64(count))
			}
			return sum
		})
		return preferSplits(turn.Moves(), best)
	}
	return builtPlayer{Base: randomAmongBest(bestMoves)}, nil
}

// featureCounts says how often a move has each feature.
type featureCounts [featureCount]int

func (c *featureCounts) addSplit(turn *express.Turn, split express.Split) {
	sheet := turn.Sheet()
	c.addRowMark(turn, split.Low(), sheet.Marks(split.Low()))
	marksInHighRow := sheet.Marks(split.High())
	if split.Low() == split.High() {
		marksInHighRow++ // The second mark of a double sees the first.
	}
	c.addRowMark(turn, split.High(), marksInHighRow)

	if turn.Free() {
		return
	}
	face := split.Fifth()
	marks := sheet.Fifth(face)
	c[fifthMarksSquared] = marks * marks
	if marks == 0 {
		c[newFifthDie] = min(face-1, faces-face)
	}
}

// openingFeature is the feature of opening a row, by the row's steps from 7.
var openingFeature = [...]int{opensOddRow, opensEvenRow, opensOddRow, opensEvenRow, opensEdgeRow, opensEdgeRow}

// addRowMark counts one more mark in a row that has so many.
func (c *featureCounts) addRowMark(turn *express.Turn, sum, marks int) {
	const middleSum = 7
	steps := max(sum-middleSum, middleSum-sum)
	switch {
	case marks == 0:
		c[openingFeature[steps]]++
		c[opensRowLate] += turn.Sheet().FifthMarks()
	case marks < express.SafeRow:
		c[marksShortRow]++
		c[shortRowRarity] += steps
		c[shortRowMarks] += marks
		c[shortRowLate] += marks * turn.Sheet().FifthMarks()
		stillMissing := express.SafeRow - 1 - marks
		if stillMissing*(1+steps) > turn.Rules().MarksLeft(turn.Sheet()) {
			c[shortRowHopeless]++
		}
	case marks < express.FullRow:
		c[pointsScored] += turn.Rules().Points[sum-lowestSum]
	}
}
