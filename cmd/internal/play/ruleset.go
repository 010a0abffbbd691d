package play

import (
	"context"
	"slices"

	expressgame "fivedice/internal/express"
	"fivedice/internal/games"
	"fivedice/internal/parallel"
	"fivedice/internal/registry"
	"fivedice/internal/written"
	yachtgame "fivedice/internal/yacht"
	"fivedice/sim"
	"fivedice/sim/express"
	"fivedice/sim/yacht"
	"fivedice/strategies"
)

// referee answers about any written game under one rule set. It hides the game's type of turn.
type referee interface {
	emptySheet() sheetView
	seat(seats []Seat) ([]written.Seat, error)
	act(ctx context.Context, game *games.Written, action *StepRequest) ([]registry.WrittenTurn, error)
	view(game *games.Written) (view, error)
	prepare(ctx context.Context, game *games.Written) error
	advise(ctx context.Context, game *games.Written, send func(Reply)) error
	tutor(ctx context.Context, game *games.Written, move sim.Move, tolerance float64, send func(Reply)) error
	review(ctx context.Context, game *games.Written, send func(Reply)) error
}

// layout is what differs between the two games on the page.
type layout[T any] interface {
	emptySheet() sheetView
	// start returns the sheet that a seat describes.
	start(seat *Seat) (registry.Opponent, error)
	sheet(sheet *registry.Sheet) sheetView
	// addToMove fills in what a move's action does not say.
	addToMove(view *moveView, turn *T, move sim.Move)
	// addToView fills in the game's own fields, for a game that is not over.
	addToView(view *view, history *written.History[T])
	// checkTable refuses sheets that cannot lie on one table.
	checkTable(seats []written.Seat, sheets []registry.Sheet) error
	// mostEffort is the most that the table spends on a turn.
	mostEffort(turn *T, goal registry.Goal) registry.Effort
}

// ruleSet is the referee of the game whose turns have type T. Its setup is at the empty sheet, so
// that what it solves serves every seat of every game.
type ruleSet[T sim.Turn[T]] struct {
	layout[T]
	catalogue *registry.Catalogue
	setup     registry.Setup[T]

	// building guards builder and players. The builder has a setup of its own, which nothing else may use.
	building parallel.Lock
	builder  *strategies.Builder[T]
	players  map[string]sim.Player[T]
}

// newReferee solves nothing yet.
func newReferee(rules registry.RuleSet) (referee, error) {
	if rules, isYacht := rules.(*yacht.Rules); isYacht {
		setup, err := yachtgame.NewSetup(*rules, rules.EmptySheet())
		if err != nil {
			return nil, err
		}
		return newRuleSet(&yachtgame.Definition, setup, yachtLayout{rules})
	}
	expressRules := rules.(*express.Rules)
	setup, err := expressgame.NewSetup(*expressRules, express.Sheet{})
	if err != nil {
		return nil, err
	}
	return newRuleSet(&expressgame.Definition, setup, expressLayout{expressRules})
}

func newRuleSet[T sim.Turn[T], S registry.MovableSetup[T, S]](
	game *registry.Definition[T, S], setup S, layout layout[T],
) (referee, error) {
	forBuilder, err := setup.At(nil)
	if err != nil {
		return nil, err
	}
	return &ruleSet[T]{
		layout:    layout,
		catalogue: game.Catalogue(),
		setup:     setup,
		builder:   strategies.NewBuilder(game, forBuilder),
		players:   map[string]sim.Player[T]{},
	}, nil
}

func (r *ruleSet[T]) follow(game *games.Written) (*written.History[T], error) {
	return written.Follow(r.setup, game.Players(), game.Turns)
}

// These bound the memory. A rule set's tables can take some hundred megabytes, and each exact answer adds kilobytes.
const (
	keptRuleSets      = 2
	answersPerRuleSet = 50_000
)

type keptReferee struct {
	referee
	rules   registry.RuleSet
	answers int
}

// refereeOf returns the referee of a game's rules, and keeps the latest ones.
func (t *Table) refereeOf(game games.Game) (referee, error) {
	t.keeping.Lock()
	defer t.keeping.Unlock()
	rules := game.RuleSet()
	kept := keptReferee{rules: rules}
	if i := slices.IndexFunc(t.kept, func(k keptReferee) bool { return games.SameRules(k.rules, rules) }); i >= 0 {
		kept = t.kept[i]
		t.kept = slices.Delete(t.kept, i, i+1)
	}
	if kept.answers%answersPerRuleSet == 0 {
		var err error
		if kept.referee, err = newReferee(rules); err != nil {
			return nil, err
		}
	}
	kept.answers++
	t.kept = append([]keptReferee{kept}, t.kept[:min(len(t.kept), keptRuleSets-1)]...)
	return kept.referee, nil
}
