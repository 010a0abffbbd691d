package yacht

// This file makes a strategy's mistakes in games that are played from its decision table.
//
// A game that makes a mistake reads a blank entry in place of its own. That entry names no habit, and leaves the
// hand as it is. The random move then takes the place of the blank one.

import (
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
	// rerolled has those of the current roll that throw again, and filled those of the current round that do not.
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

// drawMistakes finds the mistakes after one roll.
func (r *decisionReader) drawMistakes(step, rerollsLeft int) {
	g := r.games
	rollBytes := dice.Hands * r.layout.EntryBytes
	r.room = r.share.Among(r.room, r.luck, step, g.MistakeStream)
	for _, slot := range r.room {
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

// keepByMistake sets what is kept in the games whose mistake is a reroll, and gives them their entries back.
func (r *decisionReader) keepByMistake() {
	for _, made := range r.rerolled {
		r.keeps[made.slot] = rerolls.keepNumbers[r.games.lastHands[made.slot]][made.move]
		r.indexes[made.slot] = made.index
	}
	r.rerolled = r.rerolled[:0]
}

// fillByMistake sets the last move of the games whose mistake is a box.
func (r *decisionReader) fillByMistake() {
	for _, made := range r.filled {
		r.games.lastMoves[made.slot] = made.move
	}
	r.filled = r.filled[:0]
}
