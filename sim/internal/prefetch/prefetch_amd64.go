//go:build !purego

package prefetch

// Bytes starts to load the given places of a table, and does not wait for them.
//
//go:noescape
func Bytes(table []byte, places []int)
