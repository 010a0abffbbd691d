package yacht

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/internal/seat"
)

// Player is a player of Yacht.
type Player = sim.Player[Turn]

// Turn is one decision: a sheet, the dice on the table and the moves to choose from.
type Turn struct {
	place *place
	moves sim.Moves
	sheet Sheet
	// Four fields at most keep a Turn in registers, so the small ones go together.
	roll roll
}

type roll struct {
	slot, step uint16
	hand       dice.Hand
	rerolls    uint8
}

// Turn returns the decision that a hand poses on a sheet, outside any run.
func (r *Rules) Turn(sheet Sheet, hand dice.Hand, rerollsLeft int) Turn {
	return Turn{place: &place{Seat: seat.Alone(), rules: r}}.At(sheet, hand, rerollsLeft)
}

// At returns the turn as it would be with another sheet and other dice.
func (t Turn) At(sheet Sheet, hand dice.Hand, rerollsLeft int) Turn {
	t.sheet, t.roll.hand, t.roll.rerolls = sheet, hand, uint8(rerollsLeft)
	t.moves = sim.Moves(t.place.rules.Fillable(sheet.Open(), hand))
	if rerollsLeft > 0 {
		t.moves |= Rerolls(hand)
	}
	return t
}

// Rules returns the rules in force. They must not be changed.
func (t *Turn) Rules() *Rules { return t.place.rules }

// Sheet returns the player's sheet before the move.
func (t *Turn) Sheet() Sheet { return t.sheet }

// Hand returns the dice on the table.
func (t *Turn) Hand() dice.Hand { return t.roll.hand }

// Rerolls returns how many rerolls are left.
func (t *Turn) Rerolls() int { return int(t.roll.rerolls) }

// Moves returns the moves to choose from.
func (t Turn) Moves() sim.Moves { return t.moves }

// Only returns the same turn with just the given moves to choose from.
func (t Turn) Only(moves sim.Moves) Turn {
	t.moves &= moves
	return t
}

// Spot returns where in the run the turn arises.
func (t Turn) Spot() sim.Spot { return sim.Spot(t.place.At(int(t.roll.slot), int(t.roll.step))) }

// Points returns what the dice would write in a box.
func (t *Turn) Points(box Box) int { return t.place.rules.Points(t.sheet.Open(), t.roll.hand, box) }

// Keeping returns the move that keeps just these faces and rerolls the rest.
// It reports false if that is not among the turn's moves.
func (t *Turn) Keeping(faces ...int) (sim.Move, bool) {
	var sorted [5]int
	wanted := sorted[:copy(sorted[:], faces)]
	slices.Sort(wanted)
	for m := range (t.moves &^ Fills).All() {
		if slices.Equal(rerolls.kept[t.roll.hand][m-FirstKeep], wanted) {
			return m, true
		}
	}
	return 0, false
}

// Opponents yields the other sheets at the table as they stand now.
// A strategy sees them only if it says that it watches.
func (t *Turn) Opponents() iter.Seq[Sheet] {
	return func(yield func(Sheet) bool) {
		for _, other := range t.place.table {
			if other != t.place && !yield(other.sheets[t.roll.slot]) {
				return
			}
		}
	}
}

// Describe puts a move into words.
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
	return fmt.Sprintf("%s --dice %s --rerolls %d", t.sheet, t.roll.hand, t.roll.rerolls)
}
