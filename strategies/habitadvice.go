package strategies

import (
	"slices"

	"fivedice/internal/registry"
)

// habitAdvice is what a search for good habits needs of a habit's row.
type habitAdvice struct {
	valuesToTry func() []registry.HabitSpec
	sentence    registry.Sentence
}

// HabitsToTry returns each habit with each of the values that a search for good habits should try.
// Some may not suit a rule set, which [Builder.CheckHabit] tells. The selection may change between releases.
func (c *Catalogue) HabitsToTry() []Habit {
	var habits []Habit
	for _, info := range c.Habits {
		advice, found := c.advice[info.Name]
		if !found {
			continue
		}
		for _, value := range advice.valuesToTry() {
			habits = append(habits, Habit{
				Name:    info.Name,
				Numbers: slices.Clone(value.Numbers),
				Boxes:   slices.Clone(value.Boxes),
			})
		}
	}
	return habits
}

// Sentence words a habit as advice to a player, as in "Open no rows but 6, 7 and 8." It is for people,
// and may change between releases. Of an unknown habit, or one without a valid value, it writes the name.
func (c *Catalogue) Sentence(h Habit) string {
	info := c.Habit(h.Name)
	advice, found := c.advice[h.Name]
	if info == nil || !found || info.Check(h) != nil {
		return h.Name
	}
	sentence := advice.sentence(registry.HabitSpec(h))
	if h.When != "" {
		sentence += " Do so only when " + h.When + "."
	}
	return sentence
}
