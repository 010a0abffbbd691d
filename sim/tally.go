package sim

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"slices"

	"fivedice/sim/internal/seat"
)

// Tally is the integer record of a range of games, from which every statistic
// follows. Its size does not grow with the number of games.
type Tally struct{ data tallyData }

type tallyData struct {
	Setup  setup  `json:"setup"`
	Seed   uint64 `json:"seed"`
	First  int64  `json:"first_game"`
	Games  int64  `json:"games"`
	Counts counts `json:"counts"`
}

// NewTally returns an empty tally whose first game will be number first, counted from 1.
func (e *Experiment) NewTally(seed uint64, first int64) *Tally {
	return &Tally{tallyData{Setup: e.setup, Seed: seed, First: first, Counts: newCounts(&e.setup)}}
}

// Games returns the number of the tally's first game, and how many it holds.
func (t *Tally) Games() (first, count int64) { return t.data.First, t.data.Games }

// Append adds the tally of the games that come next in the same experiment.
func (t *Tally) Append(next *Tally) error {
	d := &t.data
	if d.Seed != next.data.Seed || !d.Setup.sameAs(&next.data.Setup) {
		return errors.New("the tallies are of different experiments")
	}
	if next.data.First != d.First+d.Games {
		return fmt.Errorf("game %d comes next, not game %d", d.First+d.Games, next.data.First)
	}
	d.Counts.merge(&next.data.Counts)
	d.Games += next.data.Games
	return nil
}

// sameAs compares setups as they are saved, where empty and absent are alike.
func (s *setup) sameAs(other *setup) bool {
	a, errA := json.Marshal(s)
	b, errB := json.Marshal(other)
	return errA == nil && errB == nil && bytes.Equal(a, b)
}

// MarshalJSON writes the whole tally.
func (t *Tally) MarshalJSON() ([]byte, error) { return json.Marshal(&t.data) }

// UnmarshalJSON reads a tally, and refuses one whose counts do not fit its experiment.
func (t *Tally) UnmarshalJSON(text []byte) error {
	var d tallyData
	if err := json.Unmarshal(text, &d); err != nil {
		return err
	}
	if err := d.Setup.check(); err != nil {
		return err
	}
	if !d.consistent() {
		return errors.New("the counts do not fit the experiment")
	}
	t.data = d
	return nil
}

func (d *tallyData) consistent() bool {
	s, c := &d.Setup, &d.Counts
	if d.First < 1 || d.First > MaxGames+1 || d.Games < 0 || d.Games > MaxGames ||
		len(c.Strategies) != len(s.Strategies) || len(c.Opponents) != len(s.Opponents) || len(c.Pairs) != len(s.pairs()) {
		return false
	}
	holds := func(h *histogram, perGame int) bool {
		return h.moment(0).Cmp(big.NewInt(d.Games*int64(perGame))) == 0
	}
	shape, sameLength := seat.NewCells(s.Series), func(a, b []seat.Ratio) bool { return len(a) == len(b) }
	for i := range c.Strategies {
		own := &c.Strategies[i]
		if !holds(&own.Scores, s.playsPerGame(i)) || len(own.Habits) != len(s.Strategies[i].Habits) ||
			!slices.EqualFunc(own.Cells, shape, sameLength) ||
			!s.winsFromHistograms() && !holds(&own.Seated, s.tablesEach()) {
			return false
		}
	}
	for i := range c.Opponents {
		if !s.Opponents[i].Watches && !holds(&c.Opponents[i], 1) {
			return false
		}
	}
	counted := d.Games > 0 && (s.SharedDice || s.pairsMeet())
	return !slices.ContainsFunc(c.Pairs, func(p pairCounts) bool {
		return p.Changed < 0 || p.Changed > d.Games || counted && p.Meetings <= 0
	})
}
