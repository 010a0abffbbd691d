// Package express holds the habits and the simple players of Can't Stop Express.
package express

import (
	"slices"

	"fivedice/sim"
	"fivedice/sim/express"
	"fivedice/strategies/internal/habit"
)

// Habit is a habit of Can't Stop Express.
type Habit = habit.Habit[express.Turn]

type batch = habit.Batch[express.Turn]

// Habits is the catalogue. A new habit is a row here and a function below.
var Habits = []habit.Row[express.Turn]{
	{New: discard, Info: faces("discard", "make these your fifth dice, by keeping room for them",
		"minus the larger of (3 - the number listed) and the number of unlisted faces in use after it")},
	{New: alwaysDiscard, Info: faces("always_discard", "set one of these aside whenever the throw allows", "1 if its fifth die is listed")},
	{New: preferSums, Info: sums("prefer_sums", "[5, 6, 7, 8, 9]", "mark as many of these sums as possible", "how many of its two sums are listed")},
	{New: maxRows, Info: habit.Info{
		Name: "max_rows", Takes: habit.Number, High: express.Rows, Noun: "a number of rows", Example: "7",
		Help: "open as few rows as possible beyond this many", Rank: "minus the larger of that number and the rows with a mark after it"}},
	{New: fewestRows, Info: habit.Info{
		Name: "fewest_rows", Help: "open as few rows as possible", Rank: "minus the rows with a mark after it"}},
	{New: prolong, Info: habit.Info{Name: "prolong", Help: "set aside the fifth die that has the fewest marks",
		Rank: "minus the marks that its fifth die has before it; 0 on a free throw"}},
	{New: clearPenalties, Info: habit.Info{Name: "clear_penalties", Help: "mark rows that have 1 to 4 marks",
		Rank: "how many of its marks land in such a row; the second of a double sees the first"}},
	{New: avoidFullRows, Info: habit.Info{Name: "avoid_full_rows", Help: "lose as few marks as possible to full rows", Rank: "minus the marks that it loses"}},
	{New: stopAtScore, Info: habit.Info{Name: "stop_at", Takes: habit.Threshold, Low: -habit.MaxScore, High: habit.MaxScore, Noun: "a score", Example: "600",
		Help: "reach this score if a move can, then hurry the end",
		Rank: "0 if it leaves less than that score; else 1 + the marks that its fifth die then has"}},
	{New: stopWhenAhead, Info: habit.Info{Name: "stop_when_ahead", Takes: habit.Lead, Low: -habit.MaxScore, High: habit.MaxScore, Noun: "a score",
		Example: "{by: 200, at_least: 600}", Help: "as stop_at, for a lead over the best opponent", Watches: true,
		Rank: "as stop_at, for the larger of at_least and the best opposing score + by"}},
	{New: stopWhenFull, Info: sums("stop_when_full", "[6, 7, 8]", "hurry the end once these rows are full",
		"if they were full before it, the marks that its fifth die has after it; else 0")},
	habit.PreferRow[express.Turn](`"gain - 50 * fifth_marks"`),
}

func faces(name, help, rank string) habit.Info {
	return habit.Info{Name: name, Takes: habit.Numbers, Low: 1, High: 6, Noun: "a face", Example: "[1, 6]", Help: help, Rank: rank}
}

func sums(name, example, help, rank string) habit.Info {
	return habit.Info{Name: name, Takes: habit.Numbers, Low: 2, High: 12, Noun: "a sum", Example: example, Help: help, Rank: rank}
}

func discard(spec habit.Spec) Habit {
	faces := express.FacesOf(spec.Numbers...)
	room := express.FifthFaces - faces.Len()
	// By the faces in use: those that can be set aside without taking room from a listed one.
	var harmless [64]express.Faces
	for inUse := range express.Faces(len(harmless)) {
		if harmless[inUse] = inUse | faces; inUse.Len() == express.FifthFaces || (inUse&^faces).Len() < room {
			harmless[inUse] = ^express.Faces(0)
		}
	}
	return func(b *batch) {
		for t, moves := range b.All() {
			*moves = prefer(*moves, offers[t.Hand()].aside(harmless[t.Sheet().InUse()%64]))
		}
	}
}

func alwaysDiscard(spec habit.Spec) Habit {
	faces := express.FacesOf(spec.Numbers...)
	return habit.Each(func(t *express.Turn, among sim.Moves) sim.Moves {
		if t.Free() {
			return among
		}
		return prefer(among, offers[t.Hand()].aside(faces))
	})
}

func preferSums(spec habit.Spec) Habit {
	var listed uint16
	for _, sum := range spec.Numbers {
		listed |= 1 << sum
	}
	return func(b *batch) {
		for t, moves := range b.All() {
			low, high := offers[t.Hand()].marking(listed)
			*moves = mostOf(*moves, low, high)
		}
	}
}

func maxRows(spec habit.Spec) Habit {
	limit := spec.Numbers[0]
	return func(b *batch) {
		for t, moves := range b.All() {
			o := &offers[t.Hand()]
			low, high := o.marking(t.Sheet().RowsWith(1))
			high |= o.doubles
			switch room := limit - t.Sheet().RowsUsed(); {
			case room <= 0:
				*moves = mostOf(*moves, low, high)
			case room == 1:
				*moves = prefer(*moves, low|high)
			}
		}
	}
}

func fewestRows(habit.Spec) Habit { return avoidRows(func(marks int) bool { return marks == 0 }) }

func prolong(habit.Spec) Habit {
	return cheapest(fifthMarkings, fifthSkip, func(marks int) int { return marks })
}

func clearPenalties(habit.Spec) Habit {
	return avoidRows(func(marks int) bool { return marks == 0 || marks >= express.SafeRow })
}

func avoidFullRows(habit.Spec) Habit {
	return avoidRows(func(marks int) bool { return marks >= express.FullRow })
}

func stopAtScore(spec habit.Spec) Habit {
	score := spec.Numbers[0]
	return func(b *batch) {
		reach := 0
		for t, moves := range b.All() {
			// No move gains more than this, and most turns are further off.
			if reach == 0 {
				reach = 2 * max(t.Rules().Penalty, slices.Max(t.Rules().Points[:]))
			}
			if t.Sheet().Score()+reach >= score {
				*moves = stopAt(t, *moves, score)
			}
		}
	}
}

func stopWhenAhead(spec habit.Spec) Habit {
	by, atLeast := spec.Numbers[0], spec.Numbers[1]
	return habit.Each(func(t *express.Turn, among sim.Moves) sim.Moves {
		return stopAt(t, among, max(atLeast, bestOpposing(t)+by))
	})
}

func stopAt(t *express.Turn, among sim.Moves, score int) sim.Moves {
	var reaching sim.Moves
	for m := range splitsOf(among).All() {
		reaching |= sim.Moves(one(t.ScoreAfter(m) >= score)) << m
	}
	if reaching == 0 {
		return among
	}
	return stopWhere(t, hurry(t, among&(reaching|reaching<<express.Stop)), reaching.Has)
}

func stopWhenFull(spec habit.Spec) Habit {
	full := func(sheet *express.Sheet) bool {
		for _, sum := range spec.Numbers {
			if sheet.Marks(sum) < express.FullRow {
				return false
			}
		}
		return true
	}
	return habit.Each(func(t *express.Turn, among sim.Moves) sim.Moves {
		if full(t.Sheet()) {
			among = hurry(t, among)
		}
		return stopWhere(t, among, func(m sim.Move) bool {
			after := t.After(m)
			return full(&after)
		})
	})
}
