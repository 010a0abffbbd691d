package strategies

import (
	"context"
	"errors"
	"fmt"

	"fivedice/internal/registry"
	"fivedice/sim"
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
func (b *Builder[T]) Advise(ctx context.Context, question Question) (*Advice, error) {
	if err := question.check(); err != nil {
		return nil, err
	}
	for i, opponent := range question.Opponents {
		if opponent.FinalScore == nil {
			continue
		}
		if err := b.checkFinished(&opponent); err != nil {
			return nil, fmt.Errorf("opponent %d: %w", i+1, err)
		}
	}
	if question.Hand == nil {
		valuation, err := b.valueStartFor(ctx, &question)
		if err != nil {
			return nil, err
		}
		return b.newAdvice(&question, valuation), nil
	}

	turn, err := b.analysis.Turn(*question.Hand, question.Rerolls)
	if err != nil {
		return nil, err
	}
	valuation, err := b.valueMovesFor(ctx, &question, &turn)
	if err != nil {
		return nil, err
	}
	scores, err := b.finalScoresOfMoves(ctx, &question, &turn, valuation)
	if err != nil {
		return nil, err
	}
	advice := b.newAdvice(&question, valuation)
	advice.MeansEstimated = scores.areEstimates
	for _, valued := range valuation.Moves {
		move := newAdvisedMove(b.analysis.DescribeMove(&turn, valued.Move))
		move.Value = valued.Value
		move.Loss = valuation.Loss(valued)
		move.ErrorBound = valued.ErrorBound
		move.LossErrorBound = valued.LossErrorBound
		move.Mean = scores.means[valued.Move]
		move.SD = scores.sds[valued.Move]
		advice.Moves = append(advice.Moves, move)
	}
	return advice, nil
}

func (b *Builder[T]) valueStartFor(ctx context.Context, question *Question) (registry.Valuation, error) {
	if question.objective() == ObjectiveMean {
		return b.analysis.ValueStart(ctx, b.modelForTheMean(question), question.effort())
	}
	return b.analysis.ChanceAtStart(ctx, question.goal(), question.Models, question.effort())
}

func (b *Builder[T]) valueMovesFor(ctx context.Context, question *Question, turn *T) (registry.Valuation, error) {
	if question.objective() == ObjectiveMean {
		return b.analysis.ValueMoves(ctx, turn, b.modelForTheMean(question), question.effort())
	}
	return b.analysis.ChanceOfMoves(ctx, turn, question.goal(), question.Models, question.effort())
}

// modelForTheMean returns the first of a question's models that values moves in points, or nil for the
// built-in one.
func (b *Builder[T]) modelForTheMean(question *Question) []byte {
	files := question.Models
	// ModelForValues chooses among the models of strategies, so each file is given as a strategy.
	var holders []registry.Strategy
	for _, file := range files {
		holders = append(holders, registry.Strategy{Model: file})
	}
	model := b.analysis.ModelForValues(holders)
	noFileIsOfUse := model == nil && len(files) > 0 && question.objective() == ObjectiveMean
	if noFileIsOfUse {
		return files[0] // Using it fails, with an error that says why it gives no means.
	}
	return model
}

// moveScores is what advice says of the final score after each move, beside the move's value.
type moveScores struct {
	// means and sds lack the moves for which there is no such figure.
	means, sds   map[sim.Move]*float64
	areEstimates bool
}

// finalScoresOfMoves returns the mean and the SD of the final score after each move, as far as the game can
// give them. valuation is the turn's by the question's objective. If that is the mean, the means are left out.
func (b *Builder[T]) finalScoresOfMoves(
	ctx context.Context, question *Question, turn *T, valuation registry.Valuation,
) (moveScores, error) {
	scores := moveScores{means: map[sim.Move]*float64{}, sds: map[sim.Move]*float64{}}
	wantsMeans := question.objective() != ObjectiveMean
	if exact, isExact := b.analysis.(registry.ExactScores[T]); isExact {
		finalScores, err := exact.FinalScores(ctx, turn)
		for move, score := range finalScores {
			scores.sds[move] = &score.SD
			if wantsMeans {
				scores.means[move] = &score.Mean
			}
		}
		return scores, err
	}
	if !wantsMeans {
		return scores, nil
	}

	// Beside chances that are only estimates, exact means are not worth a long solve.
	effort := question.effort()
	if effort == registry.Thorough && !valuation.Exact {
		effort = registry.Quick
	}
	byMean, err := b.analysis.ValueMoves(ctx, turn, b.modelForTheMean(question), effort)
	if errors.Is(err, registry.ErrNoModel) {
		return scores, nil
	}
	scores.areEstimates = !byMean.Exact
	for _, valued := range byMean.Moves {
		scores.means[valued.Move] = &valued.Value
	}
	return scores, err
}

func (b *Builder[T]) newAdvice(question *Question, valuation registry.Valuation) *Advice {
	rules := b.building.RuleSet()
	var opponents []string
	for _, opponent := range question.goal().Opponents {
		opponents = append(opponents, opponent.Text(b.catalogue.PositionKeys))
	}
	return &Advice{
		Game:       b.catalogue.Name,
		Rules:      rules.Name(),
		HouseRules: registry.HouseRulesOrNil(rules),
		Objective:  question.objective(),
		Opponents:  opponents,
		Value:      valuation.Value,
		Exact:      valuation.Exact,
		ErrorBound: valuation.ErrorBound,
		Moves:      []AdvisedMove{},
	}
}
