package answer

import (
	"bytes"
	"encoding/json"
	"math"
	"regexp"
	"strconv"

	"fivedice/cmd/internal/chart"
	"fivedice/cmd/internal/store"
	"fivedice/sim"
)

// Summaries returns the files that are quick to make: the summary as JSON and as CSV, and a search's result.
func (r *Results) Summaries() (store.Files, error) {
	summary, err := JSON(r.Summary)
	if err != nil {
		return nil, err
	}
	files := store.Files{SummaryJSONFile: summary, SummaryCSVFile: r.summaryCSV()}
	if r.Tuning != nil {
		files[TuningFile], err = JSON(r.Tuning)
	}
	if r.Discovery != nil {
		files[DiscoveryFile], err = JSON(r.Discovery)
	}
	if r.Explanation != nil {
		files[ExplanationFile], err = JSON(r.Explanation)
	}
	return files, err
}

// numberPair matches an indented array of two numbers. It cannot match inside a user's text, since JSON
// escapes the line breaks in strings.
var numberPair = regexp.MustCompile(`\[\n\s*(-?[\d.e+-]+),\s+(-?[\d.e+-]+)\s+\]`)

// JSON returns a document indented, but with each pair of numbers on one line. That keeps histograms
// and intervals readable.
func JSON[T any](document T) ([]byte, error) {
	var indented bytes.Buffer
	encoder := json.NewEncoder(&indented)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(document); err != nil {
		return nil, err
	}
	return numberPair.ReplaceAll(indented.Bytes(), []byte("[$1, $2]")), nil
}

// Keys of a strategy's quantiles.
const (
	quantile05 = "0.05"
	quantile25 = "0.25"
	median     = "0.5"
	quantile75 = "0.75"
	quantile95 = "0.95"
)

// csvCell is a cell of summary.csv, with the name of its column.
type csvCell struct{ column, text string }

// summaryCSV returns a header, and a row for each strategy.
func (r *Results) summaryCSV() []byte {
	var rows [][]string
	for i := range r.Strategies {
		var header, row []string
		for _, cell := range r.summaryCells(i) {
			header = append(header, cell.column)
			row = append(row, cell.text)
		}
		if i == 0 {
			rows = append(rows, header)
		}
		rows = append(rows, row)
	}
	return chart.CSV(rows)
}

// summaryCells returns strategy i's row of summary.csv. A figure that does not exist is an empty cell.
func (r *Results) summaryCells(i int) []csvCell {
	s := &r.Strategies[i]
	pair := sim.PairSummary{ScoreDifference: sim.ScoreDifference{Diff: math.NaN()}}
	withinNoise := ""
	exactDiff := math.NaN()
	if i != baseline {
		pair = swapSides(r.Pairs[i-1])
		if mean, other := meanOf(s), meanOf(&r.Strategies[baseline]); mean.exact && other.exact {
			c := exactDifference(mean, other)
			exactDiff = c.value
			pair.WithinNoise = c.verdict != beyondNoise
		}
		withinNoise = strconv.FormatBool(pair.WithinNoise)
	}
	// Without opponents the strategies share one table, where those that play alike split their wins.
	wins := estimate{value: math.NaN()}
	if r.judgedByWins() {
		wins = estimate{value: s.WinShare, interval: s.WinShareCI95}
	}
	meanLow, meanHigh := endsOrNaN(s.CI95)
	winsLow, winsHigh := endsOrNaN(wins.interval)
	diffLow, diffHigh := endsOrNaN(pair.CI95)
	return []csvCell{
		{column: "name", text: chart.TextCell(s.Name)},
		{column: "games", text: strconv.FormatInt(s.Games, 10)},
		{column: "mean", text: chart.NumberCell(s.Mean)},
		{column: "sd", text: chart.NumberCell(valueOrNaN(s.SD))},
		{column: "se", text: chart.NumberCell(valueOrNaN(s.SE))},
		{column: "ci95_low", text: chart.NumberCell(meanLow)},
		{column: "ci95_high", text: chart.NumberCell(meanHigh)},
		{column: "min", text: strconv.Itoa(s.Min)},
		{column: "q05", text: strconv.Itoa(s.Quantiles[quantile05])},
		{column: "q25", text: strconv.Itoa(s.Quantiles[quantile25])},
		{column: "median", text: strconv.Itoa(s.Quantiles[median])},
		{column: "q75", text: strconv.Itoa(s.Quantiles[quantile75])},
		{column: "q95", text: strconv.Itoa(s.Quantiles[quantile95])},
		{column: "max", text: strconv.Itoa(s.Max)},
		{column: "exact_mean", text: chart.NumberCell(valueOrNaN(s.ExactMean))},
		{column: "win_share", text: chart.NumberCell(wins.value)},
		{column: "win_share_low", text: chart.NumberCell(winsLow)},
		{column: "win_share_high", text: chart.NumberCell(winsHigh)},
		{column: "diff_from_baseline", text: chart.NumberCell(pair.Diff)},
		{column: "diff_low", text: chart.NumberCell(diffLow)},
		{column: "diff_high", text: chart.NumberCell(diffHigh)},
		{column: "within_noise", text: withinNoise},
		{column: "game", text: r.Game},
		{column: "rules", text: Rules(r.Rules, r.HouseRules)},
		{column: "exact_diff", text: chart.NumberCell(exactDiff)},
		{column: "exact_win_share", text: chart.NumberCell(valueOrNaN(s.ExactWinShare))},
	}
}
