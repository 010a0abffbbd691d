// Package review values every throw and every move of a game that a person wrote down.
//
// A review follows one number through a game: the final score that the best play would expect from there
// on. Two things change it. A throw moves it up or down, by nothing on average, and that is luck. A move
// other than the best lowers it, and that is loss. Once the game is over, the number is the score. So the
// score is what was expected at the start, plus all the luck, less all the loss.
//
// Where values are estimates, the next estimate also corrects the last one. That correction cannot be told
// from the throw that comes between them, and so counts as luck.
package review

import (
	"context"
	"fmt"
	"slices"

	"fivedice/internal/registry"
	"fivedice/sim/dice"
)

// Review is a written game with every throw and every move valued.
// All its values are expected final scores under the best play, in both games.
type Review struct {
	// Game, Rules and HouseRules name the game, its preset and what differs from that.
	Game       string            `json:"game"`
	Rules      string            `json:"rules"`
	HouseRules map[string]string `json:"house_rules,omitempty"`
	// Finished is true if the game is over.
	Finished bool `json:"finished"`
	// Score is the score after the last move.
	Score int `json:"score"`
	// Expected is the value of the starting position.
	Expected float64 `json:"expected"`
	// Luck sums the luck of every throw, that of Next included, and Loss the loss of every move.
	Luck float64 `json:"luck"`
	Loss float64 `json:"loss"`
	// Value is that of the position where the written game ends: Expected + Luck - Loss.
	// If the game is finished, it is the score.
	Value float64 `json:"value"`
	// Exact is false if any of the figures rests on the expert's estimates.
	Exact bool `json:"exact"`
	// Moves has the moves that were made, in order.
	Moves []Move `json:"moves"`
	// Next, unless nil, is a last throw for which no move is written. It has no Played and no Loss,
	// and its Value is that of the best move.
	Next *Move `json:"next,omitempty"`
}

// Move is a throw, and the move that was made with it.
type Move struct {
	// Turn counts the written turns from 1. A turn of Yacht has a move for each of its rolls.
	Turn int `json:"turn"`
	// Position is the flags with which the advise command looks at this decision.
	Position string `json:"position"`
	// Dice are those on the table, from low to high.
	Dice [5]int `json:"dice"`
	// Luck is the value with these dice on the table, less the value before they were thrown.
	Luck float64 `json:"luck"`
	// Played and Best are the move made and the best move, in words. They are the same if it lost nothing.
	Played string `json:"played,omitempty"`
	Best   string `json:"best"`
	// Loss is the best move's value less that of the move made.
	Loss float64 `json:"loss"`
	// Value is that of the position after the move.
	Value float64 `json:"value"`
	// Exact is false if Loss and Value are the expert's estimates. Luck is an estimate if
	// they are, or if the value before it was.
	Exact bool `json:"exact"`
}

// Game reviews some turns of the named game. models holds the contents of model files, for estimates under
// Express's house rules. Every error but the context's is the turns' or the model's fault.
func Game[T any](
	ctx context.Context, name string, setup registry.Setup[T], turns []registry.WrittenTurn, models [][]byte,
) (*Review, error) {
	history, err := Follow(setup, turns)
	if err != nil {
		return nil, err
	}
	throws := history.Decisions
	if history.Pending != nil {
		throws = append(throws, registry.Decision[T]{Turn: *history.Pending, Written: len(turns) - 1})
	}
	effort := setup.EffortForReview()
	valuations := make([]registry.Valuation, len(throws))
	for i := range throws {
		valuations[i], err = setup.Value(ctx, registry.Query[T]{Turn: &throws[i].Turn, Effort: effort, Models: models})
		if err != nil {
			return nil, err
		}
	}
	// The start is valued last. Its solution stays in memory, and in an endgame can take gigabytes, which
	// would otherwise come on top of what solving each move takes.
	start, err := setup.Value(ctx, registry.Query[T]{Effort: effort, Models: models})
	if err != nil {
		return nil, err
	}

	review := newReview(name, setup, history, start)
	for i, throw := range throws {
		isPending := i == len(history.Decisions)
		if isPending {
			throw.Move = valuations[i].Moves[0].Move
		}
		move := reviewMove(setup, throw, valuations[i], review.Value)
		review.Luck += move.Luck
		review.Loss += move.Loss
		review.Value = move.Value
		review.Exact = review.Exact && move.Exact
		if isPending {
			move.Played = ""
			review.Next = &move
		} else {
			review.Moves = append(review.Moves, move)
		}
	}
	return review, nil
}

// newReview returns the review of a game before its first throw is valued.
func newReview[T any](name string, setup registry.Setup[T], history *registry.History[T], start registry.Valuation) *Review {
	rules := setup.RuleSet()
	expected := float64(setup.ScoreBesideValues(nil)) + start.Value
	return &Review{
		Game:       name,
		Rules:      rules.Name(),
		HouseRules: registry.HouseRulesOrNil(rules),
		Finished:   history.Over,
		Score:      history.Score,
		Expected:   expected,
		Value:      expected,
		Exact:      start.Exact,
		Moves:      []Move{},
	}
}

// reviewMove splits the change from the value before a throw into the throw's luck and the move's loss.
func reviewMove[T any](setup registry.Setup[T], d registry.Decision[T], valuation registry.Valuation, before float64) Move {
	played, best := valuation.PlayedAndBest(d.Move)
	scoreToAdd := float64(setup.ScoreBesideValues(&d.Turn))
	description := setup.DescribeMove(&d.Turn, d.Move)
	return Move{
		Turn:     d.Written + 1,
		Position: fmt.Sprint(d.Turn),
		Dice:     description.Dice,
		Luck:     scoreToAdd + best.Value - before,
		Played:   description.Text,
		Best:     setup.DescribeMove(&d.Turn, best.Move).Text,
		Loss:     best.Value - played.Value,
		Value:    scoreToAdd + played.Value,
		Exact:    valuation.Exact,
	}
}

// Follow plays written turns by the rules, and solves nothing. Its error is a [*registry.TurnError].
func Follow[T any](setup registry.Setup[T], turns []registry.WrittenTurn) (*registry.History[T], error) {
	isNoHand := func(hand dice.Hand) bool { return hand >= dice.Hands }
	for i, turn := range turns {
		if slices.ContainsFunc(turn.Rolls, isNoHand) || turn.Dice != nil && isNoHand(*turn.Dice) {
			cause := fmt.Errorf("hands are numbered from 0 to %d; make one with dice.HandOf", dice.Hands-1)
			return nil, &registry.TurnError{Turn: i + 1, Cause: cause}
		}
	}
	return setup.Follow(turns)
}
