package kernel

import "unsafe"

// aligned returns n zeroed values, of which the first starts a cache line. T must hold no pointers,
// because the garbage collector takes the memory for plain bytes.
func aligned[T any](n int) []T {
	const cacheLineBytes = 64
	var element T
	memory := make([]byte, n*int(unsafe.Sizeof(element))+cacheLineBytes)
	memory = skipToBoundary(memory, cacheLineBytes)
	return unsafe.Slice((*T)(unsafe.Pointer(&memory[0])), n)
}

// skipToBoundary returns memory from its first address that is a multiple of boundary.
// The boundary must be a power of two, and the memory at least that long.
func skipToBoundary(memory []byte, boundary uintptr) []byte {
	address := uintptr(unsafe.Pointer(&memory[0]))
	return memory[-address%boundary:]
}
