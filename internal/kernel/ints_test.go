package kernel

import (
	"math/rand/v2"
	"testing"
)

// orderedInt draws an integer that the kernels may compare: an end of the range, one of many
// that differ only in their low bits, or any.
func orderedInt(random *rand.Rand) int64 {
	choices := []int64{
		MinOrdered,
		MaxOrdered,
		2*MinOrdered + random.Int64N(9) - 4,
		MinOrdered + random.Int64N(MaxOrdered-MinOrdered),
	}
	return choices[random.IntN(len(choices))]
}

func TestLookUpIntsHasTheSameTwins(t *testing.T) {
	checkTwins(t, same, func(random *rand.Rand) []IntVector {
		const mostStart, mostIndex = 50, 70
		table := make([]int64, mostStart+mostIndex)
		for i := range table {
			table[i] = orderedInt(random)
		}
		patterns := make([]IntPattern, 5)
		for i := range patterns {
			for lane := range IntLanes {
				patterns[i].Addends[lane] = int64(random.Uint64())
				patterns[i].Indexes[lane] = random.Uint32N(mostIndex)
			}
		}
		lookups := make([]IntLookup, 1+random.IntN(20))
		for i := range lookups {
			lookups[i] = IntLookup{
				Start:   random.Uint32N(mostStart),
				Pattern: random.Uint32N(uint32(len(patterns))),
				Addend:  int64(random.Uint64()),
			}
		}
		// The last vector is a guard, which must stay zero.
		results := NewIntVectors(2*len(lookups) + 1)
		LookUpInts(results, lookups, patterns, table, orderedInt(random))
		LookUpInts(results[len(lookups):], lookups, patterns, nil, orderedInt(random))
		return results
	})
}

// randomSumOfMaxima returns the value of a random formula, and what a plain loop makes of it.
func randomSumOfMaxima(random *rand.Rand) (got, want IntVector) {
	vectors := NewIntVectors(30)
	for i := range vectors {
		for lane := range IntLanes {
			vectors[i][lane] = orderedInt(random)
		}
	}
	weights := []uint32{1, 120, random.Uint32()}
	var formula SumOfMaxima
	for range random.IntN(30) {
		weight := weights[random.IntN(len(weights))]
		indexes := random.Perm(len(vectors))[:1+random.IntN(15)]
		formula.Add(weight, indexes)
		for lane := range IntLanes {
			var best int64
			for _, index := range indexes {
				best = max(best, vectors[index][lane])
			}
			want[lane] += int64(weight) * best
		}
	}
	got[0] = 1 // Evaluate must overwrite it.
	formula.Evaluate(&got, vectors)
	return got, want
}

func TestSumOfMaximaEqualsAPlainLoop(t *testing.T) {
	for seed := range uint64(100) {
		if got, want := randomSumOfMaxima(rand.New(rand.NewPCG(seed, 2))); got != want {
			t.Fatalf("seed %d: got %v, want %v", seed, got, want)
		}
	}
}

func TestSumOfMaximaHasTheSameTwins(t *testing.T) {
	checkTwins(t, same, func(random *rand.Rand) []int64 {
		got, _ := randomSumOfMaxima(random)
		return got[:]
	})
}
