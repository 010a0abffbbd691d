package tune

import (
	"context"
	"slices"

	"fivedice/cmd/internal/report"
	"fivedice/cmd/internal/store"
	"fivedice/internal/configfile"
	"fivedice/internal/sample"
	"fivedice/sim"
)

// validate plays the final config, whose first strategy is the baseline and whose last is the
// winner. It fills in the tuning's validation and rules, and returns the tally of the games.
func (t *tuner) validate(ctx context.Context, tuning *store.Tuning, final *configfile.Config) (*sim.Tally, error) {
	result, err := t.playTrial(ctx, trialRequest{
		config:    final,
		firstGame: 1,
		games:     final.Games,
		folds:     folds,
		keepTally: true,
		onPlayed:  (&stage{bar: t.Progress, label: "validating", total: final.Games}).show,
	})
	if err != nil {
		return nil, err
	}
	summary := result.Tally.Summary()
	winner := &summary.Strategies[len(summary.Strategies)-1]
	value, valueInterval := t.goal.measure(winner)
	gain, gainInterval := t.goal.gain(summary, result.Sums)
	exactValue := t.goal.exactValue(winner)
	exactGain := report.ExactGain(exactValue, t.goal.exactValue(&summary.Strategies[0]))

	tuning.Rules = summary.Rules
	tuning.HouseRules = summary.HouseRules
	tuning.Validation = store.Validation{
		Seed:        final.Seed,
		Games:       final.Games,
		Value:       value,
		CI95:        valueInterval,
		Baseline:    summary.Strategies[0].Name,
		Gain:        gain,
		GainCI95:    gainInterval,
		WithinNoise: isWithinNoise(gainInterval, exactGain),
		ExactValue:  exactValue,
		ExactGain:   exactGain,
	}
	return result.Tally, nil
}

// isWithinNoise reports whether a gain may be 0: by its exact value, or by its interval if that is nil.
func isWithinNoise(interval *sim.Interval, exact *float64) bool {
	if exact != nil {
		return *exact == 0
	}
	return !excludesZero(interval)
}

// gain returns how far a summary's last strategy is ahead of its first, and the 95% interval.
//
// Where the summary has that figure, it is the one returned, so that a reader never meets two
// intervals for one gain. It has none for the chance of a score, nor for wins if some games were
// saved without paired counts. Only then is the gain worked out from the strategies' sums.
func (g goal) gain(summary *sim.Summary, sums []foldSums) (float64, *sim.Interval) {
	last := len(summary.Strategies) - 1
	if last == 0 {
		return 0, nil
	}
	return g.gainOver(summary, sums, last, 0)
}

// gainOver is gain for any strategy, and an earlier one with which the summary compares it.
func (g goal) gainOver(summary *sim.Summary, sums []foldSums, strategy, earlier int) (float64, *sim.Interval) {
	isWanted := func(pair sim.PairSummary) bool {
		return pair.A == summary.Strategies[earlier].Name && pair.B == summary.Strategies[strategy].Name
	}
	// A pair gives the earlier strategy's lead.
	pair := &summary.Pairs[slices.IndexFunc(summary.Pairs, isWanted)]
	if g.Maximize == maximizeMean {
		return negated(pair.Diff, pair.CI95)
	}
	if g.Maximize == maximizeWinShare && pair.WinShareDiff != nil {
		return negated(*pair.WinShareDiff, pair.WinShareDiffCI95)
	}
	gain := compare(sums[strategy], sums[earlier], summary.Games, g.unit())
	return sample.Rounded(gain.mean), gain.interval(alpha)
}

// negated turns a difference and its interval around. It subtracts from 0, so that 0 does not become -0.
func negated(value float64, interval *sim.Interval) (float64, *sim.Interval) {
	if interval == nil {
		return 0 - value, nil
	}
	return 0 - value, &sim.Interval{0 - interval[1], 0 - interval[0]}
}
