package strategies

import (
	"context"
	"fmt"

	"fivedice/sim/express"
	"fivedice/strategies/internal/express/expert"
	"fivedice/strategies/internal/registry"
)

// Training says how to make a model for the player "expert".
type Training struct {
	// Seed fixes the first weights and the games that the model learns from.
	Seed uint64
	// Rounds is the length of the training; each studies about 4,000 sheets.
	Rounds int
	// Target, unless nil, has the model play for the chance of at least that score.
	Target *int
	// OnRound, unless nil, is called after each round, with how many are done.
	OnRound func(done int)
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
	return nil
}

// TrainExpress returns the content of a model file. On one kind of processor the
// same rules and training always give the same file.
func TrainExpress(ctx context.Context, rules express.Rules, t Training) ([]byte, error) {
	if err := rules.Check(); err != nil {
		return nil, err
	}
	if err := t.Check(); err != nil {
		return nil, err
	}
	var objective expert.Objective
	if t.Target != nil {
		objective = expert.Objective{Chance: true, Target: *t.Target}
	}
	if t.OnRound == nil {
		t.OnRound = func(int) {}
	}
	model, err := expert.Train(ctx, rules, objective, expert.Training{Seed: t.Seed, Rounds: t.Rounds}, t.OnRound)
	if err != nil {
		return nil, err
	}
	return model.Encode(), nil
}
