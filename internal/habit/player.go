package habit

import (
	"context"
	"sync"

	"fivedice/internal/hot"
	"fivedice/internal/limits"
	"fivedice/internal/seat"
	"fivedice/sim"
	"fivedice/sim/dice"
)

// Over returns the player that lets base choose among the moves that a chain leaves. At
// each turn's Spot it notes the habits that changed the move: those without which base
// would have played another.
func Over[T sim.Turn[T]](base sim.Player[T], chain Chain[T]) sim.Player[T] {
	if len(chain) == 0 {
		return base
	}
	return &playerWithHabits[T]{base: base, chain: chain}
}

// Restricted returns the player that lets base choose among the moves that a function
// keeps. The function is part of the player and no habit, so its changes are not noted.
func Restricted[T sim.Turn[T]](base sim.Player[T], keep func(*T, sim.Moves) sim.Moves) sim.Player[T] {
	const itsOnlyHabit = 1 << 0
	return &playerWithHabits[T]{base: base, chain: Chain[T]{Each(keep)}, neverNoted: itsOnlyHabit}
}

// WithMistakes returns a player that makes a share of its moves at random, among all legal
// ones. The players at a table make their mistakes independently.
func WithMistakes[T sim.Turn[T]](
	base sim.Player[T], share float64, randomMove func(sim.Moves, dice.Luck) sim.Move,
) sim.Player[T] {
	p := &playerWithMistakes[T]{base: base, share: seat.NewMistakeShare(share), randomMove: randomMove}
	p.Player = Restricted(base, func(turn *T, among sim.Moves) sim.Moves {
		luck, isMistake := p.share.At((*turn).Spot())
		if !isMistake {
			return among
		}
		return 1 << randomMove(among, luck)
	})
	return p
}

type playerWithMistakes[T any] struct {
	sim.Player[T]
	base       sim.Player[T]
	share      seat.MistakeShare
	randomMove func(sim.Moves, dice.Luck) sim.Move
}

// Mistakes takes the player apart, for a game that makes the mistakes itself on a fast path.
func (p *playerWithMistakes[T]) Mistakes() (sim.Player[T], seat.MistakeShare, func(sim.Moves, dice.Luck) sim.Move) {
	return p.base, p.share, p.randomMove
}

type playerWithHabits[T sim.Turn[T]] struct {
	base  sim.Player[T]
	chain Chain[T]
	// neverNoted is the set of habits whose changes are not noted.
	neverNoted uint64
	scratches  sync.Pool
}

// scratch is the memory of one call of Choose, kept so that games allocate none.
type scratch[T sim.Turn[T]] struct {
	filter Filter[T]
	spots  []sim.Spot
	// questions are the turns put to the base player, and answers its moves.
	questions []T
	answers   []sim.Move
}

// Choose implements sim.Player.
func (p *playerWithHabits[T]) Choose(ctx context.Context, turns []T, moves []sim.Move) error {
	s, reused := p.scratches.Get().(*scratch[T])
	if !reused {
		s = new(scratch[T])
	}
	defer p.scratches.Put(s)

	s.load(turns, p.neverNoted)
	s.filter.Narrow(p.chain, turns)
	// This is the move wherever the habits leave only one.
	for i, remaining := range s.filter.Remaining {
		moves[i] = remaining.First()
	}
	return s.askBase(ctx, p.base, turns, moves, s.noteSureChanges())
}

func (s *scratch[T]) load(turns []T, neverNoted uint64) {
	s.filter.Reset(len(turns))
	s.spots = hot.Resized(s.spots, len(turns))
	// Local slices of a known length spare the bounds checks.
	spots := s.spots[:len(turns)]
	remaining := s.filter.Remaining[:len(turns)]
	alreadyChanged := s.filter.AlreadyChanged[:len(turns)]
	for i := range turns {
		spot := turns[i].Spot()
		spots[i] = spot
		alreadyChanged[i] = spot.Changed() | neverNoted
		remaining[i] = turns[i].Moves()
	}
}

// noteSureChanges notes each habit whose omission shares no move with what is really left,
// since the move must then differ. It returns the other omissions, which only the base player can decide.
func (s *scratch[T]) noteSureChanges() []Omission {
	omissions := s.filter.Omissions
	undecided := 0
	for _, omission := range omissions {
		isSure := hot.OneIf[int](omission.Moves&s.filter.Remaining[omission.Turn] == 0)
		s.spots[omission.Turn].NoteChanged(omission.habitSet(isSure))
		omissions[undecided] = omission
		undecided += 1 - isSure
	}
	return omissions[:undecided]
}

// habitSet returns the set of just the omitted habit if present is 1, and the empty set if it is 0.
func (o Omission) habitSet(present int) uint64 {
	return uint64(present) << (uint(o.Habit) % limits.MaxHabits)
}

// askBase has the base player choose, in one call: in the undecided turns, and then for each omission.
func (s *scratch[T]) askBase(ctx context.Context, base sim.Player[T], turns []T, moves []sim.Move, omissions []Omission) error {
	undecided := s.filter.Undecided
	count := len(undecided) + len(omissions)
	if count == 0 {
		return nil
	}
	s.questions = hot.Resized(s.questions, count)
	s.answers = hot.Resized(s.answers, count)
	for i, turn := range undecided {
		s.questions[i] = turns[turn].Only(s.filter.Remaining[turn])
	}
	for i, omission := range omissions {
		s.questions[len(undecided)+i] = turns[omission.Turn].Only(omission.Moves)
	}
	if err := base.Choose(ctx, s.questions, s.answers); err != nil {
		return err
	}

	for i, turn := range undecided {
		moves[turn] = s.answers[i]
	}
	for i, omission := range omissions {
		differs := hot.OneIf[int](moves[omission.Turn] != s.answers[len(undecided)+i])
		s.spots[omission.Turn].NoteChanged(omission.habitSet(differs))
	}
	return nil
}
