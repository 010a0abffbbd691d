// Package odds holds the exact dice calculators. Each can also simulate what it calculates.
package odds

import (
	"context"

	"fivedice/cmd/internal/chart"
	"fivedice/cmd/internal/store"
	"fivedice/cmd/internal/terminal"
	"fivedice/sim/dice"
)

// The limits of single arguments, within which every exact answer comes at once.
const (
	MaxDice    = 10_000
	MaxSides   = 10_000
	MaxSquares = 100_000
	MaxTrials  = 10_000_000_000
)

// The limits of arguments taken together.
const (
	maxSum              = 100_000         // dice times sides
	maxMove             = 2_000           // dice times sides, for one move on a track
	maxDiceThrown int64 = 100_000_000_000 // in a whole simulation
)

// Result is a calculator's answer. It marshals to JSON.
type Result interface {
	Print(t *terminal.Terminal)
	CSV() []byte
	Charts() []*chart.Chart
}

// Simulation asks for simulated shares beside the exact chances. The zero Simulation asks for none.
type Simulation struct {
	// Trials is how many times to throw the dice, or to run down the track.
	Trials int64
	// Seed decides the dice.
	Seed uint64
}

// run calls trial once for each of the trials. A call may throw at most dicePerTrial dice.
func (s Simulation) run(ctx context.Context, dicePerTrial int, trial func(*dice.Stream)) error {
	const trialsBetweenChecks = 256
	if s.Trials > maxDiceThrown/int64(dicePerTrial) {
		return store.Refuse("%d trials of up to %d dice are too many; the limit is %d dice in all",
			s.Trials, dicePerTrial, maxDiceThrown)
	}
	stream := dice.Luck(s.Seed).Stream()
	for i := range s.Trials {
		if i%trialsBetweenChecks == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		trial(&stream)
	}
	return nil
}

// throwSum throws count dice and returns their sum.
func throwSum(stream *dice.Stream, count, sides int) int {
	sum := 0
	for range count {
		sum += 1 + stream.IntN(sides)
	}
	return sum
}
