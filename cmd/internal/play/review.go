package play

import (
	"cmp"
	"context"
	"slices"

	"fivedice/cmd/internal/answer"
	"fivedice/internal/games"
	"fivedice/internal/review"
	"fivedice/internal/written"
)

const shownMistakes = 3

func (r *ruleSet[T]) review(ctx context.Context, game *games.Written, send func(Reply)) error {
	history, err := r.follow(game)
	if err != nil {
		return err
	}
	onProgress := func(done, all int) { send(Reply{Progress: &Progress{Done: done, Of: all}}) }
	table, err := review.Game(ctx, r.catalogue, r.setup, history, review.Options{OnProgress: onProgress})
	if err != nil {
		return err
	}
	reply := new(Review)
	for seat, player := range table.Players {
		steps := slices.DeleteFunc(slices.Clone(history.Steps), func(step written.Step[T]) bool { return step.Seat != seat })
		reply.Players = append(reply.Players, reviewedPlayer{
			Name:      history.Seats[seat].Name,
			Score:     player.Score,
			Expected:  player.Expected,
			Luck:      player.Luck,
			Loss:      player.Loss,
			Value:     player.Value,
			Exact:     player.Exact,
			Chart:     draw(answer.ReviewChart(player)),
			Costliest: r.costliest(player.Moves, steps),
		})
	}
	send(Reply{Review: reply})
	return nil
}

// costliest returns the worst of one player's moves, each of which has its step.
func (r *ruleSet[T]) costliest(moves []review.Move, steps []written.Step[T]) []mistake {
	mistakes := []mistake{}
	for i, move := range moves {
		if move.Loss <= 0 {
			continue
		}
		step := &steps[i]
		played, _ := r.moveCalled(&step.Turn, move.Played)
		best, _ := r.moveCalled(&step.Turn, move.Best)
		mistakes = append(mistakes, mistake{
			Turn:   move.Turn,
			Sheet:  r.sheet(&step.Sheets[step.Seat]),
			Dice:   move.Dice,
			Played: r.moveView(&step.Turn, played),
			Best:   r.moveView(&step.Turn, best),
			Loss:   move.Loss,
			Exact:  move.Exact,
		})
	}
	slices.SortStableFunc(mistakes, func(a, b mistake) int { return cmp.Compare(b.Loss, a.Loss) })
	return mistakes[:min(len(mistakes), shownMistakes)]
}
