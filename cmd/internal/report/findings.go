package report

import "fmt"

// finding returns the run's result in one plain sentence.
func (r *Results) finding() string {
	switch {
	case r.Tuning != nil:
		return tuningFinding(r.Tuning)
	case r.judgedByWins():
		return r.winsFinding()
	case len(r.Strategies) == 1:
		only := &r.Strategies[0]
		return fmt.Sprintf("%s averages %s points.", only.Name, formatEstimate(only.Mean, only.CI95))
	default:
		return r.pointsFinding()
	}
}

// pointsFinding compares the baseline with the best of the other strategies.
func (r *Results) pointsFinding() string {
	ranking := r.ranking()
	bestOther := ranking[0]
	if bestOther == baseline {
		bestOther = ranking[1]
	}
	pair := r.againstBaseline(bestOther)
	gain := formatEstimate(pair.Diff, pair.CI95)
	loss := formatEstimate(-pair.Diff, pair.CI95)
	switch {
	case pair.Changed == 0:
		return fmt.Sprintf("%s scores just as %s does, in every game.", pair.A, pair.B)
	case pair.CI95 == nil:
		return fmt.Sprintf("Too few games differ to tell %s from %s.", pair.A, pair.B)
	case pair.WithinNoise:
		return fmt.Sprintf("%s cannot be told from %s: the difference, %s points, is within noise.",
			pair.A, pair.B, withSign(gain))
	case pair.Diff > 0:
		return fmt.Sprintf("%s gains %s points over %s.", pair.A, gain, pair.B)
	case len(ranking) > 2:
		return fmt.Sprintf("%s leads: the next best, %s, loses %s points to it.", pair.B, pair.A, loss)
	default:
		return fmt.Sprintf("%s loses %s points to %s.", pair.A, loss, pair.B)
	}
}

// winsFinding names the two strategies that win most.
func (r *Results) winsFinding() string {
	ranking := r.ranking()
	best := &r.Strategies[ranking[0]]
	text := fmt.Sprintf("%s takes %s of the wins %s",
		best.Name, formatShareEstimate(best.WinShare, best.WinShareCI95), r.seating())
	if len(ranking) > 1 {
		next := &r.Strategies[ranking[1]]
		text += fmt.Sprintf("; next is %s, with %s",
			next.Name, formatShareEstimate(next.WinShare, next.WinShareCI95))
	}
	return text + "."
}

// caveats returns what a reader of the ranking should know about the strategies and the game.
func (r *Results) caveats() []string {
	var caveats []string
	for i := range r.Strategies {
		s := &r.Strategies[i]
		if s.ExactErrorBound > 0 {
			caveats = append(caveats, fmt.Sprintf("%s: the exact mean is %.3f, to within %.2g points.",
				s.Name, *s.ExactMean, s.ExactErrorBound))
		}
		if s.Note != "" {
			caveats = append(caveats, s.Name+": "+s.Note+".")
		}
	}
	gameCaveat := catalogueOf(r.Game).Wording.Caveat
	if gameCaveat != "" {
		caveats = append(caveats, gameCaveat)
	}
	return caveats
}
