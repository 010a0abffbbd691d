package express

import (
	"fmt"
	"iter"

	"fivedice/internal/hot"
	"fivedice/internal/seat"
	"fivedice/sim"
	"fivedice/sim/dice"
)

// Turn is one decision: a sheet, a throw and the moves to choose from.
//
// A Turn comes from a game, which passes it to a [sim.Player], or from [Rules.Turn]. The zero Turn has
// no moves. The methods that take a move need a legal one, even if Only has removed it.
type Turn struct {
	games *seatGames
	sheet Sheet
	moves uint32 // a sim.Moves, in half the room
	step  uint32 // the number of the throw in its game, from 0
	slot  uint16 // the game's index in its block
	hand  dice.Hand
	// fifthMask is 0 on a free throw and all ones otherwise. An AND with it gives
	// the fifth die that a split marks, without a branch.
	fifthMask uint8
}

// Turn returns the decision that a throw poses on a sheet, outside any run. The rules must
// pass Check and stay unchanged while the turn is in use. The arguments are as for [Turn.At].
func (r *Rules) Turn(sheet Sheet, hand dice.Hand) Turn {
	games := newSeatGames(r)
	games.Seat = seat.Alone()
	return Turn{games: games}.At(sheet, hand)
}

// At returns the turn as it would be with another sheet and other dice, with all its legal moves.
// The sheet must be from the turn's rules, and not over.
func (t Turn) At(sheet Sheet, hand dice.Hand) Turn {
	if t.games == nil {
		return Turn{}
	}
	t.sheet = sheet
	t.setHand(hand, t.games.rules.fifthDieRule())
	return t
}

// setHand gives the turn a throw, and works out its legal moves. The caller passes
// the rules' fifthDieRule, so that a loop over turns need find it only once.
//
// Whether a throw shows a required face is unpredictable, so nothing here branches on it.
func (t *Turn) setHand(hand dice.Hand, fifthDie *fifthDieRule) {
	h := &splitsOf[hand]
	rule := &fifthDie[t.sheet.inUse%faceSets]
	moves := h.settingAside(rule.required)
	showsNone := hot.OneIf[uint8](moves == 0)
	moves |= h.all * uint16(showsNone)
	t.hand = hand
	t.fifthMask = showsNone&rule.orElseFree - 1 // 0 wraps round to all ones.
	t.moves = uint32(moves)
	if t.games.rules.MayStop {
		t.moves |= t.moves << Stop
	}
}

// Rules returns the rules in force. They must not be changed.
func (t *Turn) Rules() *Rules {
	if t.games == nil {
		return &noRules
	}
	return t.games.rules
}

// noRules are the rules of the zero Turn.
var noRules Rules

// Sheet returns the player's sheet before the move. It must not be changed.
func (t *Turn) Sheet() *Sheet { return &t.sheet }

// Hand returns the throw.
func (t *Turn) Hand() dice.Hand { return t.hand }

// Free reports whether the throw shows none of the player's three fifth dice.
func (t *Turn) Free() bool { return t.fifthMask == 0 }

// Moves returns the moves to choose from.
func (t Turn) Moves() sim.Moves { return sim.Moves(t.moves) }

// Only returns the same turn with just those of its moves that are among the given ones.
// At least one must be, if a player is to choose from the result.
func (t Turn) Only(moves sim.Moves) Turn {
	t.moves &= uint32(moves)
	return t
}

// Spot returns where in the run the turn arises.
func (t Turn) Spot() sim.Spot {
	if t.games == nil {
		return sim.Spot{}
	}
	return t.games.At(int(t.slot), int(t.step))
}

// Split returns what a move marks.
func (t *Turn) Split(m sim.Move) Split {
	split := &splitsOf[t.hand].splits[m%Stop]
	return Split{fifth: split.fifth & t.fifthMask, low: split.low, high: split.high}
}

// Aside returns the face that a move sets aside, even on a free throw.
func (t *Turn) Aside(m sim.Move) int { return splitsOf[t.hand].splits[m%Stop].Fifth() }

// ScoreAfter returns the score that a move leaves.
func (t *Turn) ScoreAfter(m sim.Move) int {
	split := &splitsOf[t.hand].splits[m%Stop]
	highMarks := t.sheet.rows[split.high-lowestSum] + hot.OneIf[uint8](split.low == split.high)
	// This is Rules.ScoreAfter with the gains looked up. Players call it for every move,
	// so it is kept just small enough for the compiler to inline.
	return int(t.sheet.score +
		t.games.gains[split.low%gainSlots][t.sheet.rows[split.low-lowestSum]%gainSlots] +
		t.games.gains[split.high%gainSlots][highMarks%gainSlots])
}

// After returns the sheet that a move leaves.
func (t *Turn) After(m sim.Move) Sheet {
	sheet := t.sheet
	t.play(&sheet, m)
	return sheet
}

// play is Rules.Play with the gains looked up, and for a move, which may also stop the game.
func (t *Turn) play(sheet *Sheet, m sim.Move) {
	split := &splitsOf[t.hand].splits[m%Stop]
	gains := &t.games.gains
	lowMarks := sheet.markRow(split.low)
	sheet.score += gains[split.low%gainSlots][lowMarks%gainSlots]
	highMarks := sheet.markRow(split.high)
	sheet.score += gains[split.high%gainSlots][highMarks%gainSlots]

	// Free throws and the end of the game are unpredictable, so neither takes a branch. On a free throw the
	// die that is set aside gets 0 marks more, and has none so far.
	face := split.fifth - 1
	newMarks := t.fifthMask & 1
	fifthMarks := sheet.fifth[face] + newMarks
	sheet.fifth[face] = fifthMarks
	sheet.inUse |= Faces(newMarks << (face % 8)) // The modulo spares the check for a shift wider than the set.
	sheet.over = hot.OneIf[uint8](int(fifthMarks) == t.games.rules.Track)|hot.OneIf[uint8](m >= Stop) != 0
}

// Opponents yields the other sheets at the table as they stood before this throw,
// finished ones too. A strategy sees them only if its [sim.Traits] have Watches set.
// They must not be changed.
func (t *Turn) Opponents() iter.Seq[*Sheet] {
	return func(yield func(*Sheet) bool) {
		if t.games == nil {
			return
		}
		for _, other := range t.games.table {
			if other == t.games {
				continue
			}
			if !yield(&other.shownSheets[t.slot]) {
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
