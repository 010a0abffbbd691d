package express

import (
	"fivedice/internal/habit"
	"fivedice/internal/registry"
	"fivedice/sim"
	"fivedice/sim/express"
)

// mostFifthMarks is what three fifth dice can hold on the longest track that a house rule allows.
const mostFifthMarks = 60

var (
	faceRange       = registry.Range{Noun: "a face", Low: 1, High: faces}
	sumRange        = registry.Range{Noun: "a sum", Low: lowestSum, High: highestSum}
	fifthMarksRange = registry.Range{Noun: "a number of fifth-die marks", Low: 0, High: mostFifthMarks}
	scoreRange      = registry.Range{Noun: "a score", Low: -registry.MaxScore, High: registry.MaxScore}
)

// The small print of the habits' sentences. Habits that share a word share its note, so a card prints it once.
var (
	noteDiscard = registry.Say("To keep room for some faces is to take no other new fifth die that would leave " +
		"too few of the three places for them. Once all three are taken, that rule does nothing.")
	noteOpening = registry.Say("To open a row is to make its first mark. A row that has a mark is no longer " +
		"forbidden. If you must open forbidden rows, one is better than two.")
	noteMarks = registry.Say("A row is full at ten marks. Two marks of the kind that a rule asks for are better " +
		"than one. To compare pairs of rows, add up their marks. When both sums are the same, make the first mark " +
		"before you judge the second.")
	noteFifthMarks = registry.Say("A face that you have not set aside yet has no marks. On a free throw, " +
		"skip the rules that choose which die to set aside.")
	noteScore = registry.Say("The highest score right now is that of your whole sheet after the move, penalties included.")
	noteHurry = registry.Say("To hurry the end is to set aside the fifth die that has the most marks.")
)

// habits is the table of habits. A new one is a row here and a function below. The
// functions of the stop habits are in stopping.go, and those for late in a game in latehabits.go.
var habits = []registry.Habit[express.Turn]{
	{
		Name:    "discard",
		Help:    "make these your fifth dice, by keeping room for them",
		Rank:    "0, or -1 if its fifth die takes one of the three places that a listed face needs",
		Takes:   registry.TakesNumbers,
		Example: "[1, 6]",
		Range:   faceRange,
		Reads:   registry.ReadsSheet,
		Try:     faceSetsToTry,
		Say:     sayDiscard,
		Note:    noteDiscard,
		New:     discard,
	},
	{
		Name:    "always_discard",
		Help:    "set one of these aside whenever the throw allows",
		Rank:    "1 if its fifth die is listed",
		Takes:   registry.TakesNumbers,
		Example: "[1, 6]",
		Range:   faceRange,
		Reads:   registry.ReadsSheet,
		Try:     faceSetsToTry,
		Say:     registry.SayWithAny("Set aside %s whenever you can."),
		New:     alwaysDiscard,
	},
	{
		Name:    "prefer_sums",
		Help:    "mark as many of these sums as possible",
		Rank:    "how many of its two sums are listed",
		Takes:   registry.TakesNumbers,
		Example: "[5, 6, 7, 8, 9]",
		Range:   sumRange,
		Reads:   registry.ReadsDice,
		Try:     mirroredRowSets(1, 6),
		Say:     registry.SayWithAny("Make as many marks as you can in row %s."),
		New:     preferSums,
	},
	{
		Name:    "max_rows",
		Help:    "open as few rows as possible beyond this many",
		Rank:    "minus the rows with a mark after it, not counting that many",
		Takes:   registry.TakesNumber,
		Example: "7",
		Range:   registry.Range{Noun: "a number of rows", Low: 0, High: express.Rows},
		Reads:   registry.ReadsSheet,
		Try:     registry.EachNumber(4, 5, 6, 7, 8),
		Say:     registry.SayWithAll("Open no more than %s rows, counting those already open."),
		Note:    noteOpening,
		New:     maxRows,
	},
	{
		Name:  "fewest_rows",
		Help:  "open as few rows as possible",
		Rank:  "minus the rows with a mark after it",
		Reads: registry.ReadsSheet,
		Say:   registry.Say("Open as few new rows as you can."),
		Note:  noteOpening,
		New:   fewestRows,
	},
	{
		Name:  "prolong",
		Help:  "set aside the fifth die that has the fewest marks",
		Rank:  "minus the marks that its fifth die has before it; 0 on a free throw",
		Reads: registry.ReadsSheet,
		Say:   registry.Say("Set aside the fifth die that has the fewest marks."),
		Note:  noteFifthMarks,
		New:   prolong,
	},
	{
		Name:  "clear_penalties",
		Help:  "mark rows that have 1 to 4 marks",
		Rank:  "how many of its marks land in such a row; the second of a double sees the first",
		Reads: registry.ReadsSheet,
		Say:   registry.Say("Mark rows that have 1 to 4 marks."),
		Note:  noteMarks,
		New:   clearPenalties,
	},
	{
		Name:  "avoid_full_rows",
		Help:  "lose as few marks as possible to full rows",
		Rank:  "minus the marks that it loses",
		Reads: registry.ReadsSheet,
		Say:   registry.Say("Waste no mark on a full row."),
		Note:  noteMarks,
		New:   avoidFullRows,
	},
	{
		Name:    "stop_at",
		Help:    "reach this score if a move can, then hurry the end",
		Rank:    "0 if it leaves less than that score; else 1 + the marks that its fifth die then has",
		Takes:   registry.TakesThreshold,
		Example: "600",
		Range:   scoreRange,
		Reads:   registry.ReadsSheet,
		Try:     registry.EachNumber(200, 400, 600, 800),
		Say:     registry.SayWithAll("Reach %s points if you can, and then hurry the end of the game."),
		Note:    noteHurry,
		New:     stopAt,
	},
	{
		Name:    "stop_when_ahead",
		Help:    "as stop_at, for a lead over the best opponent",
		Rank:    "as stop_at, for the larger of at_least and the best opposing score + by",
		Takes:   registry.TakesLead,
		Example: "{by: 200, at_least: 600}",
		Range:   scoreRange,
		Reads:   registry.ReadsOpponents,
		Try:     leadsToTry,
		Say:     sayStopWhenAhead,
		Note:    noteHurry,
		New:     stopWhenAhead,
	},
	{
		Name:    "stop_when_full",
		Help:    "hurry the end once these rows are full",
		Rank:    "if they were full before it, the marks that its fifth die has after it; else 0",
		Takes:   registry.TakesNumbers,
		Example: "[6, 7, 8]",
		Range:   sumRange,
		Reads:   registry.ReadsSheet,
		Try:     registry.EachSet([]int{7}, []int{6, 8}, []int{6, 7, 8}),
		Say:     registry.SayWithAll("Hurry the end of the game once you have filled %s."),
		Note:    noteHurry,
		New:     stopWhenFull,
	},
	{
		Name:    "open_only",
		Help:    "open no rows but these",
		Rank:    "minus the unlisted rows with a mark after it",
		Takes:   registry.TakesNumbers,
		Example: "[4, 6, 7, 8, 10]",
		Range:   sumRange,
		Reads:   registry.ReadsSheet,
		Try:     mirroredRowSets(4, 7),
		Say:     registry.SayWithAll("Open no rows but %s."),
		Note:    noteOpening,
		New:     openOnly,
	},
	{
		Name:    "fill_rows",
		Help:    "mark these rows until they are full",
		Rank:    "how many of its marks land in a listed row that is not full; the second of a double sees the first",
		Takes:   registry.TakesNumbers,
		Example: "[4, 5, 9, 10]",
		Range:   sumRange,
		Reads:   registry.ReadsSheet,
		Try:     mirroredRowSets(1, 6),
		Say:     registry.SayWithAny("Make as many marks as you can in row %s, unless it is full."),
		Note:    noteMarks,
		New:     fillRows,
	},
	{
		Name:  "emptiest_rows",
		Help:  "mark the rows that have the fewest marks",
		Rank:  "minus the marks that its two rows have before it; the second of a double sees the first",
		Reads: registry.ReadsSheet,
		Say:   registry.Say("Take the pair of sums whose rows have the fewest marks so far."),
		Note:  noteMarks,
		New:   emptiestRows,
	},
	{
		Name:    "finish_rows_from",
		Help:    "from this many fifth-die marks, mark rows with 3 or 4",
		Rank:    "from then on, how many of its marks land in such a row; the second of a double sees the first",
		Takes:   registry.TakesNumber,
		Example: "12",
		Range:   fifthMarksRange,
		Reads:   registry.ReadsSheet,
		Try:     registry.EachNumber(6, 8, 10, 12, 14, 16),
		Say:     registry.SayWithAll("Once your fifth dice have %s or more marks in all, mark rows that have 3 or 4 marks."),
		Note:    noteMarks,
		New:     finishRowsFrom,

		OwnConditions: 1,
	},
	{
		Name:    "cash_in_from",
		Help:    "from this many fifth-die marks, play as greedy does",
		Rank:    "from then on, the score after it",
		Takes:   registry.TakesNumber,
		Example: "16",
		Range:   fifthMarksRange,
		Reads:   registry.ReadsSheet,
		Try:     registry.EachNumber(10, 12, 14, 16, 18, 20),
		Say:     registry.SayWithAll("Once your fifth dice have %s or more marks in all, play for the highest score right now."),
		Note:    noteScore,
		New:     cashInFrom,

		OwnConditions: 1,
	},
	registry.AvoidHabit[express.Turn](`"opens > 0 && throw > 12"`),
	registry.PreferHabit[express.Turn](`"gain - 50 * fifth_marks"`),
}

// habit.Each is the plain way to write a habit. Most of these loop over the batch themselves instead,
// since the function call that it makes for each turn would double their cost.

// discard keeps a fifth-die slot free for each listed face. With [1, 6], a player takes
// one other face freely, but a second only if the throw leaves no choice.
func discard(spec registry.HabitSpec) habit.Habit[express.Turn] {
	listed := express.FacesOf(spec.Numbers...)
	slotsForOthers := express.FifthFaces - listed.Len()
	const allFaces = faceSets - 1
	// For each set of faces in use: the faces that can be set aside without taking a listed face's slot.
	var harmless [faceSets]express.Faces
	for inUse := range express.Faces(faceSets) {
		allSlotsTaken := inUse.Len() == express.FifthFaces
		hasSlotForAnother := (inUse &^ listed).Len() < slotsForOthers
		if allSlotsTaken || hasSlotForAnother {
			harmless[inUse] = allFaces
		} else {
			harmless[inUse] = inUse | listed
		}
	}
	return func(batch *habit.Batch[express.Turn]) {
		for turn, moves := range batch.All() {
			wanted := harmless[turn.Sheet().InUse()%faceSets] // The remainder spares a bounds check.
			*moves = preferSplits(*moves, splitIndexes[turn.Hand()].settingAside(wanted))
		}
	}
}

func alwaysDiscard(spec registry.HabitSpec) habit.Habit[express.Turn] {
	listed := express.FacesOf(spec.Numbers...)
	return habit.Each(func(turn *express.Turn, among sim.Moves) sim.Moves {
		if turn.Free() {
			return among
		}
		return preferSplits(among, splitIndexes[turn.Hand()].settingAside(listed))
	})
}

func preferSums(spec registry.HabitSpec) habit.Habit[express.Turn] {
	listedRows := rowSetOf(spec.Numbers)
	return func(batch *habit.Batch[express.Turn]) {
		for turn, moves := range batch.All() {
			lowIsListed, highIsListed := splitIndexes[turn.Hand()].marking(listedRows)
			*moves = preferBoth(*moves, lowIsListed, highIsListed)
		}
	}
}

func openOnly(spec registry.HabitSpec) habit.Habit[express.Turn] {
	listedRows := rowSetOf(spec.Numbers)
	return func(batch *habit.Batch[express.Turn]) {
		for turn, moves := range batch.All() {
			index := &splitIndexes[turn.Hand()]
			lowIsHarmless, highIsHarmless := index.marking(listedRows | turn.Sheet().RowsWith(1))
			highIsHarmless |= index.doubles // The second mark of a double never opens a row.
			*moves = preferBoth(*moves, lowIsHarmless, highIsHarmless)
		}
	}
}

func fillRows(spec registry.HabitSpec) habit.Habit[express.Turn] {
	listedRows := rowSetOf(spec.Numbers)
	return func(batch *habit.Batch[express.Turn]) {
		for turn, moves := range batch.All() {
			*moves = preferRowsWith(turn, *moves, listedRows, 0, express.FullRow-1)
		}
	}
}

func emptiestRows(registry.HabitSpec) habit.Habit[express.Turn] { return preferFewestRowMarks() }

func maxRows(spec registry.HabitSpec) habit.Habit[express.Turn] {
	limit := spec.Numbers[0]
	return func(batch *habit.Batch[express.Turn]) {
		for turn, moves := range batch.All() {
			index := &splitIndexes[turn.Hand()]
			lowOpensNone, highOpensNone := index.marking(turn.Sheet().RowsWith(1))
			highOpensNone |= index.doubles // The second mark of a double never opens a row.
			rowsToSpare := limit - turn.Sheet().RowsUsed()
			switch {
			case rowsToSpare <= 0:
				*moves = preferBoth(*moves, lowOpensNone, highOpensNone)
			case rowsToSpare == 1:
				*moves = preferSplits(*moves, lowOpensNone|highOpensNone)
			}
		}
	}
}

func fewestRows(registry.HabitSpec) habit.Habit[express.Turn] {
	return avoidRows(func(marks int) bool { return marks == 0 })
}

// prolong needs no case for a free throw: no face that shows has a mark then, so all moves tie.
func prolong(registry.HabitSpec) habit.Habit[express.Turn] { return preferFewestFifthMarks() }

func clearPenalties(registry.HabitSpec) habit.Habit[express.Turn] {
	return avoidRows(func(marks int) bool { return marks == 0 || marks >= express.SafeRow })
}

func avoidFullRows(registry.HabitSpec) habit.Habit[express.Turn] {
	return avoidRows(func(marks int) bool { return marks >= express.FullRow })
}
