//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "lanes_amd64.h"

// Mean, Max and Pick. Their plain Go versions, in lanes_steps.go, say what they compute.

// LOAD_STEPS loads the arguments that every function here has:
//	DI  the vectors
//	SI  the current step's operands
//	R8  the end of the operands
#define LOAD_STEPS \
	MOVQ vectors_base+0(FP), DI; \
	MOVQ operands_base+24(FP), SI; \
	MOVQ operands_len+32(FP), R8; \
	LEAQ (SI)(R8*const_operandBytes), R8

// LOAD_LABELS loads the further arguments of a pick:
//	R9   labels
//	DX   the number of labels, which is the number of sources
//	R10  fallbacks
//	R11  picks
#define LOAD_LABELS \
	MOVQ labels_base+56(FP), R9; \
	MOVQ labels_len+64(FP), DX; \
	MOVQ fallbacks_base+80(FP), R10; \
	MOVQ picks_base+104(FP), R11

// The current step's operands: its target, and source n, counted from 1, for a constant or a register.
#define TARGET         (SI)
#define SOURCE(n)      (n*const_operandBytes)(SI)
#define SOURCE_AT(reg) (SI)(reg*const_operandBytes)

// NEXT_STEP moves on by a target and as many sources as a register says.
#define NEXT_STEP(width) LEAQ const_operandBytes(SI)(width*const_operandBytes), SI

// The vector that an operand in a register names, and the high half of that vector.
#define VECTOR(reg)      (DI)(reg*const_operandScale)
#define VECTOR_HIGH(reg) HIGH_HALF(DI)(reg*const_operandScale)

// The float64 nearest to 1/MeanWidth.
DATA oneSixth<>(SB)/const_laneBytes, $0.16666666666666666
GLOBL oneSixth<>(SB), RODATA|NOPTR, $const_laneBytes

#define ADD_SOURCE_512(n) \
	MOVWLZX SOURCE(n), AX; \
	VADDPD  VECTOR(AX), Z0, Z0

// func meanAVX512(vectors []Vec, operands []operand)
//
// Registers, besides those of LOAD_STEPS:
//	AX  an operand
//	Z0  the sum
//	Z2  one sixth
TEXT ·meanAVX512(SB), NOSPLIT, $0-48
	LOAD_STEPS
	VBROADCASTSD oneSixth<>(SB), Z2
	JMP          test

step:
	MOVWLZX SOURCE(1), AX
	VMOVUPD VECTOR(AX), Z0
	ADD_SOURCE_512(2)
	ADD_SOURCE_512(3)
	ADD_SOURCE_512(4)
	ADD_SOURCE_512(5)
	ADD_SOURCE_512(6)
	VMULPD  Z2, Z0, Z0
	MOVWLZX TARGET, AX
	VMOVUPD Z0, VECTOR(AX)
	ADDQ    $((1+const_MeanWidth)*const_operandBytes), SI

test:
	REPEAT_OR_RETURN(step)

#define ADD_SOURCE_256(n) \
	MOVWLZX SOURCE(n), AX; \
	VADDPD  VECTOR(AX), Y0, Y0; \
	VADDPD  VECTOR_HIGH(AX), Y1, Y1

// func meanSIMD(vectors []Vec, operands []operand)
//
// Registers, besides those of LOAD_STEPS:
//	AX      an operand
//	Y0, Y1  the sum
//	Y2      one sixth
TEXT ·meanSIMD(SB), NOSPLIT, $0-48
	LOAD_STEPS
	VBROADCASTSD oneSixth<>(SB), Y2
	JMP          test

step:
	MOVWLZX SOURCE(1), AX
	VMOVUPD VECTOR(AX), Y0
	VMOVUPD VECTOR_HIGH(AX), Y1
	ADD_SOURCE_256(2)
	ADD_SOURCE_256(3)
	ADD_SOURCE_256(4)
	ADD_SOURCE_256(5)
	ADD_SOURCE_256(6)
	VMULPD  Y2, Y0, Y0
	VMULPD  Y2, Y1, Y1
	MOVWLZX TARGET, AX
	VMOVUPD Y0, VECTOR(AX)
	VMOVUPD Y1, VECTOR_HIGH(AX)
	ADDQ    $((1+const_MeanWidth)*const_operandBytes), SI

test:
	REPEAT_OR_RETURN(step)

// func highestAVX512(vectors []Vec, operands []operand, width int)
//
// Registers, besides those of LOAD_STEPS:
//	DX  width
//	CX  the number of a source, from the last down to 1
//	AX  an operand
//	Z0  the maximum so far
TEXT ·highestAVX512(SB), NOSPLIT, $0-56
	LOAD_STEPS
	MOVQ width+48(FP), DX
	JMP  test

step:
	MOVWLZX SOURCE_AT(DX), AX
	VMOVUPD VECTOR(AX), Z0
	MOVQ    DX, CX
	DECQ    CX
	JZ      store

source:
	MOVWLZX SOURCE_AT(CX), AX
	VMAXPD  VECTOR(AX), Z0, Z0
	DECQ    CX
	JNZ     source

store:
	MOVWLZX TARGET, AX
	VMOVUPD Z0, VECTOR(AX)
	NEXT_STEP(DX)

test:
	REPEAT_OR_RETURN(step)

// func highestSIMD(vectors []Vec, operands []operand, width int)
//
// The registers are those of highestAVX512, with the maximum in Y0 and Y1.
TEXT ·highestSIMD(SB), NOSPLIT, $0-56
	LOAD_STEPS
	MOVQ width+48(FP), DX
	JMP  test

step:
	MOVWLZX SOURCE_AT(DX), AX
	VMOVUPD VECTOR(AX), Y0
	VMOVUPD VECTOR_HIGH(AX), Y1
	MOVQ    DX, CX
	DECQ    CX
	JZ      store

source:
	MOVWLZX SOURCE_AT(CX), AX
	VMAXPD  VECTOR(AX), Y0, Y0
	VMAXPD  VECTOR_HIGH(AX), Y1, Y1
	DECQ    CX
	JNZ     source

store:
	MOVWLZX TARGET, AX
	VMOVUPD Y0, VECTOR(AX)
	VMOVUPD Y1, VECTOR_HIGH(AX)
	NEXT_STEP(DX)

test:
	REPEAT_OR_RETURN(step)

// A pick tries the sources from last to first. Each that is good enough overwrites the label, so
// the first of them is what remains.

// The label of the source whose number, counted from 1, is in a register.
#define LABEL_AT(reg) -const_labelWordBytes(R9)(reg*const_labelWordBytes)

// The predicate of VCMPPD that holds where the second operand is at most the first.
#define LESS_OR_EQUAL 2

// The word of fallbacks or picks for the target in BX. An operand is its vector's index times
// operandFactor, which is the size of a word, so it needs no scaling.
#define TARGET_WORD(words) (words)(BX*1)

// STORE_PICK writes the eight labels at the bottom of X0 for the target in BX. VPBLENDVB puts the
// fallback's byte wherever a label has its top bit set, as UseFallback has. X1 is overwritten.
#define STORE_PICK \
	VMOVQ     TARGET_WORD(R10), X1; \
	VPBLENDVB X0, X1, X0, X0; \
	VMOVQ     X0, TARGET_WORD(R11)

// func pickAVX512(vectors []Vec, operands []operand, tolerance float64, labels, fallbacks, picks []uint64)
//
// Registers, besides those of LOAD_STEPS and LOAD_LABELS:
//	BX  the target
//	CX  the number of a source, from the last down to 1
//	AX  that source
//	Z3  tolerance
//	Z2  the lowest value that is good enough
//	K1  the lanes in which the source is good enough
//	X0  the labels so far, a byte for each lane
TEXT ·pickAVX512(SB), NOSPLIT, $0-128
	LOAD_STEPS
	LOAD_LABELS
	VBROADCASTSD tolerance+48(FP), Z3
	JMP          test

step:
	MOVWLZX TARGET, BX
	VMOVUPD VECTOR(BX), Z2
	VSUBPD  Z3, Z2, Z2
	VMOVQ   LABEL_AT(DX), X0
	MOVQ    DX, CX
	DECQ    CX
	JZ      store

source:
	MOVWLZX  SOURCE_AT(CX), AX
	VCMPPD   $LESS_OR_EQUAL, VECTOR(AX), Z2, K1
	VMOVDQU8 LABEL_AT(CX), K1, X0
	DECQ     CX
	JNZ      source

store:
	STORE_PICK
	NEXT_STEP(DX)

test:
	REPEAT_OR_RETURN(step)

// For lanes 0 to 3, the mask of the lane's own byte in a word of labels.
#define OWN_BYTE(lane) \
	DATA ownByte<>+(lane*const_laneBytes)(SB)/const_laneBytes, $(const_laneZeroByte<<(lane*const_bitsPerLabel))

OWN_BYTE(0)
OWN_BYTE(1)
OWN_BYTE(2)
OWN_BYTE(3)
GLOBL ownByte<>(SB), RODATA|NOPTR, $HIGH_HALF

// The shift that turns those masks into the masks of lanes 4 to 7.
#define HIGH_HALF_BITS (const_Lanes/2*const_bitsPerLabel)

// The order for VPSHUFD that brings a register's high 64 bits, its elements 2 and 3, to the bottom.
#define HIGH_WORD_DOWN (2 | 3<<2)

// func pickSIMD(vectors []Vec, operands []operand, tolerance float64, labels, fallbacks, picks []uint64)
//
// AVX2 cannot blend bytes by a comparison of float64 values. So each lane carries a whole word of
// labels, and at the end gives its own byte of that word to the result.
//
// Registers, besides those of LOAD_STEPS and LOAD_LABELS:
//	BX       the target
//	CX       the number of a source, from the last down to 1
//	AX       that source
//	Y8       tolerance
//	Y9, Y10  the mask of each lane's own byte
//	Y2, Y3   the lowest value that is good enough
//	Y4, Y5   the lanes in which the source is good enough
//	Y6       the source's label
//	Y0, Y1   the labels so far, a word for each lane
TEXT ·pickSIMD(SB), NOSPLIT, $0-128
	LOAD_STEPS
	LOAD_LABELS
	VBROADCASTSD tolerance+48(FP), Y8
	VMOVDQU      ownByte<>(SB), Y9
	VPSLLQ       $HIGH_HALF_BITS, Y9, Y10
	JMP          test

step:
	MOVWLZX      TARGET, BX
	VMOVUPD      VECTOR(BX), Y2
	VMOVUPD      VECTOR_HIGH(BX), Y3
	VSUBPD       Y8, Y2, Y2
	VSUBPD       Y8, Y3, Y3
	VBROADCASTSD LABEL_AT(DX), Y0
	VMOVAPD      Y0, Y1
	MOVQ         DX, CX
	DECQ         CX
	JZ           store

source:
	MOVWLZX      SOURCE_AT(CX), AX
	VBROADCASTSD LABEL_AT(CX), Y6
	VCMPPD       $LESS_OR_EQUAL, VECTOR(AX), Y2, Y4
	VCMPPD       $LESS_OR_EQUAL, VECTOR_HIGH(AX), Y3, Y5
	VBLENDVPD    Y4, Y6, Y0, Y0
	VBLENDVPD    Y5, Y6, Y1, Y1
	DECQ         CX
	JNZ          source

store:
	// Keep each lane's own byte, then fold the eight words into four, two and one.
	VPAND        Y9, Y0, Y0
	VPAND        Y10, Y1, Y1
	VPOR         Y1, Y0, Y0
	VEXTRACTI128 $1, Y0, X1
	VPOR         X1, X0, X0
	VPSHUFD      $HIGH_WORD_DOWN, X0, X1
	VPOR         X1, X0, X0
	STORE_PICK
	NEXT_STEP(DX)

test:
	REPEAT_OR_RETURN(step)
