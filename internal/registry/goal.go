package registry

import (
	"context"
	"fmt"

	"fivedice/internal/setting"
)

// Goal is what a player plays for, if not its mean: to reach a target, or to win at a table.
// Exactly one of its fields is set.
type Goal struct {
	// Target is the final score to reach or pass.
	Target *int
	// Opponents are the others at the table, in the order in which they play after the player.
	// They are taken to play for their own mean, and a tie splits the win.
	Opponents []Opponent
}

// Opponent is another player at the table, between two of its turns.
type Opponent struct {
	// Position is its sheet, by the keys of a config's start. Nil is an empty sheet.
	Position map[string]setting.Value
	// FinalScore is set if its game is over. Position is then nil.
	FinalScore *int
}

// GoalAnalysis values positions and moves by the chance, from 0 to 1, of reaching a goal.
// The files are the contents of model files. The game tells their kinds apart, and uses a
// built-in model for any kind that is not among them.
type GoalAnalysis[T any] interface {
	// ChanceAtStart values the starting position, before any dice are thrown.
	ChanceAtStart(ctx context.Context, goal Goal, files [][]byte, effort Effort) (Valuation, error)
	// ChanceOfMoves values each of a turn's moves. Among moves of the same chance, the one with
	// the higher mean comes first. It takes the opponents from the goal, and not from the turn.
	ChanceOfMoves(ctx context.Context, turn *T, goal Goal, files [][]byte, effort Effort) (Valuation, error)
	// OpponentsAt returns the opponents that a turn of a run shows, for a Goal.
	OpponentsAt(turn *T) []Opponent
}

// Text writes the opponent as the advise command's --opponent takes it. The keys are those of the game's positions.
func (o Opponent) Text(keys []setting.Info) string {
	if o.FinalScore != nil {
		return fmt.Sprintf("{score: %d, over: true}", *o.FinalScore)
	}
	return setting.PositionText(o.Position, keys)
}
