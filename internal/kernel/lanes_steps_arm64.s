//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "neon_arm64.h"

// Mean, Max and Pick. Their plain Go versions, in lanes_steps.go, say what they compute.
// A vector fills a group of four registers.

// LOAD_STEPS loads the arguments that every function here has:
//	R0  the vectors
//	R1  the current step's operands
//	R2  the end of the operands
#define LOAD_STEPS \
	MOVD vectors_base+0(FP), R0; \
	MOVD operands_base+24(FP), R1; \
	MOVD operands_len+32(FP), R2; \
	ADD  R2<<1, R1, R2

// The current step's operands: its target, and source n, counted from 1, for a constant or a register.
#define TARGET         (R1)
#define SOURCE(n)      (n*const_operandBytes)(R1)
#define SOURCE_AT(reg) (R1)(reg<<1)

// NEXT_STEP moves on by a target and as many sources as a register says.
#define NEXT_STEP(width) \
	ADD $const_operandBytes, R1; \
	ADD width<<1, R1

// REPEAT_OR_RETURN jumps back to a label if there is another step, and otherwise returns.
#define REPEAT_OR_RETURN(label) \
	CMP R2, R1; \
	BLO label; \
	RET

// FIND_VECTOR points R3 at the vector that an operand names.
#define FIND_VECTOR(operand) \
	MOVHU operand, R3; \
	ADD   R3<<const_operandShift, R0, R3

// LOAD_VECTOR and STORE_VECTOR move that vector to or from a group. They overwrite R3.
#define LOAD_VECTOR(operand, group) FIND_VECTOR(operand); VLD1 (R3), group
#define STORE_VECTOR(group, operand) FIND_VECTOR(operand); VST1 group, (R3)

#define ADD_SOURCE(n) \
	LOAD_VECTOR(SOURCE(n), V4_TO_V7); \
	GROUPS(VFADD_D2, 4, 0, 0)

// func meanSIMD(vectors []Vec, operands []operand)
//
// Registers, besides those of LOAD_STEPS:
//	V0-V3  the sum
//	V4-V7  a source
//	V8     the float64 nearest to 1/MeanWidth
TEXT ·meanSIMD(SB), NOSPLIT, $0-48
	LOAD_STEPS
	FMOVD $0.16666666666666666, F8
	VDUP  V8.D[0], V8.D2
	B     test

step:
	LOAD_VECTOR(SOURCE(1), V0_TO_V3)
	ADD_SOURCE(2)
	ADD_SOURCE(3)
	ADD_SOURCE(4)
	ADD_SOURCE(5)
	ADD_SOURCE(6)
	ONE_AND_GROUPS(VFMUL_D2, 8, 0, 0)
	STORE_VECTOR(V0_TO_V3, TARGET)
	ADD $((1+const_MeanWidth)*const_operandBytes), R1

test:
	REPEAT_OR_RETURN(step)

// func highestSIMD(vectors []Vec, operands []operand, width int)
//
// Registers, besides those of LOAD_STEPS:
//	R4     width
//	R5     the number of a source, from the last down to 1
//	V0-V3  the maximum so far
//	V4-V7  a source
TEXT ·highestSIMD(SB), NOSPLIT, $0-56
	LOAD_STEPS
	MOVD width+48(FP), R4
	B    test

step:
	LOAD_VECTOR(SOURCE_AT(R4), V0_TO_V3)
	SUB $1, R4, R5
	CBZ R5, store

source:
	LOAD_VECTOR(SOURCE_AT(R5), V4_TO_V7)
	GROUPS(VFMAX_D2, 4, 0, 0)
	SUB  $1, R5
	CBNZ R5, source

store:
	STORE_VECTOR(V0_TO_V3, TARGET)
	NEXT_STEP(R4)

test:
	REPEAT_OR_RETURN(step)

// The label of the source whose number, counted from 1, is in a register.
#define LABEL_AT(reg) (R6)(reg<<3)

// func pickSIMD(vectors []Vec, operands []operand, tolerance float64, labels, fallbacks, picks []uint64)
//
// It tries the sources from last to first. Each that is good enough overwrites the label, so the
// first of them is what remains.
//
// Registers, besides those of LOAD_STEPS:
//	R4      the number of labels, which is the number of sources
//	R5      the number of a source, from the last down to 1
//	R6      one word before the labels
//	R7, R8  fallbacks and picks
//	V16     tolerance
//	V17     UseFallback in every byte
//	V0-V3   the lowest value that is good enough
//	V4-V7   a source, then the lanes in which it falls short
//	V8      the labels so far, a byte for each lane
//	V9      the source's label, or the fallbacks
TEXT ·pickSIMD(SB), NOSPLIT, $0-128
	LOAD_STEPS
	MOVD  labels_len+64(FP), R4
	MOVD  labels_base+56(FP), R6
	SUB   $const_labelWordBytes, R6
	MOVD  fallbacks_base+80(FP), R7
	MOVD  picks_base+104(FP), R8
	FMOVD tolerance+48(FP), F16
	VDUP  V16.D[0], V16.D2
	VMOVI $const_UseFallback, V17.B8
	B     test

step:
	LOAD_VECTOR(TARGET, V0_TO_V3)
	ONE_AND_GROUPS(VFSUB_D2, 16, 0, 0)
	FMOVD LABEL_AT(R4), F8
	SUB   $1, R4, R5
	CBZ   R5, store

source:
	LOAD_VECTOR(SOURCE_AT(R5), V4_TO_V7)
	GROUPS(VFCMGT_D2, 4, 0, 4)

	// Narrow each lane's answer from 64 bits to 32, 16 and 8, and take the label where it is 0.
	VUZP1 V5.S4, V4.S4, V4.S4
	VUZP1 V7.S4, V6.S4, V6.S4
	VUZP1 V6.H8, V4.H8, V4.H8
	VUZP1 V4.B16, V4.B16, V4.B16
	FMOVD LABEL_AT(R5), F9
	VBIF  V4.B8, V9.B8, V8.B8
	SUB   $1, R5
	CBNZ  R5, source

store:
	// An operand is its vector's index times the size of a word, so it needs no scaling here.
	MOVHU  TARGET, R3
	FMOVD  (R7)(R3), F9
	VCMTST V17.B8, V8.B8, V4.B8
	VBIT   V4.B8, V9.B8, V8.B8
	FMOVD  F8, (R8)(R3)
	NEXT_STEP(R4)

test:
	REPEAT_OR_RETURN(step)
