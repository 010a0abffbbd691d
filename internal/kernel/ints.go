package kernel

import "math"

// These kernels serve Express's endgame, which values IntLanes sheets at once in 64-bit integers.
//
// Neither AVX2 nor NEON has a maximum of 64-bit integers. But positive floating-point numbers are in the
// order of their bits, so the floating-point maximum serves for integers from MinOrdered to MaxOrdered.
// Every integer that these kernels compare must be in that range, which a caller ensures with an offset.

const (
	// IntLanes is the length of an IntVector.
	IntLanes = 16
	// MinOrdered has the bits of the least normal float64.
	MinOrdered = 1 << 52
	// MaxOrdered has the bits of the greatest finite float64.
	MaxOrdered = math.MaxInt64 - 1<<52
)

// IntVector holds one integer for each lane.
type IntVector [IntLanes]int64

// NewIntVectors returns n zeroed vectors that start on a cache line.
func NewIntVectors(n int) []IntVector { return aligned[IntVector](n) }

// IntLookup describes one vector of entries of a lookup table, and what to add to them.
// The assembly depends on its layout.
type IntLookup struct {
	// Start is added to each of the pattern's indexes.
	Start uint32
	// Pattern is the index of the IntPattern that tells the lanes apart.
	Pattern uint32
	// Addend is added to every lane.
	Addend int64
}

// IntPattern is the part of an IntLookup that differs by lane. Many lookups share one.
// The assembly depends on its layout.
type IntPattern struct {
	// Addends is added to the entries that are looked up.
	Addends IntVector
	// Indexes says which entries to look up, counted from the lookup's Start.
	Indexes [IntLanes]uint32
}

// LookUpInts sets each lane of results[i], for lookups[i] and its pattern, to
//
//	max(table[Start+Indexes[lane]], floor) + Addends[lane] + Addend
//
// An empty table is not read, and gives floor. All indexes must be in range: the assembly does not check.
func LookUpInts(results []IntVector, lookups []IntLookup, patterns []IntPattern, table []int64, floor int64) {
	if useSIMD && len(lookups) > 0 {
		lookUpIntsSIMD(results[:len(lookups)], lookups, patterns, table, floor)
	} else {
		lookUpIntsGo(results, lookups, patterns, table, floor)
	}
}

func lookUpIntsGo(results []IntVector, lookups []IntLookup, patterns []IntPattern, table []int64, floor int64) {
	for i, lookup := range lookups {
		result := &results[i]
		pattern := &patterns[lookup.Pattern]
		for lane := range result {
			entry := floor
			if len(table) > 0 {
				entry = max(table[lookup.Start+pattern.Indexes[lane]], floor)
			}
			result[lane] = entry + pattern.Addends[lane] + lookup.Addend
		}
	}
}

// SumOfMaxima is a formula over a list of vectors: a sum of terms, each of which is a weight times the
// greatest of some of the vectors, lane by lane. The zero SumOfMaxima has no terms.
type SumOfMaxima struct {
	// code holds runs of terms, end to end. A run is a weight, a number of terms, and those terms.
	// A term is a number of vectors, and then IntLanes times the index of each.
	code []uint32
	// lastRun is where the last run begins in code.
	lastRun int
	// vectorsRead is one more than the highest index in any term.
	vectorsRead int
}

// Add appends a term, which needs at least one index. The formula is quickest if its terms come
// in order of weight, and then of their number of indexes.
func (s *SumOfMaxima) Add(weight uint32, indexes []int) {
	if len(s.code) == 0 || s.code[s.lastRun] != weight {
		s.lastRun = len(s.code)
		s.code = append(s.code, weight, 0)
	}
	s.code[s.lastRun+1]++
	s.code = append(s.code, uint32(len(indexes)))
	for _, index := range indexes {
		s.code = append(s.code, uint32(index*IntLanes))
		s.vectorsRead = max(s.vectorsRead, index+1)
	}
}

// Evaluate sets sum to the formula's value. Like all of Go's integer arithmetic, it wraps round on overflow.
func (s *SumOfMaxima) Evaluate(sum *IntVector, vectors []IntVector) {
	*sum = IntVector{}
	if useSIMD && len(s.code) > 0 {
		addMaximaSIMD(sum, s.code, vectors[:s.vectorsRead])
	} else {
		addMaximaGo(sum, s.code, vectors)
	}
}

func addMaximaGo(sum *IntVector, code []uint32, vectors []IntVector) {
	for len(code) > 0 {
		weight := int64(code[0])
		terms := code[1]
		code = code[2:]
		for range terms {
			end := 1 + code[0]
			addMaximum(sum, 0, weight, code[1:end], vectors)
			addMaximum(sum, IntLanes/2, weight, code[1:end], vectors)
			code = code[end:]
		}
	}
}

// addMaximum adds one term to half the lanes. Each has a variable, because the compiler keeps no array in registers.
func addMaximum(sum *IntVector, firstLane int, weight int64, offsets []uint32, vectors []IntVector) {
	type half = [IntLanes / 2]int64
	firstLane &= IntLanes / 2 // That spares the bounds checks.
	var a, b, c, d, e, f, g, h int64
	for _, offset := range offsets {
		v := (*half)(vectors[offset/IntLanes][firstLane:])
		a, b, c, d = max(a, v[0]), max(b, v[1]), max(c, v[2]), max(d, v[3])
		e, f, g, h = max(e, v[4]), max(f, v[5]), max(g, v[6]), max(h, v[7])
	}
	s := (*half)(sum[firstLane:])
	s[0], s[1], s[2], s[3] = s[0]+weight*a, s[1]+weight*b, s[2]+weight*c, s[3]+weight*d
	s[4], s[5], s[6], s[7] = s[4]+weight*e, s[5]+weight*f, s[6]+weight*g, s[7]+weight*h
}
