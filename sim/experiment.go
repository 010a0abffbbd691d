package sim

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"fivedice/internal/seat"
)

// Game is a game under given rules, from a given position. The packages yacht and express
// provide them. Its methods are for this package to call. They use internal types, so Game
// cannot be implemented outside this module.
type Game[T any] interface {
	// Rulebook describes the game, its rules and the series that it records.
	Rulebook() seat.Rulebook
	// NewTable returns a function, for one worker's use, that plays a block of
	// games with players[i] in seats[i].
	NewTable() func(ctx context.Context, seats []*seat.Seat, players []Player[T]) error
}

// Lineup says who plays. It may have Seats or Opponents, but not both. With neither,
// wins are counted as if all the strategies sat at one table, and none of them may watch.
type Lineup[T any] struct {
	// Strategies are the players to measure, from 1 to 1,000. The first is the
	// baseline, with which every other is compared.
	Strategies []Strategy[T]
	// Seats, from 2 to 4, asks for a tournament: a table for every combination
	// of that many strategies.
	Seats int
	// Opponents, at most 3, asks for a table for each strategy, at which it
	// plays against all of these. The summary gives only their names.
	Opponents []Strategy[T]
}

// Experiment is a game and its players, ready to be played any number of times.
// [NewExperiment] makes one.
type Experiment struct {
	setup       setup
	comparisons *comparisons
	newTable    func() table
	starts      []seat.Start // by entrant number
}

// isZero reports whether the experiment did not come from NewExperiment.
func (e *Experiment) isZero() bool { return e == nil || e.newTable == nil }

// NewExperiment joins a game and a lineup. It returns an error if the lineup breaks
// a rule that [Lineup] or [Strategy] states.
func NewExperiment[T Turn[T]](game Game[T], lineup Lineup[T]) (*Experiment, error) {
	if game == nil {
		return nil, errors.New("the game is nil")
	}
	// Both are by entrant number.
	var players []Player[T]
	var starts []seat.Start
	for _, strategy := range slices.Concat(lineup.Strategies, lineup.Opponents) {
		function, isFunction := strategy.Player.(PlayerFunc[T])
		hasNoPlayer := strategy.Player == nil || (isFunction && function == nil)
		if hasNoPlayer && !strategy.Start.IsOver {
			return nil, fmt.Errorf("strategy %q has no player", strategy.Name)
		}
		players = append(players, strategy.Player)
		starts = append(starts, strategy.Start)
	}
	if err := checkStarts(game, lineup); err != nil {
		return nil, err
	}
	s := setup{
		Rulebook:   game.Rulebook(),
		Strategies: entrantsOf(lineup.Strategies),
		Opponents:  entrantsOf(lineup.Opponents),
		Seats:      lineup.Seats,
	}
	s.OpponentStarts = describeOpponentStarts(starts[len(lineup.Strategies):], s.Start)
	if err := s.check(); err != nil {
		return nil, err
	}
	var over []string
	var added []bool
	for _, strategy := range lineup.Strategies {
		over = append(over, strategy.Over)
		added = append(added, strategy.Added)
	}
	s.arrange(over, added)
	if _, err := json.Marshal(&s); err != nil {
		return nil, fmt.Errorf("the strategies' traits cannot be saved: %w", err)
	}
	return &Experiment{
		setup:       s,
		comparisons: s.comparisons(),
		newTable:    func() table { return newGameTable(game, players) },
		starts:      starts,
	}, nil
}

// SeatedAs returns the experiment with the seating that a tally of it began with, which may be that of
// an earlier release. Its games are then those of the tally. With a nil tally it returns e.
func (e *Experiment) SeatedAs(t *Tally) *Experiment {
	if e.isZero() || t == nil {
		return e
	}
	seated := *e
	seated.setup = *e.setup.arrangedAs(&t.data.Setup)
	seated.comparisons = seated.setup.comparisons()
	return &seated
}

func entrantsOf[T any](strategies []Strategy[T]) []entrant {
	var entrants []entrant
	for _, strategy := range strategies {
		entrants = append(entrants, entrant{Name: strategy.Name, Traits: strategy.Traits})
	}
	return entrants
}
