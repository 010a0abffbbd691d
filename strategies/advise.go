package strategies

import (
	"context"
	"errors"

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

// AdvisedMove is a move, its value, and what it loses against the best. A move of Yacht
// has the fields Keep, Box and Points, and a move of Express has Fifth, Sums and Stop.
type AdvisedMove struct {
	// Text is the move in words.
	Text string `json:"text"`
	*yachtMove
	*expressMove
	Value float64 `json:"value"`
	// Loss is the best move's value less this one's.
	Loss float64 `json:"loss"`
}

type yachtMove struct {
	// Keep is the dice that a reroll keeps; nil for a move that fills a box.
	Keep []int `json:"keep,omitzero"`
	// Box is the box that is filled, with Points.
	Box    string `json:"box,omitempty"`
	Points *int   `json:"points,omitempty"`
}

type expressMove struct {
	// Fifth is the face that is marked as fifth die; nil on a free throw.
	Fifth *int `json:"fifth"`
	// Sums are the rows that are marked, the lower first.
	Sums [2]int `json:"sums"`
	// Stop is true if the player then stops, under the house rule may_stop.
	Stop bool `json:"stop,omitempty"`
}

// Advise answers a question. Every error but the context's is the question's fault.
func (b *Builder[T]) Advise(ctx context.Context, question Question) (*Advice, error) {
	if question.Hand == nil {
		return b.adviseBeforeThrow(ctx, question)
	}
	turn, err := b.analysis.Turn(*question.Hand, question.Rerolls)
	if err != nil {
		return nil, err
	}
	valuation, err := b.analysis.ValueMoves(ctx, &turn, question.Model, registry.Thorough)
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
	valuation, err := b.analysis.ValueStart(ctx, question.Model)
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
		HouseRules: rules.HouseRules(),
		Value:      valuation.Value,
		Exact:      valuation.Exact,
		ErrorBound: valuation.ErrorBound,
		Moves:      []AdvisedMove{},
	}
}

func newAdvisedMove(move registry.MoveDescription) AdvisedMove {
	advised := AdvisedMove{Text: move.Text}
	if hasSums := move.Sums != [2]int{}; hasSums {
		advised.expressMove = &expressMove{Fifth: move.Fifth, Sums: move.Sums, Stop: move.Stop}
	} else {
		advised.yachtMove = &yachtMove{Keep: move.Keep, Box: move.Box, Points: move.Points}
	}
	return advised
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
