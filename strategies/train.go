package strategies

import (
	"context"
	"errors"
	"fmt"

	expressgame "fivedice/internal/express"
	"fivedice/internal/express/expert"
	"fivedice/internal/registry"
	"fivedice/sim/express"
)

// Training says how to make a model for the player "expert" or "champion".
type Training struct {
	// Seed fixes the first weights and the games that the model learns from.
	Seed uint64
	// Rounds is the length of the training; each studies about 4,000 sheets.
	Rounds int
	// Target, unless nil, has the model play for the chance of at least that score.
	Target *int
	// OnRound, unless nil, is called after each round, with how many are done.
	OnRound func(done int)
	// Player is who the model is for: "expert", which the empty string means too, or "champion".
	Player string
	// ExpertModel is the content of the expert's model that a champion's builds on, and then includes.
	// Nil means the built-in one or, under house rules, one that is trained first, for as many rounds.
	ExpertModel []byte
}

// Check reports settings that are out of range.
func (t *Training) Check() error {
	const mostRounds = 1_000_000
	if t.Rounds < 1 || t.Rounds > mostRounds {
		return fmt.Errorf("training takes 1 to %d rounds, not %d", mostRounds, t.Rounds)
	}
	if t.Target != nil && max(*t.Target, -*t.Target) > registry.MaxScore {
		return fmt.Errorf("a target is within ±%d, not %d", registry.MaxScore, *t.Target)
	}
	switch {
	case t.Player != "" && t.Player != "expert" && !t.isForChampion():
		return fmt.Errorf("training makes a model for expert or champion, not %q", t.Player)
	case t.isForChampion() && t.Target != nil:
		return errors.New("champion plays to win, so it takes no target")
	case !t.isForChampion() && t.ExpertModel != nil:
		return errors.New("only champion's training builds on another model")
	}
	return nil
}

func (t *Training) isForChampion() bool { return t.Player == expressgame.ChampionName }

// TrainExpress returns the content of a model file. On one kind of processor the
// same rules and training always give the same file.
func TrainExpress(ctx context.Context, rules express.Rules, t Training) ([]byte, error) {
	if err := rules.Check(); err != nil {
		return nil, err
	}
	if err := t.Check(); err != nil {
		return nil, err
	}
	if t.OnRound == nil {
		t.OnRound = func(int) {}
	}
	if t.isForChampion() {
		return trainChampion(ctx, rules, t)
	}
	var objective expert.Objective
	if t.Target != nil {
		objective = expert.Objective{Chance: true, Target: *t.Target}
	}
	model, err := expert.Train(ctx, rules, objective, expert.Training{Seed: t.Seed, Rounds: t.Rounds}, t.OnRound)
	if err != nil {
		return nil, err
	}
	return model.Encode(), nil
}

func trainChampion(ctx context.Context, rules express.Rules, t Training) ([]byte, error) {
	setup, err := expressgame.NewSetup(rules, express.Sheet{})
	if err != nil {
		return nil, err
	}
	model, err := setup.TrainChampion(ctx, t.ExpertModel, expert.Training{Seed: t.Seed, Rounds: t.Rounds}, t.OnRound)
	if err != nil {
		return nil, err
	}
	return model.Encode(), nil
}

// BuiltInModelChecksum identifies the built-in model that a strategy plays with, if the game's Version
// does not cover that model. It is empty for every strategy but Express's champion without a Model.
func BuiltInModelChecksum(game Game, spec Spec) string {
	builder, isExpress := game.(*Builder[express.Turn])
	if !isExpress || spec.Player != expressgame.ChampionName || spec.Model != nil {
		return ""
	}
	return builder.building.(*expressgame.Setup).BuiltInChampionChecksum()
}
