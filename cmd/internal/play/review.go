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
	reply := &Review{Finished: table.Finished}
	if table.Chances != nil {
		reply.Chances = draw(answer.ChanceChart(table))
	}
	for _, player := range table.Players {
		reviewed := reviewedPlayer{
			Name:        cmp.Or(player.Name, unnamed),
			Score:       player.Score,
			Expected:    player.Expected,
			Luck:        player.Luck,
			Loss:        player.Loss,
			Value:       player.Value,
			Exact:       player.Exact,
			KeepsUnseen: slices.ContainsFunc(player.Moves, func(m review.Move) bool { return m.Assumed || m.DiceOnly }),
			Chart:       draw(answer.ReviewChart(player)),
			Costliest:   []mistake{},
		}
		if player.ChanceLoss != nil {
			reviewed.GivenAway = &Cost{Loss: *player.ChanceLoss, Margin: player.ChanceLossErrorBound, IsChance: true}
		}
		mistakes := player.Mistakes()
		for _, i := range mistakes[:min(len(mistakes), shownMistakes)] {
			reviewed.Costliest = append(reviewed.Costliest, r.mistake(&history.Steps[player.Moves[i].Step], &player.Moves[i]))
		}
		reply.Players = append(reply.Players, reviewed)
	}
	send(Reply{Review: reply})
	return nil
}

func (r *ruleSet[T]) mistake(step *written.Step[T], move *review.Move) mistake {
	return mistake{
		Turn:   move.Turn,
		Sheet:  r.sheet(&step.Sheets[step.Seat]),
		Dice:   move.Dice,
		Played: r.moveView(&step.Turn, move.Verdict.Played),
		Best:   r.moveView(&step.Turn, move.Verdict.Best),
		Cost:   costOf(move.Verdict, move.Win != nil),
	}
}
