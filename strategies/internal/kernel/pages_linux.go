package kernel

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// NewTable returns n zeroed values for random access, on huge pages where the
// system grants them: those are quicker both to fault in and to look up.
func NewTable[T any](n int) []T {
	const hugePage = 2 << 20
	table := make([]T, n)
	var one T
	raw := unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(table))), n*int(unsafe.Sizeof(one)))
	if len(raw) >= 2*hugePage {
		raw = raw[-uintptr(unsafe.Pointer(&raw[0]))%hugePage:]
		_ = unix.Madvise(raw[:len(raw)&^(hugePage-1)], unix.MADV_HUGEPAGE) // Only a hint.
	}
	return table
}
