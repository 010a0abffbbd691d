package habit

import (
	"math"
	"slices"

	"fivedice/internal/hot"
	"fivedice/sim"
)

// Filter puts many turns through a chain of habits. The zero Filter is ready for Reset.
//
// Results say in how many games each habit changed a move, that is, where the player would
// have moved otherwise without it. So beside the moves that the whole chain leaves, a
// Filter finds those that it would leave with one habit omitted. Wherever a habit narrows a
// turn, the moves from just before it start an Omission, which goes on through the later
// habits like a turn of its own. Most omissions soon come to the same moves as their turn,
// and are dropped.
//
// The turns go through in chunks, one habit at a time, and a turn leaves as soon as it has
// one move left. Which turns stay is close to a coin toss, and a jump on it would often be
// mispredicted. So the loops below write every element to the next free place of a list,
// and then advance that place by 0 or 1.
type Filter[T any] struct {
	// Remaining holds each turn's moves. The caller sets them, and Narrow narrows them.
	Remaining []sim.Moves
	// AlreadyChanged holds, for each turn, the habits whose omissions the caller does not
	// need: bit h stands for habit h. The caller sets it, or leaves it 0.
	AlreadyChanged []uint64
	// Undecided lists the turns in which the chain leaves a choice. Narrow sets it.
	Undecided []int32
	// Omissions has each habit without which other moves would be left, in no fixed order. Narrow sets it.
	Omissions []Omission

	// The fields below describe the current chunk, whose turns are numbered from 0.

	// open is the turns that still have a choice. openIndexes and openMoves are its memory.
	open        Batch[T]
	openIndexes chunkArray[int32]
	openMoves   chunkArray[sim.Moves]
	// movesBefore holds openMoves as they were before the latest habit.
	movesBefore chunkArray[sim.Moves]
	// remaining and alreadyChanged are the chunk's part of the exported slices.
	remaining      chunkArray[sim.Moves]
	alreadyChanged chunkArray[uint64]

	// pending is the omissions that later habits may still narrow, and pendingHabits says which habit each omits.
	pending       Batch[T]
	pendingHabits []int32
	// newOmissionTurns is scratch for startOmissions.
	newOmissionTurns chunkArray[int32]
}

// Omission is what would be left of a turn's moves if one habit were omitted. Once it
// shares no move with what is really left, the habit is known to change the move, and
// Moves is narrowed no further. Moves is empty if a later habit would have failed.
type Omission struct {
	// Turn is an index into the turns, and Habit one into the chain.
	Turn, Habit int32
	Moves       sim.Moves
}

// turnsPerChunk is how many turns go through the chain together: few enough to stay in
// cache, and to be counted in a byte.
const turnsPerChunk = math.MaxUint8

// chunkArray has a place for each turn of a chunk. No byte can index past it, which spares the bounds checks.
type chunkArray[T any] [math.MaxUint8 + 1]T

// Reset makes room for so many turns.
func (f *Filter[T]) Reset(turns int) {
	f.Remaining = hot.Resized(f.Remaining, turns)
	f.AlreadyChanged = hot.Resized(f.AlreadyChanged, turns)
}

// Narrow applies a chain to as many turns as Reset made room for.
func (f *Filter[T]) Narrow(chain Chain[T], turns []T) {
	f.Undecided = f.Undecided[:0]
	f.Omissions = f.Omissions[:0]
	for first := 0; first < len(turns); first += turnsPerChunk {
		end := min(first+turnsPerChunk, len(turns))
		f.beginChunk(turns, first, end)
		f.narrowChunk(chain, int32(first))
		copy(f.Remaining[first:end], f.remaining[:])
		for _, index := range f.open.indexes {
			f.Undecided = append(f.Undecided, int32(first)+index)
		}
	}
}

func (f *Filter[T]) beginChunk(turns []T, first, end int) {
	copy(f.alreadyChanged[:], f.AlreadyChanged[first:end])
	copy(f.remaining[:], f.Remaining[first:end])
	var count uint8
	for i, moves := range f.remaining[:end-first] {
		f.openIndexes[count] = int32(i)
		f.openMoves[count] = moves
		count += hot.OneIf[uint8](HasChoice(moves))
	}
	f.open = Batch[T]{turns: turns[first:end], indexes: f.openIndexes[:count], moves: f.openMoves[:count]}
	f.pending.turns = turns[first:end]
	f.pending.isTrial = true
}

func (f *Filter[T]) narrowChunk(chain Chain[T], firstTurn int32) {
	for h, habit := range chain {
		hadPending := len(f.pendingHabits) > 0
		habit(&f.pending)

		count := copy(f.movesBefore[:], f.open.moves)
		habit(&f.open)
		if !slices.Equal(f.movesBefore[:count], f.open.moves) {
			f.startOmissions(h)
		}

		isLast := h == len(chain)-1
		if hadPending || isLast {
			f.settleOmissions(firstTurn, isLast)
		}
	}
}

// startOmissions starts an omission wherever habit h has narrowed a turn, and closes the turns that it has decided.
func (f *Filter[T]) startOmissions(h int) {
	habitBit := uint64(1) << h
	var started, stillOpen uint8
	for i := range uint8(len(f.open.indexes)) {
		turn := f.openIndexes[i]
		before := f.movesBefore[i]
		after := f.openMoves[i]
		f.remaining[uint8(turn)] = after

		isWanted := f.alreadyChanged[uint8(turn)]&habitBit == 0
		f.newOmissionTurns[started] = turn
		f.movesBefore[started] = before
		started += hot.OneIf[uint8](after != before) & hot.OneIf[uint8](isWanted)

		f.openIndexes[stillOpen] = turn
		f.openMoves[stillOpen] = after
		stillOpen += hot.OneIf[uint8](HasChoice(after))
	}
	f.open.indexes = f.openIndexes[:stillOpen]
	f.open.moves = f.openMoves[:stillOpen]

	f.pending.indexes = append(f.pending.indexes, f.newOmissionTurns[:started]...)
	f.pending.moves = append(f.pending.moves, f.movesBefore[:started]...)
	earlier := len(f.pendingHabits)
	habits := slices.Grow(f.pendingHabits, int(started))[:len(f.pending.indexes)]
	for i := earlier; i < len(habits); i++ {
		habits[i] = int32(h)
	}
	f.pendingHabits = habits
}

// settleOmissions drops the pending omissions that have come to the same moves as their
// turn, and hands over those that no later habit could change: after the last habit, all.
func (f *Filter[T]) settleOmissions(firstTurn int32, isLast bool) {
	indexes := f.pending.indexes
	moves := f.pending.moves[:len(indexes)]
	habits := f.pendingHabits[:len(indexes)]
	settledCount := len(f.Omissions)
	settled := slices.Grow(f.Omissions, len(indexes))[:settledCount+len(indexes)]
	pendingCount := 0
	for i, turn := range indexes {
		omission := Omission{Turn: firstTurn + turn, Habit: habits[i], Moves: moves[i]}
		remaining := f.remaining[uint8(turn)]
		differs := hot.OneIf[int](omission.Moves != remaining)
		mayStillChange := hot.OneIf[int](HasChoice(omission.Moves)) & hot.OneIf[int](omission.Moves&remaining != 0) &^ hot.OneIf[int](isLast)

		settled[settledCount] = omission
		settledCount += differs &^ mayStillChange

		indexes[pendingCount] = turn
		moves[pendingCount] = omission.Moves
		habits[pendingCount] = omission.Habit
		pendingCount += differs & mayStillChange
	}
	f.Omissions = settled[:settledCount]
	f.pending.indexes = indexes[:pendingCount]
	f.pending.moves = moves[:pendingCount]
	f.pendingHabits = habits[:pendingCount]
}
