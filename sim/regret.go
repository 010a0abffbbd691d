package sim

import (
	"cmp"
	"math/big"
	"slices"

	"fivedice/sim/internal/seat"
)

// Regret says where a strategy's points go, against the best player there is.
type Regret struct {
	// Against names that player. Unless it is "optimal", the losses are estimates.
	Against string `json:"against"`
	// Loss is the points given away in a game.
	Loss float64 `json:"loss"`
	// Parts splits the loss by phase of the game and kind of decision, costliest first.
	Parts []RegretPart `json:"parts"`
}

// RegretPart is the mistakes of one kind in one phase.
type RegretPart struct {
	Phase string `json:"phase"`
	Kind  string `json:"kind"`
	// Loss and Mistakes are per game.
	Loss     float64 `json:"loss"`
	Mistakes float64 `json:"mistakes"`
	// Typical is the first mistake of the size that costs most in all.
	Typical TypicalMistake `json:"typical"`
}

// TypicalMistake is one move of one game, and what it lost.
type TypicalMistake struct {
	Example
	Game int64   `json:"game"`
	Loss float64 `json:"loss"`
}

func sumRegret(judge string, ledger seat.Ledger, plays int64) *Regret {
	perGame := func(units *seat.Sum) float64 { return rounded(quotient(units.Big(), product(plays, seat.LossUnit))) }
	regret := &Regret{Against: judge, Parts: []RegretPart{}}
	var total seat.Sum
	for len(ledger) > 0 {
		var loss seat.Sum
		var count int64
		typical, heaviest := ledger[0], new(big.Int)
		for ; len(ledger) > 0 && ledger[0].Phase == typical.Phase && ledger[0].Kind == typical.Kind; ledger = ledger[1:] {
			entry := ledger[0]
			loss.Add(entry.Loss)
			count += entry.Count
			if entry.Loss.Big().Cmp(heaviest) > 0 {
				typical, heaviest = entry, entry.Loss.Big()
			}
		}
		total.Add(loss)
		regret.Parts = append(regret.Parts, RegretPart{
			Phase: typical.Phase, Kind: typical.Kind, Loss: perGame(&loss), Mistakes: share(count, plays),
			Typical: TypicalMistake{typical.Example, typical.At[0], share(typical.ExampleLoss, seat.LossUnit)},
		})
	}
	regret.Loss = perGame(&total)
	slices.SortStableFunc(regret.Parts, func(a, b RegretPart) int { return cmp.Compare(b.Loss, a.Loss) })
	return regret
}
