package yacht

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"testing"

	"pgregory.net/rapid"

	"fivedice/internal/habit"
	"fivedice/internal/yacht/decisions"
	"fivedice/sim"
	"fivedice/sim/dice"
)

// arbitraryChoice returns a legal move, and at times a habit that is said to have changed it.
// Both depend on nothing but the open boxes, the rerolls left and the hand.
func arbitraryChoice(turn Turn, habits int) (move sim.Move, changed uint64) {
	luck := dice.Luck(turn.Sheet().Open()).Branch(turn.Rerolls()).Branch(int(turn.Hand()))
	if habit := int(uint64(luck) % 64); habit < habits && turn.Moves().Len() > 1 {
		changed = 1 << habit
	}
	return sim.Move(luck.Pick(uint64(turn.Moves()))), changed
}

// arbitraryPlayer makes arbitraryChoice.
func arbitraryPlayer(habits int) sim.Player[Turn] {
	return sim.PlayerFunc[Turn](func(turn Turn) sim.Move {
		move, changed := arbitraryChoice(turn, habits)
		turn.Spot().NoteChanged(changed)
		return move
	})
}

// arbitraryTable holds arbitraryChoice as a decision table.
type arbitraryTable struct {
	layout decisions.Layout
	starts map[Boxes]int
}

var _ decisions.Table[Sheet] = (*arbitraryTable)(nil)

// newArbitraryTable returns a table that, if it is partial, lacks about a third of the sheets.
func newArbitraryTable(rules *Rules, start Sheet, habits int, partial bool) *arbitraryTable {
	layout := decisions.Layout{Habits: habits, EntryBytes: (decisions.MoveBits + habits + 7) / 8}
	layout.Entries = make([]byte, rules.Rolls*dice.Hands*layout.EntryBytes)
	starts := map[Boxes]int{}
	anyTurn := rules.Turn(start, 0, 0)
	for open := start.Open(); open != 0; open = (open - 1) & start.Open() { // each subset of the boxes
		if partial && dice.Luck(open).Branch(0)%3 == 0 {
			continue
		}
		starts[open] = len(layout.Entries)
		for rerollsLeft := range rules.Rolls {
			for hand := range dice.Hand(dice.Hands) {
				move, changed := arbitraryChoice(anyTurn.At(newSheet(open, 0, 0, false), hand, rerollsLeft), habits)
				value := changed<<decisions.MoveBits | uint64(move)
				for i := range layout.EntryBytes {
					layout.Entries = append(layout.Entries, byte(value>>(8*i)))
				}
			}
		}
	}
	return &arbitraryTable{layout: layout, starts: starts}
}

func (a *arbitraryTable) Locate(sheets []Sheet, starts []int) {
	for i, sheet := range sheets {
		start, stored := a.starts[sheet.Open()]
		if !stored {
			start = decisions.NotInTable
		}
		starts[i] = start
	}
}

func (a *arbitraryTable) Layout() decisions.Layout { return a.layout }

func (a *arbitraryTable) Choose(ctx context.Context, turns []Turn, moves []sim.Move) error {
	for _, turn := range turns {
		if _, stored := a.starts[turn.Sheet().Open()]; stored {
			return errors.New("the game did not take the fast path")
		}
	}
	return arbitraryPlayer(a.layout.Habits).Choose(ctx, turns, moves)
}

func withMistakes(player sim.Player[Turn], share float64) sim.Player[Turn] {
	if share == 0 {
		return player
	}
	return habit.WithMistakes(player, share, func(among sim.Moves, luck dice.Luck) sim.Move {
		return sim.Move(luck.Pick(uint64(among)))
	})
}

func TestADecisionTablePlaysAsThePlainLoopDoes(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		rules := drawRules(t)
		start := drawSheet(t, rules, 3)
		habits := rapid.IntRange(0, 64-decisions.MoveBits).Draw(t, "habits")
		games := rapid.SampledFrom([]int{1, 300, 1100}).Draw(t, "games")
		partial := rapid.Bool().Draw(t, "partial")
		share := rapid.SampledFrom([]float64{0, 0.05, 0.5, 1}).Draw(t, "mistakes")

		var traits sim.Traits
		for habit := range habits {
			traits.Habits = append(traits.Habits, fmt.Sprint("habit ", habit))
		}
		game := must(NewGame(*rules, start))
		plain := playGames(t, game, alone(withMistakes(arbitraryPlayer(habits), share), traits), games)
		table := newArbitraryTable(rules, start, habits, partial)
		fast := playGames(t, game, alone(withMistakes(table, share), traits), games)
		if !slices.Equal(fast.scores, plain.scores) {
			t.Fatalf("the fast path scores %v, the plain loop %v", fast.scores, plain.scores)
		}
		if fast.summary != plain.summary {
			t.Fatalf("the fast path gives\n%s\nthe plain loop\n%s", fast.summary, plain.summary)
		}
	})
}

// smallBatchPlayer asks for small batches, and counts the turns that come in them.
type smallBatchPlayer struct {
	sim.Player[Turn]
	inSmallBatches *atomic.Int64
}

func (p smallBatchPlayer) Choose(ctx context.Context, turns []Turn, moves []sim.Move) error {
	turns[0].AskForSmallBatches()
	if len(turns) <= smallBatchGames {
		p.inSmallBatches.Add(int64(len(turns)))
	}
	return p.Player.Choose(ctx, turns, moves)
}

func TestSmallBatchesChangeNoGame(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		const games = 5*smallBatchGames + 1
		rules := drawRules(t)
		start := drawSheet(t, rules, 3)
		game := must(NewGame(*rules, start))
		player := smallBatchPlayer{Player: arbitraryPlayer(0), inSmallBatches: new(atomic.Int64)}
		whole := playGames(t, game, alone(player.Player, sim.Traits{}), games)
		small := playGames(t, game, alone(player, sim.Traits{}), games)
		if !slices.Equal(small.scores, whole.scores) || small.summary != whole.summary {
			t.Fatalf("small batches give\n%s\nand whole ones\n%s", small.summary, whole.summary)
		}
		if got, least := player.inSmallBatches.Load(), int64(games*(start.Open().Len()-1)); got < least {
			t.Fatalf("%d turns came in small batches, want at least %d", got, least)
		}
	})
}
