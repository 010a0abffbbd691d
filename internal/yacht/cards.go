package yacht

import (
	"context"
	"maps"
	"slices"

	"fivedice/internal/expression"
	"fivedice/internal/habit"
	"fivedice/internal/registry"
	"fivedice/internal/yacht/card"
	"fivedice/internal/yacht/solver"
	"fivedice/sim/yacht"
)

// cardHabits are those that a card may have. Each prefers a set of moves whatever other habits have left,
// as card.NewTerms requires, and has no condition of its own to add to a rule's three.
var cardHabits = []string{"keep", "need_three"}

// CardSearch is a search for cards, with the habits and conditions for which its indexes stand.
type CardSearch struct {
	*card.Search
	Habits     []registry.HabitSpec
	Conditions []registry.Condition
	setup      *Setup
}

// NewCardSearch prepares a search with those of some checked habits that suit a card. It starts from the
// default weights of by_eye, but for any that are given.
func (s *Setup) NewCardSearch(
	ctx context.Context, toTry []registry.HabitSpec, given map[string]float64, longest int, seed uint64,
) (*CardSearch, error) {
	search := &CardSearch{Conditions: s.Conditions(), setup: s}
	var built []habit.Habit[yacht.Turn]
	for _, name := range cardHabits {
		row := slices.IndexFunc(habits, func(row registry.Habit[yacht.Turn]) bool { return row.Name == name })
		for _, spec := range toTry {
			if spec.Name == name {
				search.Habits = append(search.Habits, spec)
				built = append(built, habits[row].New(spec))
			}
		}
	}
	var conditions []card.Condition
	for _, condition := range search.Conditions {
		compiled, reads, err := s.language().Condition(condition.When)
		if err != nil {
			return nil, err
		}
		conditions = append(conditions, card.Condition{Condition: compiled, ReadsUpper: reads != registry.ReadsDice})
	}
	terms, err := card.NewTerms(ctx, &s.rules, s.start, built, conditions)
	if err != nil {
		return nil, err
	}
	weights := s.namedWeights(byEyeWeights[s.rules.Name()])
	maps.Copy(weights, given)
	search.Search = card.NewSearch(terms, s.boxWeights(weights), longest, seed)
	return search, nil
}

// Strategy returns the habits and weights with which by_eye plays a card.
func (c *CardSearch) Strategy(found card.Card) (specs []registry.HabitSpec, weights map[string]float64) {
	for _, rule := range found.Rules {
		specs = append(specs, rule.Spec(c.Habits, c.Conditions))
	}
	return specs, c.setup.namedWeights(found.Weights)
}

func (s *Setup) namedWeights(weights solver.BoxWeights) map[string]float64 {
	byName := map[string]float64{}
	for _, weight := range listWeights(s.rules.Boxes(), weights) {
		byName[weight.Name] = weight.Default
	}
	return byName
}

func (s *Setup) language() expression.Language[yacht.Turn] {
	return expression.Language[yacht.Turn]{Variables: variables, AllBoxes: boxVocabulary, Boxes: s.BoxNames(), Hands: s}
}
