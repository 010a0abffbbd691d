package strategies

import (
	"context"
	"errors"
	"fmt"

	"fivedice/internal/registry"
	"fivedice/sim/dice"
)

// Advice values a position and its moves.
//
// Under [ObjectiveMean], a value in Yacht is the expected points still to come, an unearned bonus included,
// and in Express the expected final score. Under the other objectives it is a chance from 0 to 1.
type Advice struct {
	// Game, Rules and HouseRules name the game, its preset and what differs from that.
	Game       string            `json:"game"`
	Rules      string            `json:"rules"`
	HouseRules map[string]string `json:"house_rules,omitempty"`
	// Objective is what the values measure.
	Objective Objective `json:"objective"`
	// Opponents has each opponent, written as the advise command's --opponent takes it.
	Opponents []string `json:"opponents,omitempty"`
	// Value is the position's: with dice on the table, that of the best move.
	Value float64 `json:"value"`
	// Exact is false for an estimate. Otherwise values are right to within ErrorBound. An estimate has an
	// ErrorBound only if games were played out for it: half the width of the 95% interval of Value.
	Exact      bool    `json:"exact"`
	ErrorBound float64 `json:"error_bound,omitempty"`
	// MeansEstimated is true if each move's Mean is the expert's estimate, whatever its Value is.
	MeansEstimated bool `json:"means_estimated,omitempty"`
	// Moves has every legal move, best first. Of those with the same chance, the one with the higher
	// mean comes first. It is empty if the question had no dice.
	Moves []AdvisedMove `json:"moves"`
}

// Advise answers a question. Every error but the context's is the question's fault.
// Several goroutines may call it at once, and share what it solves.
func (b *Builder[T]) Advise(ctx context.Context, question Question) (*Advice, error) {
	query, err := b.queryFor(&question)
	if err != nil {
		return nil, err
	}
	if question.OnEstimate != nil && !question.Estimate {
		quick := query
		quick.Effort = registry.Instant
		quick.WithScores = false
		quick.Provisional = true
		// There may be no model at hand to estimate with. Any other error comes again below.
		if estimate, err := b.advise(ctx, quick); err == nil && !estimate.Exact {
			question.OnEstimate(estimate)
		}
	}
	return b.advise(ctx, query)
}

// queryFor checks a question, and puts it as the games take it.
func (b *Builder[T]) queryFor(question *Question) (registry.Query[T], error) {
	query := registry.Query[T]{
		Goal:       registry.Goal{Target: question.Target, Opponents: question.Opponents},
		Models:     question.Models,
		WithScores: true,
	}
	if question.Estimate {
		query.Effort = registry.Instant
	}
	for i, opponent := range question.Opponents {
		if opponent.FinalScore == nil {
			continue
		}
		if err := b.checkFinished(&opponent); err != nil {
			return query, fmt.Errorf("opponent %d: %w", i+1, err)
		}
	}
	switch hand := question.Hand; {
	case hand == nil && question.Rerolls != nil:
		return query, errors.New("the rerolls left mean nothing without the dice")
	case hand == nil:
		return query, nil
	case *hand >= dice.Hands:
		return query, fmt.Errorf("hands are numbered from 0 to %d, not %d; make one with dice.HandOf", dice.Hands-1, *hand)
	}
	turn, err := b.setup.Turn(*question.Hand, question.Rerolls)
	query.Turn = &turn
	return query, err
}

func (b *Builder[T]) advise(ctx context.Context, query registry.Query[T]) (*Advice, error) {
	valuation, err := b.setup.Value(ctx, query)
	if err != nil {
		return nil, err
	}
	rules := b.setup.RuleSet()
	advice := &Advice{
		Game:           b.catalogue.Name,
		Rules:          rules.Name(),
		HouseRules:     registry.HouseRulesOrNil(rules),
		Objective:      objectiveOf(query.Goal),
		Value:          valuation.Value,
		Exact:          valuation.Exact,
		ErrorBound:     valuation.ErrorBound,
		MeansEstimated: valuation.MeansEstimated,
		Moves:          []AdvisedMove{},
	}
	for _, opponent := range query.Goal.Opponents {
		advice.Opponents = append(advice.Opponents, opponent.Text(b.catalogue.PositionKeys))
	}
	for _, valued := range valuation.Moves {
		action := b.setup.DescribeMove(query.Turn, valued.Move).Action
		advice.Moves = append(advice.Moves, AdvisedMove{Action: action, MoveValue: valued.MoveValue})
	}
	return advice, nil
}
