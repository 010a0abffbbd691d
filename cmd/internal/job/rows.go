package job

import (
	"fmt"
	"io"
	"strconv"

	"fivedice/cmd/internal/chart"
	"fivedice/sim"
)

// scoreDigits is the significant digits of a score in a row. A score is a fraction where it is
// the average over several tables.
const scoreDigits = 12

// gameRows streams one CSV row for each game: its number, then each strategy's score.
type gameRows struct {
	out        io.Writer
	strategies int
	// buffer holds what is not written yet, which at first is the header.
	buffer []byte
}

func newGameRows(out io.Writer, names []string) *gameRows {
	header := []string{"game"}
	for _, name := range names {
		header = append(header, chart.TextCell(name))
	}
	return &gameRows{out: out, strategies: len(names), buffer: chart.CSV([][]string{header})}
}

func (g *gameRows) write(block *sim.Block) error {
	first, count := block.Games()
	for game := range count {
		g.buffer = strconv.AppendInt(g.buffer, first+int64(game), 10)
		for strategy := range g.strategies {
			g.buffer = append(g.buffer, ',')
			g.buffer = strconv.AppendFloat(g.buffer, block.Score(strategy, game), 'g', scoreDigits, 64)
		}
		g.buffer = append(g.buffer, '\n')
	}
	if _, err := g.out.Write(g.buffer); err != nil {
		return fmt.Errorf("cannot write the games' rows: %w", err)
	}
	g.buffer = g.buffer[:0]
	return nil
}
