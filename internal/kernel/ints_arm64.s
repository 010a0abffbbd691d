//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "neon_arm64.h"

// The plain Go versions of these loops are in ints.go. An IntVector fills two groups of registers.

// ADD_GROUP adds four registers to four others.
#define ADD_GROUP(a, b, c, d, toA, toB, toC, toD) \
	VADD a.D2, toA.D2, toA.D2; \
	VADD b.D2, toB.D2, toB.D2; \
	VADD c.D2, toC.D2, toC.D2; \
	VADD d.D2, toD.D2, toD.D2

// LOAD_TWO sets a register, named both ways, to the entries of the next two indexes.
#define LOAD_TWO(asFloat, asVector) \
	LDPW.P 8(R9), (R11, R12);      \
	FMOVD  (R10)(R11<<3), asFloat; \
	ADD    R12<<3, R10, R12;       \
	VLD1   (R12), asVector.D[1]

// LOOK_UP_GROUP sets V0 to V3 to the entries of the next eight indexes, but at least the floor.
#define LOOK_UP_GROUP \
	LOAD_TWO(F0, V0); \
	LOAD_TWO(F1, V1); \
	LOAD_TWO(F2, V2); \
	LOAD_TWO(F3, V3); \
	ONE_AND_GROUPS(VFMAX_D2, 30, 0, 0)

// FLOOR_GROUP sets V0 to V3 to the floor.
#define FLOOR_GROUP \
	VMOV V30.B16, V0.B16; \
	VMOV V30.B16, V1.B16; \
	VMOV V30.B16, V2.B16; \
	VMOV V30.B16, V3.B16

// STORE_GROUP adds the addends to V0 to V3, and stores them as the next half of a result.
#define STORE_GROUP \
	VLD1.P GROUP_BYTES(R8), V4_TO_V7;              \
	ADD_GROUP(V4, V5, V6, V7, V0, V1, V2, V3);     \
	ADD_GROUP(V31, V31, V31, V31, V0, V1, V2, V3); \
	VST1.P V0_TO_V3, GROUP_BYTES(R0)

// func lookUpIntsSIMD(results []IntVector, lookups []IntLookup, patterns []IntPattern, table []int64, floor int64)
//
//	R0       the next result
//	R1, R2   the next lookup, and the number left
//	R3, R4   the patterns, and the size of one
//	R5, R6   the table, and its length
//	R8, R9   the pattern's next addends and next indexes
//	R10      the entry at the lookup's Start
//	V30, V31 the floor and the lookup's Addend
TEXT ·lookUpIntsSIMD(SB), NOSPLIT, $0-104
	MOVD results_base+0(FP), R0
	MOVD lookups_base+24(FP), R1
	MOVD lookups_len+32(FP), R2
	MOVD patterns_base+48(FP), R3
	MOVD $IntPattern__size, R4
	MOVD table_base+72(FP), R5
	MOVD table_len+80(FP), R6
	MOVD floor+96(FP), R7
	VDUP R7, V30.D2

lookup:
	MOVWU IntLookup_Pattern(R1), R7
	MADD  R4, R3, R7, R7
	ADD   $IntPattern_Addends, R7, R8
	ADD   $IntPattern_Indexes, R7, R9
	MOVD  IntLookup_Addend(R1), R7
	VDUP  R7, V31.D2
	CBZ   R6, noTable
	MOVWU IntLookup_Start(R1), R7
	ADD   R7<<3, R5, R10
	LOOK_UP_GROUP
	STORE_GROUP
	LOOK_UP_GROUP
	STORE_GROUP

next:
	ADD  $IntLookup__size, R1
	SUB  $1, R2
	CBNZ R2, lookup
	RET

noTable:
	FLOOR_GROUP
	STORE_GROUP
	FLOOR_GROUP
	STORE_GROUP
	B next

// ADD_WEIGHTED adds a register times the weight to the next two lanes of the sum.
// NEON cannot multiply 64-bit lanes, so they go through ordinary registers.
#define ADD_WEIGHTED(register) \
	VMOV  register.D[0], R8; \
	VMOV  register.D[1], R9; \
	LDP   (R7), (R10, R11);  \
	MADD  R4, R10, R8, R10;  \
	MADD  R4, R11, R9, R11;  \
	STP.P (R10, R11), 16(R7)

// func addMaximaSIMD(sum *IntVector, code []uint32, vectors []IntVector)
//
//	R0       the sum
//	R1, R2   the rest of the code, and its end
//	R3       the vectors
//	R4, R5   the run's weight, and its terms left
//	R6       the term's vectors left
//	V0-V7    the term's greatest so far
//	V8-V15   the next vector
//	V16-V23  the sum of the run's terms
TEXT ·addMaximaSIMD(SB), NOSPLIT, $0-56
	MOVD sum+0(FP), R0
	MOVD code_base+8(FP), R1
	MOVD code_len+16(FP), R2
	ADD  R2<<2, R1, R2
	MOVD vectors_base+32(FP), R3

run:
	LDPW.P 8(R1), (R4, R5)
	ZERO_GROUP(V16, V17, V18, V19)
	ZERO_GROUP(V20, V21, V22, V23)

term:
	LDPW.P 8(R1), (R6, R7)
	ADD    R7<<3, R3, R7
	VLD1.P GROUP_BYTES(R7), V0_TO_V3
	VLD1   (R7), V4_TO_V7
	SUB    $1, R6
	CBZ    R6, termDone

vector:
	MOVWU.P 4(R1), R7
	ADD     R7<<3, R3, R7
	VLD1.P  GROUP_BYTES(R7), V8_TO_V11
	VLD1    (R7), V12_TO_V15
	GROUPS(VFMAX_D2, 8, 0, 0)
	GROUPS(VFMAX_D2, 12, 4, 4)
	SUB     $1, R6
	CBNZ    R6, vector

termDone:
	ADD_GROUP(V0, V1, V2, V3, V16, V17, V18, V19)
	ADD_GROUP(V4, V5, V6, V7, V20, V21, V22, V23)
	SUB  $1, R5
	CBNZ R5, term

	MOVD R0, R7
	ADD_WEIGHTED(V16)
	ADD_WEIGHTED(V17)
	ADD_WEIGHTED(V18)
	ADD_WEIGHTED(V19)
	ADD_WEIGHTED(V20)
	ADD_WEIGHTED(V21)
	ADD_WEIGHTED(V22)
	ADD_WEIGHTED(V23)
	CMP  R2, R1
	BLO  run
	RET
