package tune

import (
	"context"
	"slices"

	"fivedice/cmd/internal/answer"
	"fivedice/cmd/internal/store"
	"fivedice/sim"
)

// Games can leave close candidates in the wrong order. Where the players have exact figures, those have
// the last word after the race: among all candidates if the config asks for exact figures, and otherwise
// among those that the race could not drop, or cannot tell from the winner.

// settleExactly makes the best of the contenders the race's leader, and returns their exact values by
// candidate. It returns none, and changes nothing, unless all of them have one.
func (t *tuner) settleExactly(ctx context.Context, r *race, points [][]string) (map[int]float64, error) {
	lineup, _ := t.config.Lineup() // Even a sweep that is too large to run has the config's settings.
	wantsAll := lineup.Exact != nil && *lineup.Exact
	refusesAll := lineup.Exact != nil && !*lineup.Exact
	finalRound := r.lastRound(r.leader)
	var contenders []int
	addContenders := func() {
		for candidate := range points {
			contends := wantsAll || r.lastRound(candidate) == finalRound || r.isTied(candidate)
			if contends && !slices.Contains(contenders, candidate) {
				contenders = append(contenders, candidate)
			}
		}
	}
	addContenders()
	values := map[int]float64{}
	if refusesAll || len(contenders) == 1 || t.goal.Maximize == maximizeWinShare {
		return values, nil
	}

	computing := &stage{bar: t.Progress, label: "computing", total: int64(len(contenders))}
	raceLeader := r.leader
	for len(values) < len(contenders) {
		place := len(values)
		candidate := contenders[place]
		if place == len(t.checkpoint.ExactValues) {
			value, err := t.exactValue(ctx, points[candidate])
			if err != nil || value == nil {
				r.leader = raceLeader
				return nil, err
			}
			t.checkpoint.ExactValues = append(t.checkpoint.ExactValues, *value)
			computing.show(int64(place + 1))
			if err := t.saveIfDue(); err != nil {
				return nil, err
			}
		}
		values[candidate] = t.checkpoint.ExactValues[place]
		if place == 0 {
			r.leader = candidate
		}
		gain := *answer.ExactGain(new(values[candidate]), new(values[r.leader]))
		if gain > 0 || (gain == 0 && candidate == r.untuned) {
			r.leader = candidate
		}
		if place == len(contenders)-1 {
			addContenders() // Others may be tied with a new leader.
		}
	}
	return values, nil
}

// exactValue returns the goal's computed value at a point, or nil if the strategy there has none.
func (t *tuner) exactValue(ctx context.Context, point []string) (*float64, error) {
	config, err := t.config.With([][]string{point})
	if err != nil {
		return nil, err
	}
	lineup, err := config.Lineup()
	if err != nil {
		return nil, err
	}
	lineup.Regret = false
	defer config.Game.Close()
	experiment, err := config.Game.Experiment(ctx, lineup, t.PlayerOptions)
	if err != nil {
		return nil, err
	}
	// A summary describes its strategies only once they have played a game.
	summary, err := sim.Run(ctx, experiment, config.Seed, 1)
	if err != nil {
		return nil, err
	}
	return t.goal.exactValue(&summary.Strategies[0]), nil
}

// recordExact adds to the candidates the exact values that chose the winner.
func recordExact(candidates []store.Candidate, values map[int]float64, winner int) {
	for index, value := range values {
		candidate := &candidates[index]
		candidate.ExactValue = &value
		candidate.ExactDiff = answer.ExactGain(&value, new(values[winner]))
		candidate.Tied = *candidate.ExactDiff == 0
	}
}
