package express

import (
	"fmt"

	"fivedice/internal/registry"
	"fivedice/internal/regret"
	"fivedice/sim"
	"fivedice/sim/express"
)

// DescribeParting implements registry.Explaining.
func (s *Setup) DescribeParting(turn *express.Turn, played, instead sim.Move) string {
	own, other := turn.After(played), turn.After(instead)
	var what string
	switch {
	case own.Over() && !other.Over():
		what = "ends the game instead of playing on"
	case !own.Over() && other.Over():
		what = "plays on instead of ending the game"
	case own.InUse() != other.InUse():
		what = "has other faces as fifth dice"
	case own.RowsUsed() > other.RowsUsed():
		what = "opens more rows"
	case own.RowsUsed() < other.RowsUsed():
		what = "opens fewer rows"
	case own.RowsWith(0) != other.RowsWith(0):
		what = "opens other rows"
	case turn.Split(played).Fifth() != turn.Split(instead).Fifth():
		what = "sets another die aside"
	default:
		what = "makes other pairs"
	}
	made := turn.Sheet().FifthMarks()
	return what + ", " + regret.Phase(made, made+s.rules.MarksLeft(turn.Sheet()))
}

// Draw implements registry.Explaining.
func (s *Setup) Draw(turn *express.Turn) []string {
	sheet := turn.Sheet()
	rows, marks := "Row  ", "Marks"
	for sum := lowestSum; sum < rowsBySum; sum++ {
		rows += fmt.Sprintf("%3d", sum)
		if count := sheet.Marks(sum); count > 0 {
			marks += fmt.Sprintf("%3d", count)
		} else {
			marks += "  ."
		}
	}
	fifths := "Set aside"
	for _, face := range appendFacesInUse(nil, sheet) {
		fifths += fmt.Sprintf(" %dx[%d]", sheet.Fifth(face), face)
	}
	if sheet.FifthMarks() == 0 {
		fifths += " none"
	}
	return []string{rows, marks, fmt.Sprintf("Dice %s   Score %d   %s", registry.DrawDice(turn.Hand()), sheet.Score(), fifths)}
}
