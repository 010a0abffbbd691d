//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "lanes_amd64.h"

// Gather and AddScaled. Their plain Go versions, in lanes.go, say what they compute.

// func gatherSIMD(dst []Vec, src []float64, terms []Term)
//
// Registers:
//	DI      the next vector of dst
//	BX      src
//	SI, R8  the next term, and the end of the terms
//	AX      the term's Offset
//	Y2      the term's Add
//	Y0, Y1  the result
TEXT ·gatherSIMD(SB), NOSPLIT, $0-72
	MOVQ  dst_base+0(FP), DI
	MOVQ  src_base+24(FP), BX
	MOVQ  terms_base+48(FP), SI
	MOVQ  terms_len+56(FP), R8
	IMULQ $Term__size, R8
	ADDQ  SI, R8
	JMP   test

term:
	MOVQ         Term_Offset(SI), AX
	VBROADCASTSD Term_Add(SI), Y2
	VADDPD       (BX)(AX*const_laneBytes), Y2, Y0
	VADDPD       HIGH_HALF(BX)(AX*const_laneBytes), Y2, Y1
	VMOVUPD      Y0, (DI)
	VMOVUPD      Y1, HIGH_HALF(DI)
	ADDQ         $const_vecBytes, DI
	ADDQ         $Term__size, SI

test:
	REPEAT_OR_RETURN(term)

// func addScaledSIMD(dst, src []float64, scale float64)
//
// The length of src must be a multiple of Lanes. Registers:
//	DI      the next vector of dst
//	SI      the next vector of src
//	R8      the end of src
//	Y2      scale
//	Y0, Y1  the products, then the sums
TEXT ·addScaledSIMD(SB), NOSPLIT, $0-56
	MOVQ         dst_base+0(FP), DI
	MOVQ         src_base+24(FP), SI
	MOVQ         src_len+32(FP), R8
	LEAQ         (SI)(R8*const_laneBytes), R8
	VBROADCASTSD scale+48(FP), Y2
	JMP          test

vector:
	VMULPD  (SI), Y2, Y0
	VMULPD  HIGH_HALF(SI), Y2, Y1
	VADDPD  (DI), Y0, Y0
	VADDPD  HIGH_HALF(DI), Y1, Y1
	VMOVUPD Y0, (DI)
	VMOVUPD Y1, HIGH_HALF(DI)
	ADDQ    $const_vecBytes, DI
	ADDQ    $const_vecBytes, SI

test:
	REPEAT_OR_RETURN(vector)
