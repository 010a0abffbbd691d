package strategies

import (
	"fivedice/internal/registry"
	"fivedice/sim/dice"
)

// Question asks about the builder's starting sheet. It asks for the highest mean, unless it has a Target
// or Opponents. It cannot have both.
type Question struct {
	// Hand is the dice on the table. Without them, only the sheet is valued.
	Hand *dice.Hand
	// Rerolls is how many are left in Yacht. Nil means all of the turn's. It needs a Hand.
	Rerolls *int
	// Target asks for the best chance of a final score of at least this.
	Target *int
	// Opponents asks for the best chance of winning against players with these sheets, at most
	// three. They are in the order in which they play after the one who asks, and are taken to play for
	// their own mean. A tie splits the win. In Express, they have yet to use the Hand.
	Opponents []Start
	// Models holds the contents of model files, for Express's estimates. Under house rules a chance takes a champion's.
	// Means come from the first that can give them, or else from the rules' own model. Two of one kind are refused.
	Models [][]byte
	// Estimate asks for the expert's or the champion's own values of the moves, without looking a throw
	// ahead or solving for the goal. For the mean in Express, they are those by which the expert judges
	// regret. For the mean in Yacht, it changes nothing.
	Estimate bool
	// OnEstimate, unless nil, is first given such an estimate, without the moves' Mean and SD, to show while
	// the answer is worked out. It is not called if there is none, or if the first values are exact already.
	OnEstimate func(*Advice)
}

// Objective is what a piece of advice plays for.
type Objective string

const (
	// ObjectiveMean is the highest expected final score.
	ObjectiveMean Objective = "mean"
	// ObjectiveTarget is the best chance of at least some final score.
	ObjectiveTarget Objective = "target"
	// ObjectiveWin is the best chance of winning, with ties split.
	ObjectiveWin Objective = "win"
)

func objectiveOf(goal registry.Goal) Objective {
	switch {
	case goal.Target != nil:
		return ObjectiveTarget
	case len(goal.Opponents) > 0:
		return ObjectiveWin
	}
	return ObjectiveMean
}
