package sim

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"slices"

	"fivedice/internal/limits"
	"fivedice/internal/seat"
)

// Tally is the integer record of a range of games, from which every statistic
// follows. Its size does not grow with the number of games.
//
// A Tally comes from [Experiment.NewTally], or from unmarshalling one that was saved;
// the zero Tally is empty, and takes no games. It is not safe for concurrent use.
type Tally struct{ data tallyData }

var errNoTally = errors.New("a tally must come from Experiment.NewTally, or from JSON")

// tallyData is a tally as it is saved.
type tallyData struct {
	Setup  setup  `json:"setup"`
	Seed   uint64 `json:"seed"`
	First  int64  `json:"first_game"`
	Games  int64  `json:"games"`
	Counts counts `json:"counts"`
}

// NewTally returns an empty tally whose first game will be number first, counted from 1.
func (e *Experiment) NewTally(seed uint64, first int64) *Tally {
	if e.isZero() {
		return &Tally{}
	}
	t := &Tally{data: tallyData{Setup: e.setup, Seed: seed, First: first}}
	t.data.Counts = newCounts(&e.setup, e.comparisons)
	if e.setup.groupsScores() {
		t.data.Counts.Groups = make([]groupedScores, len(e.setup.Strategies)+len(e.setup.Opponents))
	}
	return t
}

// isZero reports whether the tally belongs to no experiment.
func (d *tallyData) isZero() bool { return len(d.Setup.Strategies) == 0 }

// Games returns the number of the tally's first game, and how many it holds.
func (t *Tally) Games() (first, count int64) { return t.data.First, t.data.Games }

// Append adds another tally, which must be of the same experiment and seed, and must begin
// with the game after this one's last. The result is as if one run had played them all.
func (t *Tally) Append(next *Tally) error {
	if t == nil || next == nil || t.data.isZero() || next.data.isZero() {
		return errNoTally
	}
	own, other := &t.data.Setup, &next.data.Setup
	if t.data.Seed != next.data.Seed || !own.arrangedAs(other).sameAs(other) {
		return errors.New("the tallies are of different experiments")
	}
	if !own.sameAs(other) {
		return errors.New("the tallies seat the strategies differently, as two releases may; " +
			"play them all with one release")
	}
	if next.data.First != t.data.nextGame() {
		return fmt.Errorf("game %d comes next, not game %d", t.data.nextGame(), next.data.First)
	}
	t.data.takeDescriptions(&next.data.Setup)
	if next.data.Games == 0 {
		return nil
	}
	counts, nextCounts := &t.data.Counts, &next.data.Counts
	counts.merge(nextCounts)
	counts.Groups = mergeIfBoth(counts.Groups, nextCounts.Groups, (*groupedScores).merge)
	t.data.Games += next.data.Games
	return nil
}

// takeDescriptions gives a tally that was saved without recipes the recipes, exact figures
// and notes of a setup that is otherwise the same. They are as true of its own games.
// Any tally takes the chances of targets.
func (d *tallyData) takeDescriptions(from *setup) {
	for i, strategy := range from.Strategies {
		if strategy.TargetChance != nil {
			d.Setup.Strategies[i].TargetChance = strategy.TargetChance
			d.Setup.Strategies[i].Note = strategy.Note
		}
	}
	if d.Setup.hasRecipes() || !from.hasRecipes() {
		return
	}
	d.Setup = *from
	if len(d.Counts.WinPairs) != len(from.comparisons().all()) {
		d.Counts.WinPairs = nil
	}
}

// hasWinDifferences reports whether all the games were counted as differences in wins need.
func (d *tallyData) hasWinDifferences(compared *comparisons) bool {
	s := &d.Setup
	lacksWinPairs := s.countsWinPairs() && len(d.Counts.WinPairs) != len(compared.listed)+len(compared.extra)
	lacksGroups := s.groupsScores() && len(d.Counts.Groups) == 0
	return s.comparesWins() && !lacksWinPairs && !lacksGroups
}

// nextGame returns the number of the game that follows the tally's last.
func (d *tallyData) nextGame() int64 { return d.First + d.Games }

// addBlock adds the games that come next.
func (d *tallyData) addBlock(b *block) {
	d.Counts.merge(&b.counts)
	for entrant := range d.Counts.Groups {
		d.Counts.Groups[entrant].addGames(b.First, b.scoresOf(entrant))
	}
	d.Games += int64(b.Size)
}

// MarshalJSON writes the whole tally.
func (t *Tally) MarshalJSON() ([]byte, error) { return json.Marshal(&t.data) }

// UnmarshalJSON reads a tally, and refuses one whose counts do not fit its experiment.
func (t *Tally) UnmarshalJSON(text []byte) error {
	var data tallyData
	if err := json.Unmarshal(text, &data); err != nil {
		return err
	}
	if err := data.Setup.check(); err != nil {
		return err
	}
	fits := data.rangeIsValid() && data.strategiesFit() && data.opponentsFit() &&
		data.pairsFit() && data.optionalPairsFit() && data.groupsFit()
	if !fits {
		return errors.New("the counts do not fit the experiment")
	}
	t.data = data
	return nil
}

// The checks below keep a damaged file from making Summary or Append index out of range
// or divide by zero.

func (d *tallyData) rangeIsValid() bool {
	return d.First >= 1 && d.First <= limits.MaxGames+1 && d.Games >= 0 && d.Games <= limits.MaxGames
}

// holdsEveryGame reports whether a histogram has the given number of scores for each game.
func (d *tallyData) holdsEveryGame(h *histogram, scoresPerGame int) bool {
	return h.total().Cmp(big.NewInt(d.Games*int64(scoresPerGame))) == 0
}

func (d *tallyData) strategiesFit() bool {
	s := &d.Setup
	if len(d.Counts.Strategies) != len(s.Strategies) {
		return false
	}
	emptySeries := seat.NewCells(s.Series)
	sameLength := func(a, b []seat.Ratio) bool { return len(a) == len(b) }
	for i := range d.Counts.Strategies {
		counts := &d.Counts.Strategies[i]
		fits := d.holdsEveryGame(&counts.Scores, s.scoresPerGame(i)) &&
			len(counts.Habits) == len(s.Strategies[i].Habits) &&
			slices.EqualFunc(counts.Series, emptySeries, sameLength) &&
			(s.scoresAreIndependent() || d.holdsEveryGame(&counts.TableScores, s.sittingsPerStrategy()))
		if !fits {
			return false
		}
	}
	return true
}

func (d *tallyData) opponentsFit() bool {
	if len(d.Counts.Opponents) != len(d.Setup.Opponents) {
		return false
	}
	for i, opponent := range d.Setup.Opponents {
		if !opponent.Watches && !d.holdsEveryGame(&d.Counts.Opponents[i], 1) {
			return false
		}
	}
	return true
}

func (d *tallyData) pairsFit() bool {
	pairs := d.Setup.pairs()
	if len(d.Counts.Pairs) != len(pairs) {
		return false
	}
	for i, counts := range d.Counts.Pairs {
		mustHaveMet := d.Games > 0 && d.Setup.countsMeetings(pairs[i])
		if counts.Changed < 0 || counts.Changed > d.Games || (mustHaveMet && counts.Meetings <= 0) {
			return false
		}
	}
	return true
}

// optionalPairsFit checks the lists of pairs that a tally may lack.
func (d *tallyData) optionalPairsFit() bool {
	compared := d.Setup.comparisons()
	outOfRange := func(c differenceCounts) bool { return c.Changed < 0 || c.Changed > d.Games }
	fits := func(list []differenceCounts, length int) bool {
		return len(list) == 0 || (len(list) == length && !slices.ContainsFunc(list, outOfRange))
	}
	return fits(d.Counts.ExtraPairs, len(compared.extra)) && fits(d.Counts.WinPairs, len(compared.all()))
}

func (d *tallyData) groupsFit() bool {
	if len(d.Counts.Groups) == 0 {
		return true
	}
	histograms := d.histogramsByEntrant()
	if !d.Setup.groupsScores() || len(d.Counts.Groups) != len(histograms) {
		return false
	}
	sizes := groupSizes(d.First, d.Games)
	for entrant, whole := range histograms {
		if !d.Counts.Groups[entrant].fits(whole, sizes) {
			return false
		}
	}
	return true
}
