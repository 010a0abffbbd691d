package strategies

import (
	"context"
	"fmt"
	"slices"

	"fivedice/sim"
	"fivedice/sim/express"
	"fivedice/sim/yacht"
)

// Replayed picks out one game of a run.
type Replayed struct {
	Strategy string
	Seed     uint64
	Game     int64
	// Table counts from 1 the tables of a strategy that watches its opponents.
	Table int
}

// Replay is a game, decision by decision.
type Replay struct {
	Strategy string `json:"strategy"`
	Game     int64  `json:"game"`
	Score    int    `json:"score"`
	// Loss sums the steps' losses.
	Loss  float64 `json:"loss"`
	Steps []Step  `json:"steps"`
}

// Step is one decision of a replay.
type Step struct {
	// Turn counts Yacht's turns, or Express's throws, from 1.
	Turn int `json:"turn"`
	// Position is the flags with which the advise command looks at this decision.
	Position string `json:"position"`
	Dice     [5]int `json:"dice"`
	Played   string `json:"played"`
	Best     string `json:"best"`
	// Loss is the expected points that the move gave away; an estimate unless Exact.
	Loss  float64 `json:"loss"`
	Exact bool    `json:"exact"`
	// Score and the fields after it describe the sheet after the move.
	Score int      `json:"score"`
	Rows  []int    `json:"rows,omitempty"`
	Fifth []int    `json:"fifth,omitempty"`
	Open  []string `json:"open,omitzero"`
	Upper *int     `json:"upper,omitempty"`
}

// spy keeps a player's decisions, a list for each time that it plays the game.
type spy[T sim.Turn[T]] struct {
	sim.Player[T]
	turns [][]T
	moves [][]sim.Move
}

func (s *spy[T]) Choose(ctx context.Context, turns []T, moves []sim.Move) error {
	err := s.Player.Choose(ctx, turns, moves)
	if turns[0].Spot().Step() == 0 {
		s.turns, s.moves = append(s.turns, nil), append(s.moves, nil)
	}
	last := len(s.turns) - 1
	s.turns[last], s.moves[last] = append(s.turns[last], turns[0]), append(s.moves[last], moves[0])
	return err
}

// Replay plays one game of a lineup again, and values each of a strategy's moves.
func (b *Builder[T]) Replay(ctx context.Context, lineup Lineup, which Replayed, options Options) (*Replay, error) {
	watched, err := b.spyOn(ctx, lineup, which, options)
	if err != nil {
		return nil, err
	}
	table := max(which.Table, 1) - 1
	if table >= len(watched.turns) {
		return nil, fmt.Errorf("%q played this game in %d way(s), so there is no table %d", which.Strategy, len(watched.turns), which.Table)
	}
	model := b.kit.modelForMean(lineup.Strategies)
	// Solving further back than this would keep the reader waiting.
	const exactFrom = 4
	replay := &Replay{Strategy: which.Strategy, Game: which.Game}
	for i, turn := range watched.turns[table] {
		advice, err := b.kit.adviseTurn(ctx, &turn, model, exactFrom)
		if err != nil {
			return nil, err
		}
		played := advice.Moves[slices.IndexFunc(advice.Moves, func(m AdvisedMove) bool { return m.move == watched.moves[table][i] })]
		step := b.kit.step(&turn, played.move)
		step.Position, step.Played, step.Best, step.Loss, step.Exact = fmt.Sprint(turn), played.Text, advice.Moves[0].Text, played.Loss, advice.Exact
		replay.Steps, replay.Score, replay.Loss = append(replay.Steps, step), step.Score, replay.Loss+step.Loss
	}
	return replay, nil
}

func (b *Builder[T]) spyOn(ctx context.Context, lineup Lineup, which Replayed, options Options) (*spy[T], error) {
	index := slices.IndexFunc(lineup.Strategies, func(s Spec) bool { return s.Name == which.Strategy })
	if index < 0 {
		return nil, fmt.Errorf("there is no strategy %q", which.Strategy)
	}
	lineup.Regret, lineup.Exact, options.Games = false, new(false), 1
	own, err := b.build(ctx, lineup.Strategies[index], lineup.lane(index), lineup.Exact, options)
	if err != nil {
		return nil, err
	}
	built := sim.Lineup[T]{Strategies: []sim.Strategy[T]{own}}
	if !own.Watches {
		index = 0
	} else if built, err = b.lineup(ctx, lineup, options); err != nil {
		return nil, err
	}
	watched := &spy[T]{Player: built.Strategies[index].Player}
	built.Strategies[index].Player = watched
	experiment, err := sim.NewExperiment(b.game, built)
	if err != nil {
		return nil, err
	}
	return watched, experiment.Play(ctx, experiment.NewTally(which.Seed, which.Game), 1, sim.Options{})
}

func (k *yachtKit) step(t *yacht.Turn, played sim.Move) Step {
	sheet := t.Sheet()
	step := Step{Turn: k.start.Open().Len() - sheet.Open().Len() + 1, Dice: t.Hand().Faces(), Open: []string{}}
	if played < yacht.FirstKeep {
		sheet = k.rules.Fill(sheet, t.Hand(), yacht.Box(played))
	}
	step.Score, step.Upper = sheet.Score(), new(sheet.Upper())
	for box := range sheet.Open().All() {
		step.Open = append(step.Open, box.String())
	}
	return step
}

func (k *expressKit) step(t *express.Turn, played sim.Move) Step {
	sheet := t.After(played)
	step := Step{Turn: t.Spot().Step() + 1, Dice: t.Hand().Faces(), Score: sheet.Score()}
	for sum := 2; sum <= 12; sum++ {
		step.Rows = append(step.Rows, sheet.Marks(sum))
	}
	for face := 1; face <= 6; face++ {
		step.Fifth = append(step.Fifth, sheet.Fifth(face))
	}
	return step
}
