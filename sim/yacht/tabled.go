package yacht

import (
	"encoding/binary"

	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/internal/prefetch"
)

// DecisionTable is a player whose every move is legal and stands in a table. A decision then
// takes so little that it pays to read the table here, and never to make a Turn.
type DecisionTable interface {
	// Locate sets where each sheet's entries begin. They follow by rerolls left and hand.
	Locate(sheets []Sheet, places []int)
	// Entries returns the table. An entry is so many planes, planeStep bytes apart, that make up
	// a little-endian number: MoveBits of move, and above them the habits that changed it.
	Entries() (entries []byte, habits, planes, planeStep int)
}

const MoveBits = 6

const (
	// squadGames is how many games take a step together, and then ask for their next entries.
	squadGames = 64
	// squads is how many of those take turns: enough to wait out a load, few enough to stay in cache.
	squads = 16
)

// squad is some games at one roll. While the other squads take their steps, its entries arrive.
type squad struct {
	places [squadGames]int // of each game's entry
	hands  [squadGames]dice.Hand
	moves  [squadGames]byte // the entry's first plane
	// seen has, by plane, every bit that was in one of the game's entries.
	seen [8][squadGames]byte
}

// playFromTable plays whole games for a seat alone at its table, just as playTurn would.
func (p *place) playFromTable(player DecisionTable, rounds int) {
	for first := 0; first < len(p.sheets); first += squads * squadGames {
		p.playSquads(player, rounds, first, min(first+squads*squadGames, len(p.sheets)))
	}
}

func (p *place) playSquads(player DecisionTable, rounds, from, to int) {
	entries, habits, planes, planeStep := player.Entries()
	rolls, stride := p.rules.Rolls, planes*planeStep
	for step, roll := 0, 0; step <= rounds*rolls; step, roll = step+1, (roll+1)*one(roll+1 < rolls) {
		throws := p.Deal.Throws(min(step, rounds*rolls-1))
		for n, first := 0, from; first < to; n, first = n+1, first+squadGames {
			s, end := &p.squads[n], min(first+squadGames, to)
			if step > 0 {
				s.read(entries, end-first)
			}
			if step > 0 && habits > 0 {
				s.see(entries, end-first, planes, planeStep)
			}
			if step > 0 && roll == 0 {
				fillBoxes(p, p.sheets[first:end], s.hands[:], s.moves[:])
			}
			switch {
			case step == rounds*rolls:
				s.noteChanges(p.Changed[first:end], planes)
				continue
			case roll == 0:
				player.Locate(p.sheets[first:end], s.places[:])
				s.firstRoll(throws[first:end], (rolls-1)*dice.Hands, stride)
			default:
				s.reroll(throws[first:end], stride)
			}
			prefetch.Bytes(entries, s.places[:end-first])
		}
	}
}

// These loops are kept out of line, where the compiler has registers enough for them.

//go:noinline
func (s *squad) read(entries []byte, games int) {
	for i, at := range s.places[:games] {
		s.moves[i] = entries[at]
	}
}

//go:noinline
func (s *squad) firstRoll(throws []dice.Throw, skipped, stride int) {
	for i, at := range s.places[:len(throws)] {
		hand := throws[i].Hand()
		s.hands[i], s.places[i] = hand, at+(skipped+int(hand))*stride
	}
}

// reroll leaves a game that has filled its box at the same entry, to read the same move again.
//
//go:noinline
func (s *squad) reroll(throws []dice.Throw, stride int) {
	table := rerolls
	for i, at := range s.places[:len(throws)] {
		c := table.completion(s.hands[i], sim.Move(s.moves[i]))
		hand := table.complete(c, throws[i])
		s.hands[i], s.places[i] = hand, at+(int(hand)-int(c>>48))*stride
	}
}

//go:noinline
func (s *squad) see(entries []byte, games, planes, planeStep int) {
	for i := 0; i < squadGames; i += 8 {
		binary.LittleEndian.PutUint64(s.seen[0][i:], binary.LittleEndian.Uint64(s.seen[0][i:])|binary.LittleEndian.Uint64(s.moves[i:]))
	}
	for plane := 1; plane < planes; plane++ {
		own, seen := entries[plane*planeStep:], &s.seen[plane]
		for i, at := range s.places[:games] {
			seen[i] |= own[at]
		}
	}
}

// noteChanges ends the squad's games.
func (s *squad) noteChanges(changed []uint64, planes int) {
	for plane := range planes {
		for i, bits := range s.seen[plane][:len(changed)] {
			changed[i] |= uint64(bits) << (8 * plane & 63) >> MoveBits
		}
		s.seen[plane] = [squadGames]byte{}
	}
}
