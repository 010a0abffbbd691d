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

// boxTotals is one box over a block of games.
type boxTotals struct{ points, zeros int }

func (b *boxTotals) add(points, times int) {
	b.points += points * times
	b.zeros += one(points == 0) * times
}

func (g *game) series() []seat.Series {
	boxes := strings.Split(g.start.Open().String(), ",")
	return []seat.Series{
		bonusSeries:     {Name: "bonus_rate", Title: "Games with the bonus", Percent: true},
		yachtSeries:     {Name: "yacht_rate", Title: "Games with a yacht", Percent: true},
		meanByBoxSeries: {Name: "mean_by_box", Title: "Mean points in each box", By: "Box", Labels: boxes},
		zeroByBoxSeries: {Name: "zero_rate_by_box", Title: "Games with 0 in a box", By: "Box", Labels: boxes, Percent: true},
	}
}

func (g *game) record(p *place, boxes *[16]boxTotals) {
	games, bonuses, yachts := len(p.sheets), 0, 0
	for _, sheet := range p.sheets {
		bonuses += one(sheet.Upper() >= g.rules.BonusAt)
		yachts += one(sheet.YachtMade())
	}
	if g.rules.Bonus > 0 {
		p.Cells[bonusSeries][0].Add(bonuses, games)
	}
	p.Cells[yachtSeries][0].Add(yachts, games)
	cell := 0
	for box := range g.start.Open().All() {
		p.Cells[meanByBoxSeries][cell].Add(boxes[box].points, games)
		p.Cells[zeroByBoxSeries][cell].Add(boxes[box].zeros, games)
		cell++
	}
}
