package tune

import (
	"fivedice/internal/explain"
	"fivedice/internal/registry"
	"fivedice/internal/yacht/card"
	"fivedice/sim"
	"fivedice/strategies"
)

// checkpoint is the saved state of a search. Its first fields are a tuning's, and the next a discovery's
// or an explanation's.
//
// The state of the race and of the optimiser is not saved. Both are deterministic, and depend only
// on the results of their trials. So a search resumes by starting from the beginning, and taking each
// trial's result from the journal instead of playing it. Play goes on where the journal ends, which
// may be in the middle of a trial.
type checkpoint struct {
	// Tuning identifies the experiment, its number of games and its goal.
	Tuning string `json:"tuning,omitempty"`
	// Optimiser is the optimiserVersion that asked for the trials. It is 0 in a search without the
	// optimiser, and in one by gonum's, which the first release used.
	Optimiser int `json:"optimiser,omitempty"`
	// MostNevers is true if the baseline is the point that turns off the most habits.
	// A search that the first release began lacks it, and keeps the first point that turns
	// off any: another baseline would discard its validation, and change a finished result.
	MostNevers bool `json:"most_nevers,omitempty"`
	// TriesPlain is true if the plain player joins the race, and SettlesExactly if exact figures settle it.
	// A search that began without them ends without them, for the same reason.
	TriesPlain     bool `json:"tries_plain,omitempty"`
	SettlesExactly bool `json:"settles_exactly,omitempty"`
	// ExactValues holds those that have been computed, in the order of the race's contenders.
	ExactValues []float64 `json:"exact_values,omitempty"`

	// Discovery identifies the experiment, its number of games, its goal and the longest list.
	Discovery string `json:"discovery,omitempty"`
	// Search is the searchVersion that asked for the races.
	Search int `json:"search,omitempty"`
	// Habits are what the lists are made of. A search keeps to those with which it began.
	Habits []strategies.Habit `json:"habits,omitempty"`
	// Races holds the races of lists that are over, in order. Such a race has too many sums to keep,
	// so its outcome takes the place of its trials.
	Races []finishedRace `json:"races,omitempty"`
	// Conditions are those that are tried on habits. A discovery that began without any ends without any.
	// Comparison is an explanation's first step, once done.
	Conditions []registry.Condition `json:"conditions,omitempty"`
	Comparison *explain.Comparison  `json:"comparison,omitempty"`
	// Card is how far a search for cards has come.
	Card *card.Progress `json:"card,omitempty"`

	journal
}

func (c *checkpoint) identity() string { return c.Tuning + c.Discovery }

func (c *checkpoint) isEmpty() bool {
	return len(c.Races) == 0 && len(c.Trials) == 0 && c.Comparison == nil && (c.Card == nil || c.Card.Done == 0)
}

// journal is the result of every trial so far.
type journal struct {
	// Trials lists the trials in the order in which the search asks for them.
	Trials []*trial `json:"trials"`

	// position is the number of trials that this process has asked for.
	position int
}

// trial is the result of some candidates over one range of games.
type trial struct {
	// Key identifies the candidates and the range.
	Key string `json:"key"`
	// Played is how many of the range's games are finished.
	Played int64 `json:"played"`
	// Sums holds the sums of each candidate.
	Sums []foldSums `json:"sums"`
	// Tally holds the full statistics, for the validation only.
	Tally *sim.Tally `json:"tally,omitempty"`
	// Parts holds the games so far of a discovery's unfinished round, whose lists play in groups, each at
	// its own pace. Played and Sums are set only when all have finished.
	Parts []*trial `json:"parts,omitempty"`
}

// trialShape is what a saved trial must match to be used.
type trialShape struct {
	key        string
	candidates int
	folds      int
	games      int64
	hasTally   bool
}

// next returns the journal's next trial if it has the wanted shape. If not, it drops that trial and
// all later ones, and adds an empty one. The caller adds the games that it plays to the trial.
func (j *journal) next(want trialShape) *trial {
	index := j.position
	j.position++
	if index < len(j.Trials) && want.matches(j.Trials[index]) {
		return j.Trials[index]
	}
	empty := &trial{Key: want.key, Sums: make([]foldSums, want.candidates)}
	for candidate := range empty.Sums {
		empty.Sums[candidate] = make(foldSums, want.folds)
	}
	j.Trials = append(j.Trials[:index], empty)
	return empty
}

func (want trialShape) matches(saved *trial) bool {
	if saved == nil || saved.Key != want.key || len(saved.Sums) != want.candidates {
		return false
	}
	for _, sums := range saved.Sums {
		if len(sums) != want.folds {
			return false
		}
	}
	hasTally := saved.Tally != nil
	return hasTally == want.hasTally && 0 <= saved.Played && saved.Played <= want.games
}
