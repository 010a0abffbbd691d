package yacht

// In a tournament, a player that watches plays the same dice at many tables. So do its opponents, who often
// make the same moves as each other for some rounds. It then sees the very sheets that it saw at an earlier table,
// and its round must end as it did there.

import (
	"slices"

	"fivedice/internal/limits"
	"fivedice/sim"
	"fivedice/sim/dice"
)

// repeater is a player whose moves follow from the sheets and the dice, and that notes nothing at its spots.
// So it need not be asked the same thing twice. It must be comparable.
type repeater interface{ Repeats() }

// mostPlayings is how many playings of one round of one game are kept.
const mostPlayings = 8

// playedRounds remembers the rounds that a repeater has played in one seat, in one block of games.
type playedRounds struct {
	of playedBlock
	// counts and each of playings are by round and slot. The first says how many of the second are in use.
	counts   []uint8
	playings [mostPlayings][]playedRound
	unplayed []uint16 // room for a list of slots
}

// playedBlock tells apart the players and the dice of blocks.
type playedBlock struct {
	player       repeater
	luck         dice.Luck // of the first game
	games, seats int
}

// playedRound is the sheets with which a round began, and the hand and the move with which it ended.
type playedRound struct {
	sheets tableSheets
	hand   dice.Hand
	move   sim.Move
}

// tableSheets has the sheet of each seat.
type tableSheets [limits.MaxSeats]Sheet

func (g *seatGames) sheetsAt(slot uint16) (sheets tableSheets) {
	for i, games := range g.table {
		sheets[i] = games.sheets[slot]
	}
	return sheets
}

// recallRounds sets the last hand and move of each of g.slots whose round the player has played before.
// It returns the other slots.
func (g *seatGames) recallRounds(player repeater, round int) []uint16 {
	p := &g.played
	block := playedBlock{player: player, luck: g.Deal.Luck(0), games: len(g.sheets), seats: len(g.table)}
	if block != p.of {
		p.of = block
		p.counts = p.counts[:0]
	}
	p.counts = lengthened(p.counts, (round+1)*len(g.sheets))
	p.unplayed = slices.DeleteFunc(append(p.unplayed[:0], g.slots...), func(slot uint16) bool {
		index := round*len(g.sheets) + int(slot)
		sheets := g.sheetsAt(slot)
		for _, playings := range p.playings[:p.counts[index]] {
			if earlier := &playings[index]; earlier.sheets == sheets {
				g.lastHands[slot], g.lastMoves[slot] = earlier.hand, earlier.move
				return true
			}
		}
		return false
	})
	return p.unplayed
}

// rememberRounds keeps the round that has just been played in some slots, whose boxes are not filled yet.
func (g *seatGames) rememberRounds(round int, slots []uint16) {
	p := &g.played
	for _, slot := range slots {
		index := round*len(g.sheets) + int(slot)
		count := p.counts[index]
		if count == mostPlayings {
			continue
		}
		p.playings[count] = lengthened(p.playings[count], len(p.counts))
		p.playings[count][index] = playedRound{sheets: g.sheetsAt(slot), hand: g.lastHands[slot], move: g.lastMoves[slot]}
		p.counts[index]++
	}
}

// lengthened returns a slice with zeros added, if it is shorter than a length.
func lengthened[E any](s []E, length int) []E {
	return append(s, make([]E, max(0, length-len(s)))...)
}
