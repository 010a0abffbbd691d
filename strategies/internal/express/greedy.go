package express

import (
	"context"
	"math"

	"fivedice/sim"
	"fivedice/sim/express"
	"fivedice/strategies/internal/habit"
	"fivedice/strategies/internal/kernel"
	"fivedice/strategies/internal/registry"
)

const greedyName = "greedy"

func newGreedy(_ context.Context, setup *Setup, request *playerRequest) (builtPlayer, error) {
	built := builtPlayer{Base: randomAmongBest(highestScoringMoves)}
	if request.HabitsRead == registry.ReadsEverything {
		return built, nil
	}
	if costs, fits := scoreCosts(&setup.rules); fits {
		built.Base = &cheapestPlayer{costs: costs}
	}
	built.WithHabits = setup.sharedGames.greedyFollower(built.Base, request)
	return built, nil
}

// highestScoringMoves returns the moves that leave the highest score. It is habit.Highest
// written out, since a call for each move, or a jump on each score, slows the whole game.
func highestScoringMoves(turn *express.Turn) sim.Moves {
	highest := math.MinInt
	var kept sim.Moves
	for rest := splitsOf(turn.Moves()); rest != 0; rest &= rest - 1 {
		score := turn.ScoreAfter(rest.First())
		lowestMove := rest & -rest
		kept &= allMovesIf(score <= highest)
		kept |= lowestMove & allMovesIf(score >= highest)
		highest = max(highest, score)
	}
	return preferSplits(turn.Moves(), kept)
}

// allMovesIf returns every move or none. The compiler makes it without a jump.
func allMovesIf(condition bool) sim.Moves {
	var bit sim.Moves
	if condition {
		bit = 1
	}
	return -bit
}

// scoreCosts puts greedy's choice in the form that the kernel takes: a mark costs what it gains
// less than the best of all marks, in the largest unit that keeps every cost whole. It reports
// false for rules whose costs are too large for the kernel, or do not split into a part by count
// and a part by row.
func scoreCosts(rules *express.Rules) (costs *kernel.MarkCosts, fits bool) {
	// The second mark of a double on a full row finds one more than a full row has.
	const counts = express.FullRow + 2
	best := largestGainOfAMark(rules)
	var shortfalls [express.Rows][counts]int
	unit := 0
	for row := range shortfalls {
		for count := range counts {
			shortfalls[row][count] = best - gainOfAMark(rules, lowestSum+row, count)
			unit = greatestCommonDivisor(unit, shortfalls[row][count])
		}
	}
	unit = max(unit, 1)

	costs = &kernel.MarkCosts{Marked: rowsMarked}
	for count := range counts {
		least := math.MaxInt
		for row := range shortfalls {
			least = min(least, shortfalls[row][count]/unit)
		}
		costs.ByCount[count] = uint8(least)
		for row := range shortfalls {
			if extra := shortfalls[row][count]/unit - least; extra > 0 {
				costs.Extra[row] = uint8(extra)
				costs.HasExtra[count] = kernel.CountHasExtra
			}
		}
	}

	for row := range shortfalls {
		for count, shortfall := range shortfalls[row] {
			cost := int(costs.ByCount[count]) + int(costs.Extra[row]&costs.HasExtra[count])
			if cost*unit != shortfall || cost > kernel.MaxMarkCost {
				return nil, false
			}
		}
	}
	return costs, true
}

func greatestCommonDivisor(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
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

		// Which turns end in a tie is unpredictable, so this lists them without a jump. It writes
		// every turn, and counts only the tied ones.
		ties := 0
		for i, best := range cheapest[:count] {
			moves[i] = best.First()
			tied[ties] = i
			ties += int(allMovesIf(habit.HasChoice(best)) & 1)
		}
		for _, i := range tied[:ties] {
			moves[i] = randomMove(cheapest[i], turns[i].Spot().Luck())
		}
		turns = turns[count:]
		moves = moves[count:]
	}
	return nil
}
