package yacht

import (
	"slices"

	"fivedice/sim"
	"fivedice/sim/dice"
)

// tabled is a player whose every move is legal and stands in a table. A decision then
// takes so little that it pays to read the table here, and never to make a Turn.
type tabled interface {
	// Locate sets where each sheet's entries begin. They are by rerolls left and hand, and
	// each is so many planes, planeStep bytes apart. The planes make up a little-endian
	// number: six bits of move, and above them the habits that changed it.
	Locate(sheets []Sheet, places []int) (entries []byte, planes, planeStep int)
}

const moveBits = 6

// lookups is a round of games that are played from a table, by slot.
type lookups struct {
	starts, places []int
	entries        []byte
	stride         int
}

// playFromTable is playTurn for a seat alone at its table.
func (p *place) playFromTable(player tabled, round int) {
	l, games := &p.lookups, len(p.sheets)
	l.starts, l.places = slices.Grow(l.starts[:0], games)[:games], slices.Grow(l.places[:0], games)[:games]
	entries, planes, planeStep := player.Locate(p.sheets, l.starts)
	l.entries, l.stride = entries, planes*planeStep
	for roll := range p.rules.Rolls {
		throws, row := p.Deal.Throws(round*p.rules.Rolls+roll), (p.rules.Rolls-1-roll)*dice.Hands
		if roll == 0 {
			l.firstRoll(p.fills, throws, row)
		} else {
			l.reroll(p.fills, throws, row)
		}
		l.read(p.fills, p.Changed)
		for plane := 1; plane < planes; plane++ {
			for i, at := range l.places {
				p.Changed[i] |= uint64(entries[at+plane*planeStep]) << (8*plane - moveBits)
			}
		}
	}
	p.fillBoxes(0, 1)
}

func (l *lookups) firstRoll(fills []fill, throws []dice.Throw, row int) {
	starts, places, stride := l.starts[:len(fills)], l.places[:len(fills)], l.stride
	for i, throw := range throws[:len(fills)] {
		hand := throw.Hand()
		fills[i].hand, places[i] = hand, starts[i]+(row+int(hand))*stride
	}
}

// reroll leaves a game that has filled its box at the same entry, to read the same move again.
func (l *lookups) reroll(fills []fill, throws []dice.Throw, row int) {
	starts, places, stride, table := l.starts[:len(fills)], l.places[:len(fills)], l.stride, rerolls
	for i, throw := range throws[:len(fills)] {
		f := &fills[i]
		hand := table.after(f.hand, f.move, throw)
		at, stays := starts[i]+(row+int(hand))*stride, -one(f.move < FirstKeep)
		f.hand, places[i] = hand, at^(at^places[i])&stays
	}
}

// read is so short a loop that many of its cache misses overlap.
func (l *lookups) read(fills []fill, changed []uint64) {
	entries, fills, changed := l.entries, fills[:len(l.places)], changed[:len(l.places)]
	for i, at := range l.places {
		entry := entries[at]
		fills[i].move = sim.Move(entry % (1 << moveBits))
		changed[i] |= uint64(entry >> moveBits)
	}
}
