package express

import (
	"context"
	"slices"

	"fivedice/sim"
	"fivedice/sim/dice"
)

// Follower is a player that makes another's moves until it objects to one. The variants
// of a sweep then share their leader's games, and each plays on only from where it parts.
type Follower interface {
	// Leader returns that other player, as a value that can be compared.
	Leader() Player
	// Narrow takes the moves of the turns at some indexes, and drops those that it objects to.
	Narrow(turns []Turn, at []int32, moves []sim.Moves)
}

// trail is a block of games as a leader played it.
type trail struct {
	leader Player
	deal   *dice.Deal
	first  int64
	steps  []trailStep
	ends   []Turn // by slot, with the final sheet

	parted []bool // by slot
	at     []int32
	among  []sim.Moves
}

type trailStep struct {
	turns []Turn
	moves []sim.Move
}

// Choose plays as the leader, and keeps the step.
func (t *trail) Choose(ctx context.Context, turns []Turn, moves []sim.Move) error {
	err := t.leader.Choose(ctx, turns, moves)
	t.steps = slices.Grow(t.steps, 1)[:len(t.steps)+1]
	step := &t.steps[len(t.steps)-1]
	step.turns, step.moves = append(step.turns[:0], turns...), append(step.moves[:0], moves...)
	return err
}

// blaze has the leader play the place's games, unless it has done so.
func (t *trail) blaze(ctx context.Context, p *place, leader Player) error {
	if t.leader == leader && t.deal == p.Deal && t.first == p.First {
		return nil
	}
	t.leader, t.deal, t.first, t.steps = leader, p.Deal, p.First, t.steps[:0]
	t.ends = slices.Grow(t.ends[:0], len(p.Scores))[:len(p.Scores)]
	for step := 0; len(p.turns) > 0; step++ {
		if err := p.playStep(ctx, t, step, func(end *Turn) { t.ends[end.slot] = *end }); err != nil {
			t.leader = nil
			return err
		}
	}
	return nil
}

// follow plays whole games for a seat alone at its table, just as the game's own loop would.
func (t *trail) follow(ctx context.Context, p *place, player Player, f Follower) error {
	if err := t.blaze(ctx, p, f.Leader()); err != nil {
		return err
	}
	p.turns, t.parted = p.turns[:0], append(t.parted[:0], make([]bool, len(t.ends))...)
	for step := 0; step < len(t.steps) || len(p.turns) > 0; step++ {
		if step < len(t.steps) {
			p.turns = t.appendParting(p.turns, f, &t.steps[step])
		}
		if err := p.playStep(ctx, player, step, p.finish); err != nil {
			return err
		}
	}
	for slot, parted := range t.parted {
		if !parted {
			p.finish(&t.ends[slot])
		}
	}
	return ctx.Err()
}

// appendParting adds the games in which the follower first objects at this step.
func (t *trail) appendParting(turns []Turn, f Follower, led *trailStep) []Turn {
	at, among, count := slices.Grow(t.at[:0], len(led.turns))[:len(led.turns)], slices.Grow(t.among[:0], len(led.turns))[:len(led.turns)], 0
	t.at, t.among = at, among
	for i := range led.turns {
		at[count], among[count] = int32(i), sim.Moves(led.turns[i].moves)
		count += int(one(!t.parted[led.turns[i].slot]))
	}
	f.Narrow(led.turns, at[:count], among[:count])
	for j, i := range at[:count] {
		if !among[j].Has(led.moves[i]) {
			turns, t.parted[led.turns[i].slot] = append(turns, led.turns[i]), true
		}
	}
	return turns
}

func (p *place) playStep(ctx context.Context, player Player, step int, finish func(*Turn)) error {
	if err := p.choose(ctx, player, step); err != nil {
		return err
	}
	return p.mark(finish)
}
