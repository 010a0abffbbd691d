package answer

import (
	"fmt"
	"slices"
	"strings"

	"fivedice/sim"
)

// A strategy's habits are those written beside it, before or after those of the ready-made strategy that it
// plays, such as seasoned. A reader is told only of the first kind: "seasoned + stop_at: 600".

// writtenHabits returns the labels of a strategy's habits, less those of its ready-made strategy.
func writtenHabits(s *sim.StrategySummary) []string {
	var labels []string
	for habit, label := range s.HabitNames {
		if isWritten(s, habit) {
			labels = append(labels, label)
		}
	}
	return labels
}

// isWritten reports whether the habit of an index is not one of the ready-made strategy's.
func isWritten(s *sim.StrategySummary, habit int) bool {
	if s.Recipe == nil {
		return true
	}
	end := len(s.HabitNames) - s.Recipe.HabitsAfter
	return habit < end-s.Recipe.ReadyMadeHabits || habit >= end
}

// ownHabits returns for each strategy the indices of the habits that it does not inherit, either from
// a ready-made strategy or from the one in the run that it adds habits to.
func (r *Results) ownHabits() [][]int {
	added := map[string][]string{}
	for _, effect := range r.Effects {
		added[effect.Strategy] = effect.Habits
	}
	own := make([][]int, len(r.Strategies))
	for i := range r.Strategies {
		s := &r.Strategies[i]
		addedHere, hasEffect := added[s.Name]
		for habit, label := range s.HabitNames {
			if isWritten(s, habit) && (!hasEffect || slices.Contains(addedHere, label)) {
				own[i] = append(own[i], habit)
			}
		}
	}
	return own
}

// isReadyMade reports whether a strategy has a ready-made strategy's habits, and no others.
func isReadyMade(s *sim.StrategySummary) bool {
	return s.Recipe != nil && s.Recipe.ReadyMade != "" && len(writtenHabits(s)) == 0
}

// madeOf says what a strategy is made of. It must have a recipe.
func madeOf(s *sim.StrategySummary) string {
	const maxHabitsLength = 40
	recipe := *s.Recipe
	habits := writtenHabits(s)
	if s.Name == recipe.ReadyMade && len(habits) == 0 {
		// To say that seasoned is made of seasoned would tell nothing.
		recipe.ReadyMade = ""
		habits = s.HabitNames
	}
	if len(habits) == 0 {
		return plainPlayer(&recipe)
	}
	joint := " + "
	switch {
	case recipe.Adapt:
		joint = " adapted to "
	case recipe.HabitsAfter == len(habits):
		joint = ", then "
	}
	return plainPlayer(&recipe) + joint + habitList(habits, maxHabitsLength)
}

// plainPlayer describes a strategy without its written habits, as in "expert (5% mistakes)".
func plainPlayer(recipe *sim.Recipe) string {
	var details []string
	if recipe.Target != nil {
		details = append(details, fmt.Sprintf("for %d", *recipe.Target))
	}
	if recipe.Model != "" {
		details = append(details, "own model")
	}
	if len(recipe.Weights) > 0 {
		details = append(details, "own weights")
	}
	if recipe.Mistakes > 0 {
		details = append(details, fmt.Sprintf("%.4g%% mistakes", 100*recipe.Mistakes))
	}
	if len(details) == 0 {
		return playerName(recipe)
	}
	return playerName(recipe) + " (" + strings.Join(details, ", ") + ")"
}

func playerName(recipe *sim.Recipe) string {
	switch {
	case recipe.ReadyMade != "":
		return recipe.ReadyMade
	case len(recipe.Program) > 0:
		return "a bot"
	default:
		return recipe.Player
	}
}

// habitList names one or more habits in a table's cell. Where that would take over maxLength bytes it only
// counts them, and the table of habits has their names.
func habitList(labels []string, maxLength int) string {
	list := readableHabit(strings.Join(labels, " + "))
	if len(list) > maxLength {
		return Plural(len(labels), "habit")
	}
	return list
}
