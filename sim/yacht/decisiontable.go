package yacht

// This file plays a block of games by reading a DecisionTable.
//
// A decision table can be far larger than the processor's caches, and each decision reads one byte
// at an unpredictable index. Played one by one, games would spend their time waiting for memory. So
// they are played in groups, which take turns. When a group has thrown its dice, it works out the
// index of each game's next entry and asks the processor to prefetch those. Then the other groups
// do the same. By the time that the first group's turn comes again, its entries are in the cache.
//
// All games of a group are always at the same roll, so that no loop has a branch that depends on the
// dice. A game that chooses a box before its last roll keeps its hand and its index. It reads the
// same move again at each remaining roll, and the box is filled with all the others after the last.

import (
	"encoding/binary"

	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/internal/prefetch"
)

const (
	// groupGames is how many games take a step together, and then prefetch their next entries.
	groupGames = 64
	// groupCount is how many groups take turns: enough to wait out a load from memory, and few
	// enough for their own state to stay in the cache.
	groupCount = 16
	// maxPlanes is the most bytes that an entry has.
	maxPlanes = 8
)

// entryLayout is what a DecisionTable's Entries returns.
type entryLayout struct {
	entries   []byte
	habits    int
	planes    int
	planeStep int
}

// gameGroup is up to groupGames games that are at the same roll. Its arrays have an element a game.
type gameGroup struct {
	indexes [groupGames]int // where the entry for the current decision begins
	hands   [groupGames]dice.Hand
	// moves holds the first byte of each entry: the move, and above it the bits of the first habits.
	moves [groupGames]byte
	// seen holds, by plane, every bit that was set in any of the game's entries so far.
	seen [maxPlanes][groupGames]byte
}

// decisionReader is one worker's state for playing from decision tables.
type decisionReader struct {
	groups [groupCount]gameGroup
}

// play plays a seat's games to their end, with the outcome that playRound would give.
func (r *decisionReader) play(games *seatGames, player DecisionTable, rounds int) {
	const gamesAtOnce = groupCount * groupGames
	for first := 0; first < len(games.sheets); first += gamesAtOnce {
		r.playSlots(games, player, rounds, first, min(first+gamesAtOnce, len(games.sheets)))
	}
}

// playSlots plays the games from slot from to just before slot to, which must fit in the groups.
//
// At each step, a group first reads the entries that it prefetched at the step before, and then
// throws. So there is one more step than there are throws, and it only reads and fills the last box.
func (r *decisionReader) playSlots(games *seatGames, player DecisionTable, rounds, from, to int) {
	var layout entryLayout
	layout.entries, layout.habits, layout.planes, layout.planeStep = player.Entries()
	entrySize := layout.planes * layout.planeStep
	rolls := games.rules.Rolls
	lastStep := rounds * rolls

	for step := 0; step <= lastStep; step++ {
		var throws []dice.Throw
		if step < lastStep {
			throws = games.Deal.Throws(step)
		}
		betweenRounds := step%rolls == 0
		for number, first := 0, from; first < to; number, first = number+1, first+groupGames {
			group := &r.groups[number]
			end := min(first+groupGames, to)
			if step > 0 {
				group.readMoves(layout.entries, end-first)
				if layout.habits > 0 {
					group.readHabits(&layout, end-first)
				}
				if betweenRounds {
					fillBoxes(games.filler, games.sheets[first:end], group.hands[:], group.moves[:])
				}
			}
			if step == lastStep {
				group.takeHabits(games.Changed[first:end], layout.planes)
				continue
			}
			if betweenRounds {
				player.Locate(games.sheets[first:end], group.indexes[:])
				group.firstRoll(throws[first:end], rolls-1, entrySize)
			} else {
				group.reroll(throws[first:end], entrySize)
			}
			prefetch.Bytes(layout.entries, group.indexes[:end-first])
		}
	}
}

// The loops below are marked noinline. Inside playSlots the compiler would run short of
// registers, and keep their variables on the stack.

// readMoves reads the first byte of each game's entry.
//
//go:noinline
func (g *gameGroup) readMoves(entries []byte, games int) {
	for i, index := range g.indexes[:games] {
		g.moves[i] = entries[index]
	}
}

// firstRoll takes each game's new hand, and moves its index from the sheet's first entry to that hand's.
//
//go:noinline
func (g *gameGroup) firstRoll(throws []dice.Throw, rerollsLeft, entrySize int) {
	skipped := rerollsLeft * dice.Hands // the entries with fewer rerolls left
	for i, index := range g.indexes[:len(throws)] {
		hand := throws[i].Hand()
		g.hands[i] = hand
		g.indexes[i] = index + (skipped+int(hand))*entrySize
	}
}

// reroll throws the dice that each game's move does not keep, and moves its index to the new hand's
// entry. A game that has chosen a box stays where it is.
//
//go:noinline
func (g *gameGroup) reroll(throws []dice.Throw, entrySize int) {
	lookup := rerolls // A local copy of the pointer stays in a register.
	for i, index := range g.indexes[:len(throws)] {
		keep := lookup.keepOf(g.hands[i], sim.Move(g.moves[i]))
		hand := lookup.handAfter(keep, throws[i])
		g.hands[i] = hand
		g.indexes[i] = index + (int(hand)-int(keep.entriesBack))*entrySize
	}
}

// readHabits adds the bits of each game's entry to those seen. It must follow readMoves.
//
//go:noinline
func (g *gameGroup) readHabits(layout *entryLayout, games int) {
	// The first plane is in moves already, and is merged eight games at a time.
	const wordBytes = 8
	for i := 0; i < groupGames; i += wordBytes {
		merged := binary.LittleEndian.Uint64(g.seen[0][i:]) | binary.LittleEndian.Uint64(g.moves[i:])
		binary.LittleEndian.PutUint64(g.seen[0][i:], merged)
	}
	for plane := 1; plane < layout.planes; plane++ {
		entries := layout.entries[plane*layout.planeStep:]
		seen := &g.seen[plane]
		for i, index := range g.indexes[:games] {
			seen[i] |= entries[index]
		}
	}
}

// takeHabits adds the habits that changed a move in each game to changed, and clears
// the group for its next games.
func (g *gameGroup) takeHabits(changed []uint64, planes int) {
	for plane := range planes {
		shift := uint(plane) % maxPlanes * 8 // The modulo shows the compiler that the shift is under 64.
		for i, seen := range g.seen[plane][:len(changed)] {
			changed[i] |= uint64(seen) << shift >> MoveBits
		}
		clear(g.seen[plane][:])
	}
}
