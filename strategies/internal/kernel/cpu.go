// Package kernel holds the vector loops of the solvers, the expert and Express's habits.
//
// Each has a plain Go twin, which other processors and -tags purego use. Apart
// from the training kernels, all versions give the same bits.
package kernel

// level is an instruction set.
type level int

const (
	plainGo level = iota
	avx2
	avx512
	avx512VNNI
)

// inUse is the best level of this processor. GODEBUG=cpu.avx512f=off and
// cpu.avx2=off lower it, and so do tests.
var inUse = detect()
