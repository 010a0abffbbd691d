package kernel

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

const hugePageBytes = 2 << 20

// NewTable returns n zeroed values for a large lookup table. They lie on huge pages where the
// system grants them, since those take fewer page faults to fill and fewer TLB misses to read.
func NewTable[T any](n int) []T {
	table := make([]T, n)
	var element T
	size := n * int(unsafe.Sizeof(element))
	if size < 2*hugePageBytes {
		return table // It need not contain even one whole huge page.
	}
	memory := unsafe.Slice((*byte)(unsafe.Pointer(&table[0])), size)
	memory = skipToBoundary(memory, hugePageBytes)
	wholePages := memory[:len(memory)-len(memory)%hugePageBytes]
	_ = unix.Madvise(wholePages, unix.MADV_HUGEPAGE) // Only a hint: ordinary pages work too.
	return table
}
