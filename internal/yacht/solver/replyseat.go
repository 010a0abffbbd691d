package solver

import (
	"context"
	"math"
)

// replySeat is the states that one of a BestReply's two players can reach, turn by turn.
type replySeat struct {
	space *stateSpace
	// afterTurns has, by the number of turns played, the states that the player can then be in. The first
	// and the last hold one state each: the start, and the finished game.
	afterTurns [][]replyState
}

// replyState is a state between two turns. Unlike elsewhere in the solver, its scores count the upper bonus
// as soon as that is earned, so that all finished games are one state.
type replyState struct {
	key   nodeKey
	upper int
	// steps are the ways in which the turn from here can end.
	steps []replyStep
	// soFar bounds the score with which a game is here, and toCome the points that it will add.
	soFar, toCome scoreBounds
}

// replyStep is an outcome, as a link between two states.
type replyStep struct {
	next int // the index of the state to which it leads, among those a turn later
	gain int
	// chance is set only for a player whose moves are known.
	chance float64
}

// scoreBounds is the least and the most that some points can be.
type scoreBounds struct{ least, most int }

// noScoreBounds is what bounds start from, before they are widened for the first time.
var noScoreBounds = scoreBounds{least: math.MaxInt, most: math.MinInt}

// include widens the bounds to take in some others, with a gain added.
func (b *scoreBounds) include(other scoreBounds, gain int) {
	b.least = min(b.least, other.least+gain)
	b.most = max(b.most, other.most+gain)
}

// newReplySeat finds the states that follow the start of a space, for so many turns, which must be no fewer
// than it has open boxes. With a nil policy, a state has a step for each of its node's outcomes, in their
// order. Otherwise it has those that the policy can come to. An error is the policy's.
func newReplySeat(ctx context.Context, space *stateSpace, policy Policy, turns int) (*replySeat, error) {
	key := space.keyOf(space.start)
	start := replyState{
		key:   key,
		upper: space.nodes[key].representative(space.start.Upper()),
		soFar: scoreBounds{least: space.start.Score(), most: space.start.Score()},
	}
	seat := &replySeat{space: space, afterTurns: [][]replyState{{start}}}
	var worker *forwardWorker
	if policy != nil {
		worker = newForwardWorker(space, policy)
	}
	for played := range turns {
		next, err := seat.playTurn(ctx, seat.afterTurns[played], worker)
		if err != nil {
			return nil, err
		}
		seat.afterTurns = append(seat.afterTurns, next)
	}
	seat.boundPointsToCome()
	return seat, nil
}

// playTurn sets the steps of some states, and returns the states to which they lead. worker plays the
// seat's policy. It is nil for the seat whose moves are to be found, which gets a step for every outcome.
func (s *replySeat) playTurn(ctx context.Context, states []replyState, worker *forwardWorker) ([]replyState, error) {
	var next replyStateList
	var outcomes outcomeList
	for i := range states {
		state := &states[i]
		if state.key.open() == noBoxes {
			// A player who has finished waits for the other.
			next.link(state, state.key, state.upper, replyStep{chance: 1})
			continue
		}
		outcomes.load(s.space, state.key)
		chances := make([]float64, len(outcomes.all))
		if worker != nil {
			if err := worker.playTurn(ctx, state.key, state.upper, &outcomes, chances); err != nil {
				return nil, err
			}
		}
		for j, o := range outcomes.all {
			if worker != nil && chances[j] == 0 {
				continue
			}
			upper := s.space.nodes[o.next].representative(state.upper + o.upperGain())
			bonus := s.space.bonusFor(upper) - s.space.bonusFor(state.upper)
			next.link(state, o.next, upper, replyStep{gain: o.gain() + bonus, chance: chances[j]})
		}
	}
	return next.states, nil
}

func (s *replySeat) boundPointsToCome() {
	for played := len(s.afterTurns) - 2; played >= 0; played-- {
		next := s.afterTurns[played+1]
		for i := range s.afterTurns[played] {
			state := &s.afterTurns[played][i]
			state.toCome = noScoreBounds
			for _, step := range state.steps {
				state.toCome.include(next[step.next].toCome, step.gain)
			}
		}
	}
}

// replyStateList collects the distinct states to which a turn leads. Its zero value is empty.
type replyStateList struct {
	states  []replyState
	indexOf map[replyStateID]int
}

type replyStateID struct {
	key   nodeKey
	upper int
}

// link gives a state a step to the state of some node and upper total, which it lists if that is new.
func (l *replyStateList) link(from *replyState, key nodeKey, upper int, step replyStep) {
	id := replyStateID{key: key, upper: upper}
	if key.open() == noBoxes {
		id = replyStateID{} // Nothing but the score is left of a finished game.
	}
	if l.indexOf == nil {
		l.indexOf = map[replyStateID]int{}
	}
	index, isListed := l.indexOf[id]
	if !isListed {
		index = len(l.states)
		l.indexOf[id] = index
		l.states = append(l.states, replyState{key: id.key, upper: id.upper, soFar: noScoreBounds})
	}
	l.states[index].soFar.include(from.soFar, step.gain)
	step.next = index
	from.steps = append(from.steps, step)
}
