package sim

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"fivedice/internal/seat"
)

// OpponentStart describes where a fixed opponent's games began.
type OpponentStart struct {
	// Position is in the form of [Summary.Start]. It is "" for an empty sheet, and for a finished game.
	Position string `json:"position"`
	// FinalScore is nil unless the opponent's game was over from the start.
	FinalScore *int `json:"final_score,omitempty"`
}

// checkStarts returns an error if anyone in a lineup has a start that cannot be played at the game's table.
func checkStarts[T any](game Game[T], lineup Lineup[T]) error {
	for _, strategy := range lineup.Strategies {
		if strategy.Start.IsOwn() {
			return fmt.Errorf("strategy %q has a start of its own, which only a fixed opponent can", strategy.Name)
		}
	}
	for _, opponent := range lineup.Opponents {
		if err := checkStart(opponent.Start, game.Rulebook()); err != nil {
			return fmt.Errorf("opponent %q: %w", opponent.Name, err)
		}
	}
	return nil
}

func checkStart(start seat.Start, table seat.Rulebook) error {
	switch {
	case start.IsOver && start.Game != nil:
		return errors.New("a start needs either a game or a final score")
	case start.FinalScore <= -maxScore || start.FinalScore >= maxScore:
		return fmt.Errorf("a final score must be within ±%d, not %d", maxScore-1, start.FinalScore)
	case start.Game == nil:
		return nil
	}
	own := start.Game.Rulebook()
	if own.Game != table.Game || own.Rules != table.Rules || !maps.Equal(own.HouseRules, table.HouseRules) {
		return errors.New("its start is under other rules than the experiment")
	}
	return nil
}

// describeOpponentStarts returns Summary.OpponentStarts, from the opponents' starts and the common position.
func describeOpponentStarts(starts []seat.Start, common string) []OpponentStart {
	if !slices.ContainsFunc(starts, seat.Start.IsOwn) {
		return nil
	}
	described := make([]OpponentStart, len(starts))
	for i, start := range starts {
		switch {
		case start.IsOver:
			described[i].FinalScore = new(start.FinalScore)
		case start.Game != nil:
			described[i].Position = start.Game.Rulebook().Start
		default:
			described[i].Position = common
		}
	}
	return described
}
