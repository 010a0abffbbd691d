package tune

import (
	"context"
	"crypto/sha256"
	"fmt"
	"math"
	"slices"

	"fivedice/configs"
	"fivedice/sim"
)

// journal is a tuning's checkpoint. The search is a function of its trials' results,
// so it resumes by starting over and reading those that it already has.
type journal struct {
	Tuning string   `json:"tuning"`
	Trials []*trial `json:"trials"`
}

// trial is some candidates played over one range of games.
type trial struct {
	Key    string `json:"key"`
	Played int64  `json:"played"`
	// Sums holds each candidate's objective, in whole units, by game number modulo the folds.
	Sums [][]int64 `json:"sums"`
	// Tally is kept for the validation only.
	Tally *sim.Tally `json:"tally,omitempty"`
}

// winUnits makes a share of a win at up to four seats a whole number.
const winUnits = 12

func (t *tuner) unit() float64 {
	if t.config.Goal.Maximize == "win_share" {
		return winUnits
	}
	return 1
}

func (t *tuner) objective(b *sim.Block, candidate, i int) int64 {
	switch goal := t.config.Goal; {
	case goal.Maximize == "mean":
		return int64(b.Score(candidate, i))
	case goal.Maximize == "win_share":
		return int64(math.Round(b.WinShare(candidate, i) * winUnits))
	case b.Score(candidate, i) >= float64(goal.AtLeast):
		return 1
	}
	return 0
}

// nextTrial returns the journal's next trial if it is the one wanted, and else a fresh one.
func (t *tuner) nextTrial(key string, candidates, folds int, games int64, keepTally bool) *trial {
	trials := t.journal.Trials
	t.read++
	if t.read <= len(trials) {
		if old := trials[t.read-1]; old != nil && old.Key == key && len(old.Sums) == candidates && old.Played >= 0 && old.Played <= games &&
			!slices.ContainsFunc(old.Sums, func(sums []int64) bool { return len(sums) != folds }) && keepTally == (old.Tally != nil) {
			return old
		}
	}
	fresh := &trial{Key: key}
	for range candidates {
		fresh.Sums = append(fresh.Sums, make([]int64, folds))
	}
	t.journal.Trials = append(t.journal.Trials[:t.read-1], fresh)
	return fresh
}

// play plays a config's strategies over a range of games, as far as the journal has not.
func (t *tuner) play(ctx context.Context, label string, c *configs.Config, first, games int64, folds int, keepTally bool) (*trial, error) {
	lineup, err := c.Lineup()
	if err != nil {
		return nil, err
	}
	candidates := len(lineup.Strategies)
	key := fmt.Sprintf("%.8x", sha256.Sum256(fmt.Append(nil, c.Identity(), first, games)))
	result := t.nextTrial(key, candidates, folds, games, keepTally)
	t.played += games * int64(candidates)
	if result.Played == games {
		return result, nil
	}

	players := t.Players
	if players.Games = games; !keepTally {
		lineup.Exact, lineup.Regret = new(false), false
	}
	defer c.Game.Close()
	experiment, err := c.Game.Experiment(ctx, lineup, players)
	if err != nil {
		return nil, err
	}
	tally := result.Tally
	if tally == nil {
		tally = experiment.NewTally(c.Seed, first+result.Played)
	}
	if keepTally {
		result.Tally = tally
	}
	if label != "" {
		t.Progress.Start(label, result.Played, games)
	}
	return result, experiment.Play(ctx, tally, games-result.Played, sim.Options{Workers: t.Workers, OnBlock: func(b *sim.Block) error {
		from, count := b.Games()
		for candidate, sums := range result.Sums {
			for i, fold := 0, int(from%int64(folds)); i < count; i, fold = i+1, (fold+1)%folds {
				sums[fold] += t.objective(b, candidate, i)
			}
		}
		if result.Played += int64(count); label != "" {
			t.Progress.Set(result.Played)
		}
		if t.due() {
			return t.save()
		}
		return nil
	}})
}
