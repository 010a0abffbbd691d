package express

import (
	"fivedice/sim/express"
	"fivedice/strategies/internal/habit"
	"fivedice/strategies/internal/registry"
)

// These habits apply only from some point of a game on. A player tells that point by the marks that the
// fifth dice have between them, which the sheet shows, where the number of the throw would have to be counted.

// finishRowsFrom gives up the rows that are too far from safety, to save those that are near it.
func finishRowsFrom(spec registry.HabitSpec) habit.Habit[express.Turn] {
	const fewestMarks, mostMarks = express.SafeRow - 2, express.SafeRow - 1
	from := spec.Numbers[0]
	return func(batch *habit.Batch[express.Turn]) {
		for turn, moves := range batch.All() {
			if turn.Sheet().FifthMarks() >= from {
				*moves = preferRowsWith(turn, *moves, allRows, fewestMarks, mostMarks)
			}
		}
	}
}

// cashInFrom plays as greedy does, and so overrules the later habits, whose aims would pay too late.
func cashInFrom(spec registry.HabitSpec) habit.Habit[express.Turn] {
	from := spec.Numbers[0]
	return func(batch *habit.Batch[express.Turn]) {
		var narrowed express.Turn
		for turn, moves := range batch.All() {
			if turn.Sheet().FifthMarks() >= from {
				narrowed = turn.Only(*moves)
				*moves = highestScoringMoves(&narrowed)
			}
		}
	}
}
