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
	name, sentence, note string
	// pick returns those dice from low to high, or false if the hand has no such pattern.
	// Of the open boxes it is told only the upper ones.
	pick func(hand dice.Hand, open yacht.Boxes) ([]int, bool)
}

const noneOfThemNote = "If a rule keeps “any” of some numbers and you have none of them, reroll all five dice."

var patterns = []pattern{
	{
		name: "commonest", sentence: "Keep the commonest face.", note: commonestNote,
		pick: func(hand dice.Hand, _ yacht.Boxes) ([]int, bool) { return diceShowing(hand, commonestFace(hand)), true },
	},
	{
		name: "commonest_open", sentence: "Keep the commonest face whose upper box is open.",
		note: "For the commonest face whose upper box is open, even one die counts, and the higher face wins a tie. " +
			"If no die shows such a face, skip the rule.",
		pick: func(hand dice.Hand, open yacht.Boxes) ([]int, bool) {
			kept := diceShowing(hand, card.CommonestFace(hand, open))
			return kept, len(kept) > 0
		},
	},
	{
		name: "pair_open", sentence: "Keep the commonest pair or better whose upper box is open.",
		note: "A pair or better is all the dice of a face that shows twice or more, and the higher face wins a tie. " +
			"If you have none whose upper box is open, skip the rule.",
		pick: func(hand dice.Hand, open yacht.Boxes) ([]int, bool) {
			kept := diceShowing(hand, card.CommonestFace(hand, open))
			return kept, len(kept) >= 2
		},
	},
	{
		name: "run", sentence: "Keep the longest run.",
		note: "To keep the longest run, keep one die of each of its faces. Of two runs as long, keep the higher.",
		pick: func(hand dice.Hand, _ yacht.Boxes) ([]int, bool) { return longestRunOf(hand), true },
	},
	{
		name: "pairs", sentence: "Keep every face that shows twice or more.",
		note: "If no face shows twice, skip a rule that keeps such faces.",
		pick: func(hand dice.Hand, _ yacht.Boxes) ([]int, bool) {
			kept := diceWhere(hand, func(face int) bool { return hand.Count(face) >= 2 })
			return kept, len(kept) > 0
		},
	},
	{name: "all", sentence: "Keep all five dice, and fill a box.", pick: facesFrom(1)},
	{name: "none", sentence: "Reroll all five dice.", pick: facesFrom(faceRange.High + 1)},
	{
		name: "middle", sentence: "Keep one each of any 2, 3, 4 and 5, and reroll the rest.", note: noneOfThemNote,
		pick: func(hand dice.Hand, _ yacht.Boxes) ([]int, bool) {
			return slices.Compact(diceWhere(hand, func(face int) bool { return face >= 2 && face <= 5 })), true
		},
	},
	{name: "top", sentence: "Keep any 5s and 6s, and reroll the rest.", note: noneOfThemNote, pick: facesFrom(5)},
}

func facesFrom(lowest int) func(dice.Hand, yacht.Boxes) ([]int, bool) {
	return func(hand dice.Hand, _ yacht.Boxes) ([]int, bool) {
		return diceWhere(hand, func(face int) bool { return face >= lowest }), true
	}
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
