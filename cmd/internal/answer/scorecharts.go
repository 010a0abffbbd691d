package answer

import (
	"fmt"
	"math"
	"strconv"

	"fivedice/cmd/internal/chart"
	"fivedice/sim"
)

// newScoreChart starts a chart of some share by final score.
func newScoreChart(file, title, valueLabel string) *chart.Chart {
	return &chart.Chart{
		File:       file,
		Kind:       chart.Lines,
		Title:      title,
		XLabel:     "Final score",
		ValueLabel: valueLabel,
		Percent:    true,
		Zero:       true,
	}
}

// atLeastChart shows the share of games that reach each score.
func (v *view) atLeastChart() *chart.Chart {
	c := newScoreChart("at-least", "The chance of at least a score", "Games with at least that score")
	b := roundBins(v.chartRange, v.chartBins.step, maxCurveBins)
	for _, target := range firstOf(v.targets(), 1) {
		c.Marks = append(c.Marks, chart.Mark{X: float64(target), Label: "target " + strconv.Itoa(target)})
	}
	for _, i := range v.drawn {
		s := &v.Strategies[i]
		trace := v.newTrace(i)
		trace.IntervalsOnlyRead = true
		for bin := range b.count {
			score := b.scoresOf(bin).lowest
			trace.X = append(trace.X, float64(score))
			appendEstimate(&trace, chanceOf(s, score))
		}
		c.Traces = append(c.Traces, trace)
	}
	return c
}

// minGamesPerBin is the fewest games from which a bin's chance of winning is shown.
const minGamesPerBin = 100

// winsByScoreChart shows how often each final score wins. It is nil for a lone player, or too few games.
func (v *view) winsByScoreChart() *chart.Chart {
	const minGames = 10 * minGamesPerBin
	if v.Seats < 2 || v.Games < minGames {
		return nil
	}
	c := newScoreChart("win-by-score", "How often a final score wins", "Win rate")
	b := v.chartBins
	if b.count > maxCurveBins {
		b = roundBins(v.chartRange, b.step, maxCurveBins)
	}
	c.BinSpan = float64(b.width - b.step)
	c.Caption = fmt.Sprintf("Wins %s; scores seen under %d times are left out.", v.seating(), minGamesPerBin)
	for _, i := range v.drawn {
		trace := v.newTrace(i)
		trace.X = b.centres()
		trace.Y = winSharesByBin(b, &v.Strategies[i])
		c.Traces = append(c.Traces, trace)
	}
	return c
}

// winSharesByBin returns the share of each bin's games that a strategy won, or NaN where they are too few.
func winSharesByBin(b bins, s *sim.StrategySummary) []float64 {
	winShareOf := map[int64]float64{}
	for _, row := range s.WinByScore {
		winShareOf[int64(row[0])] = row[1]
	}
	var winsByScore, gamesByScore [][2]float64
	for _, row := range s.Histogram {
		if winShare, isKnown := winShareOf[row[0]]; isKnown {
			score, games := float64(row[0]), float64(row[1])
			winsByScore = append(winsByScore, [2]float64{score, winShare * games})
			gamesByScore = append(gamesByScore, [2]float64{score, games})
		}
	}
	shares := sumByBin(b, winsByScore)
	for bin, games := range sumByBin(b, gamesByScore) {
		shares[bin] /= games
		if games < minGamesPerBin {
			shares[bin] = math.NaN()
		}
	}
	return shares
}
