package job

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"fivedice/cmd/internal/chart"
	"fivedice/cmd/internal/store"
	"fivedice/internal/blocks"
	"fivedice/strategies"
)

// scoreDigits is the significant digits of a number in a row. A score is a fraction where it is
// the average over several tables.
const scoreDigits = 12

// gameRows streams one CSV row for each game: its number, then each strategy's score. With wins,
// the other scores that decide them follow, and then each strategy's share of the win.
type gameRows struct {
	out      io.Writer
	lineup   strategies.Lineup
	withWins bool
	// columns lists those after the game's number. It is nil until the first block is written.
	columns []column
	// buffer holds what is not written yet.
	buffer []byte
}

// column is one column of the rows.
type column struct {
	heading string
	// value returns the column's number for one game of a block.
	value func(block *blocks.Block, game int) float64
}

func (g *gameRows) write(block *blocks.Block) error {
	if g.columns == nil {
		g.begin(block)
	}
	first, count := block.Games()
	for game := range count {
		g.buffer = strconv.AppendInt(g.buffer, first+int64(game), 10)
		for _, column := range g.columns {
			g.buffer = append(g.buffer, ',')
			g.buffer = strconv.AppendFloat(g.buffer, column.value(block, game), 'g', scoreDigits, 64)
		}
		g.buffer = append(g.buffer, '\n')
	}
	if _, err := g.out.Write(g.buffer); err != nil {
		return fmt.Errorf("cannot write the games' rows: %w", err)
	}
	g.buffer = g.buffer[:0]
	return nil
}

// begin chooses the columns, and puts their header in the buffer.
func (g *gameRows) begin(first *blocks.Block) {
	names := g.lineup.Names()
	g.columns = columnsByStrategy("", names, (*blocks.Block).Score)
	if g.withWins {
		for strategy := range names {
			if atTables := tableColumns(names, strategy, first.Tables[strategy]); len(atTables) == 1 {
				g.columns[strategy].value = atTables[0].value
			} else {
				g.columns = append(g.columns, atTables...)
			}
		}
		for opponent := range g.lineup.Opponents {
			g.columns = append(g.columns, g.opponentColumns(opponent, first.Opponents[opponent].Watches)...)
		}
		g.columns = append(g.columns, columnsByStrategy("win share: ", names, (*blocks.Block).WinShare)...)
	}
	header := []string{store.GameColumn}
	for _, column := range g.columns {
		header = append(header, chart.TextCell(column.heading))
	}
	g.buffer = chart.CSV([][]string{header})
}

// tableColumns returns a column for a strategy's score against the rivals at each of its tables.
func tableColumns(names []string, strategy int, tables []blocks.Table) []column {
	var columns []column
	for number, table := range tables {
		var rivalNames []string
		for _, rival := range table.Rivals {
			rivalNames = append(rivalNames, names[rival])
		}
		columns = append(columns, column{
			heading: names[strategy] + " against " + strings.Join(rivalNames, " and "),
			value: func(block *blocks.Block, game int) float64 {
				return float64(block.Tables[strategy][number].Scores[game])
			},
		})
	}
	return columns
}

// opponentColumns returns the column of an opponent's score. An opponent that watches the other
// players may score differently against each strategy, and so has a column for each.
func (g *gameRows) opponentColumns(opponent int, watches bool) []column {
	// The number tells apart opponents of the same name.
	heading := fmt.Sprintf("opponent %d: %s", opponent+1, g.lineup.Opponents[opponent].Name)
	score := func(block *blocks.Block, strategy, game int) float64 {
		return float64(block.OpponentScore(opponent, strategy, game))
	}
	if watches {
		return columnsByStrategy(heading+" against ", g.lineup.Names(), score)
	}
	atAnyTable := func(block *blocks.Block, game int) float64 { return score(block, 0, game) }
	return []column{{heading: heading, value: atAnyTable}}
}

// columnsByStrategy returns a column for each strategy, headed by a prefix and its name.
func columnsByStrategy(
	prefix string, names []string, value func(block *blocks.Block, strategy, game int) float64,
) []column {
	var columns []column
	for strategy, name := range names {
		columns = append(columns, column{
			heading: prefix + name,
			value:   func(block *blocks.Block, game int) float64 { return value(block, strategy, game) },
		})
	}
	return columns
}
