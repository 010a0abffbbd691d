package review

// This file judges the players of one table by their chances of winning.
//
// A move is judged as advice judges it: the player goes on playing to win, and the others play for their means.
// By that assumption the players' chances need not sum to 1, so the chances through the game are found
// apart from the moves. They all come from one estimator, and are scaled to sum to 1.

import (
	"cmp"
	"context"
	"slices"

	"fivedice/internal/registry"
	"fivedice/internal/written"
)

// Table is the review of every player of a written game.
type Table struct {
	// Finished is true if all their games are over.
	Finished bool `json:"finished"`
	// Leaders has the seats of the winners, if they are.
	Leaders []int `json:"-"`
	// Players are in the order of their seats.
	Players []*Review `json:"players"`
	// Chances follows the game from its start. It is empty for one player, and under rules for which there is no
	// champion's model. Only the mean then judges the moves.
	Chances []Point `json:"chances,omitempty"`
}

// Point has each seat's chance of winning between two turns. They sum to 1, and are estimates until the game is over.
type Point struct {
	// Round counts the rounds played. In Yacht each player's turn is a part of one.
	Round   float64   `json:"round"`
	Chances []float64 `json:"chances"`
}

// Win is a move, judged by the chance of winning. Chances are from 0 to 1.
type Win struct {
	// Best is the move with the best chance, in words. It is the move played if that lost nothing.
	Best string `json:"best"`
	// Chance is that after the move, and Loss the best move's chance less that.
	Chance float64 `json:"chance"`
	Loss   float64 `json:"loss"`
	// LossErrorBound is half the width of the 95% interval of Loss, if games were played out for it.
	LossErrorBound float64 `json:"loss_error_bound,omitempty"`
	// Exact is false if they are estimates.
	Exact bool `json:"exact"`
	// Opponents has each opponent as the player saw it, written as the advise command's --opponent takes it.
	Opponents []string `json:"opponents"`
}

// Mistakes returns the indices of the moves that clearly lost something, the costliest first.
func (r *Review) Mistakes() []int {
	var mistakes []int
	for i, move := range r.Moves {
		if move.Verdict.IsMistake() {
			mistakes = append(mistakes, i)
		}
	}
	slices.SortStableFunc(mistakes, func(a, b int) int { return cmp.Compare(r.Moves[b].Verdict.Loss, r.Moves[a].Verdict.Loss) })
	return mistakes
}

// judgeByChance judges a step's move against its opponents.
func (r *reviewer[T]) judgeByChance(ctx context.Context, step *written.Step[T]) (*Win, Verdict, error) {
	goal := written.GoalOf(step.Seat, step.Sheets)
	verdict, err := Judge(ctx, r.setup, registry.Query[T]{Goal: goal, Models: r.Models}, &step.Decision, 0)
	if err != nil {
		return nil, verdict, err
	}
	win := &Win{
		Best:           r.setup.DescribeMove(&step.Turn, verdict.Best).Text,
		Chance:         verdict.Value,
		Loss:           verdict.Loss,
		LossErrorBound: verdict.Margin,
		Exact:          verdict.Exact,
	}
	for _, opponent := range goal.Opponents {
		win.Opponents = append(win.Opponents, opponent.Text(r.game.PositionKeys))
	}
	return win, verdict, nil
}

// chancesAt estimates each seat's chance of winning from some sheets.
func (r *reviewer[T]) chancesAt(ctx context.Context, sheets []registry.Sheet) ([]float64, error) {
	chances := make([]float64, len(sheets))
	var sum float64
	for seat, sheet := range sheets {
		if sheet.Over() {
			continue
		}
		valuation, err := r.setup.Value(ctx, registry.Query[T]{
			Position: sheet.Standing.Position, Goal: written.GoalOf(seat, sheets), Effort: registry.Instant, Models: r.Models,
		})
		if err != nil {
			return nil, err
		}
		chances[seat] = valuation.Value
		sum += valuation.Value
	}
	// Of those who have finished, only the leaders can win.
	if leaders := written.Leaders(sheets); leaders != nil && sum < 1 {
		for _, seat := range leaders {
			chances[seat] = (1 - sum) / float64(len(leaders))
		}
		return chances, nil
	}
	for seat := range chances {
		chances[seat] /= sum
	}
	return chances, nil
}

// chancesThroughout returns the chances at the start, and after each turn. Where all use one throw, that is one turn.
func (r *reviewer[T]) chancesThroughout(ctx context.Context) ([]Point, error) {
	turnsPerRound := len(r.history.Seats)
	if r.setup.SharesThrows() {
		turnsPerRound = 1
	}
	// The written game may begin after some turns. One who had finished by then has none on record.
	start := r.history.Standings[0]
	most := slices.MaxFunc(start, func(a, b registry.Sheet) int { return a.Turns - b.Turns }).Turns
	before := most * turnsPerRound
	for _, sheet := range start {
		if !r.setup.SharesThrows() && !sheet.Over() {
			before -= most - sheet.Turns
		}
	}
	var points []Point
	for turns, sheets := range r.history.Standings {
		chances, err := r.chancesAt(ctx, sheets)
		if err != nil {
			return nil, err
		}
		points = append(points, Point{Round: float64(before+turns) / float64(turnsPerRound), Chances: chances})
	}
	return points, nil
}
