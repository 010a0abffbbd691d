package kernel

import (
	"math"
	"slices"
	"unsafe"
)

// Lanes is how many problems one pass solves side by side.
const Lanes = 8

// Vec is one value for each lane.
type Vec [Lanes]float64

// NewVecs returns n vectors, each on a cache line of its own.
func NewVecs(n int) []Vec {
	return aligned[Vec](n)
}

// aligned returns n values that start on a cache line. T must hold no pointers.
func aligned[T any](n int) []T {
	const line = 64
	var one T
	raw := make([]byte, n*int(unsafe.Sizeof(one))+line)
	skip := -uintptr(unsafe.Pointer(&raw[0])) % line
	return unsafe.Slice((*T)(unsafe.Pointer(&raw[skip])), n)
}

// Term is a run of Lanes values in a table, plus a constant.
type Term struct {
	Offset int
	Add    float64
}

// Gather sets dst[i] to the i-th term, read from src.
func Gather(dst []Vec, src []float64, terms []Term) {
	for _, t := range terms {
		_ = src[t.Offset : t.Offset+Lanes : len(src)]
	}
	gather(dst[:len(terms)], src, terms)
}

// Rows is a list of steps over numbered vectors. Each step has a target and the
// same number of sources.
type Rows struct {
	width   int
	highest int
	// Vector numbers are kept times 8, which an address can scale to 64 bytes.
	cells []uint16
}

// Reset empties the list, for steps of width sources.
func (r *Rows) Reset(width int) { r.width, r.highest, r.cells = width, 0, r.cells[:0] }

// Width returns the number of sources in each step.
func (r *Rows) Width() int { return r.width }

// Append adds a step: its target, then its sources. Numbers must be below 8192.
func (r *Rows) Append(step ...int) {
	for _, vec := range step[:r.width+1] {
		r.highest = max(r.highest, vec)
		r.cells = append(r.cells, uint16(vec*8))
	}
}

// Resize makes the list so many steps of width sources, to be filled by SetColumn and Set.
func (r *Rows) Resize(steps, width int) {
	r.Reset(width)
	r.cells = slices.Grow(r.cells, steps*(width+1))[:steps*(width+1)]
}

// SetColumn sets one place of every step, 0 being the target, to first plus the step's offset.
func (r *Rows) SetColumn(place, first int, offsets []uint8) {
	cells, stride := r.cells[place:], r.width+1
	for step, offset := range offsets {
		cells[step*stride] = uint16(first+int(offset)) * 8
	}
	r.highest = max(r.highest, first+math.MaxUint8)
}

// Set sets one place of one step.
func (r *Rows) Set(step, place, vec int) {
	r.cells[step*(r.width+1)+place], r.highest = uint16(vec*8), max(r.highest, vec)
}

// Mean sets each target, in order, to the mean of its six sources.
func (r *Rows) Mean(v []Vec) {
	if r.width != 6 {
		panic("kernel: a mean takes six sources")
	}
	mean(v[:r.highest+1], r.cells)
}

// Max sets each target, in order, to the highest of its sources.
func (r *Rows) Max(v []Vec) { highest(v[:r.highest+1], r.cells, r.width) }

// Defer is the label that stands for what the picks held before.
const Defer = 0x80

// Pick finds, in each lane, the first source within tolerance of its target, and
// writes that source's label to the lane's byte of picks[target]. labels has a word
// for each source, with its label in all eight bytes. Where the label is Defer, the
// byte comes from before[target] instead.
func (r *Rows) Pick(v []Vec, tolerance float64, labels, before, picks []uint64) {
	n := r.highest + 1
	pick(v[:n], r.cells, tolerance, labels[:r.width], before[:n], picks[:n])
}

// Broadcast returns a word with a label in all eight bytes.
func Broadcast(label uint8) uint64 { return uint64(label) * 0x0101010101010101 }

// AddScaled adds scale times src to dst, rounding each product.
func AddScaled(dst, src []float64, scale float64) {
	whole := len(src) &^ (Lanes - 1)
	addScaled(dst[:whole], src[:whole], scale)
	addScaledGo(dst[whole:len(src)], src[whole:], scale)
}

func gatherGo(dst []Vec, src []float64, terms []Term) {
	for i, t := range terms {
		for lane, x := range (*Vec)(src[t.Offset:]) {
			dst[i][lane] = x + t.Add
		}
	}
}

func meanGo(v []Vec, cells []uint16) {
	for ; len(cells) >= 7; cells = cells[7:] {
		to, a, b, c := &v[cells[0]/8], &v[cells[1]/8], &v[cells[2]/8], &v[cells[3]/8]
		d, e, f := &v[cells[4]/8], &v[cells[5]/8], &v[cells[6]/8]
		for i := range to {
			to[i] = (a[i] + b[i] + c[i] + d[i] + e[i] + f[i]) * (1.0 / 6)
		}
	}
}

func highestGo(v []Vec, cells []uint16, width int) {
	for ; len(cells) > width; cells = cells[width+1:] {
		x := &v[cells[1]/8]
		a, b, c, d, e, f, g, h := x[0], x[1], x[2], x[3], x[4], x[5], x[6], x[7]
		for _, source := range cells[2 : width+1] {
			x = &v[source/8]
			a, b, c, d = max(a, x[0]), max(b, x[1]), max(c, x[2]), max(d, x[3])
			e, f, g, h = max(e, x[4]), max(f, x[5]), max(g, x[6]), max(h, x[7])
		}
		v[cells[0]/8] = Vec{a, b, c, d, e, f, g, h}
	}
}

func pickGo(v []Vec, cells []uint16, tolerance float64, labels, before, picks []uint64) {
	for width := len(labels); len(cells) > width; cells = cells[width+1:] {
		target, sources := cells[0]/8, cells[1:width+1]
		var word uint64
		for lane, top := range &v[target] {
			first := 0
			for first < width-1 && v[sources[first]/8][lane] < top-tolerance {
				first++
			}
			from := labels[first]
			if from&Defer != 0 {
				from = before[target]
			}
			word |= from & (0xff << (8 * lane))
		}
		picks[target] = word
	}
}

func addScaledGo(dst, src []float64, scale float64) {
	for i, x := range src {
		dst[i] += float64(scale * x)
	}
}
