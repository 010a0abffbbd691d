//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "neon_arm64.h"

// learn.go has the plain Go versions of these loops. A FloatLayer would fill all 32 registers,
// so it is done in two halves.

#define HALVES 2
#define HALF_BYTES (const_floatLayerBytes/HALVES)
#define FLOAT_SHIFT 2 // An index shifted left by this is the offset of a float32.
#define INDEX_BYTES 2 // a uint16

// EACH_GROUP applies a macro to the four groups that hold half a FloatLayer. It passes each group
// as a list, and as the number of its first register.
#define EACH_GROUP(do) do(V0_TO_V3, 0); do(V4_TO_V7, 4); do(V8_TO_V11, 8); do(V12_TO_V15, 12)

// NEXT_INPUT points R4 at the entry, in the table at R3, of the input at R1, and moves R1 on.
#define NEXT_INPUT \
	MOVHU.P INDEX_BYTES(R1), R4; \
	AND     $(const_MaxEmbeddings-1), R4; \
	ADD     R4<<const_floatLayerShift, R3, R4

#define ADD_EMBEDDING(group, first) \
	VLD1.P GROUP_BYTES(R4), V16_TO_V19; \
	GROUPS(VFADD_S4, 16, first, first)

#define RECTIFY_AND_STORE(group, first) \
	ONE_AND_GROUPS(VFMAX_S4, 31, first, first); \
	VST1.P group, GROUP_BYTES(R0)

// func forwardFirstLayerSIMD(dst *FloatLayer, embeddings *FloatEmbeddings, inputs []uint16)
//
//	R0, R3  dst and embeddings, both moved on to the current half
//	R5      the halves left
//	R1, R2  the next input, and the number of inputs left
//	R4      the input's embedding
//	V0-V15  the sum
//	V16-V19 scratch
//	V31     zero
TEXT ·forwardFirstLayerSIMD(SB), NOSPLIT, $0-40
	MOVD  dst+0(FP), R0
	MOVD  embeddings+8(FP), R3
	MOVD  $HALVES, R5
	VMOVI $0, V31.B16

half:
	MOVD inputs_base+16(FP), R1
	MOVD inputs_len+24(FP), R2
	ZERO_GROUP(V0, V1, V2, V3)
	ZERO_GROUP(V4, V5, V6, V7)
	ZERO_GROUP(V8, V9, V10, V11)
	ZERO_GROUP(V12, V13, V14, V15)
	CBZ  R2, store

input:
	NEXT_INPUT
	EACH_GROUP(ADD_EMBEDDING)
	SUB  $1, R2
	CBNZ R2, input

store:
	EACH_GROUP(RECTIFY_AND_STORE)
	ADD  $HALF_BYTES, R3
	SUB  $1, R5
	CBNZ R5, half
	RET

// LOAD_ACTIVE_GRADIENT loads the gradient where the activation is above 0, and 0 elsewhere.
#define LOAD_ACTIVE_GRADIENT(a, b, c, d) \
	VLD1.P GROUP_BYTES(R0), [a.B16, b.B16, c.B16, d.B16]; \
	VLD1.P GROUP_BYTES(R6), V16_TO_V19; \
	VFCMGT_ZERO_S4(16, 16); \
	VFCMGT_ZERO_S4(17, 17); \
	VFCMGT_ZERO_S4(18, 18); \
	VFCMGT_ZERO_S4(19, 19); \
	VAND   V16.B16, a.B16, a.B16; \
	VAND   V17.B16, b.B16, b.B16; \
	VAND   V18.B16, c.B16, c.B16; \
	VAND   V19.B16, d.B16, d.B16

#define ADD_GRADIENT(group, first) \
	VLD1   (R4), V16_TO_V19; \
	GROUPS(VFADD_S4, first, 16, 16); \
	VST1.P V16_TO_V19, GROUP_BYTES(R4)

// func backwardFirstLayerSIMD(dst *FloatEmbeddings, inputs []uint16, gradient, activations *FloatLayer)
//
//	R3, R0, R6 dst, gradient and activations, all moved on to the current half
//	R5         the halves left
//	R1, R2     the next input, and the number of inputs left
//	R4         the input's entry in dst
//	V0-V15     the gradient of the active units
//	V16-V19    scratch
TEXT ·backwardFirstLayerSIMD(SB), NOSPLIT, $0-48
	MOVD dst+0(FP), R3
	MOVD gradient+32(FP), R0
	MOVD activations+40(FP), R6
	MOVD $HALVES, R5

half:
	MOVD inputs_base+8(FP), R1
	MOVD inputs_len+16(FP), R2
	LOAD_ACTIVE_GRADIENT(V0, V1, V2, V3)
	LOAD_ACTIVE_GRADIENT(V4, V5, V6, V7)
	LOAD_ACTIVE_GRADIENT(V8, V9, V10, V11)
	LOAD_ACTIVE_GRADIENT(V12, V13, V14, V15)
	CBZ  R2, nextHalf

input:
	NEXT_INPUT
	EACH_GROUP(ADD_GRADIENT)
	SUB  $1, R2
	CBNZ R2, input

nextHalf:
	ADD  $HALF_BYTES, R3
	SUB  $1, R5
	CBNZ R5, half
	RET

// LOAD_ROW and STORE_ROW move one row of a tile, which fills two groups. They overwrite R9.
#define LOAD_ROW(from, low, high) \
	ADD  $GROUP_BYTES, from, R9; \
	VLD1 (from), low; \
	VLD1 (R9), high

#define STORE_ROW(to, low, high) \
	ADD  $GROUP_BYTES, to, R9; \
	VST1 low, (to); \
	VST1 high, (R9)

// MUL_ADD adds one register of b's row, times each of the two elements of a, to the tile's two rows.
#define MUL_ADD(b, upper, lower) \
	VFMUL_S4(b, 24, 26); \
	VFMUL_S4(b, 25, 27); \
	VFADD_S4(26, upper, upper); \
	VFADD_S4(27, lower, lower)

// func mulAddTileSIMD(c, a, b []float32, rowStride, columnStride, n, k int)
//
//	R0, R1        the tile's two rows in c
//	R2, R3        those rows' elements in the current column of a
//	R4            the current row of b
//	R5, R6        the bytes from one column of a to the next, and from one row of b or c to the next
//	R7            the columns of a left
//	V0-V7, V8-V15 the tile's two rows
//	V16-V23       the row of b
//	V24, V25      each element of a in every lane
//	V26, V27      products
TEXT ·mulAddTileSIMD(SB), NOSPLIT, $0-104
	MOVD c_base+0(FP), R0
	MOVD a_base+24(FP), R2
	MOVD b_base+48(FP), R4
	MOVD rowStride+72(FP), R3
	MOVD columnStride+80(FP), R5
	MOVD n+88(FP), R6
	MOVD k+96(FP), R7
	LSL  $FLOAT_SHIFT, R5
	LSL  $FLOAT_SHIFT, R6
	ADD  R6, R0, R1
	ADD  R3<<FLOAT_SHIFT, R2, R3
	LOAD_ROW(R0, V0_TO_V3, V4_TO_V7)
	LOAD_ROW(R1, V8_TO_V11, V12_TO_V15)

column:
	LOAD_ROW(R4, V16_TO_V19, V20_TO_V23)
	VLD1R.P (R2)(R5), [V24.S4]
	VLD1R.P (R3)(R5), [V25.S4]
	MUL_ADD(16, 0, 8)
	MUL_ADD(17, 1, 9)
	MUL_ADD(18, 2, 10)
	MUL_ADD(19, 3, 11)
	MUL_ADD(20, 4, 12)
	MUL_ADD(21, 5, 13)
	MUL_ADD(22, 6, 14)
	MUL_ADD(23, 7, 15)
	ADD     R6, R4
	SUB     $1, R7
	CBNZ    R7, column

	STORE_ROW(R0, V0_TO_V3, V4_TO_V7)
	STORE_ROW(R1, V8_TO_V11, V12_TO_V15)
	RET
