// Package replay plays one game of a run again, and values each of its moves.
package replay

import (
	"context"
	"fmt"
	"slices"

	"fivedice/internal/blocks"
	"fivedice/internal/registry"
	"fivedice/sim"
	"fivedice/strategies"
)

// Request picks out one game of a run.
type Request struct {
	// Strategy is the name of one of the lineup's Strategies.
	Strategy string
	// Seed is the run's seed.
	Seed uint64
	// Game is the game's number, counted from 1.
	Game int64
	// Table counts from 1 the tables of a strategy that watches its opponents. 0 means the first.
	Table int
	// Tally, unless nil, is that of the run, which says how its strategies were seated.
	Tally *sim.Tally
}

// Replay is a game, decision by decision.
type Replay struct {
	Strategy string `json:"strategy"`
	Game     int64  `json:"game"`
	// Score is the final score.
	Score int `json:"score"`
	// Loss sums the steps' losses, in points.
	Loss  float64 `json:"loss"`
	Steps []Step  `json:"steps"`
	// Goal is set for a strategy that plays for a target or for the win, and not for its mean.
	Goal *Goal `json:"goal,omitempty"`
	// Written is the same game as a person would write it down.
	Written []registry.WrittenTurn `json:"-"`
}

// Step is one decision of a replay.
type Step struct {
	// Turn counts Yacht's turns, or Express's throws, from 1.
	Turn int `json:"turn"`
	// Position is the flags with which the advise command looks at this decision.
	Position string `json:"position"`
	// Dice are those on the table, from low to high.
	Dice [5]int `json:"dice"`
	// Played and Best are the move made and the best move for the mean, in words.
	Played string `json:"played"`
	Best   string `json:"best"`
	// Loss is the expected points that the move gave away; an estimate unless Exact.
	Loss  float64 `json:"loss"`
	Exact bool    `json:"exact"`
	// Goal judges the move by the replay's Goal. It is nil if there is none, or if that takes a model
	// which the run lacks.
	Goal *StepGoal `json:"goal,omitempty"`

	// Score and the fields below describe the sheet after the move.
	Score int `json:"score"`
	// Rows and Fifth are the marks of an Express sheet: in rows 2 to 12, and on faces 1 to 6.
	Rows  []int `json:"rows,omitempty"`
	Fifth []int `json:"fifth,omitempty"`
	// Open and Upper are the open boxes and the upper total of a Yacht sheet.
	Open  []string `json:"open,omitzero"`
	Upper *int     `json:"upper,omitempty"`
	// SheetText is the sheet on one line, under the catalogue's Wording.SheetHeading. It is
	// empty if the move left the sheet as it was.
	SheetText string `json:"-"`
}

// Replayer replays the games of one setup. The builder must be that of the same setup, so that the
// players and the values share what has been solved.
type Replayer[T sim.Turn[T]] struct {
	Catalogue *registry.Catalogue
	Setup     registry.Setup[T]
	Builder   *strategies.Builder[T]
}

// Replay plays one game of a lineup again, and values each of a strategy's moves: in points, and
// by the strategy's own goal if that is not its mean.
func (r *Replayer[T]) Replay(
	ctx context.Context, lineup strategies.Lineup, which Request, options strategies.Options,
) (*Replay, error) {
	index := slices.Index(lineup.Names(), which.Strategy)
	if index < 0 {
		return nil, fmt.Errorf("there is no strategy %q", which.Strategy)
	}
	byTable, recipe, err := r.recordGame(ctx, lineup, index, which, options)
	if err != nil {
		return nil, err
	}
	table := max(which.Table, 1)
	if table > len(byTable) {
		return nil, fmt.Errorf("%q played this game in %d way(s), so there is no table %d",
			which.Strategy, len(byTable), table)
	}
	var ofStrategies, models [][]byte
	for _, spec := range lineup.Strategies {
		ofStrategies = append(ofStrategies, spec.Model)
	}
	if model := r.Setup.ModelForMean(ofStrategies...); model != nil {
		models = [][]byte{model}
	}
	game := byTable[table-1]
	replay := &Replay{
		Strategy: which.Strategy,
		Game:     which.Game,
		Goal:     r.goalOf(recipe),
		Written:  r.Setup.WriteDown(game.decisions),
	}
	for _, decision := range game.decisions {
		step, err := r.valueDecision(ctx, decision, models)
		if err != nil {
			return nil, err
		}
		replay.Steps = append(replay.Steps, step)
		replay.Score = step.Score
		replay.Loss += step.Loss
	}
	if replay.Goal == nil {
		return replay, nil
	}
	// A player that plays to win is judged with its own model, which gives means too.
	if own := lineup.Strategies[index].Model; own != nil && replay.Goal.Target == nil {
		models = [][]byte{own}
	}
	return replay, r.judgeByGoal(ctx, replay, game, models)
}

func (r *Replayer[T]) valueDecision(ctx context.Context, d registry.Decision[T], models [][]byte) (Step, error) {
	played := r.Setup.DescribeMove(&d.Turn, d.Move)
	step := Step{
		Turn:      played.Turn,
		Position:  fmt.Sprint(d.Turn),
		Dice:      played.Dice,
		Played:    played.Text,
		Score:     played.After.Score,
		Rows:      played.After.Rows,
		Fifth:     played.After.Fifth,
		Open:      played.After.Open,
		Upper:     played.After.Upper,
		SheetText: played.After.Text,
	}
	valuation, err := r.Setup.Value(ctx, registry.Query[T]{Turn: &d.Turn, Effort: registry.Quick, Models: models})
	if err != nil {
		return Step{}, err
	}
	step.Best = r.Setup.DescribeMove(&d.Turn, valuation.Moves[0].Move).Text
	step.Loss = valuation.Of(d.Move).Loss
	step.Exact = valuation.Exact
	return step, nil
}

// recordGame plays one game, and returns how the strategy of an index played it at each of its tables.
// One that ignores its opponents plays it only once. It also returns what the strategy is made of.
func (r *Replayer[T]) recordGame(
	ctx context.Context, lineup strategies.Lineup, index int, which Request, options strategies.Options,
) ([]*recordedGame[T], *sim.Recipe, error) {
	lineup.Regret = false
	lineup.Exact = new(false)
	options.Games = 1
	alone := strategies.Lineup{Strategies: lineup.Strategies[index : index+1], Exact: lineup.Exact}
	// A player that may watch does so only where the lineup seats others.
	if lineup.Seats > 0 || len(lineup.Opponents) > 0 {
		alone.Seats = max(lineup.Seats, 1+len(lineup.Opponents))
	}
	built, err := r.Builder.Lineup(ctx, alone, options)
	if err != nil {
		return nil, nil, err
	}
	strategy := built.Strategies[0]

	// A strategy that ignores its opponents plays the same game without them. But a tournament
	// may give it its mistakes by its place in the lineup.
	players := sim.Lineup[T]{Strategies: []sim.Strategy[T]{strategy}}
	recorded := &players.Strategies[0]
	if strategy.Watches || (lineup.Seats > 0 && strategy.Recipe.Mistakes > 0) {
		players, err = r.Builder.Lineup(ctx, lineup, options)
		if err != nil {
			return nil, nil, err
		}
		recorded = &players.Strategies[index]
	}
	recorder := &moveRecorder[T]{player: recorded.Player, analysis: r.Setup}
	recorded.Player = recorder

	experiment, err := sim.NewExperiment(r.Builder.Game(), players)
	if err != nil {
		return nil, nil, err
	}
	experiment = experiment.SeatedAs(which.Tally)
	err = experiment.Play(ctx, experiment.NewTally(which.Seed, which.Game), 1, blocks.Options{})
	return recorder.byTable, strategy.Recipe, err
}

// recordedGame is one strategy's game at one table.
type recordedGame[T any] struct {
	decisions []registry.Decision[T]
	// opponents holds, for each decision, the opponents as they stood, and scores their scores. A turn shows
	// them only while it is played.
	opponents [][]registry.Opponent
	scores    [][]int
}

// moveRecorder plays as another player does, and keeps the decisions. It is for a run of one game.
type moveRecorder[T sim.Turn[T]] struct {
	player   sim.Player[T]
	analysis registry.Analysis[T]
	byTable  []*recordedGame[T]
}

// Choose implements sim.Player.
func (r *moveRecorder[T]) Choose(ctx context.Context, turns []T, moves []sim.Move) error {
	if err := r.player.Choose(ctx, turns, moves); err != nil {
		return err
	}
	if !turns[0].Spot().IsRecorded() {
		return nil
	}
	if startsAfresh := turns[0].Spot().Step() == 0; startsAfresh {
		r.byTable = append(r.byTable, new(recordedGame[T]))
	}
	latest := r.byTable[len(r.byTable)-1]
	latest.decisions = append(latest.decisions, registry.Decision[T]{Turn: turns[0], Move: moves[0]})
	opponents, scores := r.analysis.OpponentsAt(&turns[0])
	latest.opponents = append(latest.opponents, opponents)
	latest.scores = append(latest.scores, scores)
	return nil
}
