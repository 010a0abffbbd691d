package report

import (
	"fmt"
	"math"
	"strconv"

	"fivedice/cmd/internal/chart"
)

func (v *view) scoreChart(file, title, valueLabel string) *chart.Chart {
	return &chart.Chart{File: file, Kind: chart.Lines, Title: title, XLabel: "Final score", ValueLabel: valueLabel, Percent: true, Zero: true}
}

func (v *view) histogram() *chart.Chart {
	c := v.scoreChart("histogram", "Final scores", "Share of games")
	c.Width, c.Table = float64(v.shown.width), [][]string{{"strategy", "low", "high", "count", "share", "exact_share"}}
	if v.shown.width > 1 {
		c.ValueLabel += fmt.Sprintf(", per %d points", v.shown.width)
	}
	style := chart.Steps
	if len(v.drawn) == 1 {
		style = chart.Bars
	}
	var exact []chart.Trace
	for _, i := range v.drawn {
		s, t := &v.Strategies[i], v.trace(i, style)
		each := 1 / float64(plays(s))
		t.X, t.Y = v.shown.centres(), fill(v.shown, s.Histogram, each)
		c.Traces = append(c.Traces, t)
		if s.ExactDistribution != nil {
			t.Name, t.Style, t.Y, t.Unlisted = "exact distribution", chart.Exact, fill(v.shown, s.ExactDistribution, 1), len(exact) > 0
			exact = append(exact, t)
		}
		if s.Fit != nil && len(v.drawn) == 1 {
			c.Caption = fmt.Sprintf("Against the exact distribution, chi-square is %.1f on %d degrees of freedom (p = %.2g).", s.Fit.ChiSquare, s.Fit.Freedom, s.Fit.P)
		}
		exactShares := fill(v.all, s.ExactDistribution, 1)
		for bin, count := range fill(v.all, s.Histogram, 1) {
			lowest, highest := v.all.ends(bin)
			if s.ExactDistribution == nil {
				exactShares[bin] = math.NaN()
			}
			c.Table = append(c.Table, []string{
				chart.TextCell(s.Name), strconv.Itoa(lowest), strconv.Itoa(highest),
				fixed(count, 0), chart.NumberCell(count * each), chart.NumberCell(exactShares[bin]),
			})
		}
	}
	c.Traces = append(c.Traces, exact...)
	return c
}

func (v *view) atLeast() *chart.Chart {
	c := v.scoreChart("at-least", "The chance of at least a score", "Games with at least that score")
	for _, i := range v.drawn {
		s, t := &v.Strategies[i], v.trace(i, "")
		all := plays(s)
		rest, reaching := s.Histogram, all
		for bin := range v.shown.count {
			score, _ := v.shown.ends(bin)
			for ; len(rest) > 0 && rest[0][0] < int64(score); rest = rest[1:] {
				reaching -= rest[0][1]
			}
			t.X, t.Y = append(t.X, float64(score)), append(t.Y, float64(reaching)/float64(all))
		}
		c.Traces = append(c.Traces, t)
	}
	return c
}

func (v *view) winsByScore() *chart.Chart {
	const fewestGames = 100
	if v.Seats < 2 || v.Games < 10*fewestGames {
		return nil
	}
	c := v.scoreChart("win-by-score", "How often a final score wins", "Share of the win")
	c.Caption = fmt.Sprintf("Wins %s; scores seen under %d times are left out.", v.tables(), fewestGames)
	for _, i := range v.drawn {
		s, t := &v.Strategies[i], v.trace(i, "")
		chances := map[int64]float64{}
		for _, row := range s.WinByScore {
			chances[int64(row[0])] = row[1]
		}
		var won, played [][2]float64
		for _, row := range s.Histogram {
			if chance, seated := chances[row[0]]; seated {
				score, count := float64(row[0]), float64(row[1])
				won, played = append(won, [2]float64{score, chance * count}), append(played, [2]float64{score, count})
			}
		}
		t.X, t.Y = v.shown.centres(), fill(v.shown, won, 1)
		for bin, count := range fill(v.shown, played, 1) {
			if t.Y[bin] /= count; count < fewestGames {
				t.Y[bin] = math.NaN()
			}
		}
		c.Traces = append(c.Traces, t)
	}
	return c
}
