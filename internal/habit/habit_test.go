package habit

import (
	"context"
	"flag"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/express"
)

func init() { _ = flag.Set("rapid.seed", "1") } // Seeded, so that a run repeats; -rapid.seed overrides it.

// drawChain returns habits that each rank a move by a lookup table with few distinct ranks.
func drawChain(t *rapid.T) Chain[express.Turn] {
	var chain Chain[express.Turn]
	for range rapid.IntRange(1, 6).Draw(t, "habits") {
		ranks := rapid.SliceOfN(rapid.IntRange(0, 2), 16, 16).Draw(t, "ranks")
		chain = append(chain, Each(func(turn *express.Turn, among sim.Moves) sim.Moves {
			return Highest(among, func(move sim.Move) int { return ranks[(int(move)+int(turn.Hand()))%len(ranks)] })
		}))
	}
	return chain
}

// drawTurns returns turns of separate games, up to more than one chunk of them.
func drawTurns(t *rapid.T) []express.Turn {
	rules, err := express.Preset("standard")
	if err != nil {
		t.Fatal(err)
	}
	first := rapid.IntRange(0, dice.Hands).Draw(t, "first hand")
	var turns []express.Turn
	for i := range rapid.SampledFrom([]int{1, 40, turnsPerChunk, turnsPerChunk + 20}).Draw(t, "turns") {
		turns = append(turns, rules.Turn(express.Sheet{}, dice.Hand((first+7*i)%dice.Hands)))
	}
	return turns
}

// lastMove is a base player whose choice is easy to tell.
func lastMove(turn express.Turn) sim.Move { return slices.Max(slices.Collect(turn.Moves().All())) }

// plainMove applies one habit after another to a single turn.
func plainMove(chain Chain[express.Turn], turn express.Turn) sim.Move {
	batch := Batch[express.Turn]{turns: []express.Turn{turn}, indexes: []int32{0}, moves: []sim.Moves{turn.Moves()}}
	for _, habit := range chain {
		habit(&batch)
	}
	return lastMove(turn.Only(batch.moves[0]))
}

func TestOverPlaysAndNotesAsThePlainDefinitionDoes(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		chain := drawChain(t)
		turns := drawTurns(t)
		moves := make([]sim.Move, len(turns))
		if err := Over(sim.PlayerFunc[express.Turn](lastMove), chain).Choose(context.Background(), turns, moves); err != nil {
			t.Fatal(err)
		}
		for i, turn := range turns {
			want := plainMove(chain, turn)
			var wantChanged uint64
			for h := range chain {
				if plainMove(slices.Delete(slices.Clone(chain), h, h+1), turn) != want {
					wantChanged |= 1 << h
				}
			}
			if moves[i] != want || turn.Spot().Changed() != wantChanged {
				t.Fatalf("at %v: move %d changed by %b, want %d changed by %b", turn, moves[i], turn.Spot().Changed(), want, wantChanged)
			}
		}
	})
}

// sixShown is a condition that holds if the dice show a six.
type sixShown struct{}

func (sixShown) Test(batch *Batch[express.Turn], verdicts []Verdict) {
	for i := range verdicts {
		verdicts[i] = DoesNotHold
		if batch.Turn(i).Hand().Count(6) > 0 {
			verdicts[i] = Holds
		}
	}
}

func (sixShown) ReportFailure(*express.Turn) { panic("it never fails") }

func TestWhenAppliesAHabitOnlyWhereItsConditionHolds(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		inner := drawChain(t)[0]
		showsASix := func(turn *express.Turn) bool { return turn.Hand().Count(6) > 0 }
		for _, turn := range drawTurns(t) {
			want := lastMove(turn)
			if showsASix(&turn) {
				want = plainMove(Chain[express.Turn]{inner}, turn)
			}
			if got := plainMove(Chain[express.Turn]{When(sixShown{}, inner)}, turn); got != want {
				t.Fatalf("at %v: move %d, want %d", turn, got, want)
			}
		}
	})
}

func TestHighestKeepsJustTheMovesOfTheTopRank(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		among := sim.Moves(rapid.Uint64Min(1).Draw(t, "moves"))
		ranks := rapid.SliceOfN(rapid.IntRange(-2, 2), 64, 64).Draw(t, "ranks")
		kept := Highest(among, func(move sim.Move) int { return ranks[move] })
		for move := range among.All() {
			isBeaten := slices.ContainsFunc(slices.Collect(among.All()), func(other sim.Move) bool { return ranks[other] > ranks[move] })
			if kept.Has(move) == isBeaten || kept&^among != 0 {
				t.Fatalf("it keeps %b of %b", kept, among)
			}
		}
	})
}
