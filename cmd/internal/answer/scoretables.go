package answer

import (
	"fmt"
	"strconv"

	"fivedice/sim"
)

// spreadTable gives each strategy's standard deviation and quantiles.
func (r *Results) spreadTable() *Table {
	quantile := func(header, key string, share float64) column {
		return column{header: header, cell: func(i int) string {
			s := &r.Strategies[i]
			if len(s.ExactDistribution) == 0 {
				return strconv.Itoa(s.Quantiles[key])
			}
			return strconv.Itoa(exactQuantile(s.ExactDistribution, share))
		}}
	}
	table := &Table{Title: "Spread of scores", WordColumns: 1}
	table.fill(r.ranking(), r.nameColumn(), r.deviationColumn(1),
		quantile("5%", quantile05, 0.05), quantile("Median", median, 0.5), quantile("95%", quantile95, 0.95))
	return table
}

// extremesTable gives each strategy's worst and best games.
func (r *Results) extremesTable() *Table {
	table := &Table{Title: "Worst and best games", WordColumns: 1}
	table.fill(r.ranking(), r.nameColumn(),
		column{header: "Worst (game)", cell: func(i int) string { return gameCell(r.Strategies[i].WorstGame) }},
		column{header: "Best (game)", cell: func(i int) string { return gameCell(r.Strategies[i].BestGame) }})
	return table
}

// gameCell writes a game's score, and what the replay command needs to find the game.
func gameCell(game sim.Landmark) string {
	if game.Table > 0 {
		return fmt.Sprintf("%d (%d, table %d)", game.Score, game.Game, game.Table)
	}
	return fmt.Sprintf("%d (%d)", game.Score, game.Game)
}

// roundScoreTables gives everyone's chance of a few round scores, about the middle of the leader's.
func (r *Results) roundScoreTables() []*Table {
	const tail = 0.05
	leader := []*sim.StrategySummary{&r.Strategies[r.ranking()[0]]}
	b := roundBins(trimmedRange(leader, tail), 1, chancesPerTable+1)
	var scores []int
	for bin := 1; bin < b.count; bin++ {
		scores = append(scores, b.scoresOf(bin).lowest)
	}
	return r.chanceTables("Chance of a round score", scores)
}
