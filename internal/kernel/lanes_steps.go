package kernel

import (
	"math"
	"runtime"
	"slices"
	"unsafe"
)

// Steps is a list of steps over a slice of vectors. A step names, by their indexes, one target
// vector and some source vectors, and all steps of a list have the same number of sources.
//
// The list says only which vectors are combined. Mean, Max and Pick say how, and take the steps in
// order, so a step may read the target of an earlier one. A caller builds a list once and runs it
// over many sets of values, in a loop that has nothing left to work out but the arithmetic.
type Steps struct {
	width int // the number of sources in each step
	// maxIndex is at least the highest index in any step. The assembly checks no bounds, so they
	// are checked once against this.
	maxIndex int
	// operands holds the steps end to end: a target, then its sources.
	operands []operand
}

// operand is a vector's index times operandFactor. An x86 address can scale a register by 8 at
// most, not by the size of a vector, so the rest of the multiplication is done beforehand.
type operand uint16

const (
	operandScale  = 8
	operandFactor = operand(unsafe.Sizeof(Vec{})) / operandScale
)

func operandFor(index int) operand { return operand(index) * operandFactor }

func (o operand) index() int { return int(o / operandFactor) }

// NewSteps returns an empty list, for steps of width sources.
func NewSteps(width int) Steps { return Steps{width: width} }

// Width returns the number of sources in each step.
func (s *Steps) Width() int { return s.width }

// Append adds a step. There must be Width sources, and every index must be below 8192.
func (s *Steps) Append(target int, sources []int) {
	s.appendOperand(target)
	for _, source := range sources[:s.width] {
		s.appendOperand(source)
	}
}

func (s *Steps) appendOperand(index int) {
	s.operands = append(s.operands, operandFor(index))
	s.maxIndex = max(s.maxIndex, index)
}

// Resize makes the list count steps of width sources, reusing its memory. The caller must then set
// every column. Seen as a matrix, the list has a row for each step; column 0 holds the targets, and
// columns 1 to width the sources.
func (s *Steps) Resize(count, width int) {
	size := count * (width + 1)
	s.width = width
	s.maxIndex = 0
	s.operands = slices.Grow(s.operands[:0], size)[:size]
}

// SetColumn sets one column of every step to the index first+offsets[step].
func (s *Steps) SetColumn(column, first int, offsets []uint8) {
	operands := s.operands[column:]
	stride := s.width + 1
	for step, offset := range offsets {
		operands[step*stride] = operandFor(first + int(offset))
	}
	// Allowing for any offset is quicker than finding the highest. The vectors must reach that far.
	s.maxIndex = max(s.maxIndex, first+math.MaxUint8)
}

// Set sets one column of one step to an index.
func (s *Steps) Set(step, column, index int) {
	s.operands[step*(s.width+1)+column] = operandFor(index)
	s.maxIndex = max(s.maxIndex, index)
}

// MeanWidth is the number of sources in a step of Mean: one for each face of a die.
const MeanWidth = 6

// Mean sets each target to the mean of its sources, which it adds from first to last.
// The list's width must be MeanWidth.
func (s *Steps) Mean(vectors []Vec) {
	if s.width != MeanWidth {
		panic("kernel: a mean takes six sources")
	}
	vectors = vectors[:s.maxIndex+1]
	switch {
	case useAVX512:
		meanAVX512(vectors, s.operands)
	case useSIMD:
		meanSIMD(vectors, s.operands)
	default:
		meanGo(vectors, s.operands)
	}
}

// Max sets each target, lane by lane, to the highest of its sources.
func (s *Steps) Max(vectors []Vec) {
	vectors = vectors[:s.maxIndex+1]
	switch {
	case useAVX512:
		highestAVX512(vectors, s.operands, s.width)
	case useSIMD:
		highestSIMD(vectors, s.operands, s.width)
	default:
		highestGo(vectors, s.operands, s.width)
	}
}

// UseFallback is the label for which Pick writes the fallback's byte instead. It is a byte's top
// bit, which a vector blend tests, so every other label must be below it.
const UseFallback = 0x80

// Pick says which source gave each maximum, once the targets hold the maxima. In each lane it finds
// the first source that is within tolerance of the target, and writes that source's label.
//
// Labels are bytes, packed in words with lane i in byte i. labels has a word for each source, made
// by Broadcast. fallbacks and picks have a word for each vector, of which only the targets' are
// used; they may be the same slice. Pick changes no vector.
func (s *Steps) Pick(vectors []Vec, tolerance float64, labels, fallbacks, picks []uint64) {
	n := s.maxIndex + 1
	switch {
	case useAVX512:
		pickAVX512(vectors[:n], s.operands, tolerance, labels[:s.width], fallbacks[:n], picks[:n])
	case useSIMD:
		pickSIMD(vectors[:n], s.operands, tolerance, labels[:s.width], fallbacks[:n], picks[:n])
	default:
		pickGo(vectors[:n], s.operands, tolerance, labels[:s.width], fallbacks[:n], picks[:n])
	}
}

// Broadcast returns a word with the same byte in every lane.
func Broadcast(label uint8) uint64 {
	const oneInEveryByte = 0x0101010101010101
	return uint64(label) * oneInEveryByte
}

// laneZeroByte is the mask of lane 0 in a word of labels, and bitsPerLabel the shift to the next lane.
const (
	laneZeroByte = 0xff
	bitsPerLabel = 8
)

func meanGo(vectors []Vec, operands []operand) {
	for ; len(operands) > MeanWidth; operands = operands[MeanWidth+1:] {
		target := &vectors[operands[0].index()]
		a, b, c := &vectors[operands[1].index()], &vectors[operands[2].index()], &vectors[operands[3].index()]
		d, e, f := &vectors[operands[4].index()], &vectors[operands[5].index()], &vectors[operands[6].index()]
		for lane := range target {
			target[lane] = (a[lane] + b[lane] + c[lane] + d[lane] + e[lane] + f[lane]) * (1.0 / MeanWidth)
		}
	}
}

func highestGo(vectors []Vec, operands []operand, width int) {
	for ; len(operands) > width; operands = operands[width+1:] {
		// Each lane has a variable, because the compiler keeps no array in registers.
		v := &vectors[operands[1].index()]
		a, b, c, d, e, f, g, h := v[0], v[1], v[2], v[3], v[4], v[5], v[6], v[7]
		for _, source := range operands[2 : width+1] {
			v = &vectors[source.index()]
			a, b, c, d = higher(a, v[0]), higher(b, v[1]), higher(c, v[2]), higher(d, v[3])
			e, f, g, h = higher(e, v[4]), higher(f, v[5]), higher(g, v[6]), higher(h, v[7])
		}
		vectors[operands[0].index()] = Vec{a, b, c, d, e, f, g, h}
	}
}

// higher is max. In WebAssembly the built-in one is a call, and only a choice between integers takes no jump.
func higher(a, b float64) float64 {
	if runtime.GOARCH != "wasm" {
		return max(a, b)
	}
	bits, bitsOfB := math.Float64bits(a), math.Float64bits(b)
	if b > a {
		bits = bitsOfB
	}
	return math.Float64frombits(bits)
}

// pickGo tests all the lanes of a source at once, since they mostly pick the same one.
func pickGo(vectors []Vec, operands []operand, tolerance float64, labels, fallbacks, picks []uint64) {
	width := len(labels)
	for ; len(operands) > width; operands = operands[width+1:] {
		target := operands[0].index()
		v := &vectors[target]
		a, b, c, d := v[0]-tolerance, v[1]-tolerance, v[2]-tolerance, v[3]-tolerance
		e, f, g, h := v[4]-tolerance, v[5]-tolerance, v[6]-tolerance, v[7]-tolerance
		var picked uint64
		undecided := Broadcast(laneZeroByte)
		for i, source := range operands[1 : width+1] {
			label := labels[i]
			if label&UseFallback != 0 {
				label = fallbacks[target]
			}
			picked = picked&^undecided | label&undecided
			v = &vectors[source.index()]
			undecided &= maskIf(v[0] < a, 0) | maskIf(v[1] < b, 1) | maskIf(v[2] < c, 2) | maskIf(v[3] < d, 3) |
				maskIf(v[4] < e, 4) | maskIf(v[5] < f, 5) | maskIf(v[6] < g, 6) | maskIf(v[7] < h, 7)
			if undecided == 0 {
				break
			}
		}
		picks[target] = picked
	}
}

// maskIf returns a lane's mask in a word of labels if a condition holds, and otherwise 0.
func maskIf(condition bool, lane int) (mask uint64) {
	if condition {
		mask = laneZeroByte << (bitsPerLabel * lane)
	}
	return mask
}
