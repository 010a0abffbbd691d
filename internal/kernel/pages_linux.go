package kernel

import (
	"runtime"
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

// Reserve returns so many zeroed bytes, for a table of which little may ever be written. They are valid only
// while owner is reachable. The system supplies a page when it is first touched. Go's own heap would touch them
// all, if it had used any of them before.
func Reserve[Owner any](owner *Owner, size int) []byte {
	// The garbage collector does not see such memory, and so would let many small tables pile up.
	const leastBytes = 32 << 20
	if size < leastBytes {
		return NewTable[byte](size)
	}
	memory, err := unix.Mmap(-1, 0, size, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_PRIVATE|unix.MAP_ANON|unix.MAP_NORESERVE)
	if err != nil {
		return NewTable[byte](size)
	}
	_ = unix.Madvise(memory, unix.MADV_HUGEPAGE)
	runtime.AddCleanup(owner, func(memory []byte) { _ = unix.Munmap(memory) }, memory)
	return memory
}
