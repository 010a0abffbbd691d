package yacht

import (
	"slices"

	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/yacht"
	"fivedice/strategies/internal/habit"
	"fivedice/strategies/internal/registry"
)

// habits is the table of habits. A new one is a row here and a function below.
var habits = []registry.Habit[yacht.Turn]{
	{
		Name:    "stop_at",
		Help:    "fill a box as soon as one would score this much",
		Rank:    "1 if it fills a box for that many points or more",
		Takes:   registry.TakesThreshold,
		Example: "25",
		Range:   registry.Range{Noun: "a score", Low: 0, High: registry.MaxScore},
		Reads:   registry.ReadsDice,
		New:     stopAt,
	},
	{
		Name:  "chase_yacht",
		Help:  "while yacht is open, keep the commonest face",
		Rank:  "1 if it keeps just the commonest face, the highest on ties",
		Reads: registry.ReadsDice,
		New:   chaseYacht,
	},
	{
		Name:  "upper_first",
		Help:  "among boxes, take an upper one with three alike",
		Rank:  "0 if it fills another box while an open upper box's face shows three times or more; else 1",
		Reads: registry.ReadsDice,
		New:   upperFirst,
	},
	{
		Name:    "save_for_last",
		Help:    "leave this box empty while another is open",
		Rank:    "0 if it fills that box while another is open; else 1",
		Takes:   registry.TakesBox,
		Example: "choice",
		Reads:   registry.ReadsDice,
		New:     saveForLast,
	},
	{
		Name:    "zero_order",
		Help:    "among boxes that score 0, take the first listed",
		Rank:    "0 if it writes 0 in a box other than the first listed one that would take a 0; else 1",
		Takes:   registry.TakesBoxes,
		Example: "[ones, yacht]",
		Reads:   registry.ReadsDice,
		New:     zeroOrder,
	},
	registry.PreferHabit[yacht.Turn](`"points >= 20"`),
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
		chasingMoves[hand] = movesKeepingCommonestFace(hand)
	}
	return habit.Each(func(turn *yacht.Turn, among sim.Moves) sim.Moves {
		if !turn.Sheet().Open().Has(yacht.Yacht) {
			return among
		}
		return habit.Prefer(among, chasingMoves[turn.Hand()])
	})
}

func movesKeepingCommonestFace(hand dice.Hand) sim.Moves {
	commonest := 6
	for face := 5; face >= 1; face-- {
		if hand.Count(face) > hand.Count(commonest) {
			commonest = face
		}
	}
	wanted := slices.Repeat([]int{commonest}, hand.Count(commonest))
	for move := range yacht.Rerolls(hand).All() {
		if slices.Equal(yacht.Keep(hand, move), wanted) {
			return 1 << move
		}
	}
	// The hand is five alike, and to keep all five is to fill a box.
	return yacht.Fills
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
