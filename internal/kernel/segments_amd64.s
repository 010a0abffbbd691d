//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// The plain Go versions of these loops are in segments.go.

// These shuffles of four 32-bit lanes exchange the two halves, and the neighbours within each half.
#define SWAP_HALVES 0x4e
#define SWAP_NEIGHBOURS 0xb1

// Eight weights, and their eight sums, in bytes.
#define HALF_OF_WEIGHTS 16
#define HALF_OF_SUMS 32

// PLACE_SEGMENT sets AX to the index in values at which the segment at SI begins.
#define PLACE_SEGMENT \
	MOVWQZX Segment_First(SI), AX; \
	ADDQ    DX, AX; \
	CMOVQLT R8, AX; \
	CMPQ    AX, R9; \
	CMOVQGT R9, AX

// func dotSegmentsSIMD(segments []Segment, values []int16, shift int) int32
//
//	SI, CX   the next segment, and the number of segments left
//	DI, DX   values, and shift
//	R8, R9   the lowest and the highest index at which a segment may begin
//	AX       the index at which this one begins
//	Y0       eight partial sums
TEXT ·dotSegmentsSIMD(SB), NOSPLIT, $0-60
	MOVQ  segments_base+0(FP), SI
	MOVQ  segments_len+8(FP), CX
	MOVQ  values_base+24(FP), DI
	MOVQ  values_len+32(FP), R9
	MOVQ  shift+48(FP), DX
	XORL  R8, R8
	SUBQ  $const_SegmentLength, R9
	VPXOR Y0, Y0, Y0
	TESTQ CX, CX
	JZ    total

segment:
	PLACE_SEGMENT
	VMOVDQU  Segment_Weights(SI), Y1
	VPMADDWD (DI)(AX*2), Y1, Y1
	VPADDD   Y1, Y0, Y0
	ADDQ     $Segment__size, SI
	DECQ     CX
	JNZ      segment

total:
	VEXTRACTI128 $1, Y0, X1
	VPADDD       X1, X0, X0
	VPSHUFD      $SWAP_HALVES, X0, X1
	VPADDD       X1, X0, X0
	VPSHUFD      $SWAP_NEIGHBOURS, X0, X1
	VPADDD       X1, X0, X0
	VMOVD        X0, AX
	MOVL         AX, ret+56(FP)
	VZEROUPPER
	RET

// ADD_SHIFT adds the products of the weights with the values n further on to some partial sums.
#define ADD_SHIFT(n, sums) \
	VPMADDWD (2*n)(DI)(AX*2), Y8, Y9; \
	VPADDD   Y9, sums, sums

// The orders for VPERM2I128 that take the low half of each of two registers, and the high half.
#define LOW_HALVES 0x20
#define HIGH_HALVES 0x31

// func dotSegmentRunAVX2(sums *[shiftsAtOnce]int32, segments []Segment, values []int16, shift int)
//
// The registers are those of dotSegmentsSIMD, with the partial sums for shift+n in Yn, and the weights in Y8.
TEXT ·dotSegmentRunAVX2(SB), NOSPLIT, $0-64
	MOVQ  segments_base+8(FP), SI
	MOVQ  segments_len+16(FP), CX
	MOVQ  values_base+32(FP), DI
	MOVQ  values_len+40(FP), R9
	MOVQ  shift+56(FP), DX
	XORL  R8, R8
	SUBQ  $const_SegmentMargin, R9
	VPXOR Y0, Y0, Y0
	VPXOR Y1, Y1, Y1
	VPXOR Y2, Y2, Y2
	VPXOR Y3, Y3, Y3
	VPXOR Y4, Y4, Y4
	VPXOR Y5, Y5, Y5
	VPXOR Y6, Y6, Y6
	VPXOR Y7, Y7, Y7
	TESTQ CX, CX
	JZ    totals

segment:
	PLACE_SEGMENT
	VMOVDQU Segment_Weights(SI), Y8
	ADD_SHIFT(0, Y0)
	ADD_SHIFT(1, Y1)
	ADD_SHIFT(2, Y2)
	ADD_SHIFT(3, Y3)
	ADD_SHIFT(4, Y4)
	ADD_SHIFT(5, Y5)
	ADD_SHIFT(6, Y6)
	ADD_SHIFT(7, Y7)
	ADDQ    $Segment__size, SI
	DECQ    CX
	JNZ     segment

totals:
	// Each half of Y0 gets its share of the first four totals, and each half of Y4 that of the last four.
	VPHADDD    Y1, Y0, Y0
	VPHADDD    Y3, Y2, Y2
	VPHADDD    Y2, Y0, Y0
	VPHADDD    Y5, Y4, Y4
	VPHADDD    Y7, Y6, Y6
	VPHADDD    Y6, Y4, Y4
	VPERM2I128 $LOW_HALVES, Y4, Y0, Y1
	VPERM2I128 $HIGH_HALVES, Y4, Y0, Y0
	VPADDD     Y1, Y0, Y0
	MOVQ       sums+0(FP), AX
	VMOVDQU    Y0, (AX)
	VZEROUPPER
	RET

// func addSegmentsSIMD(sums []uint32, segments []Segment, scale uint32)
//
//	SI, CX   the next segment, and the number of segments left
//	DI, R9   sums, and the highest index at which a segment may begin
//	AX       the index at which this one begins
//	Y0       scale, in every lane
TEXT ·addSegmentsSIMD(SB), NOSPLIT, $0-52
	MOVQ         sums_base+0(FP), DI
	MOVQ         sums_len+8(FP), R9
	MOVQ         segments_base+24(FP), SI
	MOVQ         segments_len+32(FP), CX
	MOVL         scale+48(FP), AX
	VMOVD        AX, X0
	VPBROADCASTD X0, Y0
	SUBQ         $const_SegmentLength, R9
	TESTQ        CX, CX
	JZ           done

segment:
	MOVWQZX   Segment_First(SI), AX
	CMPQ      AX, R9
	CMOVQGT   R9, AX
	VPMOVZXWD Segment_Weights(SI), Y1
	VPMOVZXWD (Segment_Weights+HALF_OF_WEIGHTS)(SI), Y2
	VPMULLD   Y0, Y1, Y1
	VPMULLD   Y0, Y2, Y2
	VPADDD    (DI)(AX*4), Y1, Y1
	VPADDD    HALF_OF_SUMS(DI)(AX*4), Y2, Y2
	VMOVDQU   Y1, (DI)(AX*4)
	VMOVDQU   Y2, HALF_OF_SUMS(DI)(AX*4)
	ADDQ      $Segment__size, SI
	DECQ      CX
	JNZ       segment

done:
	VZEROUPPER
	RET
