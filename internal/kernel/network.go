package kernel

// This file is the forward pass of the expert's network, in integers.
//
// The inputs are one-hot, so the first hidden layer is a sum of one embedding for each
// input that is on. Positions that are valued together have most inputs in common. The
// caller adds those up once, as partial sums, and a position then costs only three vector
// additions. Both hidden layers are rectified (negative units become 0), and the output is
// one number.

// The numbers of units in the two hidden layers.
const (
	FirstLayerSize  = 128
	SecondLayerSize = 32
)

// SecondLayerShift is how many low bits each unit of the second layer drops. That leaves 15
// bits, so the output layer needs only 16-bit multiplications.
const SecondLayerShift = 16

// The lengths of the lookup tables. They are powers of two and indexes are taken modulo
// them, so that no index can lead the assembly outside a table.
const (
	MaxEmbeddings  = 4096
	MaxPartialSums = 2048
)

// PositionsAtOnce is the multiple in which Evaluate takes its positions.
const PositionsAtOnce = 4

// Accumulator holds a number for each unit of the first layer: one embedding, or a sum of
// them. Sums wrap around, so only a finished sum has to be in range.
type Accumulator [FirstLayerSize]int16

// Embeddings holds what each input adds to the first layer.
type Embeddings [MaxEmbeddings]Accumulator

// PartialSums holds sums of embeddings that several positions have in common.
type PartialSums [MaxPartialSums]Accumulator

// Head is the layers after the first. Model files store it field by field, in this order.
type Head struct {
	// Weights[i][k][j] leads from unit 2i+j of the first layer to unit k of the second.
	// Units go in pairs because one instruction multiplies and adds two 16-bit numbers.
	Weights [FirstLayerSize / 2][SecondLayerSize][2]int16
	// Bias[k] is what unit k of the second layer starts from.
	Bias [SecondLayerSize]int32
	// Output[k][0] leads from unit k of the second layer to the output. Output[k][1] is padding.
	Output [SecondLayerSize][2]int16
}

// Position is one position to evaluate, as the four terms that add up to its first layer.
type Position struct {
	// Sums holds two indexes into the partial sums.
	Sums [2]uint16
	// Inputs holds two indexes into the embeddings.
	Inputs [2]uint16
}

// NewEmbeddings returns zero embeddings, aligned to a cache line.
func NewEmbeddings() *Embeddings { return &aligned[Embeddings](1)[0] }

// NewPartialSums returns zero sums, aligned to a cache line.
func NewPartialSums() *PartialSums { return &aligned[PartialSums](1)[0] }

// NewHead returns a zero Head, aligned to a cache line.
func NewHead() *Head { return &aligned[Head](1)[0] }

// SumEmbeddings sets dst to the sum of the inputs' embeddings.
func SumEmbeddings(dst *Accumulator, embeddings *Embeddings, inputs []uint16) {
	switch {
	case useAVX512:
		sumEmbeddingsAVX512(dst, embeddings, inputs)
	case useSIMD:
		sumEmbeddingsSIMD(dst, embeddings, inputs)
	default:
		sumEmbeddingsGo(dst, embeddings, inputs)
	}
}

// Evaluate sets out[i] to the network's output for positions[i]. It pads both slices to a
// multiple of PositionsAtOnce from spare capacity, which they must have.
func Evaluate(out []int32, positions []Position, sums *PartialSums, embeddings *Embeddings, head *Head) {
	padded := (len(positions) + PositionsAtOnce - 1) / PositionsAtOnce * PositionsAtOnce
	switch {
	case useAVX512:
		evaluateAVX512(out[:padded], positions[:padded], sums, embeddings, head, useVNNI)
	case useSIMD:
		evaluateSIMD(out[:padded], positions[:padded], sums, embeddings, head)
	default:
		evaluateGo(out[:padded], positions[:padded], sums, embeddings, head)
	}
}

// unitsAtOnce is how many units the plain Go kernels sum in one pass. Each has a variable, because the compiler
// keeps no array in registers, and unrolls no loop.
const unitsAtOnce = 8

func sumEmbeddingsGo(dst *Accumulator, embeddings *Embeddings, inputs []uint16) {
	for unit := 0; unit <= FirstLayerSize-unitsAtOnce; unit += unitsAtOnce {
		var a, b, c, d, e, f, g, h int16
		for _, input := range inputs {
			w := (*[unitsAtOnce]int16)(embeddings[input%MaxEmbeddings][unit:])
			a, b, c, d = a+w[0], b+w[1], c+w[2], d+w[3]
			e, f, g, h = e+w[4], f+w[5], g+w[6], h+w[7]
		}
		*(*[unitsAtOnce]int16)(dst[unit:]) = [unitsAtOnce]int16{a, b, c, d, e, f, g, h}
	}
}

// activeUnit is a unit of the first layer that is above 0. Most are not, and add nothing to the second.
type activeUnit struct{ index, value int32 }

func evaluateGo(out []int32, positions []Position, sums *PartialSums, embeddings *Embeddings, head *Head) {
	var active [FirstLayerSize]activeUnit
	for n, position := range positions {
		a := &sums[position.Sums[0]%MaxPartialSums]
		b := &sums[position.Sums[1]%MaxPartialSums]
		c := &embeddings[position.Inputs[0]%MaxEmbeddings]
		d := &embeddings[position.Inputs[1]%MaxEmbeddings]
		count := uint(0)
		for i := range int32(FirstLayerSize) {
			value := int32(a[i] + b[i] + c[i] + d[i])
			active[count%FirstLayerSize] = activeUnit{index: i, value: value}
			if value > 0 {
				count++
			}
		}
		out[n] = 0
		for first := 0; first < SecondLayerSize; first += unitsAtOnce {
			for k, sum := range head.secondLayer(first, active[:count]) {
				activation := max(0, sum+head.Bias[first+k]) >> SecondLayerShift
				out[n] += activation * int32(head.Output[first+k][0])
			}
		}
	}
}

// secondLayer returns what the first layer adds to some units of the second.
func (head *Head) secondLayer(first int, active []activeUnit) [unitsAtOnce]int32 {
	first &= SecondLayerSize - unitsAtOnce // That spares the bounds checks.
	var a, b, c, d, e, f, g, h int32
	for _, unit := range active {
		i := uint(unit.index) % FirstLayerSize
		w := (*[unitsAtOnce][2]int16)(head.Weights[i/2][first:])
		x, j := unit.value, i%2
		a, b, c, d = a+x*int32(w[0][j]), b+x*int32(w[1][j]), c+x*int32(w[2][j]), d+x*int32(w[3][j])
		e, f, g, h = e+x*int32(w[4][j]), f+x*int32(w[5][j]), g+x*int32(w[6][j]), h+x*int32(w[7][j])
	}
	return [unitsAtOnce]int32{a, b, c, d, e, f, g, h}
}
