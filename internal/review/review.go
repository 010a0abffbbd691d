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
	"errors"
	"fmt"
	"math"
	"slices"

	"fivedice/internal/registry"
	"fivedice/internal/written"
	"fivedice/sim"
)

// Review is a written game with every throw and every move valued.
// All its values are expected final scores under the best play, in both games.
type Review struct {
	// Name is the player's, if the game gives one.
	Name string `json:"name,omitempty"`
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
	// ChanceLoss sums the Loss in each move's Win. It is nil if the moves have none.
	ChanceLoss *float64 `json:"chance_loss,omitempty"`
	// ChanceLossErrorBound is half the width of its 95% interval, if games were played out for it.
	ChanceLossErrorBound float64 `json:"chance_loss_error_bound,omitempty"`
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
	// Turn counts the player's written turns from 1. A turn of Yacht has a move for each of its rolls.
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
	// Assumed is true if the file allows several moves here, of which Played is the best.
	Assumed bool `json:"assumed,omitempty"`
	// DiceOnly is true if the turn's rolls are not known, so that Luck also takes in whatever its keeps lost.
	DiceOnly bool `json:"dice_only,omitempty"`
	// Win judges the move by the chance of winning, if the table has Chances.
	Win *Win `json:"goal,omitempty"`
	// Verdict is by what the player plays for. Kind names the decision that went wrong, if that has a loss.
	Verdict Verdict `json:"-"`
	Kind    string  `json:"-"`
	// Step is the move's index in the history's Steps.
	Step int `json:"-"`
}

// Options are those of a review.
type Options struct {
	// Models holds the contents of model files, for estimates under Express's house rules.
	Models [][]byte
	// ByMean leaves out the judging of moves by the chance of winning, which is the slow part.
	ByMean bool
	// OnProgress, unless nil, is told how many of the game's decisions have been valued.
	OnProgress func(done, all int)
}

// reviewer reviews one written game.
type reviewer[T any] struct {
	Options
	game    *registry.Catalogue
	setup   registry.Setup[T]
	history *written.History[T]
	// byChance is true if moves are judged by the chance of winning too.
	byChance bool
	// valued counts the steps that have been valued.
	valued int
}

// Game reviews a written game. Every error but the context's is the model's fault.
func Game[T any](
	ctx context.Context, game *registry.Catalogue, setup registry.Setup[T], history *written.History[T], options Options,
) (*Table, error) {
	r := &reviewer[T]{Options: options, game: game, setup: setup, history: history}
	table := &Table{Finished: history.Over, Leaders: written.Leaders(history.Sheets)}
	if len(history.Seats) > 1 {
		var err error
		table.Chances, err = r.chancesThroughout(ctx)
		if err != nil && !errors.Is(err, registry.ErrNoModel) {
			return nil, err
		}
		r.byChance = err == nil && !options.ByMean
	}
	for seat := range history.Seats {
		review, err := r.reviewSeat(ctx, seat)
		if err != nil {
			return nil, err
		}
		table.Players = append(table.Players, review)
	}
	return table, nil
}

func (r *reviewer[T]) reviewSeat(ctx context.Context, seat int) (*Review, error) {
	rules := r.setup.RuleSet()
	start := r.history.Standings[0][seat]
	review := &Review{
		Name:       r.history.Seats[seat].Name,
		Game:       r.game.Name,
		Rules:      rules.Name(),
		HouseRules: registry.HouseRulesOrNil(rules),
		Finished:   r.history.Sheets[seat].Over(),
		Score:      r.history.Sheets[seat].Score,
		Expected:   float64(start.Score),
		Value:      float64(start.Score),
		Exact:      true,
		Moves:      []Move{},
	}
	if r.byChance {
		review.ChanceLoss = new(0.0)
	}
	if start.Over() {
		return review, nil
	}
	position := r.history.Seats[seat].Start.Position
	effort := r.setup.EffortForReview(position)
	// The start is valued first, since solving it solves the moves that follow.
	valuation, err := r.setup.Value(ctx, registry.Query[T]{Position: position, Effort: effort, Models: r.Models})
	if err != nil {
		return nil, err
	}
	review.Expected = r.besideValues(&start) + valuation.Value
	review.Value = review.Expected
	review.Exact = valuation.Exact
	if err := r.addMoves(ctx, review, seat, effort); err != nil {
		return nil, err
	}
	for i := range review.Moves {
		review.count(&review.Moves[i])
	}
	if review.Next != nil {
		review.count(review.Next)
	}
	return review, nil
}

// addMoves gives a review its Moves and its Next.
func (r *reviewer[T]) addMoves(ctx context.Context, review *Review, seat int, effort registry.Effort) error {
	endedRound := 0
	for i, step := range r.history.Steps {
		// An assumed move may end a turn before its last written roll.
		if step.Seat != seat || step.Round == endedRound {
			continue
		}
		move, played, err := r.valueStep(ctx, &step, effort)
		if err != nil {
			return err
		}
		if played.Box != "" {
			endedRound = step.Round
		}
		move.Step = i
		review.Moves = append(review.Moves, move)
	}
	waiting := slices.IndexFunc(r.history.Waiting, func(step written.Step[T]) bool { return step.Seat == seat })
	if waiting < 0 {
		return nil
	}
	pending := r.history.Waiting[waiting]
	pending.Possible = sim.Moves(math.MaxUint64)
	next, _, err := r.valueStep(ctx, &pending, effort)
	next.Played = ""
	next.Assumed = false
	// No move has been made, so none has lost anything of the mean.
	next.Value += next.Loss
	next.Loss = 0
	review.Next = &next
	return err
}

// count adds a move to the totals. Until then its Luck is the value with its dice on the table.
func (r *Review) count(move *Move) {
	move.Luck -= r.Value
	r.Luck += move.Luck
	r.Loss += move.Loss
	r.Value = move.Value
	r.Exact = r.Exact && move.Exact
	if move.Win != nil {
		*r.ChanceLoss += move.Win.Loss
		r.ChanceLossErrorBound = math.Hypot(r.ChanceLossErrorBound, move.Win.LossErrorBound)
	}
}

// valueStep returns a step's move, ready to be counted, and what that move does.
func (r *reviewer[T]) valueStep(ctx context.Context, step *written.Step[T], effort registry.Effort) (Move, registry.Action, error) {
	valuation, err := r.setup.Value(ctx, registry.Query[T]{Turn: &step.Turn, Effort: effort, Models: r.Models})
	if err != nil {
		return Move{}, registry.Action{}, err
	}
	verdict := verdictIn(&valuation, step.Possible|1<<step.Move)
	var win *Win
	if r.byChance {
		if win, verdict, err = r.judgeByChance(ctx, step); err != nil {
			return Move{}, registry.Action{}, err
		}
	}
	played, best := valuation.PlayedAndBest(verdict.Played)
	sheet := step.Sheets[step.Seat]
	description := r.setup.DescribeMove(&step.Turn, played.Move)
	move := Move{
		Turn:     step.Round - r.history.RoundsBefore[step.Seat],
		Position: fmt.Sprint(step.Turn),
		Dice:     description.Dice,
		Luck:     r.besideValues(&sheet) + best.Value,
		Played:   description.Text,
		Best:     r.setup.DescribeMove(&step.Turn, best.Move).Text,
		Loss:     best.Value - played.Value,
		Value:    r.besideValues(&sheet) + played.Value,
		Exact:    valuation.Exact,
		Assumed:  step.Possible.Len() > 1,
		DiceOnly: step.DiceOnly,
		Win:      win,
		Verdict:  verdict,
	}
	if verdict.Loss > 0 {
		move.Kind = r.setup.KindOfMistake(&step.Turn, played.Move, verdict.Best)
	}
	r.valued++
	if all := len(r.history.Steps); r.OnProgress != nil && r.valued <= all {
		r.OnProgress(r.valued, all)
	}
	return move, description.Action, nil
}

// besideValues returns what must be added to the values on a sheet to make them expected final scores.
func (r *reviewer[T]) besideValues(sheet *registry.Sheet) float64 {
	if r.setup.ValuesAreToCome() {
		return float64(sheet.Score)
	}
	return 0
}
