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
	"fivedice/internal/written"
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

// Table is the review of every player of a written game.
type Table struct {
	Players []*Review `json:"players"`
}

// Options are those of a review.
type Options struct {
	// Models holds the contents of model files, for estimates under Express's house rules.
	Models [][]byte
	// OnProgress, unless nil, is told how many of the game's decisions have been valued.
	OnProgress func(done, all int)
}

// Game reviews a written game. Every error but the context's is the model's fault.
func Game[T any](
	ctx context.Context, game *registry.Catalogue, setup registry.Setup[T], history *written.History[T], options Options,
) (*Table, error) {
	table := new(Table)
	for seat := range history.Seats {
		review, err := ofSeat(ctx, game.Name, setup, history, seat, options.Models)
		if err != nil {
			return nil, err
		}
		table.Players = append(table.Players, review)
	}
	return table, nil
}

func ofSeat[T any](
	ctx context.Context, name string, setup registry.Setup[T], history *written.History[T], seat int, models [][]byte,
) (*Review, error) {
	steps := slices.Clone(history.Steps)
	if history.Pending != nil {
		steps = append(steps, *history.Pending)
	}
	position := history.Seats[seat].Start.Position
	effort := setup.EffortForReview(position)
	start, err := setup.Value(ctx, registry.Query[T]{Position: position, Effort: effort, Models: models})
	if err != nil {
		return nil, err
	}
	beside := func(sheet registry.Sheet) float64 {
		if setup.ValuesAreToCome() {
			return float64(sheet.Score)
		}
		return 0
	}
	rules := setup.RuleSet()
	expected := beside(history.Starts[seat]) + start.Value
	review := &Review{
		Game: name, Rules: rules.Name(), HouseRules: registry.HouseRulesOrNil(rules), Finished: history.Sheets[seat].Over(),
		Score: history.Sheets[seat].Score, Expected: expected, Value: expected, Exact: start.Exact, Moves: []Move{},
	}
	for i, step := range steps {
		if step.Seat != seat {
			continue
		}
		valuation, err := setup.Value(ctx, registry.Query[T]{Turn: &step.Turn, Effort: effort, Models: models})
		if err != nil {
			return nil, err
		}
		isPending := i == len(history.Steps)
		if isPending {
			step.Move = valuation.Moves[0].Move
		}
		played, best := valuation.PlayedAndBest(step.Move)
		description := setup.DescribeMove(&step.Turn, step.Move)
		move := Move{
			Turn:     step.Round,
			Position: fmt.Sprint(step.Turn),
			Dice:     description.Dice,
			Luck:     beside(step.Sheets[seat]) + best.Value - review.Value,
			Played:   description.Text,
			Best:     setup.DescribeMove(&step.Turn, best.Move).Text,
			Loss:     best.Value - played.Value,
			Value:    beside(step.Sheets[seat]) + played.Value,
			Exact:    valuation.Exact,
		}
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
