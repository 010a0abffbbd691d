package kernel

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// checkTwins checks that the assembly versions of some loops agree with the plain Go ones. It runs
// the same seeded work at every level of this processor, and compares the results with equal.
// It sets inUse, so no test of this package may run in parallel.
func checkTwins[T any](t *testing.T, equal func(a, b T) bool, work func(*rand.Rand) []T) {
	t.Helper()
	const seeds = 40
	best := detect()
	if best == plainGo {
		t.Skip("only plain Go runs here")
	}
	defer func() { inUse = best }()
	runAt := func(instructions level, seed uint64) []T {
		inUse = instructions
		return work(rand.New(rand.NewPCG(seed, 1)))
	}
	for seed := range uint64(seeds) {
		want := runAt(plainGo, seed)
		if len(want) == 0 {
			t.Fatalf("seed %d: the work gave nothing to compare", seed)
		}
		for instructions := plainGo + 1; instructions <= best; instructions++ {
			if got := runAt(instructions, seed); !slices.EqualFunc(got, want, equal) {
				t.Fatalf("seed %d: level %d differs from plain Go", seed, instructions)
			}
		}
	}
}

// same is the comparison for loops that must agree exactly.
func same[T comparable](a, b T) bool { return a == b }
