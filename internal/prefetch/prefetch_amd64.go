//go:build !purego

package prefetch

// Bytes starts to load data[i] for each i of indexes, and does not wait for them.
// An index that is out of range does no harm.
//
//go:noescape
func Bytes(data []byte, indexes []int)
