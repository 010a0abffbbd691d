package docs

import (
	"fmt"
	"math"
	"strings"

	"fivedice/cmd/internal/answer"
	"fivedice/sim"
)

// A markdownTable collects the text of a table.
type markdownTable struct{ strings.Builder }

func newMarkdownTable(header ...string) *markdownTable {
	table := new(markdownTable)
	table.addRow(header...)
	table.WriteString(strings.Repeat("|---", len(header)) + "|\n")
	return table
}

func (m *markdownTable) addRow(cells ...string) {
	m.WriteString("| " + strings.Join(cells, " | ") + " |\n")
}

func code(text string) string { return "`" + text + "`" }

func yesOrNo(yes bool) string {
	if yes {
		return "yes"
	}
	return "no"
}

func fixed(value float64, decimals int) string { return fmt.Sprintf("%.*f", decimals, value) }

func percent(share float64, decimals int) string { return fixed(100*share, decimals) + "%" }

func halfWidth(interval sim.Interval) float64 { return (interval[1] - interval[0]) / 2 }

// plusOrMinus writes a value in some unit, and its margin. Both have one decimal, or two if the
// margin is under 0.1. No margin is written as less than 0.01, so that none looks exact.
func plusOrMinus(value float64, unit string, margin float64) string {
	const roundsToATenth, leastMargin = 0.095, 0.01
	decimals := 1
	if margin < roundsToATenth {
		decimals = 2
	}
	number := fixed(value, decimals)
	if number == "-0.0" || number == "-0.00" {
		number = number[1:]
	}
	return number + unit + " ± " + fixed(max(margin, leastMargin), decimals)
}

func estimate(value float64, interval sim.Interval) string {
	return plusOrMinus(value, "", halfWidth(interval))
}

func signedEstimate(value float64, interval sim.Interval) string {
	text := estimate(value, interval)
	if strings.HasPrefix(text, "-") {
		return text
	}
	return "+" + text
}

func percentEstimate(share float64, interval sim.Interval) string {
	return plusOrMinus(100*share, "%", 100*halfWidth(interval))
}

// shareOfGames writes a share of so many games with the normal approximation of its interval, or as a
// count where games are too few for that. For a share of wins with ties, the interval errs on the wide side.
func shareOfGames(share, games float64) string {
	const fewestForInterval, z95 = 30, 1.96
	if min(share, 1-share)*games < fewestForInterval {
		return fmt.Sprintf("%.0f of %s", share*games, answer.Count(int64(math.Round(games))))
	}
	margin := z95 * math.Sqrt(share*(1-share)/games)
	return plusOrMinus(100*share, "%", 100*margin)
}
