package nextthrow

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"fivedice/sim/dice"
	"fivedice/sim/express"
)

func init() { _ = flag.Set("rapid.seed", "1") } // Seeded, so that a run repeats; -rapid.seed overrides it.

// sheetUsing returns a sheet with one mark on each of some faces.
func sheetUsing(rules express.Rules, faces []int) (sheet express.Sheet) {
	for _, face := range faces {
		rules.Play(&sheet, express.NewSplit(face, 2, 9))
	}
	return sheet
}

func TestSumBestEqualsAPlainLoopOverHands(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		rules, _ := express.Preset(rapid.SampledFrom(express.Presets()).Draw(t, "preset"))
		rules.MayStop = rapid.Bool().Draw(t, "may stop")
		faces := rapid.SliceOfNDistinct(rapid.IntRange(1, dieFaces), 0, express.FifthFaces, rapid.ID).Draw(t, "faces")
		sheet := sheetUsing(rules, faces)
		options := NewCache(rules).For(&sheet)

		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		var values Values
		valueOf := map[express.Split]int64{}
		for i, split := range options.Splits {
			values[i] = random.Int64N(1<<40) - 1<<39
			valueOf[split] = values[i]
		}

		var wantMarking, wantFree int64
		freeThrows := 0
		turn := rules.Turn(sheet, 0)
		for hand := range dice.Hand(dice.Hands) {
			turn = turn.At(sheet, hand)
			var allowed []int64
			for move := range turn.Moves().All() {
				value, listed := valueOf[turn.Split(move)]
				if !listed {
					t.Fatalf("%v is not listed", turn.Split(move))
				}
				allowed = append(allowed, value)
			}
			if turn.Free() {
				wantFree += slices.Max(allowed) * int64(hand.Ways())
				freeThrows += hand.Ways()
			} else {
				wantMarking += slices.Max(allowed) * int64(hand.Ways())
			}
		}
		marking, free := options.SumBest(&values)
		if marking != wantMarking || free != wantFree || options.FreeThrows != freeThrows {
			t.Fatalf("got sums %d and %d with %d free throws, want %d and %d with %d",
				marking, free, options.FreeThrows, wantMarking, wantFree, freeThrows)
		}
	})
}

func TestSplitsAreDistinctInOrderAndWithinTheLimits(t *testing.T) {
	t.Parallel()
	const pairsOfSums = express.Rows * (express.Rows + 1) / 2
	for _, preset := range express.Presets() {
		rules, _ := express.Preset(preset)
		for inUse := range express.Faces(faceSets) {
			if inUse.Len() > express.FifthFaces {
				continue
			}
			options := newOptions(rules, inUse)
			var perFifth [dieFaces + 1]int
			for i, split := range options.Splits {
				perFifth[split.Fifth()]++
				if slices.Index(options.Splits, split) != i || i > 0 && split.Fifth() < options.Splits[i-1].Fifth() {
					t.Errorf("%s, faces %06b: %v is repeated or out of order", preset, inUse, split)
				}
			}
			if len(options.Splits) > MaxSplits || slices.Max(perFifth[:]) > pairsOfSums {
				t.Errorf("%s, faces %06b: too many splits: %v", preset, inUse, perFifth)
			}
			wantFreeThrows := 0
			if inUse.Len() == express.FifthFaces {
				wantFreeThrows = 3 * 3 * 3 * 3 * 3 // Each die shows one of the other three faces.
			}
			if options.FreeThrows != wantFreeThrows || options.FreeSplits != perFifth[0] {
				t.Errorf("%s, faces %06b: got %d free throws and %d free splits, want %d and %d",
					preset, inUse, options.FreeThrows, options.FreeSplits, wantFreeThrows, perFifth[0])
			}
		}
	}
}
