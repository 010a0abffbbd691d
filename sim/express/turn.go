package express

import (
	"fmt"
	"iter"

	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/internal/seat"
)

// Player is a player of Can't Stop Express.
type Player = sim.Player[Turn]

// Turn is one decision: a sheet, a throw and the moves to choose from.
type Turn struct {
	place *place
	sheet Sheet
	moves uint32
	step  uint32
	slot  uint16
	hand  dice.Hand
	// marked masks a split's fifth die: 0 on a free throw, all ones otherwise.
	marked uint8
}

// Turn returns the decision that a throw poses on a sheet, outside any run.
func (r *Rules) Turn(sheet Sheet, hand dice.Hand) Turn {
	return Turn{place: &place{Seat: seat.Alone(), rules: r, gains: r.gains()}}.At(sheet, hand)
}

// At returns the turn as it would be with another sheet and other dice.
func (t Turn) At(sheet Sheet, hand dice.Hand) Turn {
	t.sheet = sheet
	t.throw(hand, t.place.rules.preset == boxed)
	return t
}

func (t *Turn) throw(hand dice.Hand, newFacesFirst bool) {
	h := &splitsOf[hand]
	choices, free := fifthChoices(t.sheet.inUse, h.shown, newFacesFirst)
	t.hand, t.marked, t.moves = hand, one(free)-1, uint32(h.byFifth[choices&63])
	if t.place.rules.MayStop {
		t.moves |= t.moves << Stop
	}
}

// Rules returns the rules in force. They must not be changed.
func (t *Turn) Rules() *Rules { return t.place.rules }

// Sheet returns the player's sheet before the move. It must not be changed.
func (t *Turn) Sheet() *Sheet { return &t.sheet }

// Hand returns the throw.
func (t *Turn) Hand() dice.Hand { return t.hand }

// Free reports whether the throw shows none of the player's three fifth dice.
func (t *Turn) Free() bool { return t.marked == 0 }

// Moves returns the moves to choose from.
func (t Turn) Moves() sim.Moves { return sim.Moves(t.moves) }

// Only returns the same turn with just the given moves to choose from.
func (t Turn) Only(moves sim.Moves) Turn {
	t.moves &= uint32(moves)
	return t
}

// Spot returns where in the run the turn arises.
func (t Turn) Spot() sim.Spot { return sim.Spot(t.place.At(int(t.slot), int(t.step))) }

// Split returns what a move marks.
func (t *Turn) Split(m sim.Move) Split {
	split := &splitsOf[t.hand].splits[m%Stop]
	return Split{split.fifth & t.marked, split.low, split.high}
}

// Aside returns the face that a move sets aside, even on a free throw.
func (t *Turn) Aside(m sim.Move) int { return splitsOf[t.hand].splits[m%Stop].Fifth() }

// ScoreAfter returns the score that a move leaves.
func (t *Turn) ScoreAfter(m sim.Move) int {
	split := &splitsOf[t.hand].splits[m%Stop]
	return int(t.sheet.score + t.place.gains[split.low%16][t.sheet.rows[split.low-2]%16] +
		t.place.gains[split.high%16][(t.sheet.rows[split.high-2]+one(split.low == split.high))%16])
}

// After returns the sheet that a move leaves.
func (t *Turn) After(m sim.Move) Sheet {
	sheet := t.sheet
	t.play(&sheet, m)
	return sheet
}

func (t *Turn) play(sheet *Sheet, m sim.Move) {
	split, gains := t.Split(m), &t.place.gains
	sheet.score += gains[split.low%16][sheet.mark(split.low)%16]
	sheet.score += gains[split.high%16][sheet.mark(split.high)%16]
	sheet.over = sheet.setAside(split.fifth) == t.place.rules.Track || m >= Stop
}

// Opponents yields the other sheets at the table as they stood before this throw,
// finished ones too. A strategy sees them only if it says that it watches.
func (t *Turn) Opponents() iter.Seq[*Sheet] {
	return func(yield func(*Sheet) bool) {
		for _, other := range t.place.table {
			if other != t.place && !yield(&other.shown[t.slot]) {
				return
			}
		}
	}
}

// Describe puts a move into words.
func (t *Turn) Describe(m sim.Move) string {
	if m >= Stop {
		return t.Split(m).String() + ", stop"
	}
	return t.Split(m).String()
}

// String gives the position as the flags of the advise command.
func (t Turn) String() string { return fmt.Sprintf("%s --dice %s", &t.sheet, t.hand) }
