package strategies

import (
	"slices"

	"fivedice/sim/express"
	"fivedice/sim/yacht"
	expressplay "fivedice/strategies/internal/express"
	"fivedice/strategies/internal/expression"
	"fivedice/strategies/internal/habit"
	"fivedice/strategies/internal/spelling"
	yachtplay "fivedice/strategies/internal/yacht"
)

// Catalogue lists what strategies for one game can be made of.
type Catalogue struct {
	Game, Title string
	Presets     []string
	HouseRules  []string
	Players     []Entry
	Habits      []HabitInfo
	// Strategies are ready-made, and can be played by name.
	Strategies []NamedStrategy
	// Variables are those of expressions; Features those of the player "weighted".
	Variables []expression.Variable
	Features  []expressplay.Feature
}

// Entry is a name and what it means.
type Entry struct{ Name, Help string }

// NamedStrategy is a built-in strategy.
type NamedStrategy struct {
	Spec
	Help string
}

// HabitInfo describes a habit: its Name, the kind of value that it Takes, an Example and Help.
type HabitInfo = habit.Info

// Takes is the kind of value that a habit takes.
type Takes = habit.Takes

// The kinds of value.
const (
	TakesNothing    = habit.Nothing
	TakesNumber     = habit.Number
	TakesThreshold  = habit.Threshold
	TakesNumbers    = habit.Numbers
	TakesLead       = habit.Lead
	TakesBox        = habit.Box
	TakesBoxes      = habit.Boxes
	TakesExpression = habit.Expression
)

// Catalogues returns the catalogue of each game.
func Catalogues() []*Catalogue { return []*Catalogue{yachtCatalogue(), expressCatalogue()} }

// Habit returns the habit of a name, or nil.
func (c *Catalogue) Habit(name string) *HabitInfo {
	if i := slices.IndexFunc(c.Habits, func(h HabitInfo) bool { return h.Name == name }); i >= 0 {
		return &c.Habits[i]
	}
	return nil
}

// HasPlayer reports whether there is a base player of this name.
func (c *Catalogue) HasPlayer(name string) bool {
	return slices.ContainsFunc(c.Players, func(p Entry) bool { return p.Name == name })
}

// Unknown returns the error for a word of some kind that is not among the valid ones.
// It names the nearest.
func Unknown(kind, word string, valid []string) error { return spelling.Unknown(kind, word, valid) }

func infos[T any](rows []habit.Row[T]) (all []HabitInfo) {
	for _, row := range rows {
		all = append(all, row.Info)
	}
	return all
}

func yachtCatalogue() *Catalogue {
	return &Catalogue{
		Game: "yacht", Title: "Yacht", Presets: yacht.Presets(), Habits: infos(yachtplay.Habits),
		HouseRules: []string{"bonus", "bonus_at", "rolls", "yacht_points", "joker"},
		Variables:  expression.Language[yacht.Turn, expression.YachtVariables]{}.Variables(),
		Players: []Entry{
			{"optimal", "the highest expected final score, exactly"},
			{"target", "the best chance of at least score: N, exactly"},
			{"greedy", "the most expected points this turn, bonus left out"},
			{"random", "any keep, then any box"},
		},
	}
}

func expressCatalogue() *Catalogue {
	fifthDice := []Habit{{Name: "discard", Numbers: []int{1, 6}}, {Name: "discard", Numbers: []int{1, 2, 5, 6}}, {Name: "fewest_rows"}}
	middleSums := []Habit{{Name: "prefer_sums", Numbers: []int{5, 6, 7, 8, 9}}}
	stop := []Habit{{Name: "stop_at", Numbers: []int{600}}}
	tableSense := []Habit{{Name: "prolong"}, {Name: "clear_penalties"}, {Name: "avoid_full_rows"}}
	return &Catalogue{
		Game: "express", Title: "Can't Stop Express", Presets: express.Presets(), Habits: infos(expressplay.Habits),
		HouseRules: []string{"points", "penalty", "track", "may_stop"},
		Variables:  expression.Express.Variables(), Features: slices.Clone(expressplay.Features[:]),
		Players: []Entry{
			{"expert", "a learned value of the sheet; near-optimal, not exact"},
			{"optimal", "exact, from a start with at most 5 marks left"},
			{"weighted", "the highest sum of features that a person can count"},
			{"greedy", "the highest score after the move; ties at random"},
			{"random", "any move"},
		},
		Strategies: []NamedStrategy{
			{Spec{Name: "blog", Player: "greedy", Habits: slices.Concat(stop, fifthDice, middleSums)}, "the article's advice, only as written"},
			{Spec{Name: "seasoned", Player: "greedy", Habits: slices.Concat(fifthDice, tableSense, middleSums)}, "that advice with table sense, and no stopping"},
		},
	}
}
