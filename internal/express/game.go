// Package express declares Can't Stop Express to package strategies.
//
// game.go has the definition, and players.go, habits.go, variables.go and position.go its
// tables. advice.go values positions and moves. The rules and the table of house rules are
// in fivedice/sim/express. The package expert is the learned player, and endgame the exact one.
package express

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"sync"

	"fivedice/internal/express/champion"
	"fivedice/internal/express/endgame"
	"fivedice/internal/express/expert"
	"fivedice/internal/parallel"
	"fivedice/internal/registry"
	"fivedice/internal/setting"
	"fivedice/sim"
	"fivedice/sim/express"
)

// Definition declares the game.
var Definition = registry.Definition[express.Turn, *Setup]{
	GameInfo: registry.GameInfo{
		Name:         gameName,
		Aliases:      []string{"Can't Stop Express", "Solitaire Dice"},
		Title:        "Can't Stop Express",
		Presets:      express.Presets(),
		HouseRules:   express.HouseRuleFields().Infos(),
		PositionKeys: positionFields.Infos(),
		Strategies:   namedStrategies,
		Wording: registry.Wording{
			ValueMeaning:  "Expected final score",
			ValueDecimals: 2,
			Caveat: "expert is learned and near-optimal, not exact. Play for the mean is exact in all of Yacht, " +
				fmt.Sprintf("but in Express only for the last %d to %d marks", endgame.SureMarksLeft, endgame.MaxMarksLeft) +
				" (optimal): the whole game has over a trillion positions.",
			CaveatPlayer: expertName,
			ExactJudge:   "optimal",
			SheetHeading: sheetHeading,
			SheetLegend:  "Each line ends with the sheet after the move: rows 2 to 12, X for full.",
		},
		CannotSolve: "a whole game of Express has too many positions to solve; " +
			"`fivedice advise express` solves its last " + solvedMarks,
	},
	Players:    players,
	Habits:     habits,
	Variables:  variables,
	Open:       open,
	RandomMove: randomMove,
}

const gameName = "express"

// solvedMarks puts the endgame's reach into words. Within this range it depends on the sheet.
var solvedMarks = fmt.Sprintf("%d to %d marks", endgame.SureMarksLeft, endgame.MaxMarksLeft)

// The parts of the ready-made strategies.
var (
	stopAt600    = []registry.HabitSpec{{Name: "stop_at", Numbers: []int{600}}}
	middleSums   = []registry.HabitSpec{{Name: "prefer_sums", Numbers: []int{5, 6, 7, 8, 9}}}
	tableSense   = []registry.HabitSpec{{Name: "prolong"}, {Name: "clear_penalties"}, {Name: "avoid_full_rows"}}
	facesAndRows = []registry.HabitSpec{
		{Name: "discard", Numbers: []int{1, 6}},
		{Name: "discard", Numbers: []int{1, 2, 5, 6}},
		{Name: "fewest_rows"},
	}
)

var namedStrategies = []registry.NamedStrategy{
	{
		Name:   "blog",
		Help:   "the article's advice, only as written",
		Player: "greedy",
		Habits: slices.Concat(stopAt600, facesAndRows, middleSums),
	},
	{
		Name:   "seasoned",
		Help:   "that advice with table sense, and no stopping",
		Player: "greedy",
		Habits: slices.Concat(facesAndRows, tableSense, middleSums),
	},
}

// Setup is Can't Stop Express under one rule set, from one sheet. It implements registry.Setup.
type Setup struct {
	rules express.Rules
	start express.Sheet
	game  sim.Game[express.Turn]

	// builtIn returns the expert's built-in model, or nil if the rules have none.
	builtIn func() *expert.Model
	// builtInChampion returns the champion's, which the rules have if they have the expert's.
	builtInChampion func() (*champion.Model, error)
	trained         *trainedExpert
	// models holds the models read so far, by the hash of their files, under modelsLock.
	models     map[[sha256.Size]byte]*expert.Model
	modelsLock sync.Mutex
	solution   parallel.Once[*endgame.Solution]
	solved     *solvedTurns
	// checkSolvable says why the starting sheet is too far from the end to solve, if it is.
	// Finding out can be slow, so it does that only once.
	checkSolvable func() error
	// sharedGames is what the strategies of the latest experiment have in common.
	sharedGames sharedGames
}

// NewSetup checks the rules and the sheet. It solves and loads nothing yet.
func NewSetup(rules express.Rules, start express.Sheet) (*Setup, error) {
	game, err := express.NewGame(rules, start)
	if err != nil {
		return nil, err
	}
	builtIn := sync.OnceValue(func() *expert.Model {
		model, _ := expert.Shipped(rules)
		return model
	})
	return &Setup{
		rules:   rules,
		start:   start,
		game:    game,
		builtIn: builtIn,
		builtInChampion: sync.OnceValues(func() (*champion.Model, error) {
			return decodeChampion(champion.ShippedFile(builtIn()))
		}),
		trained:       new(trainedExpert),
		models:        map[[sha256.Size]byte]*expert.Model{},
		solved:        newSolvedTurns(),
		checkSolvable: sync.OnceValue(func() error { return endgame.Check(&rules, &start) }),
	}, nil
}

func open(preset string, houseRules, position map[string]setting.Value) (*Setup, error) {
	rules, err := express.Preset(preset)
	if err != nil {
		return nil, err
	}
	if err := express.HouseRuleFields().Apply(&rules, houseRules); err != nil {
		return nil, err
	}
	if err := rules.Check(); err != nil {
		return nil, err
	}
	start, err := sheetAt(&rules, position)
	if err != nil {
		return nil, err
	}
	return NewSetup(rules, start)
}

// Game implements registry.Building.
func (s *Setup) Game() sim.Game[express.Turn] { return s.game }

// RuleSet implements registry.Building.
func (s *Setup) RuleSet() registry.RuleSet { return new(s.rules) }

// Version implements registry.Building.
//
// It is empty under any house rules, even those that amount to a preset and so have its model, such as
// standard with a penalty of 150. Stored runs with those rules have that version in their identity.
func (s *Setup) Version() string {
	if len(s.rules.HouseRules()) > 0 {
		return ""
	}
	return " " + s.builtIn().Checksum()
}

// BoxNames implements registry.Building. Express has no boxes.
func (s *Setup) BoxNames() []string { return nil }

// BeginExperiment implements registry.Building.
func (s *Setup) BeginExperiment(strategies []registry.Strategy) {
	s.sharedGames = findSharedGames(strategies)
}

// solve returns the best play from the starting sheet, which it works out only once.
func (s *Setup) solve(ctx context.Context) (*endgame.Solution, error) {
	return s.solution.Get(ctx, func() (*endgame.Solution, error) { return endgame.Solve(ctx, s.rules, s.start) })
}
