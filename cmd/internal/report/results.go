// Package report turns saved results into what people read: the terminal, CSV, charts
// and the page. It never plays or solves.
package report

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"math"
	"regexp"
	"slices"
	"strconv"

	"fivedice/cmd/internal/chart"
	"fivedice/cmd/internal/store"
	"fivedice/sim"
	"fivedice/strategies"
)

// TuningFile is where a tuning's result is saved.
const TuningFile = "tune.json"

// MainFiles are written for every finished run.
var MainFiles = []string{"summary.json", "summary.csv", "histogram.csv", "histogram.png", "histogram.svg", "report.html"}

// Results is a run ready to be shown.
type Results struct {
	*sim.Summary
	Tuning *store.Tuning
	config []byte
}

// NewResults sums up a run. config is its config.yaml.
func NewResults(run *store.Run, config []byte) *Results {
	return &Results{run.Summary(), run.Tuning, config}
}

// Options shapes the charts.
type Options struct {
	// Bin is the histogram's bin width; 0 chooses one.
	Bin int
	// Range, unless nil, is the lowest and highest score to draw.
	Range *[2]int
	// Only, unless empty, names the strategies to draw.
	Only []string
}

// Check refuses a name that is not among the strategies'.
func (o *Options) Check(names []string) error {
	for _, name := range o.Only {
		if !slices.Contains(names, name) {
			return store.Refuse("--only: %v", strategies.Unknown("strategy", name, names))
		}
	}
	return nil
}

// Names returns the strategies' names.
func (r *Results) Names() (names []string) {
	for _, s := range r.Strategies {
		names = append(names, s.Name)
	}
	return names
}

var numberList = regexp.MustCompile(`\[\s+(-?[\d.e+-]+),\s+(-?[\d.e+-]+)\s+\]`)

// JSON returns a document indented, with each pair of numbers on one line.
func JSON[T any](document T) ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err := encoder.Encode(document)
	// A string cannot match across lines, and a pair within one is left as the user typed it.
	return numberList.ReplaceAllFunc(out.Bytes(), func(pair []byte) []byte {
		if !bytes.Contains(pair, []byte("\n")) {
			return pair
		}
		return numberList.ReplaceAll(pair, []byte("[$1, $2]"))
	}), err
}

// Summaries returns the files that are quick to make.
func (r *Results) Summaries() (files store.Files, err error) {
	files = store.Files{"summary.csv": r.summaryCSV()}
	if files["summary.json"], err = JSON(r.Summary); err == nil && r.Tuning != nil {
		files[TuningFile], err = JSON(r.Tuning)
	}
	return files, err
}

// Draw returns the charts and the page, and any warnings.
func (r *Results) Draw(ctx context.Context, options Options) (store.Files, []string, error) {
	v := r.newView(options)
	sections := v.sections()
	var charts []*chart.Chart
	for _, s := range sections {
		charts = append(charts, s.Charts...)
	}
	files, warnings, err := chart.Files(ctx, charts)
	if err != nil {
		return nil, nil, err
	}
	files["report.html"], err = v.page(sections)
	return files, append(v.warnings, warnings...), err
}

func (r *Results) summaryCSV() []byte {
	rows := [][]string{{
		"name", "games", "mean", "sd", "se", "ci95_low", "ci95_high", "min", "q05", "q25", "median", "q75", "q95", "max", "exact_mean",
		"win_share", "win_share_low", "win_share_high", "diff_from_baseline", "diff_low", "diff_high", "within_noise", "game", "rules",
	}}
	for i := range r.Strategies {
		s := &r.Strategies[i]
		numbers := []float64{s.Mean, orNaN(s.SD), orNaN(s.SE), low(s.CI95), high(s.CI95), float64(s.Min)}
		for _, share := range quantileKeys {
			numbers = append(numbers, float64(s.Quantiles[share]))
		}
		numbers = append(numbers, float64(s.Max), orNaN(s.ExactMean), s.WinShare, low(s.WinShareCI95), high(s.WinShareCI95))
		pair, noise := sim.PairSummary{Diff: math.NaN()}, ""
		if i > 0 {
			pair = r.againstBaseline(i)
			noise = strconv.FormatBool(pair.WithinNoise)
		}
		row := []string{chart.TextCell(s.Name), strconv.FormatInt(s.Games, 10)}
		for _, x := range append(numbers, pair.Diff, low(pair.CI95), high(pair.CI95)) {
			row = append(row, chart.NumberCell(x))
		}
		rows = append(rows, append(row, noise, r.Game, Rules(r.Rules, r.HouseRules)))
	}
	return chart.CSV(rows)
}

var quantileKeys = []string{"0.05", "0.25", "0.5", "0.75", "0.95"}

// againstBaseline returns the pair of the i-th strategy and the first, from the i-th's side.
func (r *Results) againstBaseline(i int) sim.PairSummary { return flipped(r.Pairs[i-1]) }

func flipped(p sim.PairSummary) sim.PairSummary {
	// 0 - x, since -x would make a negative zero.
	negated := func(i *sim.Interval) *sim.Interval {
		if i == nil {
			return nil
		}
		return &sim.Interval{0 - i[1], 0 - i[0]}
	}
	p.A, p.B, p.Win, p.Loss, p.Diff = p.B, p.A, p.Loss, p.Win, 0-p.Diff
	p.CI95, p.CI95WhenChanged = negated(p.CI95), negated(p.CI95WhenChanged)
	if p.DiffWhenChanged != nil {
		p.DiffWhenChanged = new(0 - *p.DiffWhenChanged)
	}
	return p
}

// atTables reports whether the config asked about winning, not only about points.
func (r *Results) atTables() bool { return r.Tournament || len(r.Opponents) > 0 }

// ranking returns the strategies' numbers, best first: by wins where the config sets tables, else by mean.
func (r *Results) ranking() []int {
	order := make([]int, len(r.Strategies))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int {
		x, y := &r.Strategies[a], &r.Strategies[b]
		if r.atTables() && x.WinShare != y.WinShare {
			return cmp.Compare(y.WinShare, x.WinShare)
		}
		return cmp.Compare(y.Mean, x.Mean)
	})
	return order
}

func orNaN(x *float64) float64 { return *cmp.Or(x, new(math.NaN())) }

func low(i *sim.Interval) float64 { return cmp.Or(i, &sim.Interval{math.NaN()})[0] }

func high(i *sim.Interval) float64 { return cmp.Or(i, &sim.Interval{0, math.NaN()})[1] }
