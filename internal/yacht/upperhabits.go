package yacht

import (
	"slices"

	"fivedice/internal/habit"
	"fivedice/internal/registry"
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/yacht"
)

// These habits play for the upper bonus, which takes three of each face, and which greedy ignores.

// highFacesToTry leave out the lowest faces, which add least to the upper total.
var highFacesToTry = registry.EachSet(
	[]int{6}, []int{5, 6}, []int{4, 5, 6}, []int{3, 4, 5, 6}, []int{2, 3, 4, 5, 6}, []int{1, 2, 3, 4, 5, 6},
)

func upperBoxOf(face int) yacht.Box { return yacht.Ones + yacht.Box(face-1) }

// chase is a way to play for an upper box: the moves that keep just the dice that it counts.
type chase struct {
	box   yacht.Box
	moves sim.Moves
}

func chasePairs(spec registry.HabitSpec) habit.Habit[yacht.Turn] {
	var chases [dice.Hands][]chase
	for hand := range dice.Hand(dice.Hands) {
		chases[hand] = chasesOf(hand, spec.Numbers)
	}
	return habit.Each(func(turn *yacht.Turn, among sim.Moves) sim.Moves {
		for _, c := range chases[turn.Hand()] {
			if turn.Sheet().Open().Has(c.box) {
				return habit.Prefer(among, c.moves)
			}
		}
		return among
	})
}

// chasesOf returns a chase for each listed face that shows twice or more: the commonest first, and then the highest.
func chasesOf(hand dice.Hand, listed []int) []chase {
	const pair, allDice = 2, 5
	var chases []chase
	for count := allDice; count >= pair; count-- {
		for face := faceRange.High; face >= faceRange.Low; face-- {
			if hand.Count(face) == count && slices.Contains(listed, face) {
				chases = append(chases, chase{box: upperBoxOf(face), moves: movesKeepingFace(hand, face)})
			}
		}
	}
	return chases
}

func needThree(spec registry.HabitSpec) habit.Habit[yacht.Turn] {
	var fillsWithUnderThree [dice.Hands]sim.Moves
	for hand := range dice.Hand(dice.Hands) {
		for _, face := range spec.Numbers {
			if hand.Count(face) < 3 {
				fillsWithUnderThree[hand] |= 1 << upperBoxOf(face)
			}
		}
	}
	return habit.Each(func(turn *yacht.Turn, among sim.Moves) sim.Moves {
		return habit.Prefer(among, ^fillsWithUnderThree[turn.Hand()])
	})
}
