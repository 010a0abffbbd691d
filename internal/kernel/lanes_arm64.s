//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "neon_arm64.h"

// Gather and AddScaled. Their plain Go versions, in lanes.go, say what they compute.
// A vector fills a group of four registers.

// func gatherSIMD(dst []Vec, src []float64, terms []Term)
//
// Registers:
//	R0      the next vector of dst
//	R1, R2  the next term, and the number of terms left
//	R3      src
//	R4      the term's Offset, then the address of its values
//	V4      the term's Add
//	V0-V3   the result
TEXT ·gatherSIMD(SB), NOSPLIT, $0-72
	MOVD dst_base+0(FP), R0
	MOVD src_base+24(FP), R3
	MOVD terms_base+48(FP), R1
	MOVD terms_len+56(FP), R2
	CBZ  R2, done

term:
	MOVD.P  Term_Add(R1), R4               // Offset comes first, and R1 moves on to Add.
	VLD1R.P (Term__size-Term_Add)(R1), [V4.D2]
	ADD     R4<<const_laneShift, R3, R4
	VLD1    (R4), V0_TO_V3
	ONE_AND_GROUPS(VFADD_D2, 4, 0, 0)
	VST1.P  V0_TO_V3, const_vecBytes(R0)
	SUB     $1, R2
	CBNZ    R2, term

done:
	RET

// func addScaledSIMD(dst, src []float64, scale float64)
//
// The length of src must be a multiple of Lanes. Registers:
//	R0      the next vector of dst
//	R1, R2  the next vector of src, and the number of values left
//	V8      scale
//	V0-V3   the products
//	V4-V7   the sums
TEXT ·addScaledSIMD(SB), NOSPLIT, $0-56
	MOVD  dst_base+0(FP), R0
	MOVD  src_base+24(FP), R1
	MOVD  src_len+32(FP), R2
	FMOVD scale+48(FP), F8
	VDUP  V8.D[0], V8.D2
	CBZ   R2, done

vector:
	VLD1.P const_vecBytes(R1), V0_TO_V3
	VLD1   (R0), V4_TO_V7
	ONE_AND_GROUPS(VFMUL_D2, 8, 0, 0)
	GROUPS(VFADD_D2, 0, 4, 4)
	VST1.P V4_TO_V7, const_vecBytes(R0)
	SUB    $const_Lanes, R2
	CBNZ   R2, vector

done:
	RET
