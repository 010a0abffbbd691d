package yacht

// This file makes a strategy's mistakes in games that are played from its decision table.
//
// A game that makes a mistake reads a blank entry in place of its own. That entry names no habit, and leaves the
// hand as it is. The game is then put where its random move has led it.

import (
	"fivedice/internal/kernel"
	"fivedice/internal/seat"
	"fivedice/internal/yacht/decisions"
	"fivedice/sim"
	"fivedice/sim/dice"
)

// playerWithMistakes is a player that makes a share of its moves at random, and leaves the rest to a base player.
type playerWithMistakes interface {
	Mistakes() (base sim.Player[Turn], share seat.MistakeShare, randomMove func(sim.Moves, dice.Luck) sim.Move)
}

// mistakes is what a decisionReader needs to make them.
type mistakes struct {
	share      seat.MistakeShare
	randomMove func(sim.Moves, dice.Luck) sim.Move

	luck []dice.Luck // by slot
	// rerolled has those of the current stage that throw again, and filled those of the current round that do not.
	rerolled, filled []mistake
	room             []int
}

// mistake is a random move, with the index of the entry that it stands in for.
type mistake struct {
	slot, index int
	move        sim.Move
}

// loadLuck lists the luck of each game in the block.
func (r *decisionReader) loadLuck() {
	r.luck = r.luck[:0]
	for slot := range r.games.sheets {
		r.luck = append(r.luck, r.games.Deal.Luck(slot))
	}
}

// drawMistakes finds the mistakes after one roll, in the games from slot first to just before slot end.
func (r *decisionReader) drawMistakes(round, roll, first, end int) {
	g := r.games
	step := round*g.rules.Rolls + roll
	rerollsLeft := g.rules.Rolls - 1 - roll
	rollBytes := dice.Hands * r.layout.EntryBytes
	r.room = r.share.Among(r.room, r.luck[first:end], step, g.MistakeStream)
	for _, i := range r.room {
		slot := first + i
		index := r.indexes[slot]
		isBlank := index < g.rules.Rolls*rollBytes
		hasChosenBox := index/rollBytes%g.rules.Rolls != rerollsLeft
		if isBlank || hasChosenBox {
			continue
		}
		turn := g.turns[slot].At(g.sheets[slot], g.lastHands[slot], rerollsLeft)
		luck, _ := r.share.At(g.At(slot, step))
		made := mistake{slot: slot, index: index, move: r.randomMove(turn.moves, luck)}
		if made.move < FirstKeep {
			r.filled = append(r.filled, made)
		} else {
			r.rerolled = append(r.rerolled, made)
		}
		r.indexes[slot] = decisions.NotInTable
	}
}

// rerollMistakes throws again in the games whose mistake is a reroll.
func (r *decisionReader) rerollMistakes(throws []dice.Throw) {
	hands := r.games.lastHands
	for _, made := range r.rerolled {
		before := hands[made.slot]
		hand := rerolls.handAfter(rerolls.keepOf(before, made.move), throws[made.slot])
		hands[made.slot] = hand
		r.indexes[made.slot] = made.index + (int(hand)-int(before)-dice.Hands)*r.layout.EntryBytes
		kernel.Prefetch(r.layout.Entries, r.indexes[made.slot:][:1])
	}
	r.rerolled = r.rerolled[:0]
}

// fillMistakes sets the last move of the games whose mistake is a box.
func (r *decisionReader) fillMistakes() {
	for _, made := range r.filled {
		r.games.lastMoves[made.slot] = made.move
	}
	r.filled = r.filled[:0]
}
