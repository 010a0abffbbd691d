package kernel

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// randomSegments returns from none to a few segments. Some of them lie past the end of a vector of this length.
func randomSegments(random *rand.Rand, length int) []Segment {
	segments := make([]Segment, random.IntN(8))
	for i := range segments {
		segments[i].First = uint16(random.IntN(length + SegmentLength))
		for j := range SegmentLength {
			segments[i].Weights[j] = int16(random.IntN(math.MaxInt16 + 1))
		}
	}
	return segments
}

func TestDotSegments(t *testing.T) {
	checkTwins(t, same, func(random *rand.Rand) []int32 {
		values := make([]int16, SegmentLength+random.IntN(100))
		for i := range values {
			values[i] = int16(random.Uint32())
		}
		var sums []int32
		for shift := -len(values); shift <= len(values); shift++ {
			sums = append(sums, DotSegments(randomSegments(random, len(values)), values, shift))
		}
		return sums
	})
}

func TestDotSegmentsAtIsDotSegmentsAtEachOffset(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for shift := -150; shift <= 150; shift++ {
		values := slices.Repeat([]int16{3}, SegmentMargin)
		for range random.IntN(60) {
			values = append(values, int16(random.Uint32()))
		}
		values = append(values, slices.Repeat([]int16{7}, SegmentMargin)...)
		segments := randomSegments(random, len(values))
		offsets := random.Perm(40)[:random.IntN(40)]
		sums := make([]int32, len(offsets))
		DotSegmentsAt(sums, segments, values, shift, offsets)
		for i, offset := range offsets {
			if want := DotSegments(segments, values, shift+offset); sums[i] != want {
				t.Fatalf("shift %d, offset %d: got %d, want %d", shift, offset, sums[i], want)
			}
		}
	}
}

func TestAddSegments(t *testing.T) {
	checkTwins(t, same, func(random *rand.Rand) []uint32 {
		sums := make([]uint32, SegmentLength+random.IntN(100))
		for _, scale := range []uint32{0, 1, MaxSegmentScale, random.Uint32N(MaxSegmentScale)} {
			AddSegments(sums, randomSegments(random, len(sums)), scale)
		}
		return sums
	})
}

func TestValuesGoOnWithoutEndForDotSegments(t *testing.T) {
	values := slices.Concat(make([]int16, SegmentLength), []int16{4}, slices.Repeat([]int16{10}, SegmentLength))
	segments := []Segment{{First: 100, Weights: [SegmentLength]int16{0: 1, 1: 2}}}
	for shift, want := range map[int]int32{-1000: 0, -86: 0, -85: 8, -84: 24, -83: 30, 1000: 30} {
		if got := DotSegments(segments, values, shift); got != want {
			t.Errorf("a shift of %d gives %d, want %d", shift, got, want)
		}
	}
}
