package sim

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"fivedice/sim/internal/seat"
)

// Limits within which no counter overflows.
const (
	MaxGames      = 1_000_000_000_000
	MaxStrategies = 1000
	MaxTables     = 10_000
	MaxSeats      = 4
	MaxWorkers    = 1024
	MaxHabits     = 64
)

// Game is a game under given rules, from a given position. The packages yacht and express provide them.
type Game[T any] interface {
	Rulebook() seat.Rulebook
	// NewTable returns a function, for one worker's use, that plays a block of
	// games with players[i] in seats[i].
	NewTable() func(ctx context.Context, seats []*seat.Seat, players []Player[T]) error
}

// Lineup says who plays. With neither Seats nor Opponents, wins are counted as if
// all the strategies sat at one table.
type Lineup[T any] struct {
	// Strategies are compared with the first.
	Strategies []Strategy[T]
	// Seats asks for a tournament: every combination of that many strategies.
	Seats int
	// Opponents asks that each strategy in turn sit down against these.
	Opponents []Strategy[T]
}

// Experiment is a game and its players, ready to be played any number of times.
type Experiment struct {
	setup    setup
	newTable func() table
}

// setup describes an experiment without its code, so that a tally explains itself.
type setup struct {
	seat.Rulebook
	Strategies []entrant `json:"strategies"`
	Opponents  []entrant `json:"opponents,omitempty"`
	Seats      int       `json:"seats,omitempty"`
}

type entrant struct {
	Name string `json:"name"`
	Traits
}

// NewExperiment checks a lineup and seats it at a game.
func NewExperiment[T Turn[T]](game Game[T], lineup Lineup[T]) (*Experiment, error) {
	s := setup{Rulebook: game.Rulebook(), Seats: lineup.Seats}
	var players []Player[T]
	for i, strategy := range slices.Concat(lineup.Strategies, lineup.Opponents) {
		if strategy.Player == nil {
			return nil, fmt.Errorf("strategy %q has no player", strategy.Name)
		}
		players = append(players, strategy.Player)
		if e := (entrant{strategy.Name, strategy.Traits}); i < len(lineup.Strategies) {
			s.Strategies = append(s.Strategies, e)
		} else {
			s.Opponents = append(s.Opponents, e)
		}
	}
	if err := s.check(); err != nil {
		return nil, err
	}
	return &Experiment{s, func() table { return newGameTable(game, players) }}, nil
}

func (s *setup) check() error {
	count := len(s.Strategies)
	switch {
	case count == 0 || count > MaxStrategies:
		return fmt.Errorf("an experiment needs 1 to %d strategies, not %d", MaxStrategies, count)
	case s.Seats != 0 && len(s.Opponents) > 0:
		return errors.New("an experiment has either a tournament or fixed opponents, not both")
	case len(s.Opponents) >= MaxSeats:
		return fmt.Errorf("a table seats at most %d opponents, not %d", MaxSeats-1, len(s.Opponents))
	case s.Seats != 0 && (s.Seats < 2 || s.Seats > MaxSeats):
		return fmt.Errorf("a table has 2 to %d seats, not %d", MaxSeats, s.Seats)
	case s.Seats > count:
		return fmt.Errorf("%d seats need at least %[1]d strategies, not %d", s.Seats, count)
	case binomial(count, s.Seats) > MaxTables:
		return fmt.Errorf("%d strategies at %d seats make %d tables; the limit is %d",
			count, s.Seats, binomial(count, s.Seats), MaxTables)
	}
	names := map[string]bool{}
	for _, e := range s.Strategies {
		switch {
		case e.Name == "" || names[e.Name]:
			return fmt.Errorf("each strategy needs a name of its own, and %q is not one", e.Name)
		case len(e.Habits) > MaxHabits:
			return fmt.Errorf("strategy %q has more than %d habits", e.Name, MaxHabits)
		case e.Watches && s.Seats == 0 && len(s.Opponents) == 0:
			return fmt.Errorf("strategy %q watches its opponents, so it needs opponents or a tournament", e.Name)
		}
		names[e.Name] = true
	}
	return nil
}
