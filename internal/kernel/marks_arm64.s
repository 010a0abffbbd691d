//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "neon_arm64.h"

// The plain Go version of this loop is in marks.go. A byte lane stands for a split.

#define SET_BYTES 8 // a uint64
#define HIGHEST_COST 255

// func keepCheapestSIMD(moves []uint64, turns []MarkTurn, costs *MarkCosts)
//
//	R0, R2   the next set of moves, and the number of sets left
//	R1       the next turn
//	R3, R4   Marked, and the size of one of its elements
//	R5       Skip
//	R6, R7   the set of moves, and scratch
//	V0       the turn's counters
//	V1-V3    First, Second and SecondSeesFirst; then V1 has the splits' costs
//	V16, V17 ByCount
//	V18      for each split, which byte of a set of splits holds its bit
//	V19      for each split, its bit within that byte
//	V20      HIGHEST_COST in every byte
//	V21, V22 Extra and HasExtra
//	V4-V7    the extra costs of the two marks, and whether each applies
TEXT ·keepCheapestSIMD(SB), NOSPLIT, $0-56
	MOVD  moves_base+0(FP), R0
	MOVD  moves_len+8(FP), R2
	MOVD  turns_base+24(FP), R1
	MOVD  costs+48(FP), R7
	MOVD  MarkCosts_Marked(R7), R3
	MOVD  $MarkedCounters__size, R4
	MOVD  MarkCosts_Skip(R7), R5
	FLDPQ MarkCosts_ByCount(R7), (F16, F17)
	FMOVQ MarkCosts_Extra(R7), F21
	FMOVQ MarkCosts_HasExtra(R7), F22
	VMOVQ $0, $0x0101010101010101, V18
	VMOVQ $BIT_OF_EACH_BYTE, $BIT_OF_EACH_BYTE, V19
	VMOVI $HIGHEST_COST, V20.B16

turn:
	// Look up what each split's two marks find, and add up their costs in V1.
	MOVBU MarkTurn_Hand(R1), R7
	MADD  R4, R3, R7, R7
	FMOVQ MarkedCounters_First(R7), F1
	FMOVQ MarkedCounters_Second(R7), F2
	FMOVQ MarkedCounters_SecondSeesFirst(R7), F3
	ADD   R5, R1, R7
	FMOVQ MarkTurn_Counters(R7), F0
	VTBL  V1.B16, [V21.B16], V4.B16
	VTBL  V2.B16, [V21.B16], V5.B16
	VTBL  V1.B16, [V0.B16], V1.B16
	VTBL  V2.B16, [V0.B16], V2.B16
	VADD  V3.B16, V2.B16, V2.B16
	VTBL  V1.B16, [V22.B16], V6.B16
	VTBL  V2.B16, [V22.B16], V7.B16
	VAND  V6.B16, V4.B16, V4.B16
	VAND  V7.B16, V5.B16, V5.B16
	VTBL  V1.B16, [V16.B16, V17.B16], V1.B16
	VTBL  V2.B16, [V16.B16, V17.B16], V2.B16
	VADD  V2.B16, V1.B16, V1.B16
	VADD  V4.B16, V1.B16, V1.B16
	VADD  V5.B16, V1.B16, V1.B16

	// A split that is out of the running gets the highest cost.
	MOVD   (R0), R6
	ORR    R6>>const_splitsPerHand, R6, R7
	FMOVD  R7, F2
	VTBL   V18.B16, [V2.B16], V2.B16
	VCMTST V19.B16, V2.B16, V2.B16
	VBIF   V2.B16, V20.B16, V1.B16

	// Find the least cost, and gather the set of the splits that have it in R7.
	VUMINV_B16(1, 2)
	VDUP  V2.B[0], V2.B16
	VCMEQ V1.B16, V2.B16, V2.B16
	VAND  V19.B16, V2.B16, V2.B16
	VADDP V2.B16, V2.B16, V2.B16
	VADDP V2.B16, V2.B16, V2.B16
	VADDP V2.B16, V2.B16, V2.B16
	VMOV  V2.H[0], R7

	// Keep both moves of each of those splits.
	ORR    R7<<const_splitsPerHand, R7
	AND    R7, R6
	MOVD.P R6, SET_BYTES(R0)

	ADD  $MarkTurn__size, R1
	SUB  $1, R2
	CBNZ R2, turn
	RET
