package yacht

import (
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/internal/prefetch"
)

// tabled is a player whose every move is legal and stands in a table. A decision then
// takes so little that it pays to read the table here, and never to make a Turn.
type tabled interface {
	// Locate sets where each sheet's entries begin. They follow by rerolls left and hand.
	Locate(sheets []Sheet, places []int)
	// Entries returns the table. An entry is so many planes, planeStep bytes apart, that make up
	// a little-endian number: moveBits of move, and above them the habits that changed it.
	Entries() (entries []byte, planes, planeStep int)
}

const moveBits = 6

const (
	// squadGames is how many games take a step together, and then ask for their next entries.
	squadGames = 32
	// squads is how many of those take turns: enough to wait out a load, few enough to stay in the nearest cache.
	squads = 8
)

// squad is some games at one roll. While the other squads take their steps, its entries arrive.
type squad struct {
	// rows holds where each game's entries for this roll begin, and places its hand's entry.
	rows, places [squadGames]int
	hands        [squadGames]dice.Hand
	// seen has every bit that was in the first plane of one of the game's entries.
	seen [squadGames]byte
}

// playFromTable plays whole games for a seat alone at its table, just as playTurn would.
func (p *place) playFromTable(player tabled, rounds int) {
	for first := 0; first < len(p.sheets); first += squads * squadGames {
		p.playSquads(player, rounds, first, min(first+squads*squadGames, len(p.sheets)))
	}
}

func (p *place) playSquads(player tabled, rounds, from, to int) {
	entries, planes, planeStep := player.Entries()
	rolls, stride, all := p.rules.Rolls, planes*planeStep, &p.squads
	*all = [squads]squad{}
	for step, roll := 0, 0; step < rounds*rolls; step, roll = step+1, (roll+1)*one(roll+1 < rolls) {
		throws := p.Deal.Throws(step)
		for n, first := 0, from; first < to; n, first = n+1, first+squadGames {
			s, end := &all[n], min(first+squadGames, to)
			if step > 0 && planes > 1 {
				s.noteChanges(p.Changed[first:end], entries, planes, planeStep)
			}
			if roll > 0 {
				s.reroll(throws[first:end], entries, stride)
			} else {
				if step > 0 {
					p.fillSquad(s, p.sheets[first:end], entries)
				}
				player.Locate(p.sheets[first:end], s.rows[:])
				s.firstRoll(throws[first:end], (rolls-1)*dice.Hands*stride, stride)
			}
			prefetch.Bytes(entries, s.places[:end-first])
		}
	}
	for n, first := 0, from; first < to; n, first = n+1, first+squadGames {
		s, end := &all[n], min(first+squadGames, to)
		p.fillSquad(s, p.sheets[first:end], entries)
		s.noteChanges(p.Changed[first:end], entries, planes, planeStep)
	}
}

func (s *squad) firstRoll(throws []dice.Throw, offset, stride int) {
	for i, row := range s.rows[:len(throws)] {
		hand := throws[i].Hand()
		s.hands[i], s.rows[i], s.places[i] = hand, row+offset, row+offset+int(hand)*stride
	}
}

// reroll leaves a game that has filled its box at the same entry, to read the same move again.
func (s *squad) reroll(throws []dice.Throw, entries []byte, stride int) {
	table, rowBytes := rerolls, dice.Hands*stride
	for i, at := range s.places[:len(throws)] {
		entry := entries[at]
		s.seen[i] |= entry
		c := &table.completions[table.keepOf[s.hands[i]][entry%(1<<moveBits)]%512]
		hand, row := table.complete(c, throws[i]), s.rows[i]-rowBytes&int(c.rolls)
		s.hands[i], s.rows[i], s.places[i] = hand, row, row+int(hand)*stride
	}
}

func (p *place) fillSquad(s *squad, sheets []Sheet, entries []byte) {
	var moves [squadGames]sim.Move
	for i, at := range s.places[:len(sheets)] {
		entry := entries[at]
		s.seen[i] |= entry
		moves[i] = sim.Move(entry)
	}
	p.fillBoxes(sheets, s.hands[:], moves[:], 1)
}

func (s *squad) noteChanges(changed []uint64, entries []byte, planes, planeStep int) {
	for i, at := range s.places[:len(changed)] {
		changed[i] |= uint64(s.seen[i] >> moveBits)
		for plane := 1; plane < planes; plane++ {
			changed[i] |= uint64(entries[at+plane*planeStep]) << ((8*plane - moveBits) & 63)
		}
	}
}
