//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// learn.go has the plain Go versions of these loops. A FloatLayer would fill all sixteen
// registers, so it is done in two halves.

#define HALVES 2
#define HALF_BYTES (const_floatLayerBytes/HALVES)
#define YMM_BYTES 32
#define FLOAT_BYTES 4
#define INDEX_BYTES 2 // a uint16
#define LESS_THAN 1   // a predicate of VCMPPS

// YMM gives the offset of the nth register's worth of bytes.
#define YMM(n) (n*YMM_BYTES)

// EACH_YMM applies a macro to the eight offsets and registers that hold half a FloatLayer.
#define EACH_YMM(do) \
	do(YMM(0), Y0); do(YMM(1), Y1); do(YMM(2), Y2); do(YMM(3), Y3); \
	do(YMM(4), Y4); do(YMM(5), Y5); do(YMM(6), Y6); do(YMM(7), Y7)

// NEXT_INPUT points AX at the entry, in the table at BX, of the input at SI, and moves SI on.
#define NEXT_INPUT \
	MOVWLZX (SI), AX; \
	ANDL    $(const_MaxEmbeddings-1), AX; \
	SHLL    $const_floatLayerShift, AX; \
	ADDQ    BX, AX; \
	ADDQ    $INDEX_BYTES, SI

#define ZERO(offset, reg) VXORPS reg, reg, reg
#define ADD_EMBEDDING(offset, reg) VADDPS offset(AX), reg, reg
#define RECTIFY_AND_STORE(offset, reg) VMAXPS Y8, reg, reg; VMOVUPS reg, offset(DI)

// func forwardFirstLayerSIMD(dst *FloatLayer, embeddings *FloatEmbeddings, inputs []uint16)
//
//	DI, BX dst and embeddings, both moved on to the current half
//	CX     the halves left
//	SI, R8 the next input, and the number of inputs left
//	AX     the input's embedding
//	Y0-Y7  the sum
//	Y8     zero
TEXT ·forwardFirstLayerSIMD(SB), NOSPLIT, $0-40
	MOVQ   dst+0(FP), DI
	MOVQ   embeddings+8(FP), BX
	MOVL   $HALVES, CX
	VXORPS Y8, Y8, Y8

half:
	MOVQ inputs_base+16(FP), SI
	MOVQ inputs_len+24(FP), R8
	EACH_YMM(ZERO)
	JMP  test

input:
	NEXT_INPUT
	EACH_YMM(ADD_EMBEDDING)

test:
	DECQ R8
	JGE  input

	EACH_YMM(RECTIFY_AND_STORE)
	ADDQ $HALF_BYTES, DI
	ADDQ $HALF_BYTES, BX
	DECL CX
	JNZ  half
	VZEROUPPER
	RET

// LOAD_ACTIVE_GRADIENT loads the gradient where 0 < activation, and 0 elsewhere.
#define LOAD_ACTIVE_GRADIENT(offset, reg) VCMPPS $LESS_THAN, offset(DX), Y8, reg; VANDPS offset(DI), reg, reg
#define ADD_GRADIENT(offset, reg) VADDPS offset(AX), reg, Y9; VMOVUPS Y9, offset(AX)

// func backwardFirstLayerSIMD(dst *FloatEmbeddings, inputs []uint16, gradient, activations *FloatLayer)
//
//	BX, DI, DX dst, gradient and activations, all moved on to the current half
//	CX         the halves left
//	SI, R8     the next input, and the number of inputs left
//	AX         the input's entry in dst
//	Y0-Y7      the gradient of the active units
//	Y8, Y9     zero, and scratch
TEXT ·backwardFirstLayerSIMD(SB), NOSPLIT, $0-48
	MOVQ   dst+0(FP), BX
	MOVQ   gradient+32(FP), DI
	MOVQ   activations+40(FP), DX
	MOVL   $HALVES, CX
	VXORPS Y8, Y8, Y8

half:
	MOVQ inputs_base+8(FP), SI
	MOVQ inputs_len+16(FP), R8
	EACH_YMM(LOAD_ACTIVE_GRADIENT)
	JMP  test

input:
	NEXT_INPUT
	EACH_YMM(ADD_GRADIENT)

test:
	DECQ R8
	JGE  input

	ADDQ $HALF_BYTES, DI
	ADDQ $HALF_BYTES, DX
	ADDQ $HALF_BYTES, BX
	DECL CX
	JNZ  half
	VZEROUPPER
	RET

// LOAD_ROW and STORE_ROW move one row of a tile, which fills four registers.
#define LOAD_ROW(from, r0, r1, r2, r3) \
	VMOVUPS YMM(0)(from), r0; \
	VMOVUPS YMM(1)(from), r1; \
	VMOVUPS YMM(2)(from), r2; \
	VMOVUPS YMM(3)(from), r3

#define STORE_ROW(to, r0, r1, r2, r3) \
	VMOVUPS r0, YMM(0)(to); \
	VMOVUPS r1, YMM(1)(to); \
	VMOVUPS r2, YMM(2)(to); \
	VMOVUPS r3, YMM(3)(to)

// MUL_ADD_ROW adds one element of a, times the row of b in Y8-Y11, to a row of the tile.
#define MUL_ADD_ROW(element, r0, r1, r2, r3) \
	VBROADCASTSS element, Y12; \
	VMULPS Y8, Y12, Y13; VADDPS Y13, r0, r0; \
	VMULPS Y9, Y12, Y13; VADDPS Y13, r1, r1; \
	VMULPS Y10, Y12, Y13; VADDPS Y13, r2, r2; \
	VMULPS Y11, Y12, Y13; VADDPS Y13, r3, r3

// func mulAddTileSIMD(c, a, b []float32, rowStride, columnStride, n, k int)
//
//	DI, DX       the tile's two rows in c
//	SI, BX       the current column of a, and the current row of b
//	R8, R9, R10  rowStride, columnStride and n
//	CX           the columns of a left
//	Y0-Y3, Y4-Y7 the tile's two rows
//	Y8-Y11       the row of b
//	Y12          an element of a in every lane
//	Y13          a product
TEXT ·mulAddTileSIMD(SB), NOSPLIT, $0-104
	MOVQ c_base+0(FP), DI
	MOVQ a_base+24(FP), SI
	MOVQ b_base+48(FP), BX
	MOVQ rowStride+72(FP), R8
	MOVQ columnStride+80(FP), R9
	MOVQ n+88(FP), R10
	MOVQ k+96(FP), CX
	LEAQ (DI)(R10*FLOAT_BYTES), DX
	LOAD_ROW(DI, Y0, Y1, Y2, Y3)
	LOAD_ROW(DX, Y4, Y5, Y6, Y7)

column:
	LOAD_ROW(BX, Y8, Y9, Y10, Y11)
	MUL_ADD_ROW((SI), Y0, Y1, Y2, Y3)
	MUL_ADD_ROW((SI)(R8*FLOAT_BYTES), Y4, Y5, Y6, Y7)
	LEAQ (SI)(R9*FLOAT_BYTES), SI
	LEAQ (BX)(R10*FLOAT_BYTES), BX
	DECQ CX
	JNZ  column

	STORE_ROW(DI, Y0, Y1, Y2, Y3)
	STORE_ROW(DX, Y4, Y5, Y6, Y7)
	VZEROUPPER
	RET
