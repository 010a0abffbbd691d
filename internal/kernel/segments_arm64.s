//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "neon_arm64.h"

// The plain Go versions of these loops are in segments.go.

// NEXT_SEGMENT loads the segment at R0, and moves R0 past it. First goes to R5, and Weights to V4 and V5.
#define NEXT_SEGMENT \
	MOVHU.P Segment_Weights(R0), R5 \
	VLD1.P  (2*REGISTER_BYTES)(R0), [V4.H8, V5.H8]

// func dotSegmentsSIMD(segments []Segment, values []int16, shift int) int32
//
//	R0, R1   the next segment, and the number of segments left
//	R2, R4   values, and shift
//	R3       the highest index at which a segment may begin
//	R5       the index at which this one begins, and then its address
//	V0-V3    sixteen partial sums
//	V6, V7   the segment's values
TEXT ·dotSegmentsSIMD(SB), NOSPLIT, $0-60
	MOVD segments_base+0(FP), R0
	MOVD segments_len+8(FP), R1
	MOVD values_base+24(FP), R2
	MOVD values_len+32(FP), R3
	MOVD shift+48(FP), R4
	SUB  $const_SegmentLength, R3
	ZERO_GROUP(V0, V1, V2, V3)
	CBZ  R1, total

segment:
	NEXT_SEGMENT
	ADDS R4, R5
	CSEL LT, ZR, R5, R5
	CMP  R3, R5
	CSEL GT, R3, R5, R5
	ADD  R5<<1, R2, R5
	VLD1 (R5), [V6.H8, V7.H8]
	VSMLAL(6, 4, 0)
	VSMLAL2(6, 4, 1)
	VSMLAL(7, 5, 2)
	VSMLAL2(7, 5, 3)
	SUB  $1, R1
	CBNZ R1, segment

total:
	VADD  V1.S4, V0.S4, V0.S4
	VADD  V3.S4, V2.S4, V2.S4
	VADD  V2.S4, V0.S4, V0.S4
	VADDV V0.S4, V0
	VMOV  V0.S[0], R5
	MOVW  R5, ret+56(FP)
	RET

// A scale is too long for a multiplication of int16 lanes. So its lowest LOW_BITS are taken apart.
#define LOW_BITS 3

// ADD_PRODUCTS adds the weights, times lane 0 of register number factor, to V0 to V3.
#define ADD_PRODUCTS(factor) \
	VSMLAL_LANE0(factor, 4, 0)  \
	VSMLAL2_LANE0(factor, 4, 1) \
	VSMLAL_LANE0(factor, 5, 2)  \
	VSMLAL2_LANE0(factor, 5, 3)

// ADD_TO_SUM adds one register, shifted left by LOW_BITS, to another, and leaves the total in the first.
#define ADD_TO_SUM(product, sum) \
	VSHL $LOW_BITS, product.S4, product.S4 \
	VADD sum.S4, product.S4, product.S4

// func addSegmentsSIMD(sums []uint32, segments []Segment, scale uint32)
//
//	R0, R1   the next segment, and the number of segments left
//	R2, R3   sums, and the highest index at which a segment may begin
//	R5       the index at which this one begins, and then its address
//	V0-V3    the products, and then the new sums
//	V6, V7   the high and the low bits of scale
//	V8-V11   the old sums
TEXT ·addSegmentsSIMD(SB), NOSPLIT, $0-52
	MOVD  sums_base+0(FP), R2
	MOVD  sums_len+8(FP), R3
	MOVD  segments_base+24(FP), R0
	MOVD  segments_len+32(FP), R1
	MOVWU scale+48(FP), R4
	LSR   $LOW_BITS, R4, R5
	VDUP  R5, V6.H8
	AND   $((1<<LOW_BITS)-1), R4, R5
	VDUP  R5, V7.H8
	SUB   $const_SegmentLength, R3
	CBZ   R1, done

segment:
	NEXT_SEGMENT
	CMP  R3, R5
	CSEL GT, R3, R5, R5
	ADD  R5<<2, R2, R5
	VLD1 (R5), V8_TO_V11
	ZERO_GROUP(V0, V1, V2, V3)
	ADD_PRODUCTS(6)
	ADD_TO_SUM(V0, V8)
	ADD_TO_SUM(V1, V9)
	ADD_TO_SUM(V2, V10)
	ADD_TO_SUM(V3, V11)
	ADD_PRODUCTS(7)
	VST1 V0_TO_V3, (R5)
	SUB  $1, R1
	CBNZ R1, segment

done:
	RET
