package express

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

// randomAmong is the player that chooses at random among the moves that a function keeps.
type randomAmong func(*express.Turn) sim.Moves

func (best randomAmong) Choose(_ context.Context, turns []express.Turn, moves []sim.Move) error {
	for i := range turns {
		t := &turns[i]
		kept := best(t)
		if moves[i] = kept.First(); kept&(kept-1) != 0 {
			moves[i] = Random(kept, t.Spot().Luck())
		}
	}
	return nil
}

// Greedy takes the highest sheet score after the move.
var Greedy express.Player = randomAmong(func(t *express.Turn) sim.Moves {
	// This is habit.Highest without its call for each move, which slows the whole game.
	top, kept := math.MinInt, sim.Moves(0)
	for rest := splitsOf(t.Moves()); rest != 0; rest &= rest - 1 {
		score := t.ScoreAfter(rest.First())
		kept = kept&sim.Moves(-one(score <= top)) | rest&-rest&sim.Moves(-one(score >= top))
		top = max(top, score)
	}
	return prefer(t.Moves(), kept)
})
