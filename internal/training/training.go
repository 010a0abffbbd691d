// Package training makes the models of Express's learned players.
package training

import (
	"context"
	"errors"
	"fmt"

	expressgame "fivedice/internal/express"
	"fivedice/internal/express/expert"
	"fivedice/internal/registry"
	"fivedice/sim/express"
)

// Plan says how to make a model for the player "expert" or "champion".
type Plan struct {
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
func (p *Plan) Check() error {
	const mostRounds = 1_000_000
	if p.Rounds < 1 || p.Rounds > mostRounds {
		return fmt.Errorf("training takes 1 to %d rounds, not %d", mostRounds, p.Rounds)
	}
	if p.Target != nil && max(*p.Target, -*p.Target) > registry.MaxScore {
		return fmt.Errorf("a target is within ±%d, not %d", registry.MaxScore, *p.Target)
	}
	switch {
	case p.Player != "" && p.Player != "expert" && !p.isForChampion():
		return fmt.Errorf("training makes a model for expert or champion, not %q", p.Player)
	case p.isForChampion() && p.Target != nil:
		return errors.New("champion plays to win, so it takes no target")
	case !p.isForChampion() && p.ExpertModel != nil:
		return errors.New("only champion's training builds on another model")
	}
	return nil
}

func (p *Plan) isForChampion() bool { return p.Player == expressgame.ChampionName }

// Express returns the content of a model file. On one kind of processor the
// same rules and plan always give the same file.
func Express(ctx context.Context, rules express.Rules, p Plan) ([]byte, error) {
	if err := rules.Check(); err != nil {
		return nil, err
	}
	if err := p.Check(); err != nil {
		return nil, err
	}
	if p.OnRound == nil {
		p.OnRound = func(int) {}
	}
	if p.isForChampion() {
		return trainChampion(ctx, rules, p)
	}
	var objective expert.Objective
	if p.Target != nil {
		objective = expert.Objective{Chance: true, Target: *p.Target}
	}
	model, err := expert.Train(ctx, rules, objective, expert.Training{Seed: p.Seed, Rounds: p.Rounds}, p.OnRound)
	if err != nil {
		return nil, err
	}
	return model.Encode(), nil
}

func trainChampion(ctx context.Context, rules express.Rules, p Plan) ([]byte, error) {
	setup, err := expressgame.NewSetup(rules, express.Sheet{})
	if err != nil {
		return nil, err
	}
	model, err := setup.TrainChampion(ctx, p.ExpertModel, expert.Training{Seed: p.Seed, Rounds: p.Rounds}, p.OnRound)
	if err != nil {
		return nil, err
	}
	return model.Encode(), nil
}
