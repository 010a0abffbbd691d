package solver

import (
	"context"
	"sync"

	"fivedice/internal/habit"
	"fivedice/sim"
	"fivedice/sim/yacht"
)

// chancePlayer keeps the moves with the best chance, and lets another player choose among them.
type chancePlayer struct {
	valuer *moveValuer
	// isInDoubt reports false for a sheet on which all moves are known to have the same chance.
	isInDoubt  func(yacht.Sheet) bool
	tieBreaker sim.Player[yacht.Turn]
}

// Choose implements sim.Player.
func (p *chancePlayer) Choose(ctx context.Context, turns []yacht.Turn, moves []sim.Move) error {
	ties := spareQuestions.Get().(*questions)
	defer spareQuestions.Put(ties)

	if len(turns) > 0 {
		turns[0].AskForSmallBatches()
	}
	chooseAmong := func(i int, best sim.Moves) {
		if habit.HasChoice(best) {
			ties.add(i, turns[i].Only(best))
		} else {
			moves[i] = best.First()
		}
	}
	needsChances := func(i int) bool {
		if habit.HasChoice(turns[i].Moves()) && p.isInDoubt(turns[i].Sheet()) {
			return true
		}
		chooseAmong(i, turns[i].Moves())
		return false
	}
	p.valuer.each(turns, needsChances, func(i int, chances *MoveValues) {
		chooseAmong(i, Tied(turns[i].Moves(), chances))
	})
	return ties.ask(ctx, p.tieBreaker, moves)
}

// spareQuestions holds empty *questions, so that games allocate none.
var spareQuestions = sync.Pool{New: func() any { return new(questions) }}

// questions is some of a batch's turns, set aside for another player to decide in one call.
type questions struct {
	indexes []int // in the batch
	turns   []yacht.Turn
	answers []sim.Move
}

func (q *questions) add(index int, turn yacht.Turn) {
	q.indexes = append(q.indexes, index)
	q.turns = append(q.turns, turn)
	q.answers = append(q.answers, 0)
}

// ask writes a player's answers among the moves of the batch, and leaves no questions.
func (q *questions) ask(ctx context.Context, player sim.Player[yacht.Turn], moves []sim.Move) error {
	if len(q.turns) == 0 {
		return nil
	}
	err := player.Choose(ctx, q.turns, q.answers)
	for i, index := range q.indexes {
		moves[index] = q.answers[i]
	}
	q.indexes = q.indexes[:0]
	q.turns = q.turns[:0]
	q.answers = q.answers[:0]
	return err
}
