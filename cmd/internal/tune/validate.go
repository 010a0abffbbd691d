package tune

import (
	"context"

	"fivedice/cmd/internal/answer"
	"fivedice/cmd/internal/store"
	"fivedice/internal/configfile"
	"fivedice/internal/sample"
	"fivedice/sim"
)

// validate plays the final config, whose first strategy is the baseline and whose last is the
// winner. It fills in the tuning's validation and rules, and returns the tally of the games.
func (t *tuner) validate(ctx context.Context, tuning *store.Tuning, final *configfile.Config) (*sim.Tally, error) {
	result, err := t.playFresh(ctx, final, "validating", final.Games)
	if err != nil {
		return nil, err
	}
	summary := result.Tally.Summary()
	winner := &summary.Strategies[len(summary.Strategies)-1]
	value, valueInterval := t.goal.measure(winner)
	gain, gainInterval := t.goal.gain(summary, result.Sums, len(summary.Strategies)-1, 0)
	exactValue := t.goal.exactValue(winner)
	exactGain := answer.ExactGain(exactValue, t.goal.exactValue(&summary.Strategies[0]))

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

// gain returns how far one of a summary's strategies is ahead of another, and the 95% interval.
//
// Where the summary has that figure, it is the one returned, so that a reader never meets two
// intervals for one gain. It has none for the chance of a score, nor for wins if some games were
// saved without paired counts. Only then is the gain worked out from the strategies' sums.
func (g goal) gain(summary *sim.Summary, sums []foldSums, strategy, over int) (float64, *sim.Interval) {
	lead, _ := summary.Difference(summary.Strategies[strategy].Name, summary.Strategies[over].Name)
	if g.Maximize == maximizeMean {
		return lead.Diff, lead.CI95
	}
	if g.Maximize == maximizeWinShare && lead.WinShareDiff != nil {
		return *lead.WinShareDiff, lead.WinShareDiffCI95
	}
	gain := compare(sums[strategy], sums[over], summary.Games, g.unit())
	return sample.Rounded(gain.mean), gain.interval(alpha)
}
