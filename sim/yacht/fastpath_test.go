package yacht

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"fivedice/sim"
	"fivedice/sim/dice"
)

// arbitraryChoice returns a legal move, and at times a habit that is said to have changed it.
// Both depend on nothing but the open boxes, the rerolls left and the hand.
func arbitraryChoice(turn Turn, habits int) (move sim.Move, changed uint64) {
	luck := dice.Luck(turn.Sheet().Open()).Branch(turn.Rerolls()).Branch(int(turn.Hand()))
	if habit := int(uint64(luck) % 64); habit < habits {
		changed = 1 << habit
	}
	return sim.Move(luck.Pick(uint64(turn.Moves()))), changed
}

// arbitraryTable holds arbitraryChoice as a decision table.
type arbitraryTable struct {
	layout entryLayout
	starts map[Boxes]int
}

var _ DecisionTable = (*arbitraryTable)(nil)

func newArbitraryTable(rules *Rules, start Sheet, habits, planeStep int) *arbitraryTable {
	layout := entryLayout{habits: habits, planes: (MoveBits + habits + 7) / 8, planeStep: planeStep}
	starts := map[Boxes]int{}
	anyTurn := rules.Turn(start, 0, 0)
	for open := start.Open(); open != 0; open = (open - 1) & start.Open() { // each subset of the boxes
		starts[open] = len(layout.entries)
		for rerollsLeft := range rules.Rolls {
			for hand := range dice.Hand(dice.Hands) {
				move, changed := arbitraryChoice(anyTurn.At(newSheet(open, 0, 0, false), hand, rerollsLeft), habits)
				value := changed<<MoveBits | uint64(move)
				entry := make([]byte, layout.planes*planeStep)
				for plane := range layout.planes {
					entry[plane*planeStep] = byte(value >> (8 * plane))
				}
				layout.entries = append(layout.entries, entry...)
			}
		}
	}
	return &arbitraryTable{layout: layout, starts: starts}
}

func (a *arbitraryTable) Locate(sheets []Sheet, starts []int) {
	for i, sheet := range sheets {
		starts[i] = a.starts[sheet.Open()]
	}
}

func (a *arbitraryTable) Entries() (entries []byte, habits, planes, planeStep int) {
	return a.layout.entries, a.layout.habits, a.layout.planes, a.layout.planeStep
}

func (a *arbitraryTable) Choose(context.Context, []Turn, []sim.Move) error {
	return errors.New("the game did not take the fast path")
}

func TestADecisionTablePlaysAsThePlainLoopDoes(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		rules := drawRules(t)
		start := drawSheet(t, rules, 3)
		habits := rapid.IntRange(0, 64-MoveBits).Draw(t, "habits")
		planeStep := rapid.IntRange(1, 8).Draw(t, "plane step")
		games := rapid.SampledFrom([]int{1, groupGames + 1, 300, groupCount*groupGames + 70}).Draw(t, "games")

		var traits sim.Traits
		for habit := range habits {
			traits.Habits = append(traits.Habits, fmt.Sprint("habit ", habit))
		}
		plainPlayer := sim.PlayerFunc[Turn](func(turn Turn) sim.Move {
			move, changed := arbitraryChoice(turn, habits)
			turn.Spot().NoteChanged(changed)
			return move
		})
		game := must(NewGame(*rules, start))
		plain := playGames(t, game, alone(plainPlayer, traits), games)
		fast := playGames(t, game, alone(newArbitraryTable(rules, start, habits, planeStep), traits), games)
		if !slices.Equal(fast.scores, plain.scores) {
			t.Fatalf("the fast path scores %v, the plain loop %v", fast.scores, plain.scores)
		}
		if fast.summary != plain.summary {
			t.Fatalf("the fast path gives\n%s\nthe plain loop\n%s", fast.summary, plain.summary)
		}
	})
}
