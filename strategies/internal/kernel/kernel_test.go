package kernel

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// checkTwins runs seeded work at every level of this processor, and compares each result with plain Go's.
func checkTwins[T any](t *testing.T, equal func(a, b T) bool, work func(*rand.Rand) []T) {
	t.Helper()
	if detect() == plainGo {
		t.Skip("only plain Go runs here")
	}
	defer func() { inUse = detect() }()
	for seed := range uint64(40) {
		inUse = plainGo
		want := work(rand.New(rand.NewPCG(seed, 1)))
		for inUse = avx2; inUse <= detect(); inUse++ {
			if got := work(rand.New(rand.NewPCG(seed, 1))); len(got) == 0 || !slices.EqualFunc(got, want, equal) {
				t.Fatalf("seed %d: level %d differs from plain Go", seed, inUse)
			}
		}
	}
}

func same[T comparable](a, b T) bool { return a == b }
