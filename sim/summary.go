package sim

import (
	"encoding/json"
	"slices"
)

// summaryFormat is the version of the summary's JSON. Keys may be added within a version.
const summaryFormat = 1

// Summary is the statistics of a run, and marshals to summary.json. [Run] and
// [Tally.Summary] return one.
//
// Floats carry 12 significant digits, and shares and chances run from 0 to 1. Check a
// pointer before using it: it is nil where there were too few games, or where its figure
// does not apply.
type Summary struct {
	// Format is the version of the JSON. Keys may be added within a version.
	Format int `json:"format"`
	// Game is "express" or "yacht".
	Game string `json:"game"`
	// Rules names the preset of rules.
	Rules string `json:"rules"`
	// HouseRules holds the value of each rule that differs from the preset.
	HouseRules map[string]string `json:"house_rules,omitempty"`
	// Start describes the position that every game started from, but for any OpponentStarts.
	// It is "" for an empty sheet.
	Start string `json:"start,omitempty"`
	// Seed fixes the dice of every game.
	Seed uint64 `json:"seed"`
	// Games is the number of games that each strategy played.
	Games int64 `json:"games"`
	// Complete is false in the saved summary of a shard, or of a run that was cut short.
	// A tally does not know how many games were wanted, so [Tally.Summary] sets it to true.
	Complete bool `json:"complete"`
	// Seats is the number of players at each of the tables where wins were counted.
	Seats int `json:"seats"`
	// Opponents names the fixed opponents, if there were any.
	Opponents []string `json:"opponents,omitempty"`
	// OpponentStarts says where each of the Opponents started. It is empty unless one of them
	// had a start of its own.
	OpponentStarts []OpponentStart `json:"opponent_starts,omitempty"`
	// Tournament is true if every combination of Seats strategies had a table.
	Tournament bool `json:"tournament,omitempty"`
	// Strategies is in the order of the lineup. It is empty if no game was played.
	Strategies []StrategySummary `json:"strategies"`
	// Pairs compares the first strategy with each of the others, in order. With up to
	// 32 strategies it goes on to all the other pairs.
	Pairs []PairSummary `json:"pairs"`
	// Effects has an element for each strategy that is another one plus some habits, in the
	// order of the lineup. It is nil, and not just empty, where that cannot be told: if no strategy
	// has a [Recipe], or if some of the games were saved without the counts that it takes.
	Effects []Effect `json:"effects"`
	// Warnings says in words what a reader should know, such as a habit that never applied.
	Warnings []string `json:"warnings,omitempty"`
	// SeriesInfo describes each of the game's series. A strategy's JSON has only their figures.
	SeriesInfo []SeriesInfo `json:"series_info,omitempty"`
}

// UnmarshalJSON reads a summary, and completes each strategy's Series from the SeriesInfo.
func (s *Summary) UnmarshalJSON(text []byte) error {
	type plain Summary // Without methods, so that decoding it does not come back here.
	if err := json.Unmarshal(text, (*plain)(s)); err != nil {
		return err
	}
	for _, strategy := range s.Strategies {
		for i := range strategy.Series {
			series := &strategy.Series[i]
			found := slices.IndexFunc(s.SeriesInfo, func(info SeriesInfo) bool { return info.Name == series.Name })
			if found >= 0 {
				series.describe(&s.SeriesInfo[found])
			}
		}
	}
	return nil
}

// Interval is a 95% confidence interval: low, then high.
type Interval [2]float64

// StrategySummary describes one strategy's final scores. In a tournament, a strategy that
// watches its opponents has a score at each of its tables, and all of them count.
type StrategySummary struct {
	// Name is the strategy's name.
	Name string `json:"name"`
	// Games is the number of games that it played.
	Games int64 `json:"games"`
	// Mean is the average final score.
	Mean float64 `json:"mean"`
	// SD is the sample standard deviation of the scores. It is nil with a single game.
	SD *float64 `json:"sd"`
	// SE is the standard error of Mean. It is nil with a single game.
	SE *float64 `json:"se"`
	// CI95 is the t interval of Mean. It is nil with fewer than 30 games.
	CI95 *Interval `json:"ci95"`
	// Min is the lowest score.
	Min int `json:"min"`
	// Max is the highest score.
	Max int `json:"max"`
	// Quantiles gives the lowest score whose cumulative share reaches each of "0.01",
	// "0.05", "0.1", "0.25", "0.5", "0.75", "0.9", "0.95" and "0.99".
	Quantiles map[string]int `json:"quantiles"`
	// BestGame is the first game that ended with Max.
	BestGame Landmark `json:"best_game"`
	// WorstGame is the first game that ended with Min.
	WorstGame Landmark `json:"worst_game"`
	// Habits gives, for each of HabitNames, the share of games in which it changed a move.
	Habits []float64 `json:"habits"`
	// HabitNames repeats [Traits.Habits].
	HabitNames []string `json:"habit_names"`
	// Recipe repeats [Traits.Recipe], and may be nil.
	Recipe *Recipe `json:"recipe"`
	// Histogram pairs each score that occurred, in ascending order, with its count.
	Histogram [][2]int64 `json:"histogram"`

	// ExactMean is the computed mean. It is nil unless the strategy, or one with the same recipe,
	// has a [Traits.Exact].
	ExactMean *float64 `json:"exact_mean,omitempty"`
	// ExactErrorBound is how far ExactMean can be from the truth, rounding aside.
	ExactErrorBound float64 `json:"exact_error_bound,omitempty"`
	// ExactDistribution pairs each score with its computed probability. It may be empty.
	ExactDistribution [][2]float64 `json:"exact_distribution,omitempty"`
	// ExactTargetChance repeats [Traits.TargetChance], and may be nil.
	ExactTargetChance *float64 `json:"exact_target_chance,omitempty"`
	// Humps repeats [Exact.Humps], and may be nil.
	Humps []Hump `json:"humps,omitempty"`
	// Fit tests Histogram against ExactDistribution. It is nil without a distribution,
	// or with too few games for the test.
	Fit *Fit `json:"fit,omitempty"`

	// WinShare is the share of the wins at the strategy's tables. A win that n players
	// share counts as 1/n.
	WinShare float64 `json:"win_share"`
	// WinShareCI95 is the interval of WinShare. It is nil with fewer than 30 games.
	WinShareCI95 *Interval `json:"win_share_ci95"`
	// ExactWinShare is the computed win share, where all have their own dice and an ExactDistribution.
	// An opponent has that of a strategy with its recipe and start. Otherwise it is nil.
	ExactWinShare *float64 `json:"exact_win_share,omitempty"`
	// StandsInFor is set for a strategy that was added to a tournament for comparison. It names the one
	// in whose seats it played, which has the same recipe.
	StandsInFor string `json:"stands_in_for,omitempty"`
	// WinByScore pairs each final score, in ascending order, with the win share that it brought.
	WinByScore [][2]float64 `json:"win_by_score"`

	// Series holds the game's own breakdowns.
	Series SeriesList `json:"series"`
	// Regret says where points were lost. It is nil unless the strategy has a [Traits.Judge].
	Regret *Regret `json:"regret,omitempty"`
	// Sweep repeats [Traits.Sweep], and may be nil.
	Sweep *SweepPoint `json:"sweep,omitempty"`
	// Note repeats [Traits.Note].
	Note string `json:"note,omitempty"`
}

// AtLeast returns the share of the strategy's games that ended with the given score or more,
// and Wilson's interval of that share, which is nil with fewer than 30 games.
// With an empty Histogram it returns 0 and nil.
func (s *StrategySummary) AtLeast(score int) (float64, *Interval) {
	var reached, all int64
	for _, row := range s.Histogram {
		rowScore, count := row[0], row[1]
		all += count
		if rowScore >= int64(score) {
			reached += count
		}
	}
	if all == 0 {
		return 0, nil
	}
	return ratio(reached, all), wilsonInterval(float64(reached)/float64(all), s.Games)
}

// Landmark names a strategy's best or worst game, so that it can be replayed.
type Landmark struct {
	// Game is the game's number, counted from 1.
	Game int64 `json:"game"`
	// Score is the final score.
	Score int `json:"score"`
	// Table says at which of the strategy's own tables the game was played, counted from 1.
	// It is 0 unless the strategy watches its opponents and has several tables.
	Table int `json:"table,omitempty"`
}

// PairSummary compares strategy A with strategy B on the same dice.
type PairSummary struct {
	// A names the strategy that comes first in the lineup.
	A string `json:"a"`
	// B names the other.
	B string `json:"b"`
	// ScoreDifference is A's score less B's.
	ScoreDifference
	// Outcomes is A's chances against B in a real game, where they have the same throws or their own
	// as the rules say.
	Outcomes
	// ExactOutcomes holds those three as computed. It is nil unless both have their own dice and an exact distribution.
	ExactOutcomes *Outcomes `json:"exact_outcomes,omitempty"`
	// Changed is the share of games in which the two scores differ.
	Changed float64 `json:"changed"`
	// DiffWhenChanged is Diff over just those games. It is nil if there were none.
	DiffWhenChanged *float64 `json:"diff_when_changed"`
	// CI95WhenChanged is the t interval of DiffWhenChanged. It is nil when CI95 is.
	CI95WhenChanged *Interval `json:"ci95_when_changed"`
	// Note says in words why there is no interval.
	Note string `json:"note,omitempty"`
	// WinDifference is A's win share less B's.
	WinDifference
}
