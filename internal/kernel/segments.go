package kernel

import "runtime"

// These kernels serve Yacht's champion, which stores a distribution of scores as a list of segments: the
// stretches of SegmentLength scores that have any probability. They work in integers, which wrap round on
// overflow, so no result depends on the order of a sum.

// SegmentLength is the number of weights in a Segment.
const SegmentLength = 16

// Segment is one stretch of a long vector of weights. The assembly depends on its layout.
type Segment struct {
	// First is the index in that vector of the first of the weights.
	First uint16
	// Weights must not be negative.
	Weights [SegmentLength]int16
}

// DotSegments returns the sum of Weights[i] * values[First+shift+i], over all the segments and their weights.
//
// A segment that would begin before values reads its first SegmentLength elements, and one that would end
// after it reads its last SegmentLength. So if each of those two stretches is constant, values stands for a
// vector that goes on so without end. It must be at least SegmentLength long.
func DotSegments(segments []Segment, values []int16, shift int) int32 {
	_ = values[SegmentLength-1] // The assembly checks no bounds.
	if useSIMD {
		return dotSegmentsSIMD(segments, values, shift)
	}
	var sum int32
	for i := range segments {
		w := &segments[i].Weights
		first := min(max(int(segments[i].First)+shift, 0), len(values)-SegmentLength)
		v := (*[SegmentLength]int16)(values[first:])
		// The loop takes four products a pass, since the compiler unrolls nothing.
		for j := 0; j < SegmentLength-3; j += 4 {
			sum += int32(w[j])*int32(v[j]) + int32(w[j+1])*int32(v[j+1]) +
				int32(w[j+2])*int32(v[j+2]) + int32(w[j+3])*int32(v[j+3])
		}
	}
	return sum
}

// shiftsAtOnce is the number of consecutive shifts that dotSegmentRunAVX2 takes.
const shiftsAtOnce = 8

// SegmentMargin is how many elements at each end of values must be constant for DotSegmentsAt.
const SegmentMargin = SegmentLength + shiftsAtOnce - 1

// DotSegmentsAt sets sums[i] to DotSegments(segments, values, shift+offsets[i]). It is quicker than those calls
// if there are many offsets, and they are small and close together.
func DotSegmentsAt(sums []int32, segments []Segment, values []int16, shift int, offsets []int) {
	_ = values[SegmentMargin-1] // The assembly checks no bounds.
	const runCount = 4
	var runs [runCount][shiftsAtOnce]int32
	var known [runCount]bool
	takesRuns := runtime.GOARCH == "amd64" && useSIMD && len(offsets) >= shiftsAtOnce
	for i, offset := range offsets {
		run := uint(offset) / shiftsAtOnce
		if !takesRuns || run >= runCount {
			sums[i] = DotSegments(segments, values, shift+offset)
			continue
		}
		if !known[run] {
			dotSegmentRunAVX2(&runs[run], segments, values, shift+int(run)*shiftsAtOnce)
			known[run] = true
		}
		sums[i] = runs[run][uint(offset)%shiftsAtOnce]
	}
}

// MaxSegmentScale is the highest scale for AddSegments. Times any weight, it fits in a uint32.
const MaxSegmentScale = 1 << 17

// AddSegments adds scale * Weights[i] to sums[First+i], for all the segments and their weights.
// A segment that would end after sums is added to its last SegmentLength elements, which it must have.
func AddSegments(sums []uint32, segments []Segment, scale uint32) {
	_ = sums[SegmentLength-1] // The assembly checks no bounds.
	if useSIMD {
		addSegmentsSIMD(sums, segments, scale)
		return
	}
	for i := range segments {
		w := &segments[i].Weights
		first := min(int(segments[i].First), len(sums)-SegmentLength)
		s := (*[SegmentLength]uint32)(sums[first:])
		for j := 0; j < SegmentLength-3; j += 4 {
			s[j] += scale * uint32(w[j])
			s[j+1] += scale * uint32(w[j+1])
			s[j+2] += scale * uint32(w[j+2])
			s[j+3] += scale * uint32(w[j+3])
		}
	}
}
