package job

import (
	"fmt"
	"io"
	"strconv"

	"fivedice/cmd/internal/chart"
	"fivedice/sim"
)

// gameRows streams one CSV row for each game: its number, then each strategy's score.
type gameRows struct {
	out        io.Writer
	strategies int
	buffer     []byte
}

func newGameRows(out io.Writer, names []string) *gameRows {
	header := []string{"game"}
	for _, name := range names {
		header = append(header, chart.TextCell(name))
	}
	return &gameRows{out, len(names), chart.CSV([][]string{header})}
}

func (g *gameRows) write(b *sim.Block) error {
	if g.out == nil {
		return nil
	}
	first, count := b.Games()
	for i := range count {
		g.buffer = strconv.AppendInt(g.buffer, first+int64(i), 10)
		for strategy := range g.strategies {
			g.buffer = strconv.AppendFloat(append(g.buffer, ','), b.Score(strategy, i), 'g', 12, 64)
		}
		g.buffer = append(g.buffer, '\n')
	}
	if _, err := g.out.Write(g.buffer); err != nil {
		return fmt.Errorf("cannot write the games' rows: %w", err)
	}
	g.buffer = g.buffer[:0]
	return nil
}
