// Package kernel holds the inner loops that are written in assembly.
//
// Each loop also has a plain Go version, which other processors and -tags purego use, and against
// which the tests check the assembly. Apart from the training loops, all versions give the same bits.
//
// The files go by prefix. Within one, _amd64.go chooses an instruction set, _amd64.s is the assembly,
// and _other.go calls the plain Go version.
//
//	cpu      which instruction set to use
//	lanes    vectors of eight float64 values, for Yacht's solver
//	marks    the cost of marks, for Express's habits
//	network  the forward pass of Express's expert, in integers
//	learn    the expert's training, in float32
//	pages    allocation on cache lines and on huge pages
package kernel

// level is an instruction set. A processor that has one level has all the lower ones.
type level int

const (
	plainGo    level = iota // no assembly
	avx2                    // AVX2, FMA and BMI1
	avx512                  // also AVX-512 F, BW, DQ and VL
	avx512VNNI              // also AVX-512's dot products of integers
)

// inUse is the level at which the loops run: the highest that this processor has.
// GODEBUG=cpu.avx512f=off and GODEBUG=cpu.avx2=off lower it, and so do tests.
var inUse = detect()
