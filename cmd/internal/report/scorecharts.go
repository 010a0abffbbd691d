package report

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

// histogramChart shows each strategy's scores, under its exact distribution where that is known.
func (v *view) histogramChart() *chart.Chart {
	c := newScoreChart("histogram", "Final scores", "Share of games")
	c.Width = float64(v.chartBins.width)
	c.CSVRows = v.histogramCSV()
	if v.chartBins.width > 1 {
		c.ValueLabel += fmt.Sprintf(", per %d points", v.chartBins.width)
	}
	style := chart.Steps // Filled bars would hide each other.
	if len(v.drawn) == 1 {
		style = chart.Bars
		c.Caption = fitCaption(v.Strategies[v.drawn[0]].Fit)
	}
	for _, i := range v.drawn {
		trace := v.newTrace(i)
		trace.Style = style
		trace.X = v.chartBins.centres()
		trace.Y = sharesByBin(v.chartBins, &v.Strategies[i])
		c.Traces = append(c.Traces, trace)
	}
	c.Traces = append(c.Traces, v.exactTraces()...)
	return c
}

// exactTraces returns the exact distributions that are known. They look alike, and share a legend entry.
func (v *view) exactTraces() []chart.Trace {
	var traces []chart.Trace
	for _, i := range v.drawn {
		distribution := v.Strategies[i].ExactDistribution
		if distribution == nil {
			continue
		}
		trace := v.newTrace(i)
		trace.Name = "exact distribution"
		trace.Style = chart.Exact
		trace.NotInLegend = len(traces) > 0
		trace.X = v.chartBins.centres()
		trace.Y = sumByBin(v.chartBins, distribution)
		traces = append(traces, trace)
	}
	return traces
}

func fitCaption(fit *sim.Fit) string {
	if fit == nil {
		return ""
	}
	return fmt.Sprintf("Against the exact distribution, chi-square is %.1f on %d degrees of freedom (p = %.2g).",
		fit.ChiSquare, fit.Freedom, fit.P)
}

// sharesByBin returns the share of a strategy's games that ended in each bin.
func sharesByBin(b bins, s *sim.StrategySummary) []float64 {
	shareOfOneGame := 1 / float64(histogramTotal(s))
	shares := sumByBin(b, s.Histogram)
	for bin := range shares {
		shares[bin] *= shareOfOneGame
	}
	return shares
}

// histogramCSV returns a header, and a row for each strategy and bin.
func (v *view) histogramCSV() [][]string {
	rows := [][]string{{"strategy", "low", "high", "count", "share", "exact_share"}}
	for _, i := range v.drawn {
		s := &v.Strategies[i]
		counts := sumByBin(v.csvBins, s.Histogram)
		shares := sharesByBin(v.csvBins, s)
		exactShares := sumByBin(v.csvBins, s.ExactDistribution)
		for bin := range v.csvBins.count {
			scores := v.csvBins.scoresOf(bin)
			exactShare := ""
			if s.ExactDistribution != nil {
				exactShare = chart.NumberCell(exactShares[bin])
			}
			rows = append(rows, []string{
				chart.TextCell(s.Name), strconv.Itoa(scores.lowest), strconv.Itoa(scores.highest),
				formatFixed(counts[bin], 0), chart.NumberCell(shares[bin]), exactShare,
			})
		}
	}
	return rows
}

// atLeastChart shows the share of games that reach each bin's lowest score.
func (v *view) atLeastChart() *chart.Chart {
	c := newScoreChart("at-least", "The chance of at least a score", "Games with at least that score")
	for _, i := range v.drawn {
		s := &v.Strategies[i]
		trace := v.newTrace(i)
		total := histogramTotal(s)
		// The histogram ascends. Its rows are dropped as the score passes them.
		remainingRows := s.Histogram
		remainingGames := total
		for bin := range v.chartBins.count {
			score := v.chartBins.scoresOf(bin).lowest
			for len(remainingRows) > 0 && remainingRows[0][0] < int64(score) {
				remainingGames -= remainingRows[0][1]
				remainingRows = remainingRows[1:]
			}
			trace.X = append(trace.X, float64(score))
			trace.Y = append(trace.Y, float64(remainingGames)/float64(total))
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
	c := newScoreChart("win-by-score", "How often a final score wins", "Share of the win")
	c.Caption = fmt.Sprintf("Wins %s; scores seen under %d times are left out.", v.seating(), minGamesPerBin)
	for _, i := range v.drawn {
		trace := v.newTrace(i)
		trace.X = v.chartBins.centres()
		trace.Y = winSharesByBin(v.chartBins, &v.Strategies[i])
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
	wins := sumByBin(b, winsByScore)
	shares := make([]float64, b.count)
	for bin, games := range sumByBin(b, gamesByScore) {
		if games < minGamesPerBin {
			shares[bin] = math.NaN()
		} else {
			shares[bin] = wins[bin] / games
		}
	}
	return shares
}
