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
	// Exact is false if they are estimates. An estimated loss under the review's Noise is given as 0.
	Exact bool `json:"exact"`
	// Opponents has each opponent as the player saw it, written as the advise command's --opponent takes it.
	Opponents []string `json:"opponents"`
}

// Cost returns what a move lost by what its player plays for, the best move for that, and whether those are exact.
func (m *Move) Cost() (loss float64, best string, exact bool) {
	if m.Win != nil {
		return m.Win.Loss, m.Win.Best, m.Win.Exact
	}
	return m.Loss, m.Best, m.Exact
}

// Mistakes returns the indices of the moves that cost something, the costliest first.
func (r *Review) Mistakes() []int {
	cost := func(i int) float64 {
		loss, _, _ := r.Moves[i].Cost()
		return loss
	}
	var mistakes []int
	for i := range r.Moves {
		if cost(i) > 0 {
			mistakes = append(mistakes, i)
		}
	}
	slices.SortStableFunc(mistakes, func(a, b int) int { return cmp.Compare(cost(b), cost(a)) })
	return mistakes
}

// judgeByChance values a step's moves against its opponents, and returns the move that the player is taken to have made.
func (r *reviewer[T]) judgeByChance(ctx context.Context, step *written.Step[T]) (*Win, choice, error) {
	goal := written.GoalOf(step.Seat, step.Sheets)
	query := registry.Query[T]{Turn: &step.Turn, Goal: goal, Effort: registry.Quick, Models: r.Models}
	valuation, err := r.setup.Value(ctx, query)
	if err != nil {
		return nil, choice{}, err
	}
	chosen := choiceIn(&valuation, &step.Decision)
	noise := r.setup.NoiseInChances()
	switch {
	case valuation.Exact || chosen.loss() == 0:
	case noise == 0:
		query.Effort = registry.Thorough
		if valuation, err = r.setup.Value(ctx, query); err != nil {
			return nil, choice{}, err
		}
		chosen = choiceIn(&valuation, &step.Decision)
	case chosen.loss() < noise:
		chosen.best = chosen.played
	}
	win := &Win{
		Best:   r.setup.DescribeMove(&step.Turn, chosen.best.Move).Text,
		Chance: chosen.played.Value,
		Loss:   chosen.loss(),
		Exact:  valuation.Exact,
	}
	for _, opponent := range goal.Opponents {
		win.Opponents = append(win.Opponents, opponent.Text(r.game.PositionKeys))
	}
	return win, chosen, nil
}

// chancesAt estimates each seat's chance of winning from some sheets.
func (r *reviewer[T]) chancesAt(ctx context.Context, sheets []registry.Sheet) ([]float64, error) {
	chances := make([]float64, len(sheets))
	var sum float64
	// Of those who have finished, only the leaders can win.
	var leaders []int
	for seat, sheet := range sheets {
		switch {
		case !sheet.Over():
			valuation, err := r.setup.Value(ctx, registry.Query[T]{
				Position: sheet.Standing.Position, Goal: written.GoalOf(seat, sheets), Effort: registry.Instant, Models: r.Models,
			})
			if err != nil {
				return nil, err
			}
			chances[seat] = valuation.Value
			sum += valuation.Value
		case leaders == nil || sheet.Score > sheets[leaders[0]].Score:
			leaders = []int{seat}
		case sheet.Score == sheets[leaders[0]].Score:
			leaders = append(leaders, seat)
		}
	}
	if leaders != nil && sum < 1 {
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
	var points []Point
	for turns, sheets := range r.history.Standings {
		chances, err := r.chancesAt(ctx, sheets)
		if err != nil {
			return nil, err
		}
		points = append(points, Point{Round: float64(turns) / float64(turnsPerRound), Chances: chances})
	}
	return points, nil
}
