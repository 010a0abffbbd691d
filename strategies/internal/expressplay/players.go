package expressplay

import (
	"context"
	"math"

	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/express"
)

// Random is uniform over the splits. It stops only where it may not play on.
func Random(among sim.Moves, luck dice.Luck) sim.Move {
	m := sim.Move(luck.Pick(uint64(splitsOf(among))))
	if !among.Has(m) {
		m += express.Stop
	}
	return m
}

// byHabit is the player that chooses at random among the moves that a habit keeps.
type byHabit Habit

func (h byHabit) Choose(_ context.Context, turns []express.Turn, moves []sim.Move) error {
	for i := range turns {
		t := &turns[i]
		kept := h(t, t.Moves())
		if moves[i] = kept.First(); kept&(kept-1) != 0 {
			moves[i] = Random(kept, t.Spot().Luck())
		}
	}
	return nil
}

// Greedy takes the highest sheet score after the move.
func Greedy() express.Player {
	return byHabit(func(t *express.Turn, among sim.Moves) sim.Moves {
		rules, sheet := t.Rules(), t.Sheet()
		top, kept := math.MinInt, sim.Moves(0)
		for rest := splitsOf(among); rest != 0; rest &= rest - 1 {
			score := rules.ScoreAfter(sheet, t.Split(rest.First()))
			kept = kept&sim.Moves(-one(score <= top)) | rest&-rest&sim.Moves(-one(score >= top))
			top = max(top, score)
		}
		return prefer(among, kept)
	})
}
