package yacht

import (
	"strings"

	"fivedice/sim/internal/seat"
)

const (
	bonusSeries = iota
	yachtSeries
	meanByBoxSeries
	zeroByBoxSeries
)

// boxTotals is one box over a block of games: its points, and 32 bits up how often it held 0.
type boxTotals uint64

func totalsOf(points int) boxTotals { return boxTotals(points) | boxTotals(one(points == 0))<<32 }

func (g *game) series() []seat.Series {
	boxes := strings.Split(g.start.open.String(), ",")
	return []seat.Series{
		bonusSeries:     {Name: "bonus_rate", Title: "Games with the bonus", Percent: true},
		yachtSeries:     {Name: "yacht_rate", Title: "Games with a yacht", Percent: true},
		meanByBoxSeries: {Name: "mean_by_box", Title: "Mean points in each box", By: "Box", Labels: boxes},
		zeroByBoxSeries: {Name: "zero_rate_by_box", Title: "Games with 0 in a box", By: "Box", Labels: boxes, Percent: true},
	}
}

func (g *game) record(p *place) {
	games, bonuses, yachts := len(p.sheets), 0, 0
	for _, sheet := range p.sheets {
		bonuses += one(sheet.Upper() >= g.rules.BonusAt)
		yachts += one(sheet.yachtMade)
	}
	if g.rules.Bonus > 0 {
		p.Cells[bonusSeries][0].Add(bonuses, games)
	}
	p.Cells[yachtSeries][0].Add(yachts, games)
	cell := 0
	for box := range g.start.open.All() {
		p.Cells[meanByBoxSeries][cell].Add(int(uint32(p.boxes[box])), games)
		p.Cells[zeroByBoxSeries][cell].Add(int(p.boxes[box]>>32), games)
		cell++
	}
}
