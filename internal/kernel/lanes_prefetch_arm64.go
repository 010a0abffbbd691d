//go:build !purego

package kernel

import "unsafe"

//go:noescape
func prefetch(data unsafe.Pointer, elementBytes uintptr, indexes []int)
