package habit

import (
	"slices"
	"sync"

	"fivedice/internal/hot"
	"fivedice/sim"
)

// Verdict is what a condition says of one turn.
type Verdict uint8

// The verdicts.
const (
	DoesNotHold Verdict = iota
	Holds
	// Fails means that the condition has no value in the turn.
	Fails
)

// Condition decides in which turns a habit applies. Several goroutines may use it at once.
type Condition[T any] interface {
	// Test sets verdicts[i] for each turn i of a batch.
	Test(batch *Batch[T], verdicts []Verdict)
	// ReportFailure ends the run, because a game depends on a turn whose verdict was Fails.
	ReportFailure(turn *T)
}

// HoldsIn says of each of some turns whether a condition holds there. It ends no run.
func HoldsIn[T any](condition Condition[T], turns []T) []bool {
	batch := Batch[T]{turns: turns, indexes: make([]int32, len(turns)), moves: slices.Repeat([]sim.Moves{1}, len(turns))}
	for i := range batch.indexes {
		batch.indexes[i] = int32(i)
	}
	verdicts := make([]Verdict, len(turns))
	condition.Test(&batch, verdicts)
	holds := make([]bool, len(turns))
	for i, verdict := range verdicts {
		holds[i] = verdict == Holds
	}
	return holds
}

// When returns a habit that applies another only in the turns where a condition holds.
//
// So the other habit cannot fail where the condition does not hold. Nor does a condition
// that fails end the run where the other habit would keep every move.
func When[T any](condition Condition[T], inner Habit[T]) Habit[T] {
	selections := sync.Pool{New: func() any { return new(selection[T]) }}
	return func(batch *Batch[T]) {
		if len(batch.indexes) == 0 {
			return
		}
		s := selections.Get().(*selection[T])
		defer selections.Put(s)

		s.verdicts = hot.Resized(s.verdicts, len(batch.indexes))
		condition.Test(batch, s.verdicts)
		s.selectFrom(batch)
		inner(&s.selected)
		for i, place := range s.places {
			kept := s.selected.moves[i]
			switch {
			case s.verdicts[place] == Holds || kept == batch.moves[place]:
				batch.moves[place] = kept
			case batch.isTrial:
				batch.moves[place] = 0
			default:
				condition.ReportFailure(s.selected.Turn(i))
			}
		}
	}
}

// selection is the part of a batch in which a condition holds or fails.
type selection[T any] struct {
	// verdicts has one for each turn of the whole batch.
	verdicts []Verdict
	selected Batch[T]
	// places says where in the whole batch each selected turn is.
	places []int32
}

func (s *selection[T]) selectFrom(batch *Batch[T]) {
	places := hot.Resized(s.places, len(s.verdicts))
	indexes := hot.Resized(s.selected.indexes, len(s.verdicts))
	moves := hot.Resized(s.selected.moves, len(s.verdicts))
	count := 0
	for i, verdict := range s.verdicts {
		places[count] = int32(i)
		indexes[count] = batch.indexes[i]
		moves[count] = batch.moves[i]
		count += hot.OneIf[int](verdict != DoesNotHold) // As in Filter, a jump would often be mispredicted.
	}
	s.places = places[:count]
	s.selected = Batch[T]{turns: batch.turns, indexes: indexes[:count], moves: moves[:count], isTrial: batch.isTrial}
}
