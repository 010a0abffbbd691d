package yacht

import (
	"fivedice/internal/hot"
	"fivedice/internal/seat"
)

// The game's breakdowns, as indexes into the rulebook's series and a seat's cells.
const (
	bonusSeries = iota
	yachtSeries
	meanByBoxSeries
	zeroByBoxSeries
)

// series declares the breakdowns. Those by box cover the boxes that are open at the start.
func (g *game) series() []seat.Series {
	var boxes []string
	for box := range g.start.Open().All() {
		boxes = append(boxes, box.String())
	}
	return []seat.Series{
		bonusSeries:     {Name: "bonus_rate", Title: "Games with the bonus", Percent: true},
		yachtSeries:     {Name: "yacht_rate", Title: "Games with a yacht", Percent: true},
		meanByBoxSeries: {Name: "mean_by_box", Title: "Mean points in each box", By: "Box", Labels: boxes},
		zeroByBoxSeries: {
			Name: "zero_rate_by_box", Title: "Games with 0 in a box", By: "Box", Labels: boxes, Percent: true,
		},
	}
}

// record adds a block's final sheets, and what was written in each box, to the breakdowns.
func (g *game) record(cells [][]seat.Ratio, sheets []Sheet, totals [boxSlots]boxTotals) {
	games := len(sheets)
	var bonuses, yachts int
	for _, sheet := range sheets {
		bonuses += hot.OneIf[int](sheet.Upper() >= g.rules.BonusAt)
		yachts += hot.OneIf[int](sheet.YachtMade())
	}
	if g.rules.Bonus > 0 {
		cells[bonusSeries][0].Add(bonuses, games)
	}
	cells[yachtSeries][0].Add(yachts, games)

	label := 0
	for box := range g.start.Open().All() {
		cells[meanByBoxSeries][label].Add(totals[box].points, games)
		cells[zeroByBoxSeries][label].Add(totals[box].zeros, games)
		label++
	}
}
