package kernel

import (
	"math/rand/v2"
	"testing"
)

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
