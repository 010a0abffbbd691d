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
	// The luck and the chart need not wait while each move is checked against the opponents.
	table, err := review.Game(ctx, r.catalogue, r.setup, history, review.Options{ByMean: true, OnProgress: onProgress})
	if err != nil {
		return err
	}
	isJudged := table.Chances == nil
	send(Reply{Review: r.reviewView(history, table, isJudged)})
	if isJudged {
		return nil
	}
	if table, err = review.Game(ctx, r.catalogue, r.setup, history, review.Options{OnProgress: onProgress}); err != nil {
		return err
	}
	send(Reply{Review: r.reviewView(history, table, true)})
	return nil
}

func (r *ruleSet[T]) reviewView(history *written.History[T], table *review.Table, isJudged bool) *Review {
	reply := &Review{Finished: table.Finished, Judged: isJudged}
	if table.Chances != nil {
		reply.Chances = draw(answer.ChanceChart(table))
	}
	for seat, player := range table.Players {
		// The table counts turns from the empty sheet.
		for i := range player.Moves {
			player.Moves[i].Turn += history.RoundsBefore[seat]
		}
		if player.Next != nil {
			player.Next.Turn += history.RoundsBefore[seat]
		}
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
		var mistakes []int
		if isJudged {
			mistakes = player.Mistakes()
		}
		for _, i := range mistakes[:min(len(mistakes), shownMistakes)] {
			reviewed.Costliest = append(reviewed.Costliest, r.mistake(&history.Steps[player.Moves[i].Step], &player.Moves[i]))
		}
		reply.Players = append(reply.Players, reviewed)
	}
	return reply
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
