package yacht

import (
	"fivedice/internal/habit"
	"fivedice/internal/registry"
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/yacht"
)

var faceRange = registry.Range{Noun: "a face", Low: 1, High: 6}

// zeroOrdersToTry give up the boxes that are worth least, or are hardest to fill.
var zeroOrdersToTry = registry.EachOrder(
	[]string{"ones"},
	[]string{"yacht"},
	[]string{"ones", "yacht"},
	[]string{"yacht", "ones"},
	[]string{"ones", "twos", "yacht"},
	[]string{"ones", "yacht", "twos"},
	[]string{"yacht", "ones", "four_of_a_kind"},
	[]string{"yacht", "four_of_a_kind", "full_house"},
	[]string{"yacht", "large_straight", "four_of_a_kind"},
)

// fillOrdersToTry take the boxes that are hard to fill while the dice allow it.
var fillOrdersToTry = registry.EachOrder(
	[]string{"small_straight"},
	[]string{"full_house"},
	[]string{"four_of_a_kind"},
	[]string{"yacht", "large_straight"},
	[]string{"yacht", "large_straight", "full_house"},
	[]string{"yacht", "large_straight", "small_straight"},
	[]string{"yacht", "large_straight", "small_straight", "full_house"},
	[]string{"yacht", "large_straight", "small_straight", "full_house", "four_of_a_kind"},
)

// habits is the table of habits. A new one is a row here and a function below. The functions
// of chase_pairs and need_three are in upperhabits.go, and that of keep is in patterns.go.
var habits = []registry.Habit[yacht.Turn]{
	{
		Name:    "stop_at",
		Help:    "fill a box as soon as one would score this much",
		Rank:    "1 if it fills a box for that many points or more",
		Takes:   registry.TakesThreshold,
		Example: "25",
		Range:   registry.Range{Noun: "a score", Low: 0, High: registry.MaxScore},
		Reads:   registry.ReadsDice,
		Try:     registry.EachNumber(15, 20, 25, 30, 40, 50),
		Say:     registry.SayWithAll("Fill a box at once if it scores %s or more."),
		Note: registry.Say("A rule to fill a box at once for some points is about boxes, and counts after any roll. " +
			"It leaves only the boxes that score that much, without any bonus. If there is none, skip it."),
		New: stopAt,
	},
	{
		Name:  "chase_yacht",
		Help:  "while yacht is open, keep the commonest face",
		Rank:  "1 if `yacht` is open and it keeps just the commonest face, the highest on ties",
		Reads: registry.ReadsDice,
		Say:   registry.Say("While the yacht box is open, keep the commonest face, the highest on a tie."),
		New:   chaseYacht,

		OwnConditions: 1,
	},
	{
		Name:  "upper_first",
		Help:  "among boxes, take an upper one with three alike",
		Rank:  "0 if it fills another box while an open upper box's face shows three times or more; else 1",
		Reads: registry.ReadsDice,
		Say:   registry.Say("When you fill a box with three or more alike, take their upper box if it is open."),
		New:   upperFirst,

		OwnConditions: 1,
	},
	{
		Name:    "save_for_last",
		Help:    "leave this box empty while another is open",
		Rank:    "0 if it fills that box while another is open; else 1",
		Takes:   registry.TakesBox,
		Example: "choice",
		Reads:   registry.ReadsDice,
		Say:     registry.SayWithAll("Leave %s empty until the last turn."),
		New:     saveForLast,
	},
	{
		Name:    "zero_order",
		Help:    "among boxes that score 0, take the first listed",
		Rank:    "0 if it writes 0 in a box other than the first listed one that would take a 0; else 1",
		Takes:   registry.TakesBoxes,
		Example: "[ones, yacht]",
		Reads:   registry.ReadsDice,
		Try:     zeroOrdersToTry,
		Say:     registry.SayInOrder("When you write a 0, write it in %s."),
		New:     zeroOrder,

		OwnConditions: 1,
	},
	{
		Name:    "fill_first",
		Help:    "among boxes, take the first listed one that scores",
		Rank:    "0 if it fills a box other than the first listed one that would score above 0; else 1",
		Takes:   registry.TakesBoxes,
		Example: "[yacht, large_straight, small_straight, full_house]",
		Reads:   registry.ReadsDice,
		Try:     fillOrdersToTry,
		Say:     registry.SayInOrder("When you fill a box, take %s, if the dice score there."),
		New:     fillFirst,

		OwnConditions: 1,
	},
	{
		Name: "chase_pairs",
		Help: "keep two or more alike for these open upper boxes",
		Rank: "1 if it keeps just all the dice of the commonest listed face that shows twice or more " +
			"and has an open upper box, the highest on ties",
		Takes:   registry.TakesNumbers,
		Example: "[2, 3, 4, 5, 6]",
		Range:   faceRange,
		Reads:   registry.ReadsDice,
		Try:     highFacesToTry,
		Say: registry.SayWithAny("If %s shows twice or more and its upper box is open, keep those dice " +
			"and reroll the rest; of two such faces, keep the commoner, or else the higher."),
		New: chasePairs,

		OwnConditions: 2,
	},
	{
		Name:    "need_three",
		Help:    "fill these upper boxes only with three or more alike",
		Rank:    "0 if it fills the upper box of a listed face that shows under three times; else 1",
		Takes:   registry.TakesNumbers,
		Example: "[3, 4, 5, 6]",
		Range:   faceRange,
		Reads:   registry.ReadsDice,
		Try:     highFacesToTry,
		Say:     registry.SayWithAny("Fill the upper box for %s only with three or more of that face."),
		New:     needThree,
	},
	{
		Name:    "keep",
		Help:    "keep the dice of this pattern, and reroll the rest",
		Rank:    "1 if it keeps just those dice; to keep all five is to fill a box",
		Takes:   registry.TakesWord,
		Example: "run",
		Words:   patternNames(),
		Try:     registry.EachWord(patternNames()...),
		Reads:   registry.ReadsDice,
		Say:     func(spec registry.HabitSpec) string { return patternNamed(spec.Word).sentence },
		Note:    func(spec registry.HabitSpec) string { return patternNamed(spec.Word).note },
		New:     keepPattern,
	},
	registry.AvoidHabit[yacht.Turn](`"box == 'choice' && points < 22"`),
	registry.PreferHabit[yacht.Turn](`"points >= 30"`),
}

// fillsWhere returns the moves among some that fill a box which passes a test. The move
// that fills a box has that box's number.
func fillsWhere(among sim.Moves, passes func(yacht.Box) bool) sim.Moves {
	var moves sim.Moves
	for box := range yacht.Boxes(among & yacht.Fills).All() {
		if passes(box) {
			moves |= 1 << box
		}
	}
	return moves
}

func stopAt(spec registry.HabitSpec) habit.Habit[yacht.Turn] {
	threshold := spec.Numbers[0]
	return habit.Each(func(turn *yacht.Turn, among sim.Moves) sim.Moves {
		highEnough := fillsWhere(among, func(box yacht.Box) bool { return turn.Points(box) >= threshold })
		return habit.Prefer(among, highEnough)
	})
}

func chaseYacht(registry.HabitSpec) habit.Habit[yacht.Turn] {
	var chasingMoves [dice.Hands]sim.Moves
	for hand := range dice.Hand(dice.Hands) {
		chasingMoves[hand] = movesKeepingFace(hand, commonestFace(hand))
	}
	return habit.Each(func(turn *yacht.Turn, among sim.Moves) sim.Moves {
		if !turn.Sheet().Open().Has(yacht.Yacht) {
			return among
		}
		return habit.Prefer(among, chasingMoves[turn.Hand()])
	})
}

func upperFirst(registry.HabitSpec) habit.Habit[yacht.Turn] {
	return habit.Each(func(turn *yacht.Turn, among sim.Moves) sim.Moves {
		showsThrice := func(box yacht.Box) bool {
			face := int(box-yacht.Ones) + 1
			return turn.Hand().Count(face) >= 3
		}
		wanted := fillsWhere(among&sim.Moves(yacht.Upper), showsThrice)
		rerolls := among &^ yacht.Fills
		return rerolls | habit.Prefer(among&yacht.Fills, wanted)
	})
}

func saveForLast(spec registry.HabitSpec) habit.Habit[yacht.Turn] {
	fillsSavedBox := sim.Moves(1) << boxesNamed(spec.Boxes)[0]
	return habit.Each(func(turn *yacht.Turn, among sim.Moves) sim.Moves {
		if turn.Sheet().Open().Len() == 1 {
			return among
		}
		return habit.Prefer(among, ^fillsSavedBox)
	})
}

func fillFirst(spec registry.HabitSpec) habit.Habit[yacht.Turn] {
	order := boxesNamed(spec.Boxes)
	return habit.Each(func(turn *yacht.Turn, among sim.Moves) sim.Moves {
		rerolls := among &^ yacht.Fills
		for _, box := range order {
			if among.Has(sim.Move(box)) && turn.Points(box) > 0 {
				return rerolls | 1<<box
			}
		}
		return among
	})
}

func zeroOrder(spec registry.HabitSpec) habit.Habit[yacht.Turn] {
	order := boxesNamed(spec.Boxes)
	return habit.Each(func(turn *yacht.Turn, among sim.Moves) sim.Moves {
		zeros := fillsWhere(among, func(box yacht.Box) bool { return turn.Points(box) == 0 })
		for _, box := range order {
			if zeros.Has(sim.Move(box)) {
				otherZeros := zeros &^ (1 << box)
				return among &^ otherZeros
			}
		}
		return among
	})
}
