package kernel

import (
	"math/rand/v2"
	"testing"
)

const vectors = 300

// tieProneVectors has few distinct values, some of them a hair apart.
func tieProneVectors(random *rand.Rand) []Vec {
	v := NewVecs(vectors)
	for i := range v {
		for lane := range Lanes {
			v[i][lane] = float64(random.IntN(4))/3 + float64(random.IntN(3))*0.7e-9
		}
	}
	return v
}

func randomRows(random *rand.Rand, width int) *Rows {
	rows := new(Rows)
	rows.Reset(width)
	for target := range 1 + random.IntN(100) {
		step := []int{200 + target}
		for range width {
			step = append(step, random.IntN(200+target))
		}
		rows.Append(step...)
	}
	return rows
}

func TestMeanAndMax(t *testing.T) {
	checkTwins(t, same, func(random *rand.Rand) []Vec {
		means, maxima := tieProneVectors(random), tieProneVectors(random)
		randomRows(random, 6).Mean(means)
		randomRows(random, 1+random.IntN(32)).Max(maxima)
		return append(means, maxima...)
	})
}

func TestPick(t *testing.T) {
	checkTwins(t, same, func(random *rand.Rand) []uint64 {
		v, rows := tieProneVectors(random), randomRows(random, 1+random.IntN(32))
		labels, before, picks := []uint64{Broadcast(Defer)}, make([]uint64, vectors), make([]uint64, vectors)
		for i := range before {
			labels, before[i] = append(labels, Broadcast(uint8(i%64))), random.Uint64()&Broadcast(15)
		}
		rows.Max(v)
		rows.Pick(v, 1e-9, labels, before, picks)
		return picks
	})
}

func TestGatherAndAddScaled(t *testing.T) {
	checkTwins(t, same, func(random *rand.Rand) []float64 {
		table, terms := make([]float64, 200), make([]Term, 1+random.IntN(40))
		for i := range table {
			table[i] = random.Float64()
		}
		for i := range terms {
			terms[i] = Term{random.IntN(len(table) - Lanes), random.Float64()}
		}
		v := NewVecs(len(terms))
		Gather(v, table, terms)
		AddScaled(table, table[100:100+random.IntN(100)], random.Float64())
		for _, vec := range v {
			table = append(table, vec[:]...)
		}
		return table
	})
}
