package strategies

import (
	"crypto/sha256"
	"encoding/hex"
	"path/filepath"
	"slices"

	"fivedice/internal/expression"
	"fivedice/internal/registry"
	"fivedice/sim"
)

// modelHashBytes is how much of a model's hash a recipe keeps: as much as the name of a kept model has.
const modelHashBytes = 6

// recipe returns what a checked spec is made of, in a form that does not depend on how it was
// written. The target is the score that its base player plays for, or nil.
func (b *Builder[T]) recipe(spec Spec, target *int) *sim.Recipe {
	recipe := &sim.Recipe{
		Player:   spec.Player,
		Weights:  b.changedWeights(spec),
		Target:   target,
		Adapt:    spec.Adapt && len(spec.Habits) > 0,
		Mistakes: spec.Mistakes,
		Habits:   b.standardLabels(spec.Habits),
	}
	if spec.Program != nil {
		recipe.Program = slices.Clone(spec.Program.Command)
		recipe.ProgramWatches = spec.Program.Watch
	}
	if spec.Model != nil {
		hash := sha256.Sum256(spec.Model)
		recipe.Model = hex.EncodeToString(hash[:modelHashBytes])
	}

	for _, named := range b.catalogue.Strategies {
		inherited := b.standardLabels(named.Habits)
		after, hasIt := habitsAfter(recipe.Habits, inherited)
		if named.Player == spec.Player && hasIt && len(inherited) > recipe.ReadyMadeHabits {
			recipe.ReadyMade = named.Name
			recipe.ReadyMadeHabits = len(inherited)
			recipe.HabitsAfter = after
		}
	}
	return recipe
}

// habitsAfter finds the last place where some habits stand in a row among all, and returns how many follow.
func habitsAfter(all, some []string) (after int, found bool) {
	for end := len(all); end >= len(some); end-- {
		if slices.Equal(all[end-len(some):end], some) {
			return len(all) - end, true
		}
	}
	return 0, false
}

// programFolders lists the folders of a lineup's outside programs, in the order of their first use.
// A recipe has only a folder's number, so that results hold no path of the machine that made them.
type programFolders []string

// number returns the number of a program's folder, which it adds if that is new. For nil it returns 0.
func (f *programFolders) number(program *Program) int {
	if program == nil {
		return 0
	}
	folder := filepath.Clean(program.Dir)
	if !slices.Contains(*f, folder) {
		*f = append(*f, folder)
	}
	return slices.Index(*f, folder)
}

// changedWeights returns the weights of a spec that differ from its player's defaults, or nil.
func (b *Builder[T]) changedWeights(spec Spec) map[string]float64 {
	var changed map[string]float64
	for _, weight := range b.players[spec.Player].Weights {
		value, isGiven := spec.Weights[weight.Name]
		if !isGiven || value == weight.Default {
			continue
		}
		if changed == nil {
			changed = map[string]float64{}
		}
		changed[weight.Name] = value
	}
	return changed
}

// standardLabels labels habits so that neither the order within a set nor the spacing of
// an expression shows.
func (b *Builder[T]) standardLabels(habits []Habit) []string {
	var labels []string
	for _, h := range habits {
		if b.catalogue.Habit(h.Name).Takes == registry.TakesNumbers {
			h.Numbers = slices.Compact(slices.Sorted(slices.Values(h.Numbers)))
		}
		h.Expression = expression.StandardSpelling(h.Expression)
		h.When = expression.StandardSpelling(h.When)
		labels = append(labels, b.catalogue.Label(h))
	}
	return labels
}
