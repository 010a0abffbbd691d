package answer

import (
	"fmt"
	"slices"
	"strconv"

	"fivedice/cmd/internal/chart"
	"fivedice/internal/review"
)

// This file tells of a written game of several players.

// ForTable gives each player's moves by their chance of winning, and then how the players compare.
// modelFiles has the paths of the models that valued them.
func ForTable(table *review.Table, modelFiles []string) *Answer {
	a := &Answer{Heading: tableHeading(table)}
	byChance := table.Chances != nil
	if !byChance {
		a.say("%s", withoutChampion)
	}
	players := &Table{Header: []string{"Player", "Score", "Expected", "Luck", "Given up", "Chance lost"}, WordColumns: 1}
	players.note("Expected, Luck and Given up are in points, against the best play for the mean. A move that " +
		"plays to win may give up points, and be right.")
	for _, player := range table.Players {
		moves := reviewedMovesTable(player)
		if byChance {
			moves = chancesOfMovesTable(player)
		}
		moves.Title = player.Name
		a.Tables = append(a.Tables, moves)
		for _, note := range moves.Notes {
			players.note(note)
		}
		moves.Notes = nil
		players.noteGaps(player)
		players.Add(slices.Insert(totalCells(player), 0, player.Name, strconv.Itoa(player.Score), pointsCell(player.Expected, player.Exact))...)
		a.concludeReview(player, modelFiles)
	}
	a.Tables = append(a.Tables, players)
	if byChance && !table.Finished {
		var chances []string
		for seat, chance := range table.Chances[len(table.Chances)-1].Chances {
			chances = append(chances, fmt.Sprintf("%s %s", table.Players[seat].Name, formatChance(chance, 0)))
		}
		a.say("Estimated chances of winning, leaving out any dice still in play: %s.", joinWithAnd(chances))
	}
	return a
}

const withoutChampion = "Under these house rules a chance of winning takes a champion's model, so the moves are judged " +
	"by the mean alone. `fivedice train express --player champion` makes one, for --model."

func tableHeading(table *review.Table) string {
	first := table.Players[0]
	heading := Heading(first.Game, first.Rules, first.HouseRules)
	if !table.Finished {
		return fmt.Sprintf("%s: an unfinished game of %d players", heading, len(table.Players))
	}
	var winners []string
	for _, seat := range table.Leaders {
		winners = append(winners, table.Players[seat].Name)
	}
	return fmt.Sprintf("%s: a written game, won by %s with %d", heading, joinWithAnd(winners), table.Players[table.Leaders[0]].Score)
}

// totalCells writes a player's luck, its loss, and what it lost of the chance of winning, if that is known.
func totalCells(player *review.Review) []string {
	luck := markEstimate(withSign(formatFixed(player.Luck, reviewDecimals)), player.Exact)
	var chanceLoss string
	if player.ChanceLoss != nil {
		chanceLoss = pointsCell(100**player.ChanceLoss, costsAreExact(player)) + marginOfLoss(player.ChanceLossErrorBound)
	}
	return []string{luck, pointsCell(player.Loss, player.Exact), chanceLoss}
}

// marginOfLoss writes what follows a loss of chance, in percentage points.
func marginOfLoss(margin float64) string {
	if margin == 0 {
		return ""
	}
	return " ± " + formatFixed(100*margin, reviewDecimals)
}

func chancesOfMovesTable(player *review.Review) *Table {
	table := &Table{Header: []string{"#", "Dice", "Move", "Best, if different", "Chance", "Loss"}, WordColumns: 4}
	table.note("Chance is that of winning after the move, if the others then play for their means, so the players' chances " +
		"need not sum to 100%. Loss and Chance lost are in percentage points.")
	previous := new(review.Move)
	for _, move := range throwsOf(player) {
		var loss string
		if move.Win.Loss > 0 {
			loss = lossCell(100*move.Win.Loss, move.Win.Exact) + marginOfLoss(move.Win.LossErrorBound)
		}
		cells := table.moveCells(&move, previous, move.Win.Best)
		table.Add(append(cells, markEstimate(formatPercent(move.Win.Chance), move.Win.Exact), loss)...)
		previous = &move
	}
	return table
}

// TableCharts returns the charts of a written game: the chances of winning, if it has any, and each player's luck and skill.
func TableCharts(table *review.Table) []*chart.Chart {
	if len(table.Players) == 1 {
		return []*chart.Chart{ReviewChart(table.Players[0])}
	}
	var charts []*chart.Chart
	if table.Chances != nil {
		charts = append(charts, ChanceChart(table))
	}
	for seat, player := range table.Players {
		c := ReviewChart(player)
		c.File += "-" + strconv.Itoa(seat+1)
		charts = append(charts, c)
	}
	return charts
}

// ChanceChart shows each player's chance of winning through a game. The table must have Chances.
func ChanceChart(table *review.Table) *chart.Chart {
	c := &chart.Chart{
		File:  "review",
		Kind:  chart.Lines,
		Title: "The chance of winning",
		Caption: "The chances between turns are champion's estimates, scaled to sum to 100%, with ties split. " +
			"Both the dice and the moves change them.",
		Source:     tableHeading(table),
		XLabel:     "Round",
		MinXStep:   1,
		ValueLabel: "Chance of winning",
		Percent:    true,
		Zero:       true,
	}
	for seat, player := range table.Players {
		trace := chart.Trace{Name: player.Name, Style: chart.Points, Owner: chart.NoOwner, Colour: seat}
		for _, point := range table.Chances {
			trace.X = append(trace.X, point.Round)
			trace.Y = append(trace.Y, point.Chances[seat])
		}
		c.Traces = append(c.Traces, trace)
	}
	return c
}
