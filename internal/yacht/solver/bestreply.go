package solver

import (
	"context"

	"fivedice/internal/kernel"
	"fivedice/internal/parallel"
	"fivedice/internal/progress"
	"fivedice/sim/yacht"
)

// The best reply to one opponent.
//
// Two players take turns. The opponent plays for its mean, so the chances of its turn's outcomes follow from
// its own state. The player plays to win, and sees the opponent's sheet after each turn. Its chance therefore
// depends on both states, and on its lead: its own score less the opponent's.
//
// That chance is worked out backwards, a turn at a time, for each pair of states that the two can be in.
// Before the opponent's turn it is an average over the opponent's outcomes. Before the player's own, it comes
// from the evaluator, with eight consecutive leads as the lanes. As for a Target, a pair stores only the leads
// that can occur and that leave the win in doubt. Even so the pairs multiply, and this suits only the last
// few turns.

// BestReply is the plan for the best chance of winning at two seats, a tie counting as half, of the player who
// is about to roll.
type BestReply struct{ player, opponent *replySeat }

// PlanBestReply finds the states that two sheets lead to, without working out any chance. Each must have an
// open box. The only error is the context's.
func PlanBestReply(ctx context.Context, rules yacht.Rules, player, opponent yacht.Sheet) (*BestReply, error) {
	forTheMean, err := Solve(ctx, rules, opponent, WholeGame)
	if err != nil {
		return nil, err
	}
	turns := max(player.Open().Len(), opponent.Open().Len())
	r := new(BestReply)
	r.opponent, err = newReplySeat(ctx, forTheMean.stateSpace, forTheMean.Table(), turns)
	if err != nil {
		return nil, err
	}
	r.player, err = newReplySeat(ctx, newStateSpace(rules, player, bonusProgress), nil, turns)
	if err != nil {
		return nil, err
	}
	return r, nil
}

// HasAtMost reports whether there are at most so many chances to work out. The time and the memory grow
// with that number. A pair of states counts as at least a vector of chances.
func (r *BestReply) HasAtMost(chances int) bool {
	count := 0
	for played, states := range r.player.afterTurns {
		opposing := r.opponent.afterTurns[played]
		for i := range states {
			for j := range opposing {
				low, end := leadsInDoubt(&states[i], &opposing[j])
				count += max(end-low, kernel.Lanes)
			}
			if count > chances {
				return false
			}
		}
	}
	return true
}

// leadsInDoubt returns the leads that a pair of states stores: from low up to, but not including, end.
func leadsInDoubt(own, opposing *replyState) (low, end int) {
	leastToTie := opposing.toCome.least - own.toCome.most
	leastToBeSure := opposing.toCome.most - own.toCome.least + 1
	leastPossible := own.soFar.least - opposing.soFar.most
	mostPossible := own.soFar.most - opposing.soFar.least
	low = max(leastToTie, leastPossible)
	return low, max(low, min(leastToBeSure, mostPossible+1))
}

// leadChances is the chance of winning from one pair of states, by the lead.
type leadChances struct {
	low     int // the lead of the first chance
	chances []float64
}

func newLeadChances(own, opposing *replyState) leadChances {
	low, end := leadsInDoubt(own, opposing)
	return leadChances{low: low, chances: make([]float64, end-low)}
}

// at returns the chance with any lead. For one that cannot occur it means nothing.
func (c *leadChances) at(lead int) float64 {
	switch {
	case lead < c.low:
		return 0
	case lead >= c.low+len(c.chances):
		return 1
	}
	return c.chances[lead-c.low]
}

// pairChances has the chances of every pair: by the player's state, and then by the opponent's.
type pairChances [][]leadChances

// Solve returns the chances of the player's first turn, and keeps no others. The only error is the context's.
func (r *BestReply) Solve(ctx context.Context) (*TurnChances, error) {
	turns := len(r.player.afterTurns) - 1
	var pairCount int64
	for played := 1; played < turns; played++ {
		pairCount += int64(len(r.player.afterTurns[played]) * len(r.opponent.afterTurns[played]))
	}
	task := progress.Start(ctx, "solving for the best reply", pairCount)
	workers := parallel.NewWorkers(r.player.space.newEvaluator)

	chances := finishedPair()
	for played := turns - 1; ; played-- {
		later := chances
		beforeOpponent := make(pairChances, len(later))
		err := workers.Each(ctx, len(later), func(_ *evaluator, i int) {
			beforeOpponent[i] = r.beforeOpponentsTurn(played, i, later[i])
		})
		if err != nil {
			return nil, err
		}
		if played == 0 {
			return r.firstTurn(beforeOpponent), nil
		}
		chances = make(pairChances, len(r.player.afterTurns[played]))
		err = workers.Each(ctx, len(chances), func(e *evaluator, i int) {
			chances[i] = r.beforeOwnTurn(e, played, i, beforeOpponent)
			task.Add(int64(len(chances[i])))
		})
		if err != nil {
			return nil, err
		}
	}
}

// finishedPair returns the chances once both have finished, when only a lead of 0 is neither won nor lost.
func finishedPair() pairChances {
	const tieShare = 0.5
	return pairChances{{{low: 0, chances: []float64{tieShare}}}}
}

// beforeOpponentsTurn works the opponent's turn backwards, for one state of the player's. The opponent has played
// so many turns, and the player one more. later has the chances after that turn. It and the result are by the
// opponent's state.
func (r *BestReply) beforeOpponentsTurn(played, ownIndex int, later []leadChances) []leadChances {
	own := &r.player.afterTurns[played+1][ownIndex]
	opposing := r.opponent.afterTurns[played]
	row := make([]leadChances, len(opposing))
	for j := range opposing {
		pair := newLeadChances(own, &opposing[j])
		for _, step := range opposing[j].steps {
			after := &later[step.next]
			for i := range pair.chances {
				pair.chances[i] += float64(step.chance * after.at(pair.low+i-step.gain))
			}
		}
		row[j] = pair
	}
	return row
}

// beforeOwnTurn works the player's turn backwards, for one of its states, when both have played so many turns.
// The result is by the opponent's state.
func (r *BestReply) beforeOwnTurn(e *evaluator, played, ownIndex int, beforeOpponent pairChances) []leadChances {
	own := &r.player.afterTurns[played][ownIndex]
	if own.key.open() == noBoxes {
		// The player has finished, and its only step changes nothing.
		return beforeOpponent[own.steps[0].next]
	}
	e.setNode(own.key)
	outcomes := e.outcomeValues()
	opposing := r.opponent.afterTurns[played]
	row := make([]leadChances, len(opposing))
	for j := range opposing {
		pair := newLeadChances(own, &opposing[j])
		for done := 0; done < len(pair.chances); done += kernel.Lanes {
			for i, step := range own.steps {
				after := &beforeOpponent[step.next][j]
				for lane := range kernel.Lanes {
					outcomes[i][lane] = after.at(pair.low + done + lane + step.gain)
				}
			}
			copy(pair.chances[done:], e.turnValue()[:])
		}
		row[j] = pair
	}
	return row
}

// firstTurn returns the chances of the player's first turn, from those before the opponent's.
func (r *BestReply) firstTurn(beforeOpponent pairChances) *TurnChances {
	start := &r.player.afterTurns[0][0]
	lead := r.player.space.start.Score() - r.opponent.space.start.Score()
	return newTurnChances(r.player.space, start.key, func(i int, _ *outcome) float64 {
		step := start.steps[i]
		return beforeOpponent[step.next][0].at(lead + step.gain)
	})
}
