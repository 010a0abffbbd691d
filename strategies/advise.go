package strategies

import (
	"context"
	"errors"
	"fmt"

	"fivedice/sim/dice"
	"fivedice/strategies/internal/registry"
)

// Question asks about the builder's starting sheet.
type Question struct {
	// Hand is the dice on the table. Without them, only the sheet is valued.
	Hand *dice.Hand
	// Rerolls is how many are left in Yacht. Nil means all of the turn's. It needs a Hand.
	Rerolls *int
	// Model is a model file's content, for estimates under Express's house rules.
	Model []byte
	// Estimate asks, in Express, for the expert's own values of the moves, without looking a throw
	// ahead or solving. They come at once, and are those by which the expert judges regret.
	Estimate bool
}

func (q *Question) effort() registry.Effort {
	if q.Estimate {
		return registry.Instant
	}
	return registry.Thorough
}

// Advice values a position and its moves. In Yacht a value is the expected points
// still to come, an unearned bonus included; in Express, the expected final score.
type Advice struct {
	// Game, Rules and HouseRules name the game, its preset and what differs from that.
	Game       string            `json:"game"`
	Rules      string            `json:"rules"`
	HouseRules map[string]string `json:"house_rules,omitempty"`
	// Value is the position's: with dice on the table, that of the best move.
	Value float64 `json:"value"`
	// Exact is false for the expert's estimate. Otherwise values are right to within ErrorBound.
	Exact      bool    `json:"exact"`
	ErrorBound float64 `json:"error_bound,omitempty"`
	// Moves has every legal move, best first. It is empty if the question had no dice.
	Moves []AdvisedMove `json:"moves"`
}

// Advise answers a question. Every error but the context's is the question's fault.
func (b *Builder[T]) Advise(ctx context.Context, question Question) (*Advice, error) {
	if question.Hand == nil {
		return b.adviseBeforeThrow(ctx, question)
	}
	if *question.Hand >= dice.Hands {
		return nil, fmt.Errorf("hands are numbered from 0 to %d, not %d; make one with dice.HandOf", dice.Hands-1, *question.Hand)
	}
	turn, err := b.analysis.Turn(*question.Hand, question.Rerolls)
	if err != nil {
		return nil, err
	}
	valuation, err := b.analysis.ValueMoves(ctx, &turn, question.Model, question.effort())
	if err != nil {
		return nil, err
	}
	advice := b.newAdvice(valuation)
	for _, valued := range valuation.Moves {
		move := newAdvisedMove(b.analysis.DescribeMove(&turn, valued.Move))
		move.Value = valued.Value
		move.Loss = lossOf(valued, valuation)
		advice.Moves = append(advice.Moves, move)
	}
	return advice, nil
}

func (b *Builder[T]) adviseBeforeThrow(ctx context.Context, question Question) (*Advice, error) {
	if question.Rerolls != nil {
		return nil, errors.New("the rerolls left mean nothing without the dice")
	}
	valuation, err := b.analysis.ValueStart(ctx, question.Model, question.effort())
	if err != nil {
		return nil, err
	}
	return b.newAdvice(valuation), nil
}

func (b *Builder[T]) newAdvice(valuation registry.Valuation) *Advice {
	rules := b.RuleSet()
	return &Advice{
		Game:       b.catalogue.Game,
		Rules:      rules.Name(),
		HouseRules: houseRulesOrNil(rules),
		Value:      valuation.Value,
		Exact:      valuation.Exact,
		ErrorBound: valuation.ErrorBound,
		Moves:      []AdvisedMove{},
	}
}

// lossOf returns what a move gives away against the best. Moves that tie but for rounding lose nothing.
func lossOf(move registry.ValuedMove, valuation registry.Valuation) float64 {
	const rounding = 1e-9
	loss := valuation.Value - move.Value
	if loss <= rounding {
		return 0
	}
	return loss
}

// houseRulesOrNil returns nil for no house rules, which is how they read back from JSON.
func houseRulesOrNil(rules RuleSet) map[string]string {
	if houseRules := rules.HouseRules(); len(houseRules) > 0 {
		return houseRules
	}
	return nil
}
