package yacht

// This file plays a block of games by reading a decisions.Table.
//
// A decision table can be far larger than the processor's caches, and each decision reads one byte
// at an unpredictable index. Played one by one, games would spend their time waiting for memory. So
// each step of a round is a short loop over all the games. The loop that throws their dice works out the index of
// each game's next entry, and asks the processor to prefetch that. By the next loop, the entries are in the cache.
//
// All games are always at the same roll, so that no loop has a branch that depends on the
// dice. A game that chooses a box before its last roll keeps its hand and its index. It reads the
// same move again at each remaining roll, and the box is filled with all the others after the last.

import (
	"context"

	"fivedice/internal/hot"
	"fivedice/internal/limits"
	"fivedice/internal/yacht/decisions"
	"fivedice/sim"
	"fivedice/sim/dice"
)

// decisionReader is one worker's state for playing from decision tables.
type decisionReader struct {
	games  *seatGames
	player sim.Player[Turn]
	table  decisions.Table[Sheet]
	layout decisions.Layout
	mistakes

	// indexes holds, by slot, where the entry for the current decision begins.
	indexes []int
	// keeps holds, by slot, the number of what the current move keeps.
	keeps []uint16
	// missing lists the slots whose sheets the table lacks in the current round.
	missing []uint16
}

// load makes a player the current one. It reports false if the player has no decision table.
func (r *decisionReader) load(player sim.Player[Turn]) (hasTable bool) {
	r.player = player
	r.share = 0
	if withMistakes, makesAny := player.(playerWithMistakes); makesAny {
		player, r.share, r.randomMove = withMistakes.Mistakes()
	}
	r.table, hasTable = player.(decisions.Table[Sheet])
	return hasTable
}

// play plays a seat's games to their end, with the outcome that playRound would give.
func (r *decisionReader) play(ctx context.Context, games *seatGames, rounds int) error {
	r.games = games
	r.layout = r.table.Layout()
	r.indexes = hot.Resized(r.indexes, len(games.sheets))
	r.keeps = hot.Resized(r.keeps, len(games.sheets))
	if r.share > 0 {
		r.loadLuck()
	}
	for round := range rounds {
		r.playRolls(round)
		if err := games.playRolls(ctx, r.player, round, r.missing); err != nil {
			return err
		}
		fillBoxes(games.filler, games.sheets, games.lastHands, games.lastMoves)
	}
	return ctx.Err()
}

// playRolls takes every game through the rolls of a round, up to the choice of a box.
func (r *decisionReader) playRolls(round int) {
	g := r.games
	entries := r.layout.Entries
	step := round * g.rules.Rolls
	r.table.Locate(g.sheets, r.indexes)
	r.listMissing()
	firstRoll(entries, r.indexes, g.lastHands, g.Deal.Throws(step), g.rules.Rolls-1, r.layout.EntryBytes)
	for rerollsLeft := g.rules.Rolls - 1; ; rerollsLeft-- {
		if r.share > 0 {
			r.drawMistakes(step, rerollsLeft)
		}
		if r.layout.Habits > 0 {
			noteHabits(&r.layout, r.indexes, g.Changed)
		}
		if rerollsLeft == 0 {
			break
		}
		readKeeps(entries, r.indexes, g.lastHands, r.keeps)
		r.keepByMistake()
		step++
		reroll(entries, r.indexes, g.lastHands, r.keeps, g.Deal.Throws(step), r.layout.EntryBytes)
	}
	readMoves(entries, r.indexes, g.lastMoves)
	r.fillByMistake()
}

// listMissing lists the games whose sheets the table lacks. They still go through the rolls, where they
// read blank entries, and are then played again.
func (r *decisionReader) listMissing() {
	r.missing = r.missing[:0]
	for slot, start := range r.indexes {
		if start == decisions.NotInTable {
			r.missing = append(r.missing, uint16(slot))
		}
	}
}

// The loops below are marked noinline. Inside playRolls the compiler would run short of registers, and
// keep their variables on the stack. They cut their slices to one length to spare bounds checks.

// readMoves reads each game's move.
//
//go:noinline
func readMoves(entries []byte, indexes []int, moves []sim.Move) {
	moves = moves[:len(indexes)]
	for i, index := range indexes {
		moves[i] = sim.Move(entries[index] % moveSlots)
	}
}

// readKeeps reads the number of what each game's move keeps. As a part of the loop that rerolls, it would make for
// so long a chain of loads that the processor could work on few games at once.
//
//go:noinline
func readKeeps(entries []byte, indexes []int, hands []dice.Hand, keeps []uint16) {
	hands = hands[:len(indexes)]
	keeps = keeps[:len(indexes)]
	numbers := &rerolls.keepNumbers
	for i, index := range indexes {
		keeps[i] = numbers[hands[i]][entries[index]%moveSlots]
	}
}

// noteHabits adds the habits that each game's entry names to those that have changed a move in that game.
//
//go:noinline
func noteHabits(layout *decisions.Layout, indexes []int, changed []uint64) {
	changed = changed[:len(indexes)]
	entries := layout.Entries
	for i, index := range indexes {
		changed[i] |= uint64(entries[index] >> decisions.MoveBits)
	}
	for offset := 1; offset < layout.EntryBytes; offset++ {
		entries := entries[offset:]
		firstHabit := uint(offset*8-decisions.MoveBits) % limits.MaxHabits // The remainder spares the test for a shift too long.
		for i, index := range indexes {
			changed[i] |= uint64(entries[index]) << firstHabit
		}
	}
}
