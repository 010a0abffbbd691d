package strategies

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"fivedice/internal/registry"
	"fivedice/sim/dice"
)

// WrittenGame is one player's game, as a person writes it down. It may be unfinished, even in the
// middle of its last turn.
type WrittenGame struct {
	// Game has the rules and the starting position. It must not be nil.
	Game Game
	// Turns are in the order of play.
	Turns []WrittenTurn
}

// WrittenTurn is one turn of a written game. It has the fields of both games, and each game ignores the other's.
type WrittenTurn struct {
	// Rolls holds, in Yacht, all five dice as they lay after each roll.
	Rolls []dice.Hand
	// Keeps holds the faces that were kept from each roll for the next. An empty keep rerolls all five.
	Keeps [][]int
	// Box names the box that was filled, as the catalogue's Boxes do. It is empty in an unfinished turn.
	Box string

	// Dice is the throw, in Express.
	Dice *dice.Hand
	// Fifth is the face that was set aside, or 0 if that is left to follow from the sums.
	Fifth int
	// Free says that the throw was free. A free throw need not say so.
	Free bool
	// Sums are the two rows that were marked, in either order. An unfinished turn has none.
	Sums []int
	// Stop is true if the player then stopped, under the house rule may_stop.
	Stop bool
}

// TurnError is something in a written turn that the rules do not allow.
type TurnError struct {
	// Turn counts the written turns from 1.
	Turn int
	// Key is the one of [WrittenGame.TurnKeys] that is at fault. It is empty if the whole turn is.
	Key string
	// Item counts from 1 the roll or the keep that is at fault. It is 0 if no one of them is.
	Item int
	// Cause says what is wrong.
	Cause error
}

// Error returns the turn's number and the cause.
func (e *TurnError) Error() string { return (*registry.TurnError)(e).Error() }

// reviewer is what a [Builder] of any game does for a written game.
type reviewer interface {
	turnKeys() []string
	checkTurns(turns []WrittenTurn) error
	review(ctx context.Context, turns []WrittenTurn, model []byte) (*Review, error)
}

// reviewer cannot fail, since every Game is a Builder.
func (w *WrittenGame) reviewer() reviewer { return w.Game.(reviewer) }

// TurnKeys lists the keys that a turn of this game has in a file.
func (w *WrittenGame) TurnKeys() []string { return w.reviewer().turnKeys() }

// Check returns a [*TurnError] for the first thing that the rules do not allow. It solves nothing.
func (w *WrittenGame) Check() error { return w.reviewer().checkTurns(w.Turns) }

// Review values every throw and every move. model is a model file's content, for estimates under
// Express's house rules, or nil. Every error but the context's is the game's or the model's fault.
func (w *WrittenGame) Review(ctx context.Context, model []byte) (*Review, error) {
	return w.reviewer().review(ctx, w.Turns, model)
}

// notation cannot fail, since each game's package asserts that its setup is a Notation.
func (b *Builder[T]) notation() registry.Notation[T] { return b.analysis.(registry.Notation[T]) }

func (b *Builder[T]) turnKeys() []string { return b.notation().TurnKeys() }

func (b *Builder[T]) checkTurns(turns []WrittenTurn) error {
	_, err := b.follow(turns)
	return err
}

// follow plays written turns by the rules.
func (b *Builder[T]) follow(turns []WrittenTurn) (*registry.History[T], error) {
	var forGame []registry.WrittenTurn
	for i, turn := range turns {
		if err := turn.checkHands(); err != nil {
			return nil, &TurnError{Turn: i + 1, Cause: err}
		}
		forGame = append(forGame, registry.WrittenTurn(turn))
	}
	history, err := b.notation().Follow(forGame)
	if fault, isFault := errors.AsType[*registry.TurnError](err); isFault {
		return nil, (*TurnError)(fault)
	}
	return history, err
}

func (t *WrittenTurn) checkHands() error {
	isNoHand := func(hand dice.Hand) bool { return hand >= dice.Hands }
	if slices.ContainsFunc(t.Rolls, isNoHand) || t.Dice != nil && isNoHand(*t.Dice) {
		return fmt.Errorf("hands are numbered from 0 to %d; make one with dice.HandOf", dice.Hands-1)
	}
	return nil
}

// writeDown returns the turns in which some decisions were made.
func (b *Builder[T]) writeDown(decisions []registry.Decision[T]) []WrittenTurn {
	var turns []WrittenTurn
	for _, turn := range b.notation().WriteDown(decisions) {
		turns = append(turns, WrittenTurn(turn))
	}
	return turns
}
