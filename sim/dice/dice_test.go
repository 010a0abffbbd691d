package dice

import (
	"flag"
	"math"
	"math/big"
	"math/bits"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"
	"pgregory.net/rapid"
)

func init() { _ = flag.Set("rapid.seed", "1") } // Seeded, so that a run repeats; -rapid.seed overrides it.

func newDeal(seed uint64, first int64, games, seat int) *Deal {
	d := new(Deal)
	d.Reset(seed, first, games, seat)
	return d
}

// opening returns the first throws of the deal's i-th game.
func opening(d *Deal, i int) [6]Throw {
	var throws [6]Throw
	for k := range throws {
		throws[k] = d.Throws(k)[i]
	}
	return throws
}

// checkUniform fails if the counts are too uneven for chance, or too even.
func checkUniform(t *testing.T, what string, counts []float64) {
	t.Helper()
	const rarest = 1e-4
	var total, chiSquare float64
	for _, count := range counts {
		total += count
	}
	expected := total / float64(len(counts))
	for _, count := range counts {
		chiSquare += (count - expected) * (count - expected) / expected
	}
	p := distuv.ChiSquared{K: float64(len(counts) - 1)}.Survival(chiSquare)
	if p < rarest || p > 1-rarest {
		t.Errorf("%s: chi-square %.1f over %d classes, p = %g", what, chiSquare, len(counts), p)
	}
}

// The generator is PCG XSL RR 128/64, worked out here from O'Neill's definition.
func TestTheGeneratorIsPinned(t *testing.T) {
	t.Parallel()
	multiplier, _ := new(big.Int).SetString("47026247687942121848144207491837523525", 10)
	increment, _ := new(big.Int).SetString("117397592171526113268558934119004209487", 10)
	twoTo64 := new(big.Int).Lsh(big.NewInt(1), 64)
	twoTo128 := new(big.Int).Lsh(big.NewInt(1), 128)

	stream := newStream(1, 1, 0)
	start, err := stream.pcg.MarshalBinary()
	if err != nil {
		t.Fatal(err)
	}
	state := new(big.Int).SetBytes(start)
	for i := range 1000 {
		state.Mul(state, multiplier)
		state.Add(state, increment)
		state.Mod(state, twoTo128)
		high, low := new(big.Int).DivMod(state, twoTo64, new(big.Int))
		rotation := int(high.Uint64() >> 58)
		want := bits.RotateLeft64(high.Uint64()^low.Uint64(), -rotation)
		if got := stream.Uint64(); got != want {
			t.Fatalf("word %d is %#x, want %#x", i, got, want)
		}
	}
}

func TestRedrawingRemovesTheBiasOfAHugeBound(t *testing.T) {
	t.Parallel()
	// Three results share eight words here. Without redrawing, they would get 3, 3 and 2.
	const bound = 3 << 61
	stream := Luck(1).Stream()
	counts := make([]float64, 3)
	for range 10_000 {
		high, _ := bits.Mul64(stream.unbiasedWord(bound), bound)
		counts[high%3]++
	}
	checkUniform(t, "remainders", counts)
}

func TestFourThrowsAreTheDigitsOfOneUniformNumber(t *testing.T) {
	t.Parallel()
	const games = 50_000 // enough that a few words are drawn again
	d := newDeal(1, 1, games, 0)
	for i := range games {
		stream := newStream(1, uint64(1+i), 0)
		number, _ := bits.Mul64(stream.unbiasedWord(wordOutcomes), wordOutcomes)
		for k := throwsPerWord - 1; k >= 0; k-- {
			if got, want := d.Throws(k)[i], Throw(number%Throws); got != want {
				t.Fatalf("throw %d of game %d is %d, want %d", k, 1+i, got, want)
			}
			number /= Throws
		}
	}
}

func TestThrowsAreUniformAndUnrelated(t *testing.T) {
	t.Parallel()
	const games = 500_000
	d := newDeal(1, 1, games, 0)
	for k := range 5 {
		counts := make([]float64, Throws)
		for _, throw := range d.Throws(k) {
			counts[throw]++
		}
		checkUniform(t, "throws", counts)
	}

	// The last two dice of a throw are set against the first two of a neighbouring throw.
	const twoDice, threeDice = 36, 216
	throws := d.Throws(0)
	for what, neighbours := range map[string][]Throw{
		"next throw": d.Throws(1),
		"next game":  throws[1:],
		"next seed":  newDeal(2, 1, games, 0).Throws(0),
		"next seat":  newDeal(1, 1, games, 1).Throws(0),
	} {
		counts := make([]float64, twoDice*twoDice)
		for i, neighbour := range neighbours {
			lastTwo, firstTwo := throws[i]%twoDice, neighbour/threeDice
			counts[lastTwo*twoDice+firstTwo]++
		}
		checkUniform(t, what, counts)
	}
}

func TestSeedsOneAndTwoShareNoGame(t *testing.T) {
	t.Parallel()
	const games = 200_000
	seen := make(map[[6]Throw]bool, 2*games)
	for _, seed := range []uint64{1, 2} {
		d := newDeal(seed, 1, games, 0)
		for i := range games {
			seen[opening(d, i)] = true
		}
	}
	if len(seen) != 2*games {
		t.Errorf("%d games are distinct, want %d", len(seen), 2*games)
	}
}

func TestAGameIsTheSameInAnyBatch(t *testing.T) {
	t.Parallel()
	var alone Deal // It is reused, which must leave no trace.
	rapid.Check(t, func(t *rapid.T) {
		seed := rapid.Uint64().Draw(t, "seed")
		seat := rapid.IntRange(0, 3).Draw(t, "seat")
		first := rapid.Int64Range(1, 1e12).Draw(t, "first game")
		games := rapid.IntRange(1, 100).Draw(t, "games")
		batch := newDeal(seed, first, games, seat)
		for i := range games {
			alone.Reset(seed, first+int64(i), 1, seat)
			if opening(batch, i) != opening(&alone, 0) || batch.Luck(i) != alone.Luck(0) {
				t.Fatalf("game %d depends on its batch", first+int64(i))
			}
		}
	})
}

func TestPickIsUniformAndIgnoresLosers(t *testing.T) {
	t.Parallel()
	const set, removed = 0b1011_0100_0001, 8
	members := []int{0, 6, 8, 9, 11}
	counts := make([]float64, len(members))
	for n := range 100_000 {
		luck := Luck(1).Branch(n)
		pick := luck.Pick(set)
		counts[slices.Index(members, pick)]++
		if pick != removed && luck.Pick(set&^(1<<removed)) != pick {
			t.Fatalf("luck %d picks another once a loser is gone", n)
		}
	}
	checkUniform(t, "picks", counts)
}

func TestAPickStandsInEverySubsetThatHoldsIt(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		luck := Luck(rapid.Uint64().Draw(t, "luck"))
		set := rapid.Uint64Range(1, math.MaxUint64).Draw(t, "set")
		pick := luck.Pick(set)
		if set&(1<<pick) == 0 {
			t.Fatalf("bit %d is not in the set", pick)
		}
		subset := set&rapid.Uint64().Draw(t, "kept") | 1<<pick
		if got := luck.Pick(subset); got != pick {
			t.Errorf("the pick of the subset %#b is %d, want %d", subset, got, pick)
		}
	})
}

func TestHandsForgetOnlyTheOrder(t *testing.T) {
	t.Parallel()
	var ways [Hands]int
	for throw := range Throw(Throws) {
		faces := throw.Faces()
		hand, err := HandOf(faces[:]...)
		slices.Sort(faces[:])
		if err != nil || hand != throw.Hand() || hand.Faces() != faces {
			t.Fatalf("throw %v has hand %v (%v)", throw.Faces(), hand, err)
		}
		ways[hand]++
	}
	for hand := range Hand(Hands) {
		if hand.Ways() != ways[hand] {
			t.Errorf("%v falls in %d ways, want %d", hand, hand.Ways(), ways[hand])
		}
	}
}

func TestAHandNeedsFiveDiceFromOneToSix(t *testing.T) {
	t.Parallel()
	for _, faces := range [][]int{{1, 2, 3, 4}, {1, 2, 3, 4, 7}, {0, 1, 2, 3, 4}} {
		if _, err := HandOf(faces...); err == nil {
			t.Errorf("%v was taken for a hand", faces)
		}
	}
}
