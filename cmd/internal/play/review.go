package play

import (
	"context"
	"fmt"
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
	if table.Chances != nil {
		reply.Chances = draw(answer.ChanceChart(table))
	}
	for seat, player := range table.Players {
		reviewed := reviewedPlayer{
			Name:        player.Name,
			Score:       player.Score,
			Expected:    player.Expected,
			Luck:        player.Luck,
			Loss:        player.Loss,
			Value:       player.Value,
			Exact:       player.Exact,
			KeepsUnseen: slices.ContainsFunc(player.Moves, func(m review.Move) bool { return m.Assumed || m.DiceOnly }),
			ChanceLoss:  player.ChanceLoss,
			Chart:       draw(answer.ReviewChart(player)),
			Costliest:   []mistake{},
		}
		mistakes := player.Mistakes()
		for _, i := range mistakes[:min(len(mistakes), shownMistakes)] {
			reviewed.Costliest = append(reviewed.Costliest, r.mistake(history, seat, &player.Moves[i]))
		}
		reply.Players = append(reply.Players, reviewed)
	}
	send(Reply{Review: reply})
	return nil
}

func (r *ruleSet[T]) mistake(history *written.History[T], seat int, move *review.Move) mistake {
	index := slices.IndexFunc(history.Steps, func(step written.Step[T]) bool {
		return step.Seat == seat && fmt.Sprint(step.Turn) == move.Position
	})
	turn := &history.Steps[index].Turn
	loss, bestText, exact := move.Cost()
	played, _ := r.moveCalled(turn, move.Played)
	best, _ := r.moveCalled(turn, bestText)
	return mistake{
		Turn:   move.Turn,
		Sheet:  r.sheet(&move.Sheet),
		Dice:   move.Dice,
		Played: r.moveView(turn, played),
		Best:   r.moveView(turn, best),
		Loss:   loss,
		Exact:  exact,
	}
}
