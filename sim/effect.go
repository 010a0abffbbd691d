package sim

import "slices"

// Effect is what some habits are worth: a strategy that has them, less the same strategy
// without them, on the same dice.
type Effect struct {
	// Strategy names the strategy with the habits.
	Strategy string `json:"strategy"`
	// Over names the one without. It is [Strategy.Over] if that qualifies, or else the one that
	// lacks the fewest.
	Over string `json:"over"`
	// Habits names the habits that Over lacks, as in [StrategySummary.HabitNames].
	Habits []string `json:"habits"`
	// ScoreDifference is Strategy's score less Over's.
	ScoreDifference
	// Changed is the share of games in which the two scores differ. It is 0 only if none did.
	Changed float64 `json:"changed"`
	// Note says in words why there is no CI95.
	Note string `json:"note,omitempty"`
	// WinDifference is Strategy's win share less Over's.
	WinDifference
}

// ScoreDifference is one strategy's score less another's, on the same dice.
type ScoreDifference struct {
	// Diff is its mean.
	Diff float64 `json:"diff"`
	// CI95 is the paired t interval of Diff. It is nil if fewer than 30 games differed.
	CI95 *Interval `json:"ci95"`
	// ExactDiff is the difference of the two exact means. It is nil unless both have one.
	ExactDiff *float64 `json:"exact_diff"`
	// WithinNoise is true unless Diff is significant at 5%, with Bonferroni's correction
	// for the number of pairs, or of effects. So it can be true although CI95 leaves out 0.
	// With an ExactDiff, it is true only if that is 0.
	WithinNoise bool `json:"within_noise"`
}

// WinDifference is one strategy's win share less another's, on the same dice. All its pointers
// are nil without opponents or a tournament, and if any of the games were saved without these counts.
type WinDifference struct {
	// WinShareDiff is the difference of the two [StrategySummary.WinShare] values.
	WinShareDiff *float64 `json:"win_share_diff"`
	// WinShareDiffCI95 is its paired interval. It is nil if too few games tell the two apart.
	WinShareDiffCI95 *Interval `json:"win_share_diff_ci95"`
	// ExactWinShareDiff is the difference of the two [StrategySummary.ExactWinShare] values, or nil.
	ExactWinShareDiff *float64 `json:"exact_win_share_diff,omitempty"`
	// WinShareWithinNoise is as WithinNoise, for WinShareDiff. It is nil only when that is.
	WinShareWithinNoise *bool `json:"win_share_within_noise"`
	// WinShareNote says in words why a WinShareDiff has no interval.
	WinShareNote string `json:"win_share_note,omitempty"`
}

// Difference returns one strategy less another, by name, from Effects or else from Pairs, where
// it has no Habits. It returns false if the two were not compared, which can happen with more
// than 32 strategies.
func (s *Summary) Difference(strategy, over string) (Effect, bool) {
	for _, effect := range s.Effects {
		if effect.Strategy == strategy && s.playAlike(effect.Over, over) {
			effect.Over = over
			return effect, true
		}
	}
	for i := range s.Pairs {
		pair := &s.Pairs[i]
		if pair.A == strategy && pair.B == over {
			return pair.asEffect(), true
		}
		if pair.B == strategy && pair.A == over {
			return pair.asEffect().reversed(), true
		}
	}
	return Effect{}, false
}

// playAlike reports whether two names stand for the same strategy with the same results,
// as do a plain player and the setting "never" of a sweep over it.
func (s *Summary) playAlike(nameA, nameB string) bool {
	if nameA == nameB {
		return true
	}
	a, b := s.strategyNamed(nameA), s.strategyNamed(nameB)
	if a == nil || b == nil {
		return false
	}
	sameWins := a.WinShare == b.WinShare || (!s.Tournament && len(s.Opponents) == 0)
	return a.Recipe.sameAs(b.Recipe) && sameWins && slices.Equal(a.Histogram, b.Histogram)
}

func (s *Summary) strategyNamed(name string) *StrategySummary {
	for i := range s.Strategies {
		if s.Strategies[i].Name == name {
			return &s.Strategies[i]
		}
	}
	return nil
}

// asEffect returns A less B.
func (p *PairSummary) asEffect() Effect {
	return Effect{
		Strategy:        p.A,
		Over:            p.B,
		ScoreDifference: p.ScoreDifference,
		Changed:         p.Changed,
		Note:            p.Note,
		WinDifference:   p.WinDifference,
	}
}

// reversed returns Over less Strategy.
func (e Effect) reversed() Effect {
	e.Strategy, e.Over = e.Over, e.Strategy
	e.Diff = negated(e.Diff)
	e.CI95 = negatedInterval(e.CI95)
	e.ExactDiff = negatedIfAny(e.ExactDiff)
	e.WinShareDiff = negatedIfAny(e.WinShareDiff)
	e.ExactWinShareDiff = negatedIfAny(e.ExactWinShareDiff)
	e.WinShareDiffCI95 = negatedInterval(e.WinShareDiffCI95)
	return e
}

// negated returns -x, but never the -0 that would print with a sign.
func negated(x float64) float64 { return 0 - x }

func negatedIfAny(x *float64) *float64 {
	if x == nil {
		return nil
	}
	return new(negated(*x))
}

func negatedInterval(interval *Interval) *Interval {
	if interval == nil {
		return nil
	}
	return &Interval{negated(interval[1]), negated(interval[0])}
}
