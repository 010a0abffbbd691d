package card

import (
	"context"
	"fmt"
	"math"
	"slices"

	"fivedice/internal/habit"
	"fivedice/internal/parallel"
	"fivedice/internal/yacht/solver"
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/yacht"
)

const (
	wordBits       = 64
	mostConditions = 3 * wordBits
	// UpperTotals is one more than the highest upper total.
	UpperTotals = 106
)

// facts is a set of conditions.
type facts [mostConditions / wordBits]uint64

func factsOf(conditions []int) (f facts) {
	for _, condition := range conditions {
		f.add(condition)
	}
	return f
}

func (f *facts) add(condition int)  { f[condition/wordBits] |= 1 << (condition % wordBits) }
func (f facts) or(g facts) facts    { return facts{f[0] | g[0], f[1] | g[1], f[2] | g[2]} }
func (f facts) and(g facts) facts   { return facts{f[0] & g[0], f[1] & g[1], f[2] & g[2]} }
func (f facts) hasAll(g facts) bool { return g[0]&^f[0]|g[1]&^f[1]|g[2]&^f[2] == 0 }

// Condition is something that a rule can ask. It reads just one of three things: the dice and the rerolls
// left, the open boxes, or the upper boxes with their total.
type Condition struct {
	habit.Condition[yacht.Turn]
	ReadsUpper bool
}

// Terms are the habits and conditions that cards are made of, as tables.
type Terms struct {
	rules  *yacht.Rules
	start  yacht.Sheet
	states *solver.States

	// ordinaryHand is any but those that are fiveAlike.
	ordinaryHand dice.Hand
	fiveAlike    []dice.Hand
	// rerolls holds each hand's legal rerolls, and usualKeeps the one that by_eye takes if it may.
	rerolls, usualKeeps [dice.Hands]sim.Moves

	// wanted has the moves that a habit prefers, by habit, open boxes and hand.
	wanted [][]*[dice.Hands]sim.Moves
	// tellsBoxesApart is false for a habit that can change nothing after the last roll.
	tellsBoxesApart []bool

	conditions int
	// ofSheet has the conditions that do not read the dice. Each table says which of its own hold.
	ofSheet facts
	byDice  [][dice.Hands]facts
	byOpen  []facts
	byUpper [yacht.Upper + 1][UpperTotals]facts
}

// NewTerms tabulates habits and conditions. Each habit must prefer a set of moves that depends only on the
// open boxes and the dice, and on neither the rerolls left nor the moves that earlier habits have left.
func NewTerms(
	ctx context.Context, rules *yacht.Rules, start yacht.Sheet, habits []habit.Habit[yacht.Turn], conditions []Condition,
) (*Terms, error) {
	if len(conditions) > mostConditions {
		return nil, fmt.Errorf("a search for cards takes at most %d conditions, not %d", mostConditions, len(conditions))
	}
	t := &Terms{rules: rules, start: start, states: solver.NewStates(*rules, start), conditions: len(conditions)}
	for hand := range dice.Hand(dice.Hands) {
		t.rerolls[hand] = yacht.Rerolls(hand)
		if hand.Ways() == 1 {
			t.fiveAlike = append(t.fiveAlike, hand)
			continue
		}
		t.ordinaryHand = hand
		t.usualKeeps[hand] = 1 << orderedKeeps()[hand][0]
	}
	var onEachSet []yacht.Turn
	blank := rules.Turn(start, 0, 0)
	for _, open := range t.states.SetsOfOpenBoxes() {
		sheet, err := t.states.Sheet(open, 0)
		if err != nil {
			return nil, err
		}
		onEachSet = append(onEachSet, blank.At(sheet, 0, 0))
	}
	t.tabulateConditions(conditions, onEachSet)
	t.wanted = make([][]*[dice.Hands]sim.Moves, len(habits))
	t.tellsBoxesApart = make([]bool, len(habits))
	return t, t.tabulateHabits(ctx, habits, onEachSet)
}

func (t *Terms) tabulateHabits(ctx context.Context, habits []habit.Habit[yacht.Turn], onEachSet []yacht.Turn) error {
	workers := parallel.NewWorkers(func() *habit.Filter[yacht.Turn] { return new(habit.Filter[yacht.Turn]) })
	return workers.Each(ctx, len(habits), func(filter *habit.Filter[yacht.Turn], h int) {
		t.wanted[h] = make([]*[dice.Hands]sim.Moves, t.rules.Boxes()+1)
		// Most sets of boxes share their row with many others.
		rows := map[[dice.Hands]sim.Moves]*[dice.Hands]sim.Moves{}
		turns := make([]yacht.Turn, dice.Hands)
		for _, turn := range onEachSet {
			for hand := range turns {
				turns[hand] = turn.At(turn.Sheet(), dice.Hand(hand), min(1, t.rules.Rolls-1))
			}
			row := [dice.Hands]sim.Moves(Narrow(filter, habits[h:h+1], turns))
			// A row that allows every open box allows the others too, so that more rows are alike.
			for hand, left := range row {
				legal := turns[hand].Moves() & yacht.Fills
				if left&legal == legal {
					row[hand] |= yacht.Fills
				} else if left&legal != 0 {
					t.tellsBoxesApart[h] = true
				}
			}
			shared := rows[row]
			if shared == nil {
				shared = new(row)
				rows[row] = shared
			}
			t.wanted[h][turn.Sheet().Open()] = shared
		}
	})
}

func (t *Terms) tabulateConditions(conditions []Condition, onEachSet []yacht.Turn) {
	blank := t.rules.Turn(t.start, 0, 0)
	var withEachHand []yacht.Turn
	for rerolls := range t.rules.Rolls {
		for hand := range dice.Hand(dice.Hands) {
			withEachHand = append(withEachHand, blank.At(t.start, hand, rerolls))
		}
	}
	atEachTotal := TurnsAtEachTotal(t.rules, t.states)

	t.byDice = make([][dice.Hands]facts, t.rules.Rolls)
	t.byOpen = make([]facts, t.rules.Boxes()+1)
	for c, condition := range conditions {
		turns, entry := onEachSet, func(turn *yacht.Turn) *facts { return &t.byOpen[turn.Sheet().Open()] }
		byHand := habit.HoldsIn(condition, withEachHand)
		switch {
		case slices.Contains(byHand, !byHand[0]):
			turns, entry = withEachHand, func(turn *yacht.Turn) *facts { return &t.byDice[turn.Rerolls()][turn.Hand()] }
		case condition.ReadsUpper:
			t.ofSheet.add(c)
			turns, entry = atEachTotal, func(turn *yacht.Turn) *facts {
				return &t.byUpper[turn.Sheet().Open()&yacht.Upper][turn.Sheet().Upper()]
			}
		default:
			t.ofSheet.add(c)
		}
		for i, holds := range habit.HoldsIn(condition, turns) {
			if holds {
				entry(&turns[i]).add(c)
			}
		}
	}
}

func (t *Terms) factsOn(open yacht.Boxes, upper int) facts {
	return t.byOpen[open].or(t.byUpper[open&yacht.Upper][upper])
}

// TurnsAtEachTotal returns a turn for each set of open upper boxes, and each total that the others can have.
func TurnsAtEachTotal(rules *yacht.Rules, states *solver.States) []yacht.Turn {
	var turns []yacht.Turn
	blank := rules.Turn(rules.EmptySheet(), 0, 0)
	for open := range yacht.Upper + 1 {
		for upper := range UpperTotals {
			if sheet, err := states.Sheet(open|rules.Boxes()&^yacht.Upper, upper); err == nil {
				turns = append(turns, blank.At(sheet, 0, 0))
			}
		}
	}
	return turns
}

// Narrow returns the moves that some habits leave in each of some turns. They are valid until the filter's next use.
func Narrow(filter *habit.Filter[yacht.Turn], chain habit.Chain[yacht.Turn], turns []yacht.Turn) []sim.Moves {
	filter.Reset(len(turns))
	for i := range turns {
		filter.Remaining[i] = turns[i].Moves()
		filter.AlreadyChanged[i] = math.MaxUint64 // Nobody asks which habits change the move.
	}
	filter.Narrow(chain, turns)
	return filter.Remaining
}
