package kernel

import (
	"math"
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

func TestNetwork(t *testing.T) {
	checkTwins(t, same, func(random *rand.Rand) []int32 {
		const used = 40
		inputs, bases, head := NewInputs(), NewBases(), NewHead()
		small := func(size int) int16 { return int16(random.IntN(2*size) - size) }
		number := func() uint16 { return uint16(random.IntN(used)) }
		for unit := range Wide {
			// Some units are never active, which the kernels skip.
			for i, idle := 0, int16(random.IntN(2)*2000); i < used; i++ {
				inputs[i][unit] = small(2000) - idle
			}
			for k := range Narrow {
				head.Weights[unit/2][k][unit%2], head.Bias[k], head.Out[k][0] = small(2000), int32(small(2000))<<8, small(2000)
			}
		}
		for i := range used {
			SumUnits(&bases[i], inputs, []uint16{number(), number(), number()}[:1+i%3])
		}
		jobs, out := make([]Job, 1+random.IntN(60), 64), make([]int32, 64)
		for i := range jobs {
			jobs[i] = Job{number(), number(), number(), number()}
		}
		Evaluate(out, jobs, bases, inputs, head)
		return out[:len(jobs)]
	})
}

func TestTraining(t *testing.T) {
	checkTwins(t, func(a, b float32) bool { return math.Abs(float64(a-b)) < 1e-3 }, func(random *rand.Rand) []float32 {
		rows := new([MaxInputs]Floats)
		for i := range 8 * Wide {
			rows[i/Wide][i%Wide] = float32(random.IntN(64)-32) / 16
		}
		var active, product Floats
		Activate(&active, rows, []uint16{1, 3, 4})
		Spread(rows, []uint16{0, 2}, &rows[5], &active)
		MulAdd(product[:], Matrix{Data: rows[6][:], RowStep: 1, ColumnStep: 4}, rows[7][:], 4, 32, 4)
		return slices.Concat(active[:], rows[0][:], rows[2][:], product[:])
	})
}

func TestKeepCheapest(t *testing.T) {
	checkTwins(t, same, func(random *rand.Rand) []uint64 {
		fill := func(values []uint8, below int) {
			for i := range values {
				values[i] = uint8(random.IntN(below))
			}
		}
		p := Pricing{Markings: new([256]Marking), Skip: random.IntN(2)}
		fill(p.Costs[:], []int{2, 128}[random.IntN(2)])
		moves, decisions := make([]uint64, len(p.Markings)), make([]Decision, len(p.Markings))
		for i := range decisions {
			fill(p.Markings[i].First[:], 16)
			fill(p.Markings[i].Second[:], 16)
			fill(p.Markings[i].Again[:], 2)
			fill(decisions[i].Counts[:], 31)
			moves[i], decisions[i].Throw = uint64(random.Uint32()&random.Uint32())|1<<random.IntN(32), uint8(random.IntN(256))
		}
		KeepCheapest(moves, decisions, &p)
		return moves
	})
}
