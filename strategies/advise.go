package strategies

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/express"
	"fivedice/sim/yacht"
	"fivedice/strategies/internal/express/endgame"
	"fivedice/strategies/internal/yacht/solver"
)

// Question asks about the builder's starting sheet.
type Question struct {
	// Hand is the dice on the table. Without them, only the sheet is valued.
	Hand *dice.Hand
	// Rerolls is how many are left in Yacht. Nil means all of the turn's.
	Rerolls *int
	// Model is a model file's content, for estimates under Express's house rules.
	Model []byte
}

// Advice values a position and its moves. In Yacht a value is the expected points
// still to come, an unearned bonus included; in Express, the expected final score.
type Advice struct {
	Game       string            `json:"game"`
	Rules      string            `json:"rules"`
	HouseRules map[string]string `json:"house_rules,omitempty"`
	Value      float64           `json:"value"`
	// Exact is false for the expert's estimate. Otherwise values are right to within ErrorBound.
	Exact      bool    `json:"exact"`
	ErrorBound float64 `json:"error_bound,omitempty"`
	// Moves has every legal move, best first.
	Moves []AdvisedMove `json:"moves"`
}

// AdvisedMove is a move, its value, and what it loses against the best.
type AdvisedMove struct {
	Text string `json:"text"`
	*yachtMove
	*expressMove
	Value float64 `json:"value"`
	Loss  float64 `json:"loss"`

	move sim.Move
}

type yachtMove struct {
	Keep   []int  `json:"keep,omitzero"`
	Box    string `json:"box,omitempty"`
	Points *int   `json:"points,omitempty"`
}

type expressMove struct {
	Fifth *int   `json:"fifth"`
	Sums  [2]int `json:"sums"`
	Stop  bool   `json:"stop,omitempty"`
}

// Advise answers a question. Every error but the context's is the question's fault.
func (b *Builder[T]) Advise(ctx context.Context, question Question) (advice *Advice, err error) {
	switch {
	case question.Hand != nil:
		var turn T
		if turn, err = b.kit.turn(*question.Hand, question.Rerolls); err == nil {
			advice, err = b.kit.adviseTurn(ctx, &turn, question.Model, endgame.MaxMarksLeft)
		}
	case question.Rerolls != nil:
		err = errors.New("the rerolls left mean nothing without the dice")
	default:
		advice, err = b.kit.adviseSheet(ctx, question.Model)
	}
	if err != nil {
		return nil, err
	}
	book := b.game.Rulebook()
	advice.Game, advice.Rules, advice.HouseRules = book.Game, book.Rules, book.HouseRules
	return advice, nil
}

// rank lists the moves in the order in which best takes them.
func (a *Advice) rank(moves sim.Moves, values *[64]float64, best func(sim.Moves) sim.Move, describe func(sim.Move) AdvisedMove) *Advice {
	a.Value = values[best(moves)]
	for moves != 0 {
		m := best(moves)
		moves &^= 1 << m
		advised := describe(m)
		advised.move, advised.Value = m, values[m]
		if loss := a.Value - values[m]; loss > 1e-9 {
			advised.Loss = loss
		}
		a.Moves = append(a.Moves, advised)
	}
	return a
}

func (k *yachtKit) turn(hand dice.Hand, rerolls *int) (yacht.Turn, error) {
	left := *cmp.Or(rerolls, new(k.rules.Rolls-1))
	if left < 0 || left >= k.rules.Rolls {
		return yacht.Turn{}, fmt.Errorf("a turn has %d rolls, so 0 to %d rerolls can be left, not %d", k.rules.Rolls, k.rules.Rolls-1, left)
	}
	return k.rules.Turn(k.start, hand, left), nil
}

func (k *yachtKit) adviseSheet(ctx context.Context, _ []byte) (*Advice, error) {
	solution, err := k.solution(ctx, solver.WholeGame, false)
	if err != nil {
		return nil, err
	}
	return &Advice{Value: solution.ToCome(k.start), Exact: true, Moves: []AdvisedMove{}}, nil
}

func (k *yachtKit) adviseTurn(ctx context.Context, t *yacht.Turn, _ []byte, _ int) (*Advice, error) {
	solution, err := k.solution(ctx, solver.WholeGame, false)
	if err != nil {
		return nil, err
	}
	var values [64]float64
	solution.Values(t, &values)
	best := func(among sim.Moves) sim.Move { return solver.Best(among, &values) }
	return (&Advice{Exact: true}).rank(t.Moves(), &values, best, func(m sim.Move) AdvisedMove {
		if m < yacht.FirstKeep {
			return AdvisedMove{Text: t.Describe(m), yachtMove: &yachtMove{Box: yacht.Box(m).String(), Points: new(t.Points(yacht.Box(m)))}}
		}
		return AdvisedMove{Text: t.Describe(m), yachtMove: &yachtMove{Keep: yacht.Keep(t.Hand(), m)}}
	}), nil
}

func (k *expressKit) turn(hand dice.Hand, rerolls *int) (express.Turn, error) {
	if rerolls != nil {
		return express.Turn{}, errors.New("express has no rerolls")
	}
	return k.rules.Turn(k.start, hand), nil
}

func (k *expressKit) adviseSheet(ctx context.Context, file []byte) (*Advice, error) {
	if k.solvable() {
		solution, err := k.solve(ctx)
		if err != nil {
			return nil, err
		}
		return &Advice{Value: solution.Value, Exact: true, ErrorBound: solution.ErrorBound, Moves: []AdvisedMove{}}, nil
	}
	m, err := k.meanModel(file)
	if err != nil {
		return nil, err
	}
	return &Advice{Value: m.LookAhead(&k.start), Moves: []AdvisedMove{}}, nil
}

func (k *expressKit) adviseTurn(ctx context.Context, t *express.Turn, file []byte, exactFrom int) (*Advice, error) {
	var values [64]float64
	advice := &Advice{}
	m, err := k.meanModel(file)
	if left := endgame.MarksAfter(t); left <= exactFrom || err != nil && left <= endgame.MaxMarksLeft {
		advice.Exact = true
		advice.ErrorBound, err = endgame.TurnValues(ctx, t, &values)
	} else if err == nil {
		for move := range t.Moves().All() {
			values[move] = m.LookAhead(new(t.After(move)))
		}
	}
	if err != nil {
		return nil, err
	}
	best := func(among sim.Moves) sim.Move {
		return slices.MaxFunc(slices.Collect(among.All()), func(a, b sim.Move) int { return cmp.Compare(values[a], values[b]) })
	}
	return advice.rank(t.Moves(), &values, best, func(move sim.Move) AdvisedMove {
		split := t.Split(move)
		detail := &expressMove{Sums: [2]int{split.Low(), split.High()}, Stop: move >= express.Stop}
		if !t.Free() {
			detail.Fifth = new(split.Fifth())
		}
		return AdvisedMove{Text: t.Describe(move), expressMove: detail}
	}), nil
}
