package strategies

import (
	"errors"
	"fmt"

	"fivedice/internal/registry"
	"fivedice/sim"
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
	// Models holds the contents of model files, for estimates under Express's house rules. A chance
	// takes a champion's. Means come from the first that can give them.
	Models [][]byte
	// Estimate asks for the expert's or the champion's own values of the moves, without looking a throw
	// ahead or solving for the goal. For the mean in Express, they are those by which the expert judges
	// regret. For the mean in Yacht, it changes nothing.
	Estimate bool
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

// check reports what is wrong with a question in any game. The game checks the target and the sheets.
func (q *Question) check() error {
	const maxOpponents = sim.MaxSeats - 1
	switch {
	case q.Hand == nil && q.Rerolls != nil:
		return errors.New("the rerolls left mean nothing without the dice")
	case q.Hand != nil && *q.Hand >= dice.Hands:
		return fmt.Errorf("hands are numbered from 0 to %d, not %d; make one with dice.HandOf", dice.Hands-1, *q.Hand)
	case q.Target != nil && len(q.Opponents) > 0:
		return errors.New("advice is either for a target or against opponents, not both")
	case len(q.Opponents) > maxOpponents:
		return fmt.Errorf("a table seats at most %d opponents, not %d", maxOpponents, len(q.Opponents))
	}
	return nil
}

func (q *Question) objective() Objective {
	switch {
	case q.Target != nil:
		return ObjectiveTarget
	case len(q.Opponents) > 0:
		return ObjectiveWin
	}
	return ObjectiveMean
}

// goal is for a question whose objective is not the mean.
func (q *Question) goal() registry.Goal {
	goal := registry.Goal{Target: q.Target}
	for _, opponent := range q.Opponents {
		goal.Opponents = append(goal.Opponents, registry.Opponent{Position: opponent.Position, FinalScore: opponent.FinalScore})
	}
	return goal
}

func (q *Question) effort() registry.Effort {
	if q.Estimate {
		return registry.Instant
	}
	return registry.Thorough
}
