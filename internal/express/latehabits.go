package express

import (
	"fivedice/internal/habit"
	"fivedice/internal/registry"
	"fivedice/sim/express"
)

// These habits apply only from some point of a game on. That point is a total of fifth-die marks, and not
// a number of throws, because a player can read the marks off the sheet but would have to count the throws.

// finishRowsFrom prefers the rows that are one or two marks from escaping their penalty. Late in a game,
// rows with fewer marks are unlikely to get there.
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
