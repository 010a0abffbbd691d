// Package yacht holds Yacht's habits and its simple players.
package yacht

import (
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/yacht"
	"fivedice/strategies/internal/habit"
)

// Habit is a habit of Yacht. None of these reads the upper total or the score.
type Habit = habit.Habit[yacht.Turn]

// Habits is the catalogue. A new habit is a row here and a function below.
var Habits = []habit.Row[yacht.Turn]{
	{Info: habit.Info{Name: "stop_at", Takes: habit.Threshold, High: habit.MaxScore, Noun: "a score", Example: "25",
		Help: "fill a box as soon as one would score this much", Rank: "1 if it fills a box for that many points or more"}, New: stopAt},
	{Info: habit.Info{Name: "chase_yacht", Help: "while yacht is open, keep the commonest face",
		Rank: "1 if it keeps just the commonest face, the highest on ties"}, New: chaseYacht},
	{Info: habit.Info{Name: "upper_first", Help: "among boxes, take an upper one with three alike",
		Rank: "0 if it fills another box while an open upper box's face shows three times or more; else 1"}, New: upperFirst},
	{Info: habit.Info{Name: "save_for_last", Takes: habit.Box, Example: "choice",
		Help: "leave this box empty while another is open", Rank: "0 if it fills that box while another is open; else 1"}, New: saveForLast},
	{Info: habit.Info{Name: "zero_order", Takes: habit.Boxes, Example: "[ones, yacht]",
		Help: "among boxes that score 0, take the first listed",
		Rank: "0 if it writes 0 in a box other than the first listed one that would take a 0; else 1"}, New: zeroOrder},
	habit.PreferRow[yacht.Turn](`"points >= 20"`),
}

// BoxNamed returns the box that has this name in configs.
func BoxNamed(name string) (yacht.Box, bool) {
	for box := range yacht.Yacht + 1 {
		if box.String() == name {
			return box, true
		}
	}
	return 0, false
}

func boxesOf(spec habit.Spec) (boxes []yacht.Box) {
	for _, name := range spec.Boxes {
		box, _ := BoxNamed(name) // The builder has checked the names.
		boxes = append(boxes, box)
	}
	return boxes
}

// fillsWhere returns the moves among some that fill a box which passes a test.
func fillsWhere(among sim.Moves, passes func(yacht.Box) bool) (moves sim.Moves) {
	for box := range yacht.Boxes(among & yacht.Fills).All() {
		if passes(box) {
			moves |= 1 << box
		}
	}
	return moves
}

func stopAt(spec habit.Spec) Habit {
	points := spec.Numbers[0]
	return habit.Each(func(t *yacht.Turn, among sim.Moves) sim.Moves {
		return habit.Prefer(among, fillsWhere(among, func(box yacht.Box) bool { return t.Points(box) >= points }))
	})
}

func chaseYacht(habit.Spec) Habit {
	var chase [dice.Hands]sim.Moves
	for hand := range dice.Hand(dice.Hands) {
		commonest := 6
		for face := 5; face >= 1; face-- {
			if hand.Count(face) > hand.Count(commonest) {
				commonest = face
			}
		}
		chase[hand] = yacht.Fills // with five alike, to keep them is to fill a box
		for m := range yacht.Rerolls(hand).All() {
			kept := yacht.Keep(hand, m)
			if n := len(kept); n == hand.Count(commonest) && kept[0] == commonest && kept[n-1] == commonest {
				chase[hand] = 1 << m
			}
		}
	}
	return habit.Each(func(t *yacht.Turn, among sim.Moves) sim.Moves {
		if !t.Sheet().Open().Has(yacht.Yacht) {
			return among
		}
		return habit.Prefer(among, chase[t.Hand()])
	})
}

func upperFirst(habit.Spec) Habit {
	return habit.Each(func(t *yacht.Turn, among sim.Moves) sim.Moves {
		thrice := fillsWhere(among&sim.Moves(yacht.Upper), func(box yacht.Box) bool { return t.Hand().Count(int(box)+1) >= 3 })
		return among&^yacht.Fills | habit.Prefer(among&yacht.Fills, thrice)
	})
}

func saveForLast(spec habit.Spec) Habit {
	box := boxesOf(spec)[0]
	return habit.Each(func(t *yacht.Turn, among sim.Moves) sim.Moves {
		if t.Sheet().Open().Len() == 1 {
			return among
		}
		return habit.Prefer(among, ^(1 << box))
	})
}

func zeroOrder(spec habit.Spec) Habit {
	order := boxesOf(spec)
	return habit.Each(func(t *yacht.Turn, among sim.Moves) sim.Moves {
		zeros := fillsWhere(among, func(box yacht.Box) bool { return t.Points(box) == 0 })
		for _, box := range order {
			if zeros.Has(sim.Move(box)) {
				return among&^zeros | 1<<box
			}
		}
		return among
	})
}
