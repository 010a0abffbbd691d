package expert

import (
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/express"
)

const (
	// The sizes of the cache of recent choices. They are powers of two, for a cheap modulo.
	recentSteps = 32
	recentSlots = 1024 // the games of one block

	// openingSteps is the number of throws that count as the opening.
	openingSteps = 2
	openingBits  = 14
)

// choiceCache remembers choices, so that a turn that comes again needs no evaluation. An entry
// is checked against the whole turn before it is used, so a stale one does no harm.
type choiceCache struct {
	// recent is indexed by a turn's step and by its game's slot in the block. Strategies that
	// share a model play the same games one after another, and they meet the same turns up to
	// the first move that a habit changes.
	recent [recentSteps][recentSlots]choice
	// opening is indexed by a hash of the position. The opening has so few different turns
	// that they also recur from game to game.
	opening [1 << openingBits]choice
}

// choice is a turn, and the move that was chosen in it.
type choice struct {
	sheet express.Sheet
	moves uint32 // a sim.Moves; Express needs only the lower half, which keeps an entry to 32 bytes
	hand  dice.Hand
	move  sim.Move
}

// entryFor returns the one entry where a turn's choice is kept, if it is kept at all.
func (c *choiceCache) entryFor(turn *express.Turn) *choice {
	spot := turn.Spot()
	if spot.Step() >= openingSteps {
		return &c.recent[uint(spot.Step())%recentSteps][uint(spot.Slot())%recentSlots]
	}
	// After one throw at most, the face in use and the rows marked tell the whole sheet.
	const (
		rowsShift  = 8              // past the hand
		facesShift = rowsShift + 16 // past the rows
	)
	sheet := turn.Sheet()
	key := uint64(sheet.InUse())<<facesShift | uint64(sheet.RowsWith(1))<<rowsShift | uint64(turn.Hand())
	return &c.opening[hashIndex(key, openingBits)]
}

// holdsFor reports whether the choice is right for a turn: the position is the same, and the
// turn allows the chosen move and none that it was not compared with.
func (c *choice) holdsFor(turn *express.Turn) bool {
	return c.hand == turn.Hand() &&
		turn.Moves()&^sim.Moves(c.moves) == 0 &&
		turn.Moves().Has(c.move) &&
		c.sheet == *turn.Sheet()
}

func (c *choice) set(turn *express.Turn, move sim.Move) {
	c.sheet = *turn.Sheet()
	c.moves = uint32(turn.Moves())
	c.hand = turn.Hand()
	c.move = move
}
