package answer

import "fivedice/sim"

// A summary lists first the baseline's pair with each other strategy, in order and with the baseline
// as A. The pairs among the others follow, unless the strategies are too many.

// hasPairedWins reports whether differences in wins were counted game by game.
func (r *Results) hasPairedWins() bool {
	return len(r.Pairs) > 0 && r.Pairs[0].WinShareDiff != nil
}

// hasAllPairs reports whether there are several strategies, and each was compared with every other.
func (r *Results) hasAllPairs() bool {
	n := len(r.Strategies)
	return n > 1 && len(r.Pairs) == n*(n-1)/2
}

// pairMatrix returns, at [i][j], the pair whose A is strategy i and whose B is strategy j.
// That is nil if the two were not compared, or are the same. Its outcomes are exact where those are known.
func (r *Results) pairMatrix() [][]*sim.PairSummary {
	indexOf := r.indexByName()
	matrix := make([][]*sim.PairSummary, len(r.Strategies))
	for i := range matrix {
		matrix[i] = make([]*sim.PairSummary, len(r.Strategies))
	}
	for _, pair := range r.Pairs {
		a, b := indexOf[pair.A], indexOf[pair.B]
		if exact := pair.ExactOutcomes; exact != nil {
			pair.Win, pair.Tie, pair.Loss = exact.Win, exact.Tie, exact.Loss
		}
		matrix[a][b] = &pair
		matrix[b][a] = new(swapSides(pair))
	}
	return matrix
}

// swapSides turns the outcomes and the difference in points of a comparison to B's side.
func swapSides(pair sim.PairSummary) sim.PairSummary {
	pair.A, pair.B = pair.B, pair.A
	pair.Win, pair.Loss = pair.Loss, pair.Win
	pair.Diff = negate(pair.Diff)
	pair.CI95 = negateInterval(pair.CI95)
	return pair
}

// negate subtracts from 0, because -x would turn 0 into a negative zero, which is written "-0".
func negate(x float64) float64 {
	return 0 - x
}

func negateInterval(interval *sim.Interval) *sim.Interval {
	if interval == nil {
		return nil
	}
	return &sim.Interval{negate(interval[1]), negate(interval[0])}
}
