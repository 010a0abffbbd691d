// Package kernel holds the inner loops that are written in assembly.
//
// Each loop also has a plain Go version, which other processors and -tags purego use, and against
// which the tests check the assembly. Apart from the training loops, all versions give the same bits.
//
// The files go by prefix. Within one, _amd64.go and _arm64.go choose an instruction set, the .s files
// are the assembly, and _other.go calls the plain Go version. neon_arm64.h has the arm64 instructions
// that Go's assembler lacks.
//
//	cpu      which instruction set to use
//	lanes    vectors of eight float64 values, for Yacht's solver
//	ints     vectors of sixteen int64 values, for Express's endgame
//	marks    the cost of marks, for Express's habits
//	network  the forward pass of Express's expert, in integers
//	learn    the expert's training, in float32
//	pages    allocation on cache lines and on huge pages
package kernel

// level is an instruction set. A processor that has one level has all the lower ones.
type level int

// plainGo is the lowest level, which uses no assembly. Each architecture lists its own levels above it.
const plainGo level = 0

// inUse is the level at which the loops run: the highest that this processor has.
// Tests lower it, and so does GODEBUG with cpu.avx512f=off, cpu.avx2=off or, on arm64, cpu.asimd=off.
var inUse = detect()
