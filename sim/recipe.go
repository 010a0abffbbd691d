package sim

import (
	"maps"
	"slices"
)

// Recipe says what a strategy is made of, however it was written down. Two strategies whose
// recipes differ only in that one has more habits give the summary an [Effect].
type Recipe struct {
	// Player names the base player. It is empty for an outside program.
	Player string `json:"player"`
	// Program is the command of an outside program, and ProgramWatches says whether it is
	// shown the opponents' sheets.
	Program        []string `json:"program,omitempty"`
	ProgramWatches bool     `json:"program_watches,omitempty"`
	// ProgramFolder tells apart programs that run in different folders, where one command may
	// start different code. A lineup's folders are numbered from 0, in the order of their first use.
	ProgramFolder int `json:"program_folder,omitempty"`
	// Weights holds those of the player's weights that differ from its defaults.
	Weights map[string]float64 `json:"weights,omitempty"`
	// Model is the start of the SHA-256 hash of the player's model file, in hexadecimal.
	// It is empty for a built-in model.
	Model string `json:"model,omitempty"`
	// Target is the score that the player tries to reach. It is nil if it plays for anything else.
	Target *int `json:"target,omitempty"`
	// Mistakes is the share of moves, from 0 to 1, that are chosen at random.
	Mistakes float64 `json:"mistakes,omitempty"`
	// Adapt is true if the player plans around the habits. Without any, it is false.
	Adapt bool `json:"adapt,omitempty"`
	// Habits has an element for each of [Traits.Habits], in a standard spelling: two ways
	// to write one habit give the same text.
	Habits []string `json:"habits,omitempty"`

	// ReadyMade names the ready-made strategy, such as "seasoned", that has the same player, and
	// whose habits are ReadyMadeHabits of these in a row, with HabitsAfter more after them.
	// It is empty if there is none.
	ReadyMade       string `json:"ready_made,omitempty"`
	ReadyMadeHabits int    `json:"ready_made_habits,omitempty"`
	HabitsAfter     int    `json:"habits_after,omitempty"`
}

// sameAs reports whether two recipes are known, and describe the same strategy.
func (r *Recipe) sameAs(other *Recipe) bool {
	return r != nil && other != nil && r.sameBase(other) && slices.Equal(r.Habits, other.Habits)
}

// sameBase reports whether two recipes are the same but for their habits. Without habits there is nothing to plan
// around, so a plain player is also the base of one that adapts.
func (r *Recipe) sameBase(other *Recipe) bool {
	sameTarget := r.Target == other.Target ||
		(r.Target != nil && other.Target != nil && *r.Target == *other.Target)
	return r.Player == other.Player &&
		r.Model == other.Model &&
		r.Mistakes == other.Mistakes &&
		(r.Adapt == other.Adapt || len(r.Habits) == 0 || len(other.Habits) == 0) &&
		r.ProgramWatches == other.ProgramWatches &&
		r.ProgramFolder == other.ProgramFolder &&
		sameTarget &&
		slices.Equal(r.Program, other.Program) &&
		maps.Equal(r.Weights, other.Weights)
}

// Hump is a peak of an exact distribution of scores.
type Hump struct {
	// Score is where the peak is.
	Score int `json:"score"`
	// Cause says in a few words what most of the games with that score have in common.
	Cause string `json:"cause"`
}
