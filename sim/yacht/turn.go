package yacht

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"fivedice/internal/seat"
	"fivedice/sim"
	"fivedice/sim/dice"
)

// Turn is one decision: a sheet, the dice and the moves to choose from.
//
// A Turn comes from a game, which passes it to a [sim.Player], or from [Rules.Turn].
// The zero Turn has no moves.
type Turn struct {
	games *seatGames
	moves sim.Moves
	sheet Sheet
	// The compiler keeps a struct in registers only if it has at most four fields,
	// so the small ones are grouped.
	roll roll
}

// roll is the dice of a decision, and where in the block it arises.
type roll struct {
	slot    uint16 // the game's index in its block
	step    uint16 // the number of the throw in that game, from 0
	hand    dice.Hand
	rerolls uint8 // how many are left
}

// Turn returns the decision that a hand poses on a sheet, outside any run. The rules must
// pass Check and stay unchanged while the turn is in use. The arguments are as for [Turn.At].
func (r *Rules) Turn(sheet Sheet, hand dice.Hand, rerollsLeft int) Turn {
	turn := Turn{games: &seatGames{Seat: seat.Alone(), rules: r}}
	return turn.At(sheet, hand, rerollsLeft)
}

// At returns the turn as it would be with another sheet and other dice, with all its legal moves.
// The sheet must be from the turn's rules and have an open box, and rerollsLeft must be from 0
// to one less than the rules' Rolls.
func (t Turn) At(sheet Sheet, hand dice.Hand, rerollsLeft int) Turn {
	t.sheet = sheet
	t.roll.hand = hand
	t.roll.rerolls = uint8(rerollsLeft)
	t.moves = sim.Moves(t.Rules().Fillable(sheet.Open(), hand))
	if rerollsLeft > 0 {
		t.moves |= Rerolls(hand)
	}
	return t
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

// Sheet returns the player's sheet before the move.
func (t *Turn) Sheet() Sheet { return t.sheet }

// Hand returns the dice as they lie.
func (t *Turn) Hand() dice.Hand { return t.roll.hand }

// Rerolls returns how many rerolls are left.
func (t *Turn) Rerolls() int { return int(t.roll.rerolls) }

// Moves returns the moves to choose from.
func (t Turn) Moves() sim.Moves { return t.moves }

// Only returns the same turn with just those of its moves that are among the given ones.
// At least one must be, if a player is to choose from the result.
func (t Turn) Only(moves sim.Moves) Turn {
	t.moves &= moves
	return t
}

// Spot returns where in the run the turn arises.
func (t Turn) Spot() sim.Spot {
	if t.games == nil {
		return sim.Spot{}
	}
	return t.games.At(int(t.roll.slot), int(t.roll.step))
}

// AskForSmallBatches is a hint for a player that works a turn out at its first roll, and looks the result
// up at the later ones. For the rest of the block, the game takes a few games at a time through all the
// rolls of a round, so that such results stay in the processor's cache. Games with equal sheets come
// together. No dice and no outcome depend on it.
func (t *Turn) AskForSmallBatches() {
	if t.games != nil {
		t.games.smallBatches = true
	}
}

// Points returns what the dice would write in a box, without bonuses. The box must be one of the rules'.
func (t *Turn) Points(box Box) int { return t.Rules().Points(t.sheet.Open(), t.roll.hand, box) }

// Keeping returns the move that keeps just these faces, in any order, and rerolls the rest.
// It reports false if that is not among the turn's moves, as keeping all five never is.
func (t *Turn) Keeping(faces ...int) (sim.Move, bool) {
	var buffer [diceCount]int // Sorting a copy on the stack leaves the caller's faces alone.
	count := copy(buffer[:], faces)
	wanted := buffer[:count]
	slices.Sort(wanted)
	for m := range (t.moves &^ Fills).All() {
		if slices.Equal(rerolls.keptFaces(t.roll.hand, m), wanted) {
			return m, true
		}
	}
	return 0, false
}

// Opponents yields the other sheets at the table as they stand now.
// A strategy sees them only if its [sim.Traits] have Watches set.
func (t *Turn) Opponents() iter.Seq[Sheet] {
	return func(yield func(Sheet) bool) {
		if t.games == nil {
			return
		}
		for _, other := range t.games.table {
			if other == t.games {
				continue
			}
			if !yield(other.sheets[t.roll.slot]) {
				return
			}
		}
	}
}

// Describe puts one of the turn's legal moves into words, such as "keep 5,5" or "fives for 10".
func (t *Turn) Describe(m sim.Move) string {
	if m < FirstKeep {
		return fmt.Sprintf("%s for %d", Box(m), t.Points(Box(m)))
	}
	var faces []string
	for _, face := range Keep(t.roll.hand, m) {
		faces = append(faces, strconv.Itoa(face))
	}
	if len(faces) == 0 {
		return "keep none"
	}
	return "keep " + strings.Join(faces, ",")
}

// String gives the position as the flags of the advise command.
func (t Turn) String() string {
	sheet := t.sheet.String()
	if t.Rules().ExtraYachtPoints > 0 && !t.sheet.Open().Has(Yacht) && !t.sheet.YachtMade() {
		sheet += " --yacht-made=false"
	}
	return fmt.Sprintf("%s --dice %s --rerolls %d", sheet, t.roll.hand, t.roll.rerolls)
}
