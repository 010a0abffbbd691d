package kernel

import "unsafe"

// A function that ends in SIMD is AVX2 on amd64 and NEON on arm64. Call one, or prefetch, only under useSIMD,
// and one that ends in AVX512 only under useAVX512. In a build that lacks the assembly those are constants, so
// the compiler drops the call and the linker never looks for the function.

//go:noescape
func gatherSIMD(dst []Vec, src []float64, terms []Term)

//go:noescape
func meanAVX512(vectors []Vec, operands []operand)

//go:noescape
func meanSIMD(vectors []Vec, operands []operand)

//go:noescape
func highestAVX512(vectors []Vec, operands []operand, width int)

//go:noescape
func highestSIMD(vectors []Vec, operands []operand, width int)

//go:noescape
func pickAVX512(vectors []Vec, operands []operand, tolerance float64, labels, fallbacks, picks []uint64)

//go:noescape
func pickSIMD(vectors []Vec, operands []operand, tolerance float64, labels, fallbacks, picks []uint64)

//go:noescape
func addScaledSIMD(dst, src []float64, scale float64)

//go:noescape
func dotSegmentsSIMD(segments []Segment, values []int16, shift int) int32

//go:noescape
func dotSegmentRunAVX2(sums *[shiftsAtOnce]int32, segments []Segment, values []int16, shift int)

//go:noescape
func addSegmentsSIMD(sums []uint32, segments []Segment, scale uint32)

//go:noescape
func lookUpIntsSIMD(results []IntVector, lookups []IntLookup, patterns []IntPattern, table []int64, floor int64)

//go:noescape
func addMaximaSIMD(sum *IntVector, code []uint32, vectors []IntVector)

//go:noescape
func keepCheapestSIMD(moves []uint64, turns []MarkTurn, costs *MarkCosts)

//go:noescape
func sumEmbeddingsAVX512(dst *Accumulator, embeddings *Embeddings, inputs []uint16)

//go:noescape
func sumEmbeddingsSIMD(dst *Accumulator, embeddings *Embeddings, inputs []uint16)

//go:noescape
func evaluateAVX512(
	out []int32, positions []Position, sums *PartialSums, embeddings *Embeddings, head *Head, vnni bool,
)

//go:noescape
func evaluateSIMD(out []int32, positions []Position, sums *PartialSums, embeddings *Embeddings, head *Head)

//go:noescape
func forwardFirstLayerSIMD(dst *FloatLayer, embeddings *FloatEmbeddings, inputs []uint16)

//go:noescape
func backwardFirstLayerSIMD(dst *FloatEmbeddings, inputs []uint16, gradient, activations *FloatLayer)

//go:noescape
func mulAddTileSIMD(c, a, b []float32, rowStride, columnStride, n, k int)

//go:noescape
func prefetch(data unsafe.Pointer, elementBytes uintptr, indexes []int)

// The assembly reads these through go_asm.h. An index shifted left by a shift is an offset in bytes.
const (
	vecBytes       = 64
	laneShift      = 3
	laneBytes      = 1 << laneShift
	operandShift   = 3 // from an operand to its vector
	operandBytes   = 2
	labelWordBytes = 8

	accumulatorShift = 8
	accumulatorBytes = 1 << accumulatorShift
	unitWeightsShift = 6 // for the weights that lead from one unit of the first layer
	unitWeightsBytes = 1 << unitWeightsShift
	pairWeightsShift = unitWeightsShift + 1
	lastUnitPair     = FirstLayerSize/2 - 1

	floatLayerShift = 9
	floatLayerBytes = 1 << floatLayerShift
)

// The assembly is unrolled for these sizes. If one changes, these lines stop compiling.
var (
	_ [vecBytes]byte              = [unsafe.Sizeof(Vec{})]byte{}
	_ [laneBytes]byte             = [unsafe.Sizeof(Vec{}[0])]byte{}
	_ [1 << operandShift]byte     = [operandScale]byte{}
	_ [operandBytes]byte          = [unsafe.Sizeof(operand(0))]byte{}
	_ [labelWordBytes]byte        = [operandFactor]byte{}
	_ [accumulatorBytes]byte      = [unsafe.Sizeof(Accumulator{})]byte{}
	_ [1 << pairWeightsShift]byte = [unsafe.Sizeof(Head{}.Weights[0])]byte{}
	_ [4]Position                 = [PositionsAtOnce]Position{}
	_ [8]int32                    = [shiftsAtOnce]int32{}
	_ [16]byte                    = [SecondLayerShift]byte{}
	_ [floatLayerBytes]byte       = [unsafe.Sizeof(FloatLayer{})]byte{}
	_ [2][32]float32              = [tileRows][tileColumns]float32{}
)
