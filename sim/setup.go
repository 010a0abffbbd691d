package sim

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"gonum.org/v1/gonum/stat/combin"

	"fivedice/internal/limits"
	"fivedice/internal/seat"
)

// setup describes an experiment without its code. It is saved with a tally, so that
// the tally can be checked and summarized without any player.
type setup struct {
	seat.Rulebook
	Strategies []entrant `json:"strategies"`
	Opponents  []entrant `json:"opponents,omitempty"`
	Seats      int       `json:"seats,omitempty"`
	// OpponentStarts is as in Summary.
	OpponentStarts []OpponentStart `json:"opponent_starts,omitempty"`

	// EveryOrder is true if each table of a tournament is played in every order of its seats.
	// MistakesBySeat is true if the mistakes there go by the seat, and not by the place in the lineup.
	// Each is set only where it changes a game, so other tallies join those that were saved without it.
	EveryOrder     bool `json:"every_order,omitempty"`
	MistakesBySeat bool `json:"mistakes_by_seat,omitempty"`
}

// entrant is a strategy or a fixed opponent. Entrants are numbered from 0, through the
// strategies and on through the opponents, so a strategy's index is its entrant number.
type entrant struct {
	Name string `json:"name"`
	Traits
	// Over is the strategy over which its effect is measured. Nil stands for nearestWithFewerHabits.
	Over *int `json:"over,omitempty"`
	// StandsInFor, unless nil, is the strategy whose seats it takes in a tournament, having none of its own.
	StandsInFor *int `json:"stands_in_for,omitempty"`
}

func (e entrant) makesMistakes() bool { return e.Recipe != nil && e.Recipe.Mistakes > 0 }

func (s *setup) entrant(number int) *entrant {
	if s.isStrategy(number) {
		return &s.Strategies[number]
	}
	return &s.Opponents[number-len(s.Strategies)]
}

func (s *setup) isStrategy(entrant int) bool { return entrant < len(s.Strategies) }

func (s *setup) watches(entrant int) bool { return s.entrant(entrant).Watches }

func (s *setup) anyoneWatches() bool {
	watches := func(e entrant) bool { return e.Watches }
	return slices.ContainsFunc(s.Strategies, watches) || slices.ContainsFunc(s.Opponents, watches)
}

func (s *setup) isTournament() bool { return s.Seats != 0 }

func (s *setup) hasOpponents() bool { return len(s.Opponents) > 0 }

func (s *setup) hasRecipes() bool {
	return slices.ContainsFunc(s.Strategies, func(e entrant) bool { return e.Recipe != nil })
}

// sameAs reports whether the games of two setups can go in one tally. It compares them as they are
// saved, where empty and absent are alike. Recipes and the bases of effects count only where they
// decide what the tally holds, and humps do not count.
//
// The first release saved no recipes, and some of its notes were wrong. So between a setup without
// recipes and one with, nothing counts that only describes a strategy: see takeDescriptions.
func (s *setup) sameAs(other *setup) bool {
	if s.hasRecipes() != other.hasRecipes() {
		return s.equalAfter(other, dropDescriptions)
	}
	return s.equalAfter(other, dropRecipeAndHumps) &&
		slices.Equal(s.comparisons().extra, other.comparisons().extra)
}

// arrangedAs returns a copy of the setup with the seating of another, and its bases for effects.
func (s *setup) arrangedAs(other *setup) *setup {
	arranged := *s
	if len(s.Strategies) != len(other.Strategies) || s.Seats != other.Seats {
		return &arranged
	}
	arranged.EveryOrder = other.EveryOrder
	arranged.MistakesBySeat = other.MistakesBySeat
	arranged.Strategies = slices.Clone(s.Strategies)
	for i, strategy := range other.Strategies {
		arranged.Strategies[i].Over = strategy.Over
		arranged.Strategies[i].StandsInFor = strategy.StandsInFor
	}
	return &arranged
}

// equalAfter reports whether two setups would be saved alike after a change to every entrant's traits.
func (s *setup) equalAfter(other *setup, change func(*Traits)) bool {
	a, errA := json.Marshal(s.changedCopy(change))
	b, errB := json.Marshal(other.changedCopy(change))
	return errA == nil && errB == nil && bytes.Equal(a, b)
}

func (s *setup) changedCopy(change func(*Traits)) *setup {
	changed := *s
	changed.Strategies = slices.Clone(s.Strategies)
	changed.Opponents = slices.Clone(s.Opponents)
	for number := range len(s.Strategies) + len(s.Opponents) {
		changed.entrant(number).Over = nil
		change(&changed.entrant(number).Traits)
	}
	return &changed
}

func dropDescriptions(traits *Traits) {
	traits.Recipe = nil
	traits.Exact = nil
	traits.TargetChance = nil
	traits.Note = ""
}

func dropRecipeAndHumps(traits *Traits) {
	// Some tallies have a target's chance as a note, and others as a value.
	if traits.Recipe != nil && traits.Recipe.Target != nil {
		traits.TargetChance = nil
		traits.Note = ""
	}
	traits.Recipe = nil
	if traits.Exact != nil {
		exact := *traits.Exact
		exact.Humps = nil
		traits.Exact = &exact
	}
}

// check returns an error if the setup cannot be played.
func (s *setup) check() error {
	if err := s.checkSeating(); err != nil {
		return err
	}
	if err := s.checkStrategies(); err != nil {
		return err
	}
	if !s.arrangementFits() {
		return errors.New("the seating does not fit the strategies")
	}
	return nil
}

// arrangementFits reports whether all that arrangedAs copies makes sense. In a damaged file it may not.
func (s *setup) arrangementFits() bool {
	field := s.field()
	for strategy, e := range s.Strategies {
		if e.Over != nil && (*e.Over < 0 || !s.isStrategy(*e.Over) || !s.addsHabitsTo(strategy, *e.Over)) {
			return false
		}
		if e.StandsInFor != nil && (!s.isTournament() || !slices.Contains(field, *e.StandsInFor)) {
			return false
		}
	}
	return len(field) >= s.Seats && (s.isTournament() || !s.EveryOrder)
}

func (s *setup) checkSeating() error {
	count := len(s.Strategies)
	switch {
	case count == 0 || count > limits.MaxStrategies:
		return fmt.Errorf("an experiment needs 1 to %d strategies, not %d", limits.MaxStrategies, count)
	case s.isTournament() && s.hasOpponents():
		return errors.New("an experiment has either a tournament or fixed opponents, not both")
	case len(s.Opponents) >= limits.MaxSeats:
		return fmt.Errorf("a table seats at most %d opponents, not %d", limits.MaxSeats-1, len(s.Opponents))
	case len(s.OpponentStarts) > 0 && len(s.OpponentStarts) != len(s.Opponents):
		return fmt.Errorf("%d opponents have %d starts", len(s.Opponents), len(s.OpponentStarts))
	case s.isTournament() && (s.Seats < 2 || s.Seats > limits.MaxSeats):
		return fmt.Errorf("a table has 2 to %d seats, not %d", limits.MaxSeats, s.Seats)
	case s.Seats > count:
		return fmt.Errorf("%d seats need at least %d strategies, not %d", s.Seats, s.Seats, count)
	case combin.Binomial(count, s.Seats) > limits.MaxTables:
		return fmt.Errorf("%d strategies at %d seats make %d tables; the limit is %d",
			count, s.Seats, combin.Binomial(count, s.Seats), limits.MaxTables)
	}
	return nil
}

func (s *setup) checkStrategies() error {
	taken := map[string]bool{}
	for _, strategy := range s.Strategies {
		name := strategy.Name
		switch {
		case name == "" || taken[name]:
			return fmt.Errorf("each strategy needs a name of its own, and %q is not one", name)
		case len(strategy.Habits) > limits.MaxHabits:
			return fmt.Errorf("strategy %q has more than %d habits", name, limits.MaxHabits)
		case strategy.Recipe != nil && len(strategy.Recipe.Habits) != len(strategy.Habits):
			return fmt.Errorf("strategy %q has %d habits, but its recipe has %d",
				name, len(strategy.Habits), len(strategy.Recipe.Habits))
		case strategy.Watches && !s.isTournament() && !s.hasOpponents():
			return fmt.Errorf("strategy %q watches its opponents, so it needs opponents or a tournament", name)
		}
		taken[name] = true
	}
	return nil
}
