// Package yacht declares the Yacht family of games to package strategies.
//
// game.go has the definition, and players.go, habits.go, variables.go and position.go its
// tables. advice.go values positions and moves. The rules and the table of house rules are
// in fivedice/sim/yacht, and the dynamic programming is in the package solver.
package yacht

import (
	"context"

	"fivedice/internal/browser"
	"fivedice/internal/parallel"
	"fivedice/internal/registry"
	"fivedice/internal/setting"
	"fivedice/internal/yacht/solver"
	"fivedice/sim"
	"fivedice/sim/yacht"
)

// Definition declares the game.
var Definition = registry.Definition[yacht.Turn, *Setup]{
	GameInfo: registry.GameInfo{
		Name:         gameName,
		Title:        "Yacht",
		Presets:      yacht.Presets(),
		HouseRules:   yacht.HouseRuleFields().Infos(),
		PositionKeys: positionFields.Infos(),
		Boxes:        boxVocabulary,
		Wording: registry.Wording{
			ValueMeaning:  "Expected points still to come",
			ValueDecimals: 4,
			ExactJudge:    "optimal",
			ShowsDips:     true, // They part the humps that the bonuses make.
			SheetHeading:  sheetHeading,
		},
		CannotTrain: "yacht needs no training and has no models: its optimal player is solved exactly at start-up",
	},
	Players:    players,
	Habits:     habits,
	Variables:  variables,
	Open:       open,
	RandomMove: randomMove,
}

const gameName = "yacht"

// Setup is Yacht under one rule set, from one sheet. It implements registry.Setup.
type Setup struct {
	rules yacht.Rules
	start yacht.Sheet
	game  sim.Game[yacht.Turn]

	// solving guards solutions.
	solving   parallel.Lock
	solutions map[solver.Horizon]*solver.Solution
	weighted  weightedSolutions
	// targets holds the best chances of each score that a strategy aims at.
	targets map[int]*solver.Target
	// champion estimates chances of winning.
	champion parallel.Once[*solver.Champion]
	// decisionTableBytes is what the decision tables of the latest experiment's habits take.
	decisionTableBytes int
	// adapters is how many of that experiment's strategies plan around their habits.
	adapters int
	// advice is what has been worked out to value moves by their chance and their spread.
	advice adviceCache
}

// NewSetup checks the rules and the sheet. It solves nothing yet.
func NewSetup(rules yacht.Rules, start yacht.Sheet) (*Setup, error) {
	game, err := yacht.NewGame(rules, start)
	if err != nil {
		return nil, err
	}
	return &Setup{
		rules:     rules,
		start:     start,
		game:      game,
		solutions: map[solver.Horizon]*solver.Solution{},
		targets:   map[int]*solver.Target{},
		advice:    adviceCache{replies: map[[2]yacht.Sheet]*solver.TurnChances{}},
	}, nil
}

func open(preset string, houseRules, position map[string]setting.Value) (*Setup, error) {
	rules, err := yacht.Preset(preset)
	if err != nil {
		return nil, err
	}
	if err := rules.Apply(houseRules); err != nil {
		return nil, err
	}
	start, err := sheetAt(&rules, position)
	if err != nil {
		return nil, err
	}
	return NewSetup(rules, start)
}

// Game implements registry.Building.
func (s *Setup) Game() sim.Game[yacht.Turn] { return s.game }

// RuleSet implements registry.Building.
func (s *Setup) RuleSet() registry.RuleSet { return new(s.rules) }

// Version implements registry.Building. Yacht has no models.
func (s *Setup) Version() string { return "" }

// BoxNames implements registry.Building.
func (s *Setup) BoxNames() []string { return appendBoxNames(nil, s.rules.Boxes()) }

// BeginExperiment implements registry.Building.
func (s *Setup) BeginExperiment(strategies []registry.Strategy) {
	s.adapters = 0
	for i := range strategies {
		if adapts(&strategies[i]) {
			s.adapters++
		}
	}
	s.decisionTableBytes = 0
	s.weighted.beginExperiment()
}

// solution returns the solution for a horizon, which it works out only once.
func (s *Setup) solution(ctx context.Context, horizon solver.Horizon) (*solver.Solution, error) {
	if err := s.solving.Acquire(ctx); err != nil {
		return nil, err
	}
	defer s.solving.Release()
	if known := s.solutions[horizon]; known != nil {
		return known, nil
	}
	solution, err := s.solve(ctx, horizon)
	if err != nil {
		return nil, err
	}
	s.solutions[horizon] = solution
	return solution, nil
}

func (s *Setup) solve(ctx context.Context, horizon solver.Horizon) (*solver.Solution, error) {
	if browser.Running {
		return solver.Bring(ctx, s.rules, s.start, horizon, browser.Site)
	}
	return solver.Solve(ctx, s.rules, s.start, horizon)
}
