package sim

import (
	"cmp"
	"slices"

	"fivedice/internal/seat"
)

// Regret says how many points a strategy loses to the best player there is, and where.
type Regret struct {
	// Against names that player. Unless it is "optimal", the losses are estimates.
	Against string `json:"against"`
	// Loss is the mean of the points lost in a game.
	Loss float64 `json:"loss"`
	// Parts splits the loss by phase of the game and kind of decision, costliest first.
	Parts []RegretPart `json:"parts"`
}

// RegretPart is the mistakes of one kind in one phase.
type RegretPart struct {
	// Phase is the part of the game, as given to a [Spot]'s NoteMistake.
	Phase string `json:"phase"`
	// Kind is the kind of decision, as given to a [Spot]'s NoteMistake.
	Kind string `json:"kind"`
	// Loss is the mean of the points that these mistakes lose in a game.
	Loss float64 `json:"loss"`
	// Mistakes is their mean number in a game.
	Mistakes float64 `json:"mistakes"`
	// Typical is one of them. Mistakes are grouped by size, each size twice the last,
	// and this is the earliest of the group that loses most in total.
	Typical TypicalMistake `json:"typical"`
}

// TypicalMistake is one move of one game, and what it lost.
type TypicalMistake struct {
	// Position is the sheet and the dice, as arguments of the advise command.
	Position string `json:"position"`
	// Played and Best are the move that the strategy made, and the one that it should have made.
	Played string `json:"played"`
	Best   string `json:"best"`
	// Game is the game's number, counted from 1.
	Game int64 `json:"game"`
	// Loss is the points that this one move lost.
	Loss float64 `json:"loss"`
}

// summarizeRegret returns the regret of the mistakes that were made in some games.
func summarizeRegret(judge string, mistakes seat.Mistakes, games int64) *Regret {
	regret := &Regret{Against: judge, Loss: lossPerGame(mistakes, games), Parts: []RegretPart{}}
	for groups := range mistakes.ByPhaseAndKind() {
		regret.Parts = append(regret.Parts, summarizeRegretPart(groups, games))
	}
	slices.SortStableFunc(regret.Parts, func(a, b RegretPart) int { return cmp.Compare(b.Loss, a.Loss) })
	return regret
}

// summarizeRegretPart sums up one or more groups of mistakes that differ only in size.
func summarizeRegretPart(groups seat.Mistakes, games int64) RegretPart {
	var count int64
	for _, group := range groups {
		count += group.Count
	}
	byLoss := func(a, b seat.MistakeGroup) int { return a.Loss.Big().Cmp(b.Loss.Big()) }
	costliest := slices.MaxFunc(groups, byLoss)
	return RegretPart{
		Phase:    costliest.Phase,
		Kind:     costliest.Kind,
		Loss:     lossPerGame(groups, games),
		Mistakes: ratio(count, games),
		Typical: TypicalMistake{
			Position: costliest.Example.Position,
			Played:   costliest.Example.Played,
			Best:     costliest.Example.Best,
			Game:     costliest.ExampleAt.Game(),
			Loss:     ratio(costliest.ExampleLoss, seat.LossUnit),
		},
	}
}

// lossPerGame returns the points that the mistakes lose, over the number of games.
func lossPerGame(mistakes seat.Mistakes, games int64) float64 {
	var units seat.Sum
	for _, group := range mistakes {
		units.Add(group.Loss)
	}
	return bigRatio(units.Big(), bigProduct(games, seat.LossUnit))
}
