package kernel

import (
	"math/rand/v2"
	"testing"
)

// The tests' steps write to the vectors from firstTestTarget on, and read any vector before their target.
const (
	testVectorCount = 300
	firstTestTarget = 200
)

// tieProneVectors has few distinct values, some just inside and some just outside a tolerance of 1e-9.
func tieProneVectors(random *rand.Rand) []Vec {
	vectors := NewVecs(testVectorCount)
	for i := range vectors {
		for lane := range Lanes {
			vectors[i][lane] = float64(random.IntN(4))/3 + float64(random.IntN(3))*0.7e-9
		}
	}
	return vectors
}

func randomSteps(random *rand.Rand, width int) *Steps {
	steps := NewSteps(width)
	for i := range 1 + random.IntN(testVectorCount-firstTestTarget) {
		target := firstTestTarget + i
		sources := make([]int, width)
		for j := range sources {
			sources[j] = random.IntN(target)
		}
		steps.Append(target, sources)
	}
	return &steps
}

func TestMeanAndMax(t *testing.T) {
	checkTwins(t, same, func(random *rand.Rand) []Vec {
		means := tieProneVectors(random)
		maxima := tieProneVectors(random)
		randomSteps(random, MeanWidth).Mean(means)
		randomSteps(random, 1+random.IntN(32)).Max(maxima)
		return append(means, maxima...)
	})
}

func TestPick(t *testing.T) {
	checkTwins(t, same, func(random *rand.Rand) []uint64 {
		vectors := tieProneVectors(random)
		steps := randomSteps(random, 1+random.IntN(32))
		labels := []uint64{Broadcast(UseFallback)}
		fallbacks := make([]uint64, testVectorCount)
		for i := range fallbacks {
			labels = append(labels, Broadcast(uint8(i%64)))
			fallbacks[i] = random.Uint64() & Broadcast(15)
		}
		picks := make([]uint64, testVectorCount)
		steps.Max(vectors)
		steps.Pick(vectors, 1e-9, labels, fallbacks, picks)
		return picks
	})
}

func TestGatherAndAddScaled(t *testing.T) {
	checkTwins(t, same, func(random *rand.Rand) []float64 {
		values := make([]float64, 200)
		terms := make([]Term, 1+random.IntN(40))
		for i := range values {
			values[i] = random.Float64()
		}
		for i := range terms {
			terms[i] = Term{Offset: random.IntN(len(values) - Lanes), Add: random.Float64()}
		}
		gathered := NewVecs(len(terms))
		Gather(gathered, values, terms)
		AddScaled(values, values[100:100+random.IntN(100)], random.Float64())
		for _, vector := range gathered {
			values = append(values, vector[:]...)
		}
		return values
	})
}
