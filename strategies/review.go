package strategies

import (
	"context"
	"fmt"
	"slices"

	"fivedice/internal/registry"
)

// A review follows one number through a game: the final score that the best play would expect from there
// on. Two things change it. A throw moves it up or down, by nothing on average, and that is luck. A move
// other than the best lowers it, and that is loss. Once the game is over, the number is the score. So the
// score is what was expected at the start, plus all the luck, less all the loss.
//
// Where values are estimates, the next estimate also corrects the last one. That correction cannot be told
// from the throw that comes between them, and so counts as luck.

// Review is a written game with every throw and every move valued. It comes from [WrittenGame.Review].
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
	Moves []ReviewedMove `json:"moves"`
	// Next, unless nil, is a last throw for which no move is written. It has no Played and no Loss,
	// and its Value is that of the best move.
	Next *ReviewedMove `json:"next,omitempty"`
}

// ReviewedMove is a throw, and the move that was made with it.
type ReviewedMove struct {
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

func (b *Builder[T]) review(ctx context.Context, turns []WrittenTurn, model []byte) (*Review, error) {
	history, err := b.follow(turns)
	if err != nil {
		return nil, err
	}
	throws := history.Decisions
	if history.Pending != nil {
		throws = append(throws, registry.Decision[T]{Turn: *history.Pending, Written: len(turns) - 1})
	}
	effort := b.notation().EffortForReview()
	valuations := make([]registry.Valuation, len(throws))
	for i := range throws {
		valuations[i], err = b.analysis.ValueMoves(ctx, &throws[i].Turn, model, effort)
		if err != nil {
			return nil, err
		}
	}
	// The start is valued last. Its solution stays in memory, and in an endgame can take gigabytes, which
	// would otherwise come on top of what solving each move takes.
	start, err := b.analysis.ValueStart(ctx, model, effort)
	if err != nil {
		return nil, err
	}

	review := b.newReview(history, start)
	for i, throw := range throws {
		isPending := i == len(history.Decisions)
		if isPending {
			throw.Move = valuations[i].Moves[0].Move
		}
		move := b.reviewMove(throw, valuations[i], review.Value)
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
func (b *Builder[T]) newReview(history *registry.History[T], start registry.Valuation) *Review {
	rules := b.RuleSet()
	expected := float64(b.notation().ScoreBesideValues(nil)) + start.Value
	return &Review{
		Game:       b.catalogue.Game,
		Rules:      rules.Name(),
		HouseRules: houseRulesOrNil(rules),
		Finished:   history.Over,
		Score:      history.Score,
		Expected:   expected,
		Value:      expected,
		Exact:      start.Exact,
		Moves:      []ReviewedMove{},
	}
}

// reviewMove splits the change from the value before a throw into the throw's luck and the move's loss.
func (b *Builder[T]) reviewMove(d registry.Decision[T], valuation registry.Valuation, before float64) ReviewedMove {
	played, best := playedAndBest(valuation, d)
	scoreToAdd := float64(b.notation().ScoreBesideValues(&d.Turn))
	description := b.analysis.DescribeMove(&d.Turn, d.Move)
	return ReviewedMove{
		Turn:     d.Written + 1,
		Position: fmt.Sprint(d.Turn),
		Dice:     description.Dice,
		Luck:     scoreToAdd + best.Value - before,
		Played:   description.Text,
		Best:     b.analysis.DescribeMove(&d.Turn, best.Move).Text,
		Loss:     best.Value - played.Value,
		Value:    scoreToAdd + played.Value,
		Exact:    valuation.Exact,
	}
}

// playedAndBest returns a decision's move and the best one. Values that differ by less than their
// error cannot say which move is better, so the move played then counts as the best.
func playedAndBest[T any](valuation registry.Valuation, d registry.Decision[T]) (played, best registry.ValuedMove) {
	played = valuedMove(valuation, d)
	if lossOf(played, valuation) <= valuation.ErrorBound {
		return played, played
	}
	return played, valuation.Moves[0]
}

// valuedMove finds a decision's move in the valuation of its turn.
func valuedMove[T any](valuation registry.Valuation, d registry.Decision[T]) registry.ValuedMove {
	rank := slices.IndexFunc(valuation.Moves, func(m registry.ValuedMove) bool { return m.Move == d.Move })
	return valuation.Moves[rank]
}
