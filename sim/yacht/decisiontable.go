package yacht

// This file plays a block of games by reading a decisions.Table.
//
// A decision table can be far larger than the processor's caches, and each decision reads one byte
// at an unpredictable index. Played one by one, games would spend their time waiting for memory. So
// a round is a pipeline with a stage for each roll, through which the games pass in groups.
// A stage throws a group's dice, works out the index of each game's next entry, and asks the processor
// to prefetch those. By the time that the group reaches the next stage, its entries are in the cache.
//
// All games of a group are always at the same roll, so that no loop has a branch that depends on the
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

// groupGames is how many games go through a stage together: enough to wait out a load from memory, and
// few enough for their entries to stay in the cache until the next stage.
const groupGames = 128

// decisionReader is one worker's state for playing from decision tables.
type decisionReader struct {
	games  *seatGames
	player sim.Player[Turn]
	table  decisions.Table[Sheet]
	layout decisions.Layout
	mistakes

	// indexes holds, by slot, where the entry for the current decision begins.
	indexes []int
	// throws holds the current round's throws, by roll and slot.
	throws [maxRolls][]dice.Throw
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
	if r.share > 0 {
		r.loadLuck()
	}
	for round := range rounds {
		r.missing = r.missing[:0]
		r.playRolls(round)
		r.fillMistakes()
		if err := games.playRolls(ctx, r.player, round, r.missing); err != nil {
			return err
		}
	}
	fillBoxes(games.filler, games.sheets, games.lastHands, games.lastMoves)
	return ctx.Err()
}

// playRolls takes every game through the rolls of a round. It leaves the boxes to be filled by the first
// stage of the next round, where that work goes on while entries are being fetched.
func (r *decisionReader) playRolls(round int) {
	rolls := r.games.rules.Rolls
	for roll := range rolls {
		r.throws[roll] = r.games.Deal.Throws(round*rolls + roll)
	}
	games := len(r.indexes)
	for front := 0; front < games+rolls*groupGames; front += groupGames {
		for stage := range rolls + 1 {
			first := front - stage*groupGames
			if first >= 0 && first < games {
				r.advance(round, stage, first, min(first+groupGames, games))
			}
		}
	}
}

// advance takes the games from slot first to just before slot end through one stage. Stage k makes
// roll k, counted from 0, and the stage after the last roll only reads the move.
func (r *decisionReader) advance(round, stage, first, end int) {
	g := r.games
	entries := r.layout.Entries
	indexes := r.indexes[first:end]
	hands := g.lastHands[first:end]
	moves := g.lastMoves[first:end]
	if stage > 0 && r.share > 0 {
		r.drawMistakes(round, stage-1, first, end)
	}
	if stage > 0 && r.layout.Habits > 0 {
		noteHabits(&r.layout, indexes, g.Changed[first:end])
	}

	switch stage {
	case 0:
		if round > 0 {
			fillBoxes(g.filler, g.sheets[first:end], hands, moves)
		}
		r.table.Locate(g.sheets[first:end], indexes)
		r.listMissing(first, indexes)
		firstRoll(entries, indexes, hands, r.throws[stage][first:end], g.rules.Rolls-1, r.layout.EntryBytes)
	case g.rules.Rolls:
		readMoves(entries, indexes, moves)
	default:
		reroll(entries, indexes, hands, r.throws[stage][first:end], r.layout.EntryBytes)
		r.rerollMistakes(r.throws[stage])
	}
}

// listMissing adds the games whose sheets the table lacks. They still go through the pipeline, where they
// read blank entries, and are then played again.
func (r *decisionReader) listMissing(first int, starts []int) {
	for i, start := range starts {
		if start == decisions.NotInTable {
			r.missing = append(r.missing, uint16(first+i))
		}
	}
}

// The loops below are marked noinline. Inside advance the compiler would run short of registers, and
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
