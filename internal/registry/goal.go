package registry

import (
	"errors"
	"fmt"

	"fivedice/internal/limits"
	"fivedice/internal/setting"
)

// Goal is what a player plays for: to reach a target, to win at a table or, if it has neither, its mean.
type Goal struct {
	// Target is the final score to reach or pass.
	Target *int
	// Opponents are the others at the table, in the order in which they play after the player.
	// They are taken to play for their own mean, and a tie splits the win.
	Opponents []Opponent
}

// IsMean reports whether the goal is the highest mean, so that values are points and not chances.
func (g Goal) IsMean() bool { return g.Target == nil && len(g.Opponents) == 0 }

// Check reports what is wrong with a goal in any game. The game checks the target and the sheets.
func (g Goal) Check() error {
	const maxOpponents = limits.MaxSeats - 1
	switch {
	case g.Target != nil && len(g.Opponents) > 0:
		return errors.New("advice is either for a target or against opponents, not both")
	case len(g.Opponents) > maxOpponents:
		return fmt.Errorf("a table seats at most %d opponents, not %d", maxOpponents, len(g.Opponents))
	}
	return nil
}

// Opponent is where another player at the table stands, between two of its turns.
type Opponent struct {
	// Position is its sheet, by the keys of a config's start. Nil is an empty sheet.
	Position map[string]setting.Value
	// FinalScore is set if its game is over. Position must then be empty.
	FinalScore *int
}

// IsEmptySheet reports whether it has neither a position nor a final score.
func (o Opponent) IsEmptySheet() bool { return len(o.Position) == 0 && o.FinalScore == nil }

// Text writes the opponent as the advise command's --opponent takes it. The keys are those of the game's positions.
func (o Opponent) Text(keys []setting.Info) string {
	if o.FinalScore != nil {
		return fmt.Sprintf("{score: %d, over: true}", *o.FinalScore)
	}
	return setting.PositionText(o.Position, keys)
}
