package express

import (
	"fivedice/internal/habit"
	"fivedice/internal/kernel"
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/express"
)

// Several habits have one form: each mark has a cost that depends on how many marks its
// row or fifth die has already, and the habit keeps the moves that cost least. A vector
// kernel works that out for all of a throw's splits at once. It reads a sheet as the 17
// counters of Sheet.CopyMarks, and looks up which of them each split marks.

var (
	rowsMarked      = listRowsMarked()
	fifthDiceMarked = listFifthDiceMarked()
)

// The kernel reads only 16 of the 17 counters. To reach the last fifth die it skips the first row.
const countersSkippedForFifthDice = 1

// turnsPerKernelCall is enough turns to make a call cheap, and few enough for the stack.
const turnsPerKernelCall = 64

func listRowsMarked() *[handSlots]kernel.MarkedCounters {
	byHand := new([handSlots]kernel.MarkedCounters)
	forEverySplit(func(hand dice.Hand, move sim.Move, split express.Split) {
		byHand[hand].First[move] = uint8(split.Low() - lowestSum)
		byHand[hand].Second[move] = uint8(split.High() - lowestSum)
		if split.Low() == split.High() {
			byHand[hand].SecondSeesFirst[move] = 1
		}
	})
	return byHand
}

// listFifthDiceMarked gives the fifth die as both of a split's marks. That doubles every cost, and changes no order.
func listFifthDiceMarked() *[handSlots]kernel.MarkedCounters {
	byHand := new([handSlots]kernel.MarkedCounters)
	forEverySplit(func(hand dice.Hand, move sim.Move, split express.Split) {
		counter := uint8(express.Rows + split.Fifth() - 1 - countersSkippedForFifthDice)
		byHand[hand].First[move] = counter
		byHand[hand].Second[move] = counter
	})
	return byHand
}

// avoidRows returns the habit that puts as few marks as it can in rows whose marks so far
// pass a test. The second mark of a double sees the first.
func avoidRows(isUnwanted func(marks int) bool) habit.Habit[express.Turn] {
	costs := &kernel.MarkCosts{Marked: rowsMarked}
	for marks := range costs.ByCount {
		if isUnwanted(marks) {
			costs.ByCount[marks] = 1
		}
	}
	return keepCheapest(costs)
}

// preferFewestRowMarks returns the habit that marks the two rows with the fewest marks between them.
// The second mark of a double sees the first.
func preferFewestRowMarks() habit.Habit[express.Turn] {
	costs := &kernel.MarkCosts{Marked: rowsMarked}
	for marks := range costs.ByCount {
		costs.ByCount[marks] = uint8(min(marks, express.FullRow))
	}
	return keepCheapest(costs)
}

// preferFewestFifthMarks returns the habit that sets aside the face with the fewest marks.
func preferFewestFifthMarks() habit.Habit[express.Turn] {
	costs := &kernel.MarkCosts{Marked: fifthDiceMarked, Skip: countersSkippedForFifthDice}
	for marks := range costs.ByCount {
		costs.ByCount[marks] = uint8(marks)
	}
	return keepCheapest(costs)
}

// keepCheapest returns the habit that keeps the moves whose marks cost least.
//
//go:noinline // An inlined copy would not have its own calls inlined.
func keepCheapest(costs *kernel.MarkCosts) habit.Habit[express.Turn] {
	return func(batch *habit.Batch[express.Turn]) {
		var pending [turnsPerKernelCall]kernel.MarkTurn
		count := 0
		moves := batch.Moves()
		for turn := range batch.All() {
			turn.Sheet().CopyMarks(&pending[count].Counters)
			pending[count].Hand = uint8(turn.Hand())
			count++
			if count == turnsPerKernelCall {
				kernel.KeepCheapest(moves, pending[:], costs)
				moves = moves[count:]
				count = 0
			}
		}
		kernel.KeepCheapest(moves, pending[:count], costs)
	}
}
