package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"slices"
	"strings"
	"unicode"

	encodings "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"fivedice/internal/games"
	"fivedice/internal/limits"
	"fivedice/sim"
)

// A summary has no checksum, and may come from anyone. So all that an answer takes for granted is checked here.

const (
	summaryFormat   = 1
	maxSummaryBytes = 64 << 20
	maxSummaryText  = 1 << 16
	// maxSummaryScore is beyond any game, and keeps the bins of a chart few.
	maxSummaryScore = 1_000_000
)

// ReadSummary returns the summary in a file. Any error is a RefusedError.
func ReadSummary(path string) (*sim.Summary, error) {
	if !isOrdinary(os.Stat(path)) {
		return nil, Refuse("%s is neither a results folder nor an ordinary file", path)
	}
	data, err := readAtMost(path, maxSummaryBytes+1)
	if err != nil {
		return nil, Refuse("%v", err)
	}
	summary, err := DecodeSummary(data)
	if err != nil {
		return nil, Refuse("%s is not a summary.json that can be drawn: %v", path, err)
	}
	return summary, nil
}

// DecodeSummary reads and checks the JSON of a summary.
func DecodeSummary(data []byte) (*sim.Summary, error) {
	if len(data) > maxSummaryBytes {
		return nil, fmt.Errorf("it has over %d MiB", maxSummaryBytes>>20)
	}
	data, _, err := transform.Bytes(encodings.BOMOverride(transform.Nop), data)
	if err != nil {
		return nil, err
	}
	if err := checkValues(data); err != nil {
		return nil, err
	}
	var s sim.Summary
	err = json.Unmarshal(data, &s)
	if wrong, isType := errors.AsType[*json.UnmarshalTypeError](err); isType {
		return nil, fmt.Errorf("it has an unexpected %s at .%s", wrong.Value, wrong.Field)
	}
	switch {
	case err != nil:
		return nil, err
	case s.Format > summaryFormat:
		return nil, fmt.Errorf("it has format %d; use a newer fivedice", s.Format)
	case s.Format != summaryFormat || games.CatalogueOf(s.Game) == nil:
		return nil, errors.New("it lacks the format or the game of a summary")
	case s.Games < 1 || len(s.Strategies) == 0:
		return nil, errors.New("it has no games")
	case len(s.Strategies) > limits.MaxStrategies || s.Seats < 1:
		return nil, errors.New("it has too many strategies, or no seats")
	}
	var names []string
	for i := range s.Strategies {
		strategy := &s.Strategies[i]
		if strategy.Name == "" || slices.Contains(names, strategy.Name) {
			return nil, errors.New("each strategy needs a name of its own")
		}
		// Early summaries lack the titles of their series, and the names of their habits.
		if len(s.SeriesInfo) == 0 {
			strategy.Series = nil
		}
		if strategy.HabitNames == nil {
			strategy.Habits = nil
		}
		if key := faultyKey(strategy, &s); key != "" {
			return nil, fmt.Errorf("%q has a missing or impossible %s", strategy.Name, key)
		}
		names = append(names, strategy.Name)
	}
	return &s, checkDifferences(&s, names)
}

// checkValues refuses text that would steer a terminal, and numbers that no axis can show.
func checkValues(data []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		switch value := token.(type) {
		case string:
			steers := func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }
			if len(value) > maxSummaryText || strings.ContainsFunc(value, steers) {
				return fmt.Errorf("the text %.40q is too long, or has a control character", value)
			}
		case float64:
			if math.Abs(value) > math.MaxUint64 {
				return fmt.Errorf("%v is too large", value)
			}
		}
	}
}

// faultyKey returns the first key of a strategy whose value cannot be so, or "".
func faultyKey(s *sim.StrategySummary, whole *sim.Summary) string {
	first := &whole.Strategies[0]
	isScore := func(x float64) bool { return math.Abs(x) <= maxSummaryScore }
	isOutside := func(row [2]float64) bool { return !isScore(row[0]) || row[1] < 0 || row[1] > 1 }
	isSameSeries := func(a, b sim.Series) bool {
		// The name of a series with labels is that of its chart's files.
		hasFile := len(a.Labels) == 0 || IsChartFile(strings.ReplaceAll(a.Name, "_", "-")+".svg")
		return hasFile && a.Name == b.Name && slices.Equal(a.Labels, b.Labels) && !slices.Contains(a.Labels, "") &&
			len(a.Values) == max(1, len(a.Labels))
	}
	switch {
	case s.Games != whole.Games:
		return "games"
	case !isScore(float64(s.Min)) || !isScore(float64(s.Max)) || !isHistogramOf(s):
		return "histogram"
	case s.Mean < float64(s.Min) || s.Mean > float64(s.Max):
		return "mean"
	case len(s.Quantiles) == 0:
		return "quantiles"
	case len(s.Habits) != len(s.HabitNames):
		return "habit_names"
	case (s.ExactMean == nil && s.ExactErrorBound != 0) || (s.ExactMean != nil && !isScore(*s.ExactMean)):
		return "exact_mean"
	case slices.ContainsFunc(s.ExactDistribution, isOutside) || (len(s.Humps) > 0 && len(s.ExactDistribution) == 0):
		return "exact_distribution"
	case slices.ContainsFunc(s.WinByScore, isOutside):
		return "win_by_score"
	case !slices.EqualFunc(s.Series, first.Series, isSameSeries):
		return "series"
	case (s.Regret == nil) != (first.Regret == nil):
		return "regret"
	case s.Sweep != nil && (len(s.Sweep.Values) == 0 || len(s.Sweep.Values) != len(s.Sweep.Variables)):
		return "sweep"
	case s.StandsInFor != "" && (s.Sweep == nil || !whole.Tournament):
		return "stands_in_for"
	}
	return ""
}

// isHistogramOf reports whether a strategy's histogram ascends from its lowest score to its highest, and holds its
// games. One that watches has a score at each of its tables.
func isHistogramOf(s *sim.StrategySummary) bool {
	previous, total := int64(s.Min)-1, int64(0)
	for _, row := range s.Histogram {
		if row[0] <= previous || row[1] < 1 || row[1] > math.MaxInt64-total {
			return false
		}
		previous = row[0]
		total += row[1]
	}
	return total > 0 && total%s.Games == 0 && s.Histogram[0][0] == int64(s.Min) && previous == int64(s.Max)
}

// checkDifferences checks the pairs and the effects of a summary whose strategies have the names.
func checkDifferences(s *sim.Summary, names []string) error {
	isSound := func(a, b string, wins sim.WinDifference) bool {
		return a != b && slices.Contains(names, a) && slices.Contains(names, b) &&
			(wins.WinShareDiff == nil) == (wins.WinShareWithinNoise == nil)
	}
	// The first strategy's pairs come first, and then either all the others in order, or none.
	var wanted [][2]string
	for i, a := range names {
		if i > 0 && len(wanted) >= len(s.Pairs) {
			break
		}
		for _, b := range names[i+1:] {
			wanted = append(wanted, [2]string{a, b})
		}
	}
	isWanted := func(pair sim.PairSummary, names [2]string) bool {
		return names == [2]string{pair.A, pair.B} && isSound(pair.A, pair.B, pair.WinDifference)
	}
	if !slices.EqualFunc(s.Pairs, wanted, isWanted) {
		return errors.New("its pairs are not those of its strategies")
	}
	isUnsound := func(e sim.Effect) bool { return len(e.Habits) == 0 || !isSound(e.Strategy, e.Over, e.WinDifference) }
	if len(s.Effects) > len(names) || slices.ContainsFunc(s.Effects, isUnsound) {
		return errors.New("its effects are not those of its strategies")
	}
	return nil
}
