package sim

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"fivedice/internal/seat"
)

// Start is where a fixed opponent's games begin, if not where everyone else's do.
// Exactly one of its fields is set.
//
// A table with such an opponent is a game under way, in which the strategy is the next to play. So
// where players take turns, the seats do not rotate from game to game: the strategy goes first, and
// the opponents follow in the lineup's order. A player whose game is over is passed by.
type Start[T any] struct {
	// Game is the experiment's game under the same rules, from the opponent's own sheet.
	Game Game[T]
	// FinalScore says that the opponent's game is over, with this score. Such an opponent
	// is never asked for a move, and so needs no player.
	FinalScore *int
}

// OpponentStart describes where a fixed opponent's games began.
type OpponentStart struct {
	// Position is in the form of [Summary.Start]. It is "" for an empty sheet, and for a finished game.
	Position string `json:"position"`
	// FinalScore is nil unless the opponent's game was over from the start.
	FinalScore *int `json:"final_score,omitempty"`
}

// isFinished reports whether a strategy's game is over before it has made a move.
func (s *Strategy[T]) isFinished() bool { return s.Start != nil && s.Start.FinalScore != nil }

// checkStarts returns an error if anyone in a lineup has a start that cannot be played at the game's table.
func checkStarts[T any](game Game[T], lineup Lineup[T]) error {
	for _, strategy := range lineup.Strategies {
		if strategy.Start != nil {
			return fmt.Errorf("strategy %q has a start of its own, which only a fixed opponent can", strategy.Name)
		}
	}
	for _, opponent := range lineup.Opponents {
		if opponent.Start == nil {
			continue
		}
		if err := opponent.Start.check(game.Rulebook()); err != nil {
			return fmt.Errorf("opponent %q: %w", opponent.Name, err)
		}
	}
	return nil
}

func (s *Start[T]) check(table seat.Rulebook) error {
	if (s.Game == nil) == (s.FinalScore == nil) {
		return errors.New("a start needs either a game or a final score")
	}
	if s.FinalScore != nil {
		if score := *s.FinalScore; score <= -maxScore || score >= maxScore {
			return fmt.Errorf("a final score must be within ±%d, not %d", maxScore-1, score)
		}
		return nil
	}
	own := s.Game.Rulebook()
	if own.Rules != table.Rules || !maps.Equal(own.HouseRules, table.HouseRules) {
		return errors.New("its start is under other rules than the experiment")
	}
	return nil
}

// seatStarts returns each entrant's start as a game's loop reads it, by entrant number.
func seatStarts[T any](lineup Lineup[T]) []seat.Start {
	var starts []seat.Start
	for _, strategy := range slices.Concat(lineup.Strategies, lineup.Opponents) {
		var start seat.Start
		if strategy.isFinished() {
			start = seat.Start{IsOver: true, FinalScore: *strategy.Start.FinalScore}
		} else if strategy.Start != nil {
			start.Game = strategy.Start.Game
		}
		starts = append(starts, start)
	}
	return starts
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
