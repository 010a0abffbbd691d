//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "neon_arm64.h"

// network.go has the plain Go versions of these loops, which give the same bits.
//
// Only about a fifth of the first layer is active (above 0). So evaluateSIMD stores the first layer
// on the stack, gathers a bit for each active unit, and visits only those units for the second layer.
// That rectifies the first layer too.
//
// A Head keeps its weights by pairs of units, but NEON gains nothing from pairs, and most active
// pairs have only one active unit. So evaluateSIMD first copies the weights to the stack unit by
// unit. That costs about as much as one position, and nearly halves the multiplications of each.

#define INDEX_BYTES 2  // a uint16
#define OUTPUT_BYTES 4 // an int32
#define CACHE_LINE_BYTES 64
#define ALL_WEIGHTS_BYTES (const_FirstLayerSize*const_unitWeightsBytes)

// NEXT_ADDRESS reads an index at R1, moves R1 on, and points reg at table[index % length], in a
// table of Accumulators.
#define NEXT_ADDRESS(length, table, reg) \
	MOVHU.P INDEX_BYTES(R1), reg; \
	AND     $(length-1), reg; \
	ADD     reg<<const_accumulatorShift, table, reg

// ADD_QUARTER adds the next quarter of the Accumulator at from to four registers, and moves from on.
#define ADD_QUARTER(from, a, b, c, d) \
	VLD1.P GROUP_BYTES(from), V20_TO_V23; \
	VADD   V20.H8, a.H8, a.H8; \
	VADD   V21.H8, b.H8, b.H8; \
	VADD   V22.H8, c.H8, c.H8; \
	VADD   V23.H8, d.H8, d.H8

// func sumEmbeddingsSIMD(dst *Accumulator, embeddings *Embeddings, inputs []uint16)
//
//	R0      dst
//	R1, R2  the next input, and the number of inputs left
//	R3      embeddings
//	R4      the input's embedding
//	V0-V15  the sum
//	V20-V23 scratch
TEXT ·sumEmbeddingsSIMD(SB), NOSPLIT, $0-40
	MOVD dst+0(FP), R0
	MOVD embeddings+8(FP), R3
	MOVD inputs_base+16(FP), R1
	MOVD inputs_len+24(FP), R2
	ZERO_GROUP(V0, V1, V2, V3)
	ZERO_GROUP(V4, V5, V6, V7)
	ZERO_GROUP(V8, V9, V10, V11)
	ZERO_GROUP(V12, V13, V14, V15)
	CBZ  R2, store

input:
	NEXT_ADDRESS(const_MaxEmbeddings, R3, R4)
	ADD_QUARTER(R4, V0, V1, V2, V3)
	ADD_QUARTER(R4, V4, V5, V6, V7)
	ADD_QUARTER(R4, V8, V9, V10, V11)
	ADD_QUARTER(R4, V12, V13, V14, V15)
	SUB  $1, R2
	CBNZ R2, input

store:
	VST1.P V0_TO_V3, GROUP_BYTES(R0)
	VST1.P V4_TO_V7, GROUP_BYTES(R0)
	VST1.P V8_TO_V11, GROUP_BYTES(R0)
	VST1   V12_TO_V15, (R0)
	RET

// FIRST_LAYER adds up the next quarter of the first layer, and stores it at R12. Each byte of
// active gets the bits of two units, in the places that they have among eight.
#define FIRST_LAYER(active) \
	VLD1.P GROUP_BYTES(R8), V0_TO_V3; \
	ADD_QUARTER(R9, V0, V1, V2, V3); \
	ADD_QUARTER(R10, V0, V1, V2, V3); \
	ADD_QUARTER(R11, V0, V1, V2, V3); \
	VST1.P V0_TO_V3, GROUP_BYTES(R12); \
	VCMGT_ZERO_H8(0, 0); \
	VCMGT_ZERO_H8(1, 1); \
	VCMGT_ZERO_H8(2, 2); \
	VCMGT_ZERO_H8(3, 3); \
	VUZP1  V1.B16, V0.B16, V0.B16; \
	VUZP1  V3.B16, V2.B16, V2.B16; \
	VAND   V30.B16, V0.B16, V0.B16; \
	VAND   V30.B16, V2.B16, V2.B16; \
	VADDP  V2.B16, V0.B16, active.B16

// ADD_EIGHT adds the activation in V8, times a register of weights, to two registers of the second layer.
#define ADD_EIGHT(weights, low, high) \
	VSMLAL_LANE0(8, weights, low); \
	VSMLAL2_LANE0(8, weights, high)

// ADD_UNIT takes the lowest unit out of a set, and adds its activation times its weights to the
// second layer. The set must not be empty.
#define ADD_UNIT(set) \
	RBIT set, R10; \
	CLZ  R10, R10; \
	SUB  $1, set, R11; \
	AND  R11, set; \
	FMOVH_INDEXED(12, 10, 8); \
	ADD  R10<<const_unitWeightsShift, R13, R11; \
	VLD1 (R11), V20_TO_V23; \
	ADD_EIGHT(20, 0, 1); \
	ADD_EIGHT(21, 2, 3); \
	ADD_EIGHT(22, 4, 5); \
	ADD_EIGHT(23, 6, 7)

// OUTPUT_TERMS rectifies two registers of the second layer, and adds their products with a register
// of output weights to V16 and V17. Taking each unit's upper half is the shift by SecondLayerShift.
#define OUTPUT_TERMS(low, high, weights) \
	VUZP2 high.H8, low.H8, V8.H8; \
	VSMAX_H8(31, 8, 8); \
	VSMLAL(weights, 8, 16); \
	VSMLAL2(weights, 8, 17)

// func evaluateSIMD(out []int32, positions []Position, sums *PartialSums,
//	embeddings *Embeddings, head *Head)
//
// The frame is ALL_WEIGHTS_BYTES, one Accumulator, and CACHE_LINE_BYTES to align them; go vet wants
// its size as a number.
//
//	R0       the next output
//	R1, R2   the next position, and the number of positions left
//	R3-R5    sums, embeddings and head
//	R6, R7   the weights and the first layer in the frame
//	V24-V27  the output weights
//	V30, V31 BIT_OF_EACH_BYTE, and zero
//
// In the first layer:
//	R8-R11   the next quarter of each of the position's four terms
//	R12      the next quarter of the first layer
//	V0-V3    that quarter's units
//	V16-V19  the active units of each quarter
//	V20-V23  scratch
//
// In the second layer:
//	R8, R9   the active units still to add, in the low and the high half of the first layer
//	R12, R13 the current half's activations and weights
//	R10, R11 the current unit, and scratch
//	V0-V7    the second layer
//	V8       the unit's activation
//	V20-V23  the unit's weights
TEXT ·evaluateSIMD(SB), $8512-72
	MOVD out_base+0(FP), R0
	MOVD positions_base+24(FP), R1
	MOVD positions_len+32(FP), R2
	MOVD sums+48(FP), R3
	MOVD embeddings+56(FP), R4
	MOVD head+64(FP), R5
	CBZ  R2, done

	MOVD  $frame-8512(SP), R6
	ADD   $(CACHE_LINE_BYTES-1), R6
	AND   $-CACHE_LINE_BYTES, R6
	MOVD  $BIT_OF_EACH_BYTE, R8
	VDUP  R8, V30.D2
	VMOVI $0, V31.B16

	// VLD2 deals 16-bit numbers out to two registers in turn. Here the second register gets
	// the padding, which the next load overwrites.
	ADD    $Head_Output, R5, R8
	VLD2.P (2*REGISTER_BYTES)(R8), [V24.H8, V25.H8]
	VLD2.P (2*REGISTER_BYTES)(R8), [V25.H8, V26.H8]
	VLD2.P (2*REGISTER_BYTES)(R8), [V26.H8, V27.H8]
	VLD2   (R8), [V27.H8, V28.H8]

	// Copy the weights from R8 to R7, which ends up where the first layer goes.
	ADD  $Head_Weights, R5, R8
	MOVD R6, R7
	ADD  $ALL_WEIGHTS_BYTES, R6, R9

separatePair:
	VLD2.P (2*REGISTER_BYTES)(R8), [V0.H8, V1.H8]
	VLD2.P (2*REGISTER_BYTES)(R8), [V2.H8, V3.H8]
	VLD2.P (2*REGISTER_BYTES)(R8), [V4.H8, V5.H8]
	VLD2.P (2*REGISTER_BYTES)(R8), [V6.H8, V7.H8]
	FSTPQ  (F0, F2), (R7)
	FSTPQ  (F4, F6), (2*REGISTER_BYTES)(R7)
	FSTPQ  (F1, F3), const_unitWeightsBytes(R7)
	FSTPQ  (F5, F7), (const_unitWeightsBytes+2*REGISTER_BYTES)(R7)
	ADD    $(2*const_unitWeightsBytes), R7
	CMP    R9, R7
	BLO    separatePair

position:
	// A Position is these four indexes, in this order.
	NEXT_ADDRESS(const_MaxPartialSums, R3, R8)
	NEXT_ADDRESS(const_MaxPartialSums, R3, R9)
	NEXT_ADDRESS(const_MaxEmbeddings, R4, R10)
	NEXT_ADDRESS(const_MaxEmbeddings, R4, R11)
	MOVD R7, R12
	FIRST_LAYER(V16)
	FIRST_LAYER(V17)
	FIRST_LAYER(V18)
	FIRST_LAYER(V19)

	// Adding neighbouring bytes twice more leaves one bit for each unit, in order.
	VADDP V17.B16, V16.B16, V16.B16
	VADDP V19.B16, V18.B16, V18.B16
	VADDP V18.B16, V16.B16, V16.B16
	VMOV  V16.D[0], R8
	VMOV  V16.D[1], R9

	ADD    $Head_Bias, R5, R10
	VLD1.P GROUP_BYTES(R10), V0_TO_V3
	VLD1   (R10), V4_TO_V7
	MOVD   R7, R12
	MOVD   R6, R13
	CBZ    R8, highHalf

lowUnit:
	ADD_UNIT(R8)
	CBNZ R8, lowUnit

highHalf:
	ADD $(const_accumulatorBytes/2), R12
	ADD $(ALL_WEIGHTS_BYTES/2), R13
	CBZ R9, output

highUnit:
	ADD_UNIT(R9)
	CBNZ R9, highUnit

output:
	VMOVI   $0, V16.B16
	VMOVI   $0, V17.B16
	OUTPUT_TERMS(V0, V1, 24)
	OUTPUT_TERMS(V2, V3, 25)
	OUTPUT_TERMS(V4, V5, 26)
	OUTPUT_TERMS(V6, V7, 27)
	VADD    V17.S4, V16.S4, V16.S4
	VADDV   V16.S4, V16
	FMOVS.P F16, OUTPUT_BYTES(R0)
	SUB     $1, R2
	CBNZ    R2, position

done:
	RET
