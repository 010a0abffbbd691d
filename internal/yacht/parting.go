package yacht

import (
	"fmt"

	"fivedice/internal/registry"
	"fivedice/internal/regret"
	"fivedice/sim"
	"fivedice/sim/yacht"
)

// DescribeParting implements registry.Explaining.
func (s *Setup) DescribeParting(turn *yacht.Turn, played, instead sim.Move) string {
	var what string
	switch {
	case fillsBox(played) && fillsBox(instead):
		what = "fills " + yacht.Box(played).String() + " instead of another box"
	case fillsBox(played):
		what = "fills " + yacht.Box(played).String() + " instead of rolling on"
	case fillsBox(instead):
		what = "rolls on instead of filling " + yacht.Box(instead).String()
	default:
		what = "keeps other dice"
	}
	boxes := s.rules.Boxes().Len()
	return what + ", " + regret.Phase(boxes-turn.Sheet().Open().Len(), boxes)
}

// Draw implements registry.Explaining. A filled box has an x, since a sheet keeps only its totals.
func (s *Setup) Draw(turn *yacht.Turn) []string {
	const width = 76
	sheet := turn.Sheet()
	var lines []string
	for box := range s.rules.Boxes().All() {
		cell := "[x] " + box.String()
		if sheet.Open().Has(box) {
			cell = "[ ] " + box.String()
		}
		last := len(lines) - 1
		if last < 0 || box == yacht.Sixes+1 || len(lines[last]+"  "+cell) > width {
			lines = append(lines, cell)
		} else {
			lines[last] += "  " + cell
		}
	}
	return append(lines, fmt.Sprintf("Dice %s   Rerolls left %d   Upper total %d   Score %d",
		registry.DrawDice(turn.Hand()), turn.Rerolls(), sheet.Upper(), sheet.Score()))
}
