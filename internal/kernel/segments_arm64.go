//go:build !purego

package kernel

func dotSegments(segments []Segment, values []int16, shift int) int32 {
	if inUse == plainGo {
		return dotSegmentsGo(segments, values, shift)
	}
	return dotSegmentsNEON(segments, values, shift)
}

func addSegments(sums []uint32, segments []Segment, scale uint32) {
	if inUse == plainGo {
		addSegmentsGo(sums, segments, scale)
	} else {
		addSegmentsNEON(sums, segments, scale)
	}
}

//go:noescape
func dotSegmentsNEON(segments []Segment, values []int16, shift int) int32

//go:noescape
func addSegmentsNEON(sums []uint32, segments []Segment, scale uint32)
