package express

import (
	"sync"

	"fivedice/internal/habit"
	"fivedice/internal/hot"
	"fivedice/internal/registry"
	"fivedice/sim"
	"fivedice/sim/express"
)

// Nobody may stop by choice, so a stop habit steers a fifth die to the end of its track.
// Under the house rule may_stop it also stops outright.

func stopAt(spec registry.HabitSpec) habit.Habit[express.Turn] {
	threshold := spec.Numbers[0]
	// Most turns are too far below the threshold for any move to reach it, and are passed over.
	// A habit serves one rule set, so the first batch's rules hold for all.
	var largestGain int
	var findGain sync.Once
	return func(batch *habit.Batch[express.Turn]) {
		for turn := range batch.All() {
			findGain.Do(func() { largestGain = 2 * largestGainOfAMark(turn.Rules()) })
			break
		}
		for turn, moves := range batch.All() {
			if turn.Sheet().Score()+largestGain >= threshold {
				*moves = stopAtScore(turn, *moves, threshold)
			}
		}
	}
}

func largestGainOfAMark(rules *express.Rules) int {
	largest := 0
	for sum := lowestSum; sum <= highestSum; sum++ {
		for marks := range express.FullRow {
			largest = max(largest, gainOfAMark(rules, sum, marks))
		}
	}
	return largest
}

// gainOfAMark returns what one more mark adds to a row that has so many. A full row gains nothing.
func gainOfAMark(rules *express.Rules, sum, marks int) int {
	return rules.RowScore(sum, marks+1) - rules.RowScore(sum, marks)
}

func stopWhenAhead(spec registry.HabitSpec) habit.Habit[express.Turn] {
	lead := spec.Numbers[0]
	atLeast := spec.Numbers[1]
	return habit.Each(func(turn *express.Turn, among sim.Moves) sim.Moves {
		threshold := atLeast
		if best, found := bestOpposingScore(turn); found {
			threshold = max(atLeast, best+lead)
		}
		return stopAtScore(turn, among, threshold)
	})
}

func stopWhenFull(spec registry.HabitSpec) habit.Habit[express.Turn] {
	rowsAreFull := func(sheet *express.Sheet) bool {
		for _, sum := range spec.Numbers {
			if sheet.Marks(sum) < express.FullRow {
				return false
			}
		}
		return true
	}
	return habit.Each(func(turn *express.Turn, among sim.Moves) sim.Moves {
		if rowsAreFull(turn.Sheet()) {
			among = hurryTheEnd(turn, among)
		}
		return stopOutright(turn, among, func(split sim.Move) bool {
			after := turn.After(split)
			return rowsAreFull(&after)
		})
	})
}

// stopAtScore keeps the moves that reach a score, if there are any, and of those the ones that end the game soonest.
func stopAtScore(turn *express.Turn, among sim.Moves, threshold int) sim.Moves {
	var reaching sim.Moves
	for split := range splitsOf(among).All() {
		reaching |= hot.OneIf[sim.Moves](turn.ScoreAfter(split) >= threshold) << split
	}
	if reaching == 0 {
		return among
	}
	among = hurryTheEnd(turn, among&movesPlaying(reaching))
	return stopOutright(turn, among, reaching.Has)
}

// hurryTheEnd keeps the moves whose fifth die is nearest to the end of its track. On a
// free throw no face that shows has a mark, so all tie.
func hurryTheEnd(turn *express.Turn, among sim.Moves) sim.Moves {
	fifthMarks := func(split sim.Move) int { return turn.Sheet().Fifth(turn.Aside(split)) }
	return preferSplits(among, habit.Highest(splitsOf(among), fifthMarks))
}

// stopOutright drops the moves that play on after the splits that pass a test, wherever the player may stop instead.
func stopOutright(turn *express.Turn, among sim.Moves, shouldStop func(split sim.Move) bool) sim.Moves {
	if !turn.Rules().MayStop {
		return among
	}
	canDoEither := among & (among >> express.Stop)
	for split := range canDoEither.All() {
		if shouldStop(split) {
			among &^= 1 << split
		}
	}
	return among
}
