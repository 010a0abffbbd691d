package kernel

import "unsafe"

// Prefetch starts to load data[i] into the cache for each i of indexes, and does not wait. Far more
// prefetches than loads can be under way at once, so it pays before reading many scattered values.
// It is only a hint: it changes nothing, and an index that is out of range does no harm.
func Prefetch[T any](data []T, indexes []int) {
	if useSIMD {
		var element T
		prefetch(unsafe.Pointer(unsafe.SliceData(data)), unsafe.Sizeof(element), indexes)
	}
}
