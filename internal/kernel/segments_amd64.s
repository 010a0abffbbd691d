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
	MOVWQZX  Segment_First(SI), AX
	ADDQ     DX, AX
	CMOVQLT  R8, AX
	CMPQ     AX, R9
	CMOVQGT  R9, AX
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
