package dice

import (
	"math/big"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"
)

// The generator is PCG XSL RR 128/64, worked out here from O'Neill's definition.
func TestTheGeneratorIsPinned(t *testing.T) {
	multiplier, _ := new(big.Int).SetString("47026247687942121848144207491837523525", 10)
	increment, _ := new(big.Int).SetString("117397592171526113268558934119004209487", 10)
	stream := newStream(1, 1, 0)
	start, err := stream.pcg.MarshalBinary()
	if err != nil {
		t.Fatal(err)
	}
	state := new(big.Int).SetBytes(start)
	for i := range 1000 {
		state.Mul(state, multiplier).Add(state, increment).Mod(state, new(big.Int).Lsh(big.NewInt(1), 128))
		high := new(big.Int).Rsh(state, 64).Uint64()
		folded, turn := high^new(big.Int).Mod(state, new(big.Int).Lsh(big.NewInt(1), 64)).Uint64(), high>>58
		if got, want := stream.Uint64(), folded>>turn|folded<<(64-turn); got != want {
			t.Fatalf("word %d is %#x, want %#x", i, got, want)
		}
	}
}

func deal(seed uint64, first int64, games, seat int) *Deal {
	d := new(Deal)
	d.Reset(seed, first, games, seat)
	return d
}

func opening(d *Deal, game int) (throws [6]Throw) {
	for k := range throws {
		throws[k] = d.Throws(k)[game]
	}
	return throws
}

func checkUniform(t *testing.T, what string, counts []float64) {
	t.Helper()
	var total, chiSquare float64
	for _, count := range counts {
		total += count
	}
	for _, count := range counts {
		expected := total / float64(len(counts))
		chiSquare += (count - expected) * (count - expected) / expected
	}
	if p := (distuv.ChiSquared{K: float64(len(counts) - 1)}).Survival(chiSquare); p < 1e-4 || p > 1-1e-4 {
		t.Errorf("%s: chi-square %.1f over %d classes, p = %g", what, chiSquare, len(counts), p)
	}
}

func TestThrowsAreUniformAndUnrelated(t *testing.T) {
	const games = 500_000
	d, next := deal(1, 1, games, 0), deal(2, 1, games, 0)
	for k := range 5 {
		counts := make([]float64, Throws)
		for _, throw := range d.Throws(k) {
			counts[throw]++
		}
		checkUniform(t, "throws", counts)
	}
	for what, other := range map[string][]Throw{
		"next throw": d.Throws(1), "next game": d.Throws(0)[1:], "next seed": next.Throws(0), "next seat": deal(1, 1, games, 1).Throws(0),
	} {
		counts := make([]float64, 36*36)
		for i, throw := range other {
			counts[d.Throws(0)[i]%36*36+throw/216]++
		}
		checkUniform(t, what, counts)
	}
}

func TestSeedsOneAndTwoShareNoGame(t *testing.T) {
	const games = 200_000
	seen := map[[6]Throw]bool{}
	for seed := range uint64(2) {
		d := deal(seed+1, 1, games, 0)
		for game := range games {
			seen[opening(d, game)] = true
		}
	}
	if len(seen) != 2*games {
		t.Errorf("%d games are distinct, want %d", len(seen), 2*games)
	}
}

func TestAGameIsTheSameInAnyBatch(t *testing.T) {
	whole, part := deal(7, 1, 100, 0), deal(7, 38, 5, 0)
	for i := range 5 {
		if opening(whole, 37+i) != opening(part, i) || whole.Luck(37+i) != part.Luck(i) {
			t.Errorf("game %d depends on its batch", 38+i)
		}
	}
}

func TestPickIsUniformAndIgnoresLosers(t *testing.T) {
	const set = 0b1011_0100_0001
	members, counts := []int{0, 6, 8, 9, 11}, make([]float64, 5)
	for n := range 100_000 {
		luck := Luck(1).Branch(n)
		pick := luck.Pick(set)
		counts[slices.Index(members, pick)]++
		if pick != 8 && luck.Pick(set&^(1<<8)) != pick {
			t.Fatalf("luck %d picks another once a loser is gone", n)
		}
	}
	checkUniform(t, "picks", counts)
}

func TestHandsForgetOnlyTheOrder(t *testing.T) {
	var ways [Hands]int
	for throw := range Throw(Throws) {
		faces := throw.Faces()
		hand, err := HandOf(faces[:]...)
		slices.Sort(faces[:])
		if ways[hand]++; err != nil || hand != throw.Hand() || hand.Faces() != faces {
			t.Fatalf("throw %v has hand %v (%v)", throw.Faces(), hand, err)
		}
	}
	for hand := range Hand(Hands) {
		if hand.Ways() != ways[hand] {
			t.Errorf("%v falls in %d ways, want %d", hand, hand.Ways(), ways[hand])
		}
	}
	for _, faces := range [][]int{{1, 2, 3, 4}, {1, 2, 3, 4, 7}, {0, 1, 2, 3, 4}} {
		if _, err := HandOf(faces...); err == nil {
			t.Errorf("%v was taken for a hand", faces)
		}
	}
}
