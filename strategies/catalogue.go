package strategies

import (
	"errors"
	"slices"

	"fivedice/internal/registry"
	"fivedice/internal/setting"
	"fivedice/internal/spelling"
	"fivedice/sim"
)

// Catalogue describes one game, and lists what its strategies can be made of. It comes
// from [Catalogues], [CatalogueOf] or a builder, and is for reading only.
type Catalogue struct {
	// Game is the game's name in a config, and Title its name in headings.
	Game, Title string
	// Aliases are other names that a config may use for the game.
	Aliases []string
	// Presets names the rule sets, the default first.
	Presets []string
	// HouseRules lists the keys of the house rules, and HouseRuleSettings describes each.
	HouseRules        []string
	HouseRuleSettings []setting.Info
	// PositionSettings describes the keys of a position.
	PositionSettings []setting.Info
	// Boxes is what the habits that take boxes may name, under any rule set. A game may have none.
	Boxes setting.Vocabulary

	// Players are the base players.
	Players []Entry
	// Habits can be laid over any of them.
	Habits []HabitInfo
	// Strategies are ready-made, and can be played by name.
	Strategies []NamedStrategy
	// Variables are the names that expressions can use.
	Variables []Variable
	// Features are what the game's players take in [Spec.Weights]. A name that several players
	// take is listed once, with the default and the help of the first. Yacht's defaults depend
	// on the preset, and [Builder.Features] has those for any.
	Features []Feature

	// Wording is how reports speak of the game.
	Wording Wording
	// CannotSolve and CannotTrain, unless empty, say why [Builder.Solve] and [Builder.Train] refuse this game.
	CannotSolve, CannotTrain string

	open func(Setup) (Game, error)
	// advice holds, by a habit's name, its values to try and its sentence.
	advice map[string]habitAdvice
}

// Entry is a name and what it means.
type Entry struct{ Name, Help string }

// NamedStrategy is a ready-made strategy, and what it is for.
type NamedStrategy struct {
	Spec
	Help string
}

// Variable is a name that expressions can use.
type Variable struct {
	Name, Help string
	// OfMove is true if it describes a move, so that a habit's condition cannot use it.
	OfMove bool
}

// Feature is a numeric parameter of a player: for "weighted", something that a person can count in a move.
type Feature struct {
	Name string
	// Weight is the default.
	Weight float64
	Help   string
}

// Wording is how reports speak of a game.
type Wording struct {
	// ValueMeaning says what the values of [Advice] are.
	ValueMeaning string
	// ValueDecimals is how many decimals of an exact value are worth showing.
	ValueDecimals int
	// Caveat, unless empty, goes under a ranking if the player named CaveatPlayer plays or judges regret.
	Caveat, CaveatPlayer string
	// ExactJudge names the judge of regret whose values are exact. Any other's are estimates.
	ExactJudge string
	// ShowsDips is true if the dips in a histogram of scores are worth seeing, so that its bins
	// are not widened to smooth them away.
	ShowsDips bool
	// SheetHeading names the columns of [Step.SheetText].
	SheetHeading string
	// SheetLegend, unless empty, explains them.
	SheetLegend string
}

// Setup chooses a game's rules and starting position by the keys of a config.
type Setup struct {
	// Preset is one of the catalogue's Presets.
	Preset string
	// HouseRules and Position may each be empty, or leave any key out.
	HouseRules, Position map[string]setting.Value
}

// Open returns a builder for the catalogue's game. The error for a bad house rule is a
// [*setting.Error], which names its key. Any other is the fault of the preset or the position.
func (c *Catalogue) Open(setup Setup) (Game, error) {
	if c.open == nil {
		return nil, errors.New("the catalogue must come from Catalogues, CatalogueOf or a builder")
	}
	return c.open(setup)
}

// Habit returns the habit of a name, or nil.
func (c *Catalogue) Habit(name string) *HabitInfo {
	i := slices.IndexFunc(c.Habits, func(h HabitInfo) bool { return h.Name == name })
	if i < 0 {
		return nil
	}
	return &c.Habits[i]
}

// HasPlayer reports whether there is a base player of this name.
func (c *Catalogue) HasPlayer(name string) bool {
	return slices.ContainsFunc(c.Players, func(player Entry) bool { return player.Name == name })
}

// Unknown returns the error for a word of some kind that is not among the valid ones.
// It names the nearest.
//
// Deprecated: It words the errors of the fivedice command, and has no use in other programs.
func Unknown(kind, word string, valid []string) error { return spelling.Unknown(kind, word, valid) }

// builderFunc returns the builder for one of a game's setups.
type builderFunc[T sim.Turn[T], S registry.Setup[T]] func(S) *Builder[T]

// newCatalogue copies what a game declares, so that no caller can change the game's own tables.
func newCatalogue[T sim.Turn[T], S registry.Setup[T]](game *registry.Definition[T, S], builderFor builderFunc[T, S]) *Catalogue {
	c := &Catalogue{
		Game:              game.Name,
		Title:             game.Title,
		Aliases:           slices.Clone(game.Aliases),
		Presets:           slices.Clone(game.Presets),
		HouseRuleSettings: slices.Clone(game.HouseRules),
		PositionSettings:  slices.Clone(game.PositionKeys),
		Boxes:             game.Boxes,
		Wording:           Wording(game.Wording),
		CannotSolve:       game.CannotSolve,
		CannotTrain:       game.CannotTrain,
		advice:            map[string]habitAdvice{},
	}
	c.open = func(chosen Setup) (Game, error) {
		setup, err := game.Open(chosen.Preset, chosen.HouseRules, chosen.Position)
		if err != nil {
			return nil, err
		}
		return builderFor(setup), nil
	}
	for _, rule := range game.HouseRules {
		c.HouseRules = append(c.HouseRules, rule.Key)
	}
	for _, player := range game.Players {
		c.Players = append(c.Players, Entry{Name: player.Name, Help: player.Help})
		for _, weight := range player.Weights {
			isListed := slices.ContainsFunc(c.Features, func(f Feature) bool { return f.Name == weight.Name })
			if !isListed {
				c.Features = append(c.Features, newFeature(weight))
			}
		}
	}
	for i := range game.Habits {
		row := &game.Habits[i]
		c.Habits = append(c.Habits, newHabitInfo(row))
		c.advice[row.Name] = habitAdvice{
			valuesToTry: func() []registry.HabitSpec { return row.ValuesToTry(game.Boxes.Names()) },
			sentence:    row.Sentence,
		}
	}
	for _, named := range game.Strategies {
		spec := Spec{Name: named.Name, Player: named.Player}
		for _, h := range named.Habits {
			h.Numbers = slices.Clone(h.Numbers)
			spec.Habits = append(spec.Habits, Habit(h))
		}
		c.Strategies = append(c.Strategies, NamedStrategy{Spec: spec, Help: named.Help})
	}
	for _, variable := range game.Variables {
		c.Variables = append(c.Variables, Variable{Name: variable.Name, Help: variable.Help, OfMove: variable.OfMove})
	}
	return c
}

func newFeature(weight registry.Weight) Feature {
	return Feature{Name: weight.Name, Weight: weight.Default, Help: weight.Help}
}
