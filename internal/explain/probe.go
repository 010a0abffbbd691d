package explain

import (
	"context"
	"slices"

	"fivedice/internal/expression"
	"fivedice/internal/habit"
	"fivedice/internal/registry"
	"fivedice/sim"
)

// parting is the first turn of a game at which the strategy would not make the base's move.
type parting[T any] struct {
	// game is the game's number, or 0 if the two never part in it.
	game            int64
	turn            T
	played, instead sim.Move
	// holds says of each condition whether it holds at any turn of the base's game where the two differ.
	// It is nil if they were not tested.
	holds []bool
}

// probe plays as the base does, and asks the strategy what it would do in the same turns.
type probe[T sim.Turn[T]] struct {
	base, strategy sim.Player[T]
	conditions     []habit.Condition[T]
	isTesting      bool
	// partings has an element for each game from firstGame on. Only that game's worker writes it.
	firstGame int64
	partings  []parting[T]
}

// newProbe puts a probe in the place of a lineup's base.
func newProbe[T sim.Turn[T]](
	lineup *sim.Lineup[T], language expression.Language[T], conditions []registry.Condition,
) (*probe[T], error) {
	base, strategy := &lineup.Strategies[basePlace], &lineup.Strategies[strategyPlace]
	p := &probe[T]{base: base.Player, strategy: strategy.Player, partings: make([]parting[T], gamesAtOnce)}
	for _, condition := range conditions {
		compiled, _, err := language.Condition(condition.When)
		if err != nil {
			return nil, err
		}
		p.conditions = append(p.conditions, compiled)
	}
	base.Player = p
	base.Traits = sim.Traits{Watches: base.Watches || strategy.Watches}
	return p, nil
}

// begin makes room for the games from a number on.
func (p *probe[T]) begin(firstGame int64, testsConditions bool) {
	p.firstGame = firstGame
	p.isTesting = testsConditions && len(p.conditions) > 0
	clear(p.partings)
}

func (p *probe[T]) partingOf(game int64) *parting[T] { return &p.partings[game-p.firstGame] }

// Choose implements sim.Player.
func (p *probe[T]) Choose(ctx context.Context, turns []T, moves []sim.Move) error {
	if err := p.base.Choose(ctx, turns, moves); err != nil {
		return err
	}
	if !turns[0].Spot().IsRecorded() {
		return nil
	}
	own := slices.Clone(moves)
	if err := p.strategy.Choose(ctx, turns, own); err != nil {
		return err
	}
	var differing []T
	for i, turn := range turns {
		// An illegal move is for the game to report.
		if own[i] == moves[i] || !turn.Moves().Has(own[i]) {
			continue
		}
		game := turn.Spot().Game()
		if parted := p.partingOf(game); parted.game == 0 {
			*parted = parting[T]{game: game, turn: turn, played: own[i], instead: moves[i]}
		}
		if p.isTesting {
			differing = append(differing, turn)
		}
	}
	if len(differing) > 0 {
		p.test(differing)
	}
	return nil
}

// test notes which conditions hold in some turns.
func (p *probe[T]) test(turns []T) {
	holds := make([][]bool, len(turns))
	for i, turn := range turns {
		parted := p.partingOf(turn.Spot().Game())
		if parted.holds == nil {
			parted.holds = make([]bool, len(p.conditions))
		}
		holds[i] = parted.holds
	}
	for c, condition := range p.conditions {
		for i, holdsHere := range habit.HoldsIn(condition, turns) {
			holds[i][c] = holds[i][c] || holdsHere
		}
	}
}
