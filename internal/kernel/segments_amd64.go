//go:build !purego

package kernel

func dotSegments(segments []Segment, values []int16, shift int) int32 {
	if inUse == plainGo {
		return dotSegmentsGo(segments, values, shift)
	}
	return dotSegmentsAVX2(segments, values, shift)
}

func addSegments(sums []uint32, segments []Segment, scale uint32) {
	if inUse == plainGo {
		addSegmentsGo(sums, segments, scale)
	} else {
		addSegmentsAVX2(sums, segments, scale)
	}
}

//go:noescape
func dotSegmentsAVX2(segments []Segment, values []int16, shift int) int32

//go:noescape
func addSegmentsAVX2(sums []uint32, segments []Segment, scale uint32)
