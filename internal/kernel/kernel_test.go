package kernel

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// checkTwins checks that the assembly versions of some loops agree with the plain Go ones. It runs the
// same seeded work with each of this processor's instruction sets, and compares the results with equal.
// It turns those off and on, so no test of this package may run in parallel.
func checkTwins[T any](t *testing.T, equal func(a, b T) bool, work func(*rand.Rand) []T) {
	t.Helper()
	const seeds = 40
	present := slices.DeleteFunc(instructionSets(), func(inUse *bool) bool { return !*inUse })
	if len(present) == 0 {
		t.Skip("only plain Go runs here")
	}
	useFirst := func(count int) {
		for i, inUse := range present {
			*inUse = i < count
		}
	}
	defer useFirst(len(present))
	runWith := func(count int, seed uint64) []T {
		useFirst(count)
		return work(rand.New(rand.NewPCG(seed, 1)))
	}
	for seed := range uint64(seeds) {
		want := runWith(0, seed)
		if len(want) == 0 {
			t.Fatalf("seed %d: the work gave nothing to compare", seed)
		}
		for count := 1; count <= len(present); count++ {
			if got := runWith(count, seed); !slices.EqualFunc(got, want, equal) {
				t.Fatalf("seed %d: instruction set %d differs from plain Go", seed, count)
			}
		}
	}
}

// same is the comparison for loops that must agree exactly.
func same[T comparable](a, b T) bool { return a == b }
