// Package written follows a written game of one to four players by the rules. It solves nothing.
//
// Each game says what a turn does to one sheet. This package says whose turn it is. Where each player has
// dice of its own, as in Yacht, the turns go round in the order of the seats. Where all use the same throw,
// as in Express, they move at the same time: the turns of one throw may be written in any order, and
// none of them sees another's move.
package written

import (
	"cmp"
	"fmt"
	"slices"

	"fivedice/internal/registry"
	"fivedice/sim"
	"fivedice/sim/dice"
)

const (
	// PlayerKey and diceKey are keys of a written turn.
	PlayerKey = "player"
	diceKey   = "dice"

	dicePerThrow = 5
)

// Seat is one of the players.
type Seat struct {
	// Name may be empty for someone who plays alone.
	Name string
	// Start is the sheet before the first written turn. The zero value is an empty one.
	Start registry.Opponent
}

// State is where a written game stands after its last turn.
type State struct {
	// Sheets has each seat's.
	Sheets []registry.Sheet
	// Over is true once every player has finished. The fields below are then zero.
	Over bool
	// Seat is the index of the player whose dice or move come next.
	Seat int
	// Round is the number of that player's turn, as a Step has it, and Rolls counts Yacht's rolls in it so far.
	Round, Rolls int
	// ToThrow is how many dice are awaited, or 0 if a move is.
	ToThrow int
	// Dice are on the table, from low to high: all five if a move is awaited, and otherwise any that were kept.
	Dice []int
	// Rerolls is how many the player has left with those dice, if a move is awaited.
	Rerolls int
	// Moves has the legal moves, if one is awaited.
	Moves []Move
	// Goal is what that move is for: the mean alone, and otherwise the win against the others as the player sees them.
	Goal registry.Goal

	sharesThrows bool
	// isTurnOpen is true if the last written turn is unfinished.
	isTurnOpen bool
}

// Move is a legal move, and what it does.
type Move struct {
	Move sim.Move
	registry.Action
}

// Step is a decision at the table.
type Step[T any] struct {
	registry.Decision[T]
	// Seat is the index of the player, and Round counts that player's turns from 1, those before the start too.
	Seat, Round int
	// Sheets has each seat's, as the player sees them.
	Sheets []registry.Sheet
}

// GoalOf returns what a seat plays for, given every seat's sheet.
func GoalOf(seat int, sheets []registry.Sheet) registry.Goal {
	var goal registry.Goal
	for _, other := range slices.Concat(sheets[seat+1:], sheets[:seat]) {
		goal.Opponents = append(goal.Opponents, other.Standing)
	}
	return goal
}

// Leaders returns the seats that have finished with the highest score. Once all have finished, they are the winners.
func Leaders(sheets []registry.Sheet) (leaders []int) {
	for seat, sheet := range sheets {
		isAhead := func(other registry.Sheet) bool { return other.Over() && other.Score > sheet.Score }
		if sheet.Over() && !slices.ContainsFunc(sheets, isAhead) {
			leaders = append(leaders, seat)
		}
	}
	return leaders
}

// History is a written game, as the rules understand it.
type History[T any] struct {
	State
	Seats []Seat
	// RoundsBefore counts each seat's turns before the first written one.
	RoundsBefore []int
	// Standings has each seat's sheet at the start and after each turn, or each throw where all use the same.
	Standings [][]registry.Sheet
	// Steps are the decisions that were made, in order.
	Steps []Step[T]
	// Pending, unless nil, is the decision that is awaited. It has no Move.
	Pending *Step[T]
	// Waiting has that decision, and those of any others who have yet to use the same throw.
	Waiting []Step[T]
}

// table is a written game, as far as it has been followed.
type table[T sim.Turn[T]] struct {
	History[T]
	setup registry.Setup[T]
	// followers is nil for a seat that had finished before the start.
	followers []registry.Follower[T]
	// rounds counts each seat's finished turns.
	rounds []int
	// throw is the one that some players have yet to use.
	throw *dice.Hand
}

// Follow plays some turns from the seats' starts. Only the last may be unfinished. The error for the first
// turn that the rules do not allow is a [*registry.TurnError].
func Follow[T sim.Turn[T]](setup registry.Setup[T], seats []Seat, turns []registry.WrittenTurn) (*History[T], error) {
	t := &table[T]{setup: setup, rounds: make([]int, len(seats))}
	if err := t.seat(seats); err != nil {
		return nil, err
	}
	// In a game under way, the first written turn says who begins.
	isUnderWay := slices.ContainsFunc(seats, func(s Seat) bool { return !s.Start.IsEmptySheet() })
	if isUnderWay && len(turns) > 0 {
		t.Seat = turns[0].Seat
	}
	for i, turn := range turns {
		if fault := t.play(turn, i, i == len(turns)-1); fault != nil {
			fault.Turn = i + 1
			return nil, fault
		}
	}
	for seat, follower := range t.followers {
		isAwaited := t.isTurnOpen && seat == t.Seat
		if t.throw == nil || isAwaited || t.Sheets[seat].Over() || t.rounds[seat] > t.rounds[t.Seat] {
			continue
		}
		// This cannot fail: a throw alone is legal on any sheet.
		played, _ := follower.Play(&registry.WrittenTurn{Dice: t.throw}, len(turns), true)
		if seat == t.Seat {
			t.await(played)
		} else {
			t.Waiting = append(t.Waiting, t.step(seat, *played.Pending))
		}
	}
	t.Over = !slices.ContainsFunc(t.Sheets, func(sheet registry.Sheet) bool { return !sheet.Over() })
	if t.Over {
		t.Seat = 0
		return &t.History, nil
	}
	t.Round = t.rounds[t.Seat] + 1
	if t.Pending == nil {
		t.ToThrow = dicePerThrow - len(t.Dice)
	}
	return &t.History, nil
}

// seat gives each player its sheet, and the turn to the first of those with the most boxes open.
func (t *table[T]) seat(seats []Seat) error {
	t.Seats = seats
	t.sharesThrows = t.setup.SharesThrows()
	t.followers = make([]registry.Follower[T], len(seats))
	for i, seat := range seats {
		if final := seat.Start.FinalScore; final != nil {
			t.Sheets = append(t.Sheets, registry.Sheet{Standing: seat.Start, Score: *final})
			continue
		}
		follower, err := t.setup.Follower(seat.Start.Position)
		if err != nil {
			return fmt.Errorf("player %d: %w", i+1, err)
		}
		t.followers[i] = follower
		t.Sheets = append(t.Sheets, follower.Sheet())
		t.rounds[i] = t.Sheets[i].Turns
		if leader := t.Sheets[t.Seat]; leader.Over() || len(t.Sheets[i].Open) > len(leader.Open) {
			t.Seat = i
		}
	}
	if t.sharesThrows {
		t.rounds = slices.Repeat([]int{slices.Max(t.rounds)}, len(seats))
	}
	t.RoundsBefore = slices.Clone(t.rounds)
	t.Standings = [][]registry.Sheet{slices.Clone(t.Sheets)}
	return nil
}

func (t *table[T]) play(turn registry.WrittenTurn, index int, isLast bool) *registry.TurnError {
	if fault := t.checkSeat(&turn); fault != nil {
		return fault
	}
	t.Seat = turn.Seat
	if t.sharesThrows {
		t.throw = cmp.Or(t.throw, turn.Dice)
		turn.Dice = t.throw
	}
	follower := t.followers[t.Seat]
	played, fault := follower.Play(&turn, index, isLast)
	if fault != nil {
		return fault
	}
	for _, decision := range played.Decisions {
		t.Steps = append(t.Steps, t.step(t.Seat, decision))
	}
	if !played.Finished {
		t.isTurnOpen = true
		t.Rolls = len(turn.Rolls)
		t.await(played)
		return nil
	}
	t.Sheets[t.Seat] = follower.Sheet()
	t.rounds[t.Seat]++
	t.passOn()
	return nil
}

// checkSeat requires that it is the turn of a written turn's player, and that its dice are those on the table.
func (t *table[T]) checkSeat(turn *registry.WrittenTurn) *registry.TurnError {
	isNoHand := func(hand dice.Hand) bool { return hand >= dice.Hands }
	switch {
	case slices.ContainsFunc(turn.Rolls, isNoHand) || turn.Dice != nil && isNoHand(*turn.Dice):
		return registry.FaultAt("", "hands are numbered from 0 to %d; make one with dice.HandOf", dice.Hands-1)
	case turn.Seat < 0 || turn.Seat >= len(t.Seats):
		return registry.FaultAt(PlayerKey, "there is no player %d", turn.Seat+1)
	case len(t.Seats) == 1 && t.followers[0] != nil:
		return nil // The game itself says why it is over.
	case t.Sheets[turn.Seat].Over():
		return registry.FaultAt(PlayerKey, "%s has finished", t.Seats[turn.Seat].Name)
	case !t.sharesThrows && turn.Seat != t.Seat:
		return registry.FaultAt(PlayerKey, "it is the turn of %s; players lists them in the order of play", t.Seats[t.Seat].Name)
	case t.throw == nil:
		return nil
	case !t.hasYetToMove(turn.Seat) || turn.Dice != nil && *turn.Dice != *t.throw:
		return registry.FaultAt(diceKey, "all use the same throw, and %s has yet to move with %s", t.Seats[t.Seat].Name, t.throw)
	}
	return nil
}

// hasYetToMove reports whether a seat is still playing, and has not used the latest throw.
func (t *table[T]) hasYetToMove(seat int) bool {
	return !t.Sheets[seat].Over() && t.rounds[seat] < slices.Max(t.rounds)
}

// passOn gives the turn to the next player who has not finished.
func (t *table[T]) passOn() {
	if t.sharesThrows {
		for seat := range t.Seats {
			if t.hasYetToMove(seat) {
				t.Seat = seat
				return
			}
		}
		t.throw = nil
		t.Seat = len(t.Seats) - 1
	}
	t.Standings = append(t.Standings, slices.Clone(t.Sheets))
	for range t.Seats {
		t.Seat = (t.Seat + 1) % len(t.Seats)
		if !t.Sheets[t.Seat].Over() {
			return
		}
	}
}

func (t *table[T]) step(seat int, decision registry.Decision[T]) Step[T] {
	return Step[T]{Decision: decision, Seat: seat, Round: t.rounds[seat] + 1, Sheets: t.Standings[len(t.Standings)-1]}
}

// await notes what an unfinished turn needs next.
func (t *table[T]) await(played registry.PlayedTurn[T]) {
	t.Dice = played.Kept
	if played.Pending == nil {
		return
	}
	t.Pending = new(t.step(t.Seat, *played.Pending))
	t.Waiting = append(t.Waiting, *t.Pending)
	t.Rerolls = played.Rerolls
	t.Goal = GoalOf(t.Seat, t.Pending.Sheets)
	for move := range t.Pending.Turn.Moves().All() {
		description := t.setup.DescribeMove(&t.Pending.Turn, move)
		t.Dice = description.Dice[:]
		t.Moves = append(t.Moves, Move{Move: move, Action: description.Action})
	}
}
