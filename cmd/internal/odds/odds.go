// Package odds holds the exact dice calculators, and a simulated twin of each.
package odds

import (
	"context"
	"fmt"

	"fivedice/cmd/internal/chart"
	"fivedice/cmd/internal/report"
	"fivedice/sim/dice"
)

// Limits within which every answer comes at once.
const (
	MaxDice    = 10_000
	MaxSides   = 10_000
	MaxSquares = 100_000
	MaxTrials  = 10_000_000_000
	// maxSum bounds dice times sides, and maxMove the same for one move on a track.
	maxSum  = 100_000
	maxMove = 2_000
	// maxThrown bounds the dice that one simulation throws.
	maxThrown = 100_000_000_000
)

// Result is a calculator's answer. It marshals to JSON.
type Result interface {
	Print(t *report.Terminal)
	CSV() []byte
	Charts() []*chart.Chart
}

// Simulation asks for a simulated column. The zero Simulation asks for none.
type Simulation struct {
	Trials int64
	Seed   uint64
}

// run calls trial so many times, each call throwing at most perTrial dice.
func (s Simulation) run(ctx context.Context, perTrial int, trial func(*dice.Stream)) error {
	if s.Trials > maxThrown/int64(perTrial) {
		return &LimitError{fmt.Sprintf("%d trials of up to %d dice are too many; the limit is %d dice in all", s.Trials, perTrial, int64(maxThrown))}
	}
	stream := dice.Luck(s.Seed).Stream()
	for i := range s.Trials {
		if i%256 == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		trial(&stream)
	}
	return nil
}

// LimitError says that arguments are too large together.
type LimitError struct{ reason string }

func (e *LimitError) Error() string { return e.reason }

func throw(stream *dice.Stream, count, sides int) int {
	sum := count
	for range count {
		sum += stream.IntN(sides)
	}
	return sum
}
