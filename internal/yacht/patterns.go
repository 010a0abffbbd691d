package yacht

import (
	"slices"

	"fivedice/internal/habit"
	"fivedice/internal/registry"
	"fivedice/internal/yacht/card"
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/yacht"
)

// pattern is a value of the habit keep: some dice that a person can pick out at a glance.
type pattern struct {
	name, sentence string
	// pick returns those dice from low to high, or false if the hand has no such pattern.
	// Of the open boxes it is told only the upper ones.
	pick func(hand dice.Hand, open yacht.Boxes) ([]int, bool)
}

var patterns = []pattern{
	{"commonest", "Keep the commonest face, the higher on a tie.", func(hand dice.Hand, _ yacht.Boxes) ([]int, bool) {
		return diceShowing(hand, commonestFace(hand)), true
	}},
	{
		"commonest_open", "Keep the commonest face whose upper box is open, the higher on a tie, if you have one.",
		func(hand dice.Hand, open yacht.Boxes) ([]int, bool) {
			kept := diceShowing(hand, card.CommonestFace(hand, open))
			return kept, len(kept) > 0
		},
	},
	{"run", "Keep the longest run, one die of each face, the higher run on a tie.", func(hand dice.Hand, _ yacht.Boxes) ([]int, bool) {
		return longestRunOf(hand), true
	}},
	{"pairs", "Keep every face that shows twice or more, if you have one.", func(hand dice.Hand, _ yacht.Boxes) ([]int, bool) {
		kept := diceWhere(hand, func(face int) bool { return hand.Count(face) >= 2 })
		return kept, len(kept) > 0
	}},
	{"all", "Keep all five dice, and fill a box.", func(hand dice.Hand, _ yacht.Boxes) ([]int, bool) {
		return diceWhere(hand, func(int) bool { return true }), true
	}},
	{"none", "Reroll all five dice.", func(dice.Hand, yacht.Boxes) ([]int, bool) { return nil, true }},
	{"middle", "Keep one each of any 2, 3, 4 and 5, and reroll the rest.", func(hand dice.Hand, _ yacht.Boxes) ([]int, bool) {
		return slices.Compact(diceWhere(hand, func(face int) bool { return face >= 2 && face <= 5 })), true
	}},
	{"straight", "Keep one die of each face, but not a 1 together with a 6: then reroll the 1.", func(hand dice.Hand, _ yacht.Boxes) ([]int, bool) {
		return slices.Compact(diceWhere(hand, func(face int) bool { return face > 1 || hand.Count(6) == 0 })), true
	}},
	{"high", "Keep any 4s, 5s and 6s, and reroll the rest.", func(hand dice.Hand, _ yacht.Boxes) ([]int, bool) {
		return diceWhere(hand, func(face int) bool { return face >= 4 }), true
	}},
	{"top", "Keep any 5s and 6s, and reroll the rest.", func(hand dice.Hand, _ yacht.Boxes) ([]int, bool) {
		return diceWhere(hand, func(face int) bool { return face >= 5 }), true
	}},
}

func patternNames() []string {
	var names []string
	for _, p := range patterns {
		names = append(names, p.name)
	}
	return names
}

// patternNamed takes a name that has been checked.
func patternNamed(name string) pattern { return patterns[slices.Index(patternNames(), name)] }

func keepPattern(spec registry.HabitSpec) habit.Habit[yacht.Turn] {
	pick := patternNamed(spec.Word).pick
	wanted := new([yacht.Upper + 1][dice.Hands]sim.Moves)
	for open := range yacht.Upper + 1 {
		for hand := range dice.Hand(dice.Hands) {
			if kept, found := pick(hand, open); found {
				wanted[open][hand] = movesKeeping(hand, kept)
			}
		}
	}
	return habit.Each(func(turn *yacht.Turn, among sim.Moves) sim.Moves {
		return habit.Prefer(among, wanted[turn.Sheet().Open()&yacht.Upper][turn.Hand()])
	})
}

func diceWhere(hand dice.Hand, isKept func(face int) bool) []int {
	faces := hand.Faces()
	return slices.DeleteFunc(faces[:], func(face int) bool { return !isKept(face) })
}

func diceShowing(hand dice.Hand, face int) []int { return slices.Repeat([]int{face}, hand.Count(face)) }

// commonestFace takes the higher face on a tie.
func commonestFace(hand dice.Hand) int { return card.CommonestFace(hand, yacht.Upper) }

// longestRunOf takes the higher run on a tie.
func longestRunOf(hand dice.Hand) []int {
	var longest, run []int
	for face := 1; face <= 6; face++ {
		run = append(run, face)
		if hand.Count(face) == 0 {
			run = nil
		}
		if len(run) >= len(longest) {
			longest = run
		}
	}
	return longest
}

// movesKeepingFace returns the moves that keep all the dice of a face, and no others.
func movesKeepingFace(hand dice.Hand, face int) sim.Moves {
	return movesKeeping(hand, diceShowing(hand, face))
}

// movesKeeping returns the moves that keep just some of a hand's dice, given from low to high.
func movesKeeping(hand dice.Hand, kept []int) sim.Moves {
	for move := range yacht.Rerolls(hand).All() {
		if slices.Equal(yacht.Keep(hand, move), kept) {
			return 1 << move
		}
	}
	// To keep all five is to fill a box.
	return yacht.Fills
}
