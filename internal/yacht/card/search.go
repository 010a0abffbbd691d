package card

import (
	"context"
	"slices"

	"fivedice/internal/registry"
	"fivedice/internal/yacht/solver"
	"fivedice/sim/dice"
)

// Version must be raised by any change after which a saved Progress would lead to other cards.
const Version = 1

const (
	// LeastGain is the points that a rule must add to stay on a card.
	LeastGain = 0.1
	// spareRules is how far the search goes past the longest card. Rules that pay only together may first
	// turn up there.
	spareRules = 1
	// confirmed is how many of the best proposals are valued exactly.
	confirmed = 3
)

// Progress is the whole state of a search, which starts with only its Version.
type Progress struct {
	Version int `json:"version"`
	// Done counts the steps that have been taken.
	Done int `json:"done"`
	// Best holds the best card so far of each length, from no rule up.
	Best []Card `json:"best"`
}

// Search is a local search, in a fixed list of steps. Each step depends only on the Progress before it.
type Search struct {
	terms   *Terms
	luck    dice.Luck
	longest int
	steps   []step
}

// step returns some cards that may be better than those so far.
type step func(ctx context.Context, best []Card, luck dice.Luck) ([]Card, error)

// NewSearch plans a search from some pars. It adds one rule at a time, and after each tries to replace every
// rule and fits the pars. Then it goes back down, and drops the rule that is missed least.
func NewSearch(terms *Terms, weights solver.BoxWeights, longest int, seed uint64) *Search {
	s := &Search{terms: terms, luck: dice.Luck(seed), longest: longest}
	s.steps = append(s.steps, func(context.Context, []Card, dice.Luck) ([]Card, error) { return []Card{{Weights: weights}}, nil })
	s.plan(0, s.fit)
	for length := 1; length <= longest+spareRules; length++ {
		s.plan(length-1, s.grow)
		s.planImproving(length)
	}
	for length := longest + spareRules - 1; length >= 1; length-- {
		s.plan(length+1, shorten)
		s.planImproving(length)
	}
	return s
}

// plan adds a step that starts from the best card of a length, if there is one.
func (s *Search) plan(length int, vary func(context.Context, Card, dice.Luck) ([]Card, error)) {
	s.steps = append(s.steps, func(ctx context.Context, best []Card, luck dice.Luck) ([]Card, error) {
		if length >= len(best) {
			return nil, nil
		}
		return vary(ctx, best[length], luck)
	})
}

func (s *Search) planImproving(length int) {
	for place := range length {
		s.plan(length, func(ctx context.Context, card Card, luck dice.Luck) ([]Card, error) {
			return s.replace(ctx, card, place, luck)
		})
	}
	s.plan(length, s.fit)
}

// Steps returns the number of steps in the whole search.
func (s *Search) Steps() int { return len(s.steps) }

// CanResume reports whether some saved progress fits this search.
func (s *Search) CanResume(progress Progress) bool {
	isUnknown := func(condition int) bool { return condition < 0 || condition >= s.terms.conditions }
	isBad := func(rule registry.Rule) bool {
		return rule.Habit < 0 || rule.Habit >= len(s.terms.wanted) || slices.ContainsFunc(rule.Conditions, isUnknown)
	}
	for length, card := range progress.Best {
		if len(card.Rules) != length || slices.ContainsFunc(card.Rules, isBad) {
			return false
		}
	}
	return progress.Done >= 0 && progress.Done <= len(s.steps)
}

// Advance takes the next step. The only error is the context's, which leaves the progress as it was.
func (s *Search) Advance(ctx context.Context, progress *Progress) error {
	cards, err := s.steps[progress.Done](ctx, progress.Best, s.luck.Branch(progress.Done))
	if err != nil {
		return err
	}
	best := slices.Clone(progress.Best)
	for _, card := range cards {
		length := len(card.Rules)
		if length < len(best) && card.equals(best[length]) {
			continue
		}
		if _, err := s.terms.Evaluate(ctx, &card); err != nil {
			return err
		}
		if length == len(best) {
			best = append(best, card)
		} else if card.merit() > best[length].merit()+sameGain {
			best[length] = card
		}
	}
	progress.Done++
	progress.Best = best
	return nil
}

// Cards returns the cards of a finished search, from one rule up, as long as each gains on the one before.
func (s *Search) Cards(progress Progress) []Card {
	var cards []Card
	for length := 1; length <= s.longest && length < len(progress.Best); length++ {
		if progress.Best[length].Mean < progress.Best[length-1].Mean+LeastGain {
			break
		}
		cards = append(cards, progress.Best[length])
	}
	return cards
}

func (c Card) equals(other Card) bool {
	return c.Weights == other.Weights && slices.EqualFunc(c.Rules, other.Rules, registry.Rule.Equal)
}

func (c Card) merit() float64 {
	merit := c.Mean
	for _, rule := range c.Rules {
		merit -= costOf(rule.Conditions)
	}
	return merit
}

func (s *Search) grow(ctx context.Context, card Card, luck dice.Luck) ([]Card, error) {
	return s.withBestRules(ctx, card, luck, 0, len(card.Rules)/2, len(card.Rules))
}

func (s *Search) replace(ctx context.Context, card Card, place int, luck dice.Luck) ([]Card, error) {
	return s.withBestRules(ctx, card.without(place), luck, 0, place, len(card.Rules)-1)
}

func (s *Search) withBestRules(ctx context.Context, card Card, luck dice.Luck, places ...int) ([]Card, error) {
	survey, err := s.terms.newSurvey(ctx, card, luck)
	if err != nil {
		return nil, err
	}
	proposals, err := survey.proposals(ctx, places...)
	var cards []Card
	for _, p := range proposals[:min(len(proposals), confirmed)] {
		// A proposal that is far behind to first order hardly ever wins.
		if p.gain > proposals[0].gain/2 {
			cards = append(cards, card.with(p.place, p.rule))
		}
	}
	return cards, err
}

func (s *Search) fit(ctx context.Context, card Card, luck dice.Luck) ([]Card, error) {
	survey, err := s.terms.newSurvey(ctx, card, luck)
	if err != nil {
		return nil, err
	}
	card.Weights = survey.betterWeights()
	return []Card{card}, nil
}

func shorten(_ context.Context, card Card, _ dice.Luck) ([]Card, error) {
	var cards []Card
	for place := range card.Rules {
		cards = append(cards, card.without(place))
	}
	return cards, nil
}
