// Package seat is what the runner and a game's loop share: the dice that go in
// and the scores and counts that come out, for one player over a block of games.
package seat

import (
	"fmt"
	"slices"

	"fivedice/sim/dice"
)

// Rulebook is what the runner has to know about a game.
type Rulebook struct {
	Game       string            `json:"game"`
	Rules      string            `json:"rules"`
	HouseRules map[string]string `json:"house_rules,omitempty"`
	// Start describes the position that every game starts from, if not an empty sheet.
	Start string `json:"start,omitempty"`
	// SharedDice is true where everyone at a table plays the same throws.
	SharedDice bool     `json:"shared_dice"`
	Series     []Series `json:"series"`
}

// Series declares one of a game's breakdowns: a ratio for each label, or a single one.
type Series struct {
	Name  string `json:"name"`
	Title string `json:"title"`
	// By says what the labels are.
	By      string   `json:"by,omitempty"`
	Labels  []string `json:"labels,omitempty"`
	Percent bool     `json:"percent,omitempty"`
}

// Ratio is one cell of a series: a sum, and how many observations it has.
type Ratio [2]int64

// Add records count observations that sum to sum.
func (r *Ratio) Add(sum, count int) {
	r[0] += int64(sum)
	r[1] += int64(count)
}

// NewCells returns zeroed cells for each of the series.
func NewCells(series []Series) [][]Ratio {
	cells := make([][]Ratio, len(series))
	for i, s := range series {
		cells[i] = make([]Ratio, max(1, len(s.Labels)))
	}
	return cells
}

// Seat is one player's place at a table. Slices have a slot for each game of the block.
type Seat struct {
	Name  string
	First int64 // the game number of slot 0
	Deal  *dice.Deal

	Scores  []int32
	Changed []uint64 // bit h: habit h changed a move
	// Cells and Ledger are nil where the seat's play is not being recorded.
	Cells  [][]Ratio
	Ledger *Ledger
}

// Reset makes the seat ready for a block of games.
func (s *Seat) Reset(name string, first int64, games int, deal *dice.Deal) {
	s.Name, s.First, s.Deal, s.Cells, s.Ledger = name, first, deal, nil, nil
	s.Scores = slices.Grow(s.Scores[:0], games)[:games]
	s.Changed = slices.Grow(s.Changed[:0], games)[:games]
	clear(s.Changed)
}

// Alone returns a seat for a single position that is not part of any run.
func Alone() *Seat {
	var deal dice.Deal
	deal.Reset(0, 0, 1, 0)
	var s Seat
	s.Reset("", 0, 1, &deal)
	return &s
}

// Spot says where in a run a decision arises.
type Spot struct {
	seat       *Seat
	slot, step int
}

// At returns the spot of the step-th decision in one of the seat's games.
func (s *Seat) At(slot, step int) Spot { return Spot{s, slot, step} }

// Game returns the game's number, counted from 1.
func (p Spot) Game() int64 { return p.seat.First + int64(p.slot) }

// Slot returns the game's place in its block.
func (p Spot) Slot() int { return p.slot }

// Step returns the number of the throw being decided, counted from 0.
func (p Spot) Step() int { return p.step }

// Luck returns the decision's own randomness, fixed by seed, game and step.
func (p Spot) Luck() dice.Luck { return p.seat.Deal.Luck(p.slot).Branch(p.step) }

// Changed returns the set of habits that have changed a move in this game so far.
func (p Spot) Changed() uint64 { return p.seat.Changed[p.slot] }

// NoteChanged adds a set of habits to those that have changed a move.
func (p Spot) NoteChanged(habits uint64) { p.seat.Changed[p.slot] |= habits }

// NoteMistake books what a move lost against the best one. It calls describe
// only if it keeps the mistake as an example.
func (p Spot) NoteMistake(phase, kind string, loss float64, describe func() Example) {
	if p.seat.Ledger != nil {
		p.seat.Ledger.book(phase, kind, loss, [2]int64{p.Game(), int64(p.step)}, describe)
	}
}

// IllegalMove returns the error for a move that the rules do not allow in a position.
func (p Spot) IllegalMove(move int, position string) error {
	return fmt.Errorf("strategy %q made illegal move %d in game %d, at %s", p.seat.Name, move, p.Game(), position)
}
