// Package kernel holds the inner loops that are written in assembly.
//
// Each loop also has a plain Go version, which other processors and -tags purego use, and against
// which the tests check the assembly. All versions give the same bits. GODEBUG turns the assembly off
// with cpu.avx512f=off, cpu.avx2=off or, on arm64, cpu.asimd=off.
//
// The files go by prefix. Within one, the .go file has the plain version and chooses which to run, and the
// .s files are the assembly, which assembly.go declares. neon_arm64.h has the arm64 instructions that Go's
// assembler lacks.
//
//	cpu       which instruction sets to use
//	lanes     vectors of eight float64 values, for Yacht's solver
//	segments  distributions of scores, for Yacht's champion
//	ints      vectors of sixteen int64 values, for Express's endgame
//	marks     the cost of marks, for Express's habits
//	network   the forward pass of Express's networks, in integers
//	learn     their training, in float32
//	pages     allocation on cache lines and on huge pages
//	prefetch  loading memory ahead of its use
package kernel
