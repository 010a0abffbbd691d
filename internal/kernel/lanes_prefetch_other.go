//go:build !(amd64 || arm64) || purego

package kernel

import "unsafe"

func prefetch(unsafe.Pointer, uintptr, []int) {}
