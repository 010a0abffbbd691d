//go:build !(amd64 || arm64) || purego

package kernel

func dotSegments(segments []Segment, values []int16, shift int) int32 {
	return dotSegmentsGo(segments, values, shift)
}

func addSegments(sums []uint32, segments []Segment, scale uint32) {
	addSegmentsGo(sums, segments, scale)
}
