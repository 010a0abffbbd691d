package express

import (
	"context"
	"math"

	"fivedice/internal/digits"
	"fivedice/internal/habit"
	"fivedice/internal/hot"
	"fivedice/internal/kernel"
	"fivedice/sim"
	"fivedice/sim/express"
)

// This file is greedy's fast path. Without it, a run or a sweep of greedy takes 1.6 times as long.

// markCounts is how many counts a mark can find in its row: none up to a full row, and one more for
// the second mark of a double on a full row.
const markCounts = express.FullRow + 2

// markShortfalls has, by row and by the count that a mark finds there, how much less that mark gains than
// the best of all marks. The move that leaves the highest score is the one whose marks fall least short.
type markShortfalls [express.Rows][markCounts]int

// scoreCosts puts greedy's choice in the form that the kernel takes, with a mark's shortfall as its cost.
// The kernel has no table by row and count. It adds a cost by count and, for some counts, an extra cost by
// row. So this reports false for rules whose shortfalls are not such sums, or are too large.
func scoreCosts(rules *express.Rules) (costs *kernel.MarkCosts, fits bool) {
	shortfalls := shortfallsOfMarks(rules)
	costs = &kernel.MarkCosts{Marked: rowsMarked}
	for count := range markCounts {
		least := math.MaxInt
		for row := range shortfalls {
			least = min(least, shortfalls[row][count])
		}
		costs.ByCount[count] = uint8(least)
		for row := range shortfalls {
			if extra := shortfalls[row][count] - least; extra > 0 {
				costs.Extra[row] = uint8(extra)
				costs.HasExtra[count] = kernel.CountHasExtra
			}
		}
	}
	if !shortfalls.areGivenBy(costs) {
		return nil, false
	}
	return costs, true
}

// shortfallsOfMarks counts in the largest unit that keeps every shortfall whole, since the kernel's costs are small.
func shortfallsOfMarks(rules *express.Rules) *markShortfalls {
	best := largestGainOfAMark(rules)
	shortfalls := new(markShortfalls)
	unit := 0
	for row := range shortfalls {
		for count := range markCounts {
			shortfalls[row][count] = best - gainOfAMark(rules, lowestSum+row, count)
			unit = digits.GCD(unit, shortfalls[row][count])
		}
	}
	unit = max(unit, 1)
	for row := range shortfalls {
		for count := range markCounts {
			shortfalls[row][count] /= unit
		}
	}
	return shortfalls
}

// areGivenBy reports whether the kernel would come to every shortfall from some costs, within its limit.
func (s *markShortfalls) areGivenBy(costs *kernel.MarkCosts) bool {
	for row := range s {
		for count, shortfall := range s[row] {
			cost := int(costs.ByCount[count]) + int(costs.Extra[row]&costs.HasExtra[count])
			if cost != shortfall || cost > kernel.MaxMarkCost {
				return false
			}
		}
	}
	return true
}

// cheapestPlayer chooses at random among the moves whose marks cost least.
type cheapestPlayer struct{ costs *kernel.MarkCosts }

// Choose implements sim.Player.
func (p *cheapestPlayer) Choose(_ context.Context, turns []express.Turn, moves []sim.Move) error {
	var pending [turnsPerKernelCall]kernel.MarkTurn
	var cheapest [turnsPerKernelCall]sim.Moves
	var tied [turnsPerKernelCall]int
	for len(turns) > 0 {
		count := min(len(turns), turnsPerKernelCall)
		for i := range count {
			turn := &turns[i]
			turn.Sheet().CopyMarks(&pending[i].Counters)
			pending[i].Hand = uint8(turn.Hand())
			cheapest[i] = turn.Moves()
		}
		kernel.KeepCheapest(cheapest[:], pending[:count], p.costs)

		// Which turns end in a tie is unpredictable, so this lists them without a branch. It writes
		// every turn, and counts only the tied ones.
		ties := 0
		for i, best := range cheapest[:count] {
			moves[i] = best.First()
			tied[ties] = i
			ties += hot.OneIf[int](habit.HasChoice(best))
		}
		for _, i := range tied[:ties] {
			moves[i] = randomMove(cheapest[i], turns[i].Spot().Luck())
		}
		turns = turns[count:]
		moves = moves[count:]
	}
	return nil
}
