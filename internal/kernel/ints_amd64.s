//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// An IntVector fills four registers, of four lanes each.
#define VECTOR_BYTES 128

// STORE adds the addends to Y0, and stores it as a quarter of the result.
#define STORE(quarter) \
	VPADDQ  (IntPattern_Addends+32*quarter)(AX), Y0, Y0; \
	VPADDQ  Y14, Y0, Y0;                                 \
	VMOVDQU Y0, (32*quarter)(DI)

// LOAD_TWO fills each of two registers with the entry that one lane looks up.
// Loads are what limits the speed, so one load reads both indexes.
#define LOAD_TWO(lane, first, second) \
	MOVQ         (IntPattern_Indexes+4*(lane))(AX), DX; \
	MOVL         DX, R11;                               \
	SHRQ         $32, DX;                               \
	VPBROADCASTQ (BX)(R11*8), first;                    \
	VPBROADCASTQ (BX)(DX*8), second

// LOOK_UP makes a quarter of the result. It blends single loads, since VPGATHERDQ is slow on many processors.
#define LOOK_UP(quarter) \
	LOAD_TWO(4*quarter, Y0, Y1);   \
	LOAD_TWO(4*quarter+2, Y2, Y3); \
	VPBLENDD $0x0c, Y1, Y0, Y0;    \
	VPBLENDD $0xc0, Y3, Y2, Y2;    \
	VPBLENDD $0xf0, Y2, Y0, Y0;    \
	VMAXPD   Y15, Y0, Y0;          \
	STORE(quarter)

// FLOOR makes a quarter of the result without a table.
#define FLOOR(quarter) \
	VMOVDQA Y15, Y0; \
	STORE(quarter)

// func lookUpIntsSIMD(results []IntVector, lookups []IntLookup, patterns []IntPattern, table []int64, floor int64)
TEXT ·lookUpIntsSIMD(SB), NOSPLIT, $0-104
	MOVQ         results_base+0(FP), DI
	MOVQ         lookups_base+24(FP), SI
	MOVQ         lookups_len+32(FP), CX
	MOVQ         patterns_base+48(FP), R8
	MOVQ         table_base+72(FP), R9
	MOVQ         table_len+80(FP), R10
	VPBROADCASTQ floor+96(FP), Y15

lookup:
	MOVL         IntLookup_Pattern(SI), AX
	IMUL3Q       $IntPattern__size, AX, AX
	ADDQ         R8, AX                    // the pattern
	VPBROADCASTQ IntLookup_Addend(SI), Y14
	TESTQ        R10, R10
	JZ           noTable
	MOVL         IntLookup_Start(SI), BX
	LEAQ         (R9)(BX*8), BX            // the entry at Start
	LOOK_UP(0)
	LOOK_UP(1)
	LOOK_UP(2)
	LOOK_UP(3)

next:
	ADDQ $IntLookup__size, SI
	ADDQ $VECTOR_BYTES, DI
	DECQ CX
	JNZ  lookup
	VZEROUPPER
	RET

noTable:
	FLOOR(0)
	FLOOR(1)
	FLOOR(2)
	FLOOR(3)
	JMP next

// ADD_WEIGHTED adds a register times the weight in Y8 to a quarter of the sum. AVX2
// multiplies only 32 bits by 32, so it takes the two halves of each lane in turn.
#define ADD_WEIGHTED(register, quarter) \
	VPSRLQ   $32, register, Y0;        \
	VPMULUDQ Y8, Y0, Y0;               \
	VPSLLQ   $32, Y0, Y0;              \
	VPMULUDQ Y8, register, Y1;         \
	VPADDQ   Y1, Y0, Y0;               \
	VPADDQ   (32*quarter)(DI), Y0, Y0; \
	VMOVDQU  Y0, (32*quarter)(DI)

// func addMaximaSIMD(sum *IntVector, code []uint32, vectors []IntVector)
TEXT ·addMaximaSIMD(SB), NOSPLIT, $0-56
	MOVQ sum+0(FP), DI
	MOVQ code_base+8(FP), SI
	MOVQ code_len+16(FP), R8
	LEAQ (SI)(R8*4), R8          // the end of the code
	MOVQ vectors_base+32(FP), BX

run:
	VPBROADCASTD (SI), Y8   // the weight
	MOVL         4(SI), CX  // the terms left in the run
	ADDQ         $8, SI
	VPXOR        Y4, Y4, Y4 // Y4 to Y7 sum the run's terms.
	VPXOR        Y5, Y5, Y5
	VPXOR        Y6, Y6, Y6
	VPXOR        Y7, Y7, Y7

term:
	MOVL    (SI), DX         // the vectors left in the term
	MOVL    4(SI), AX
	ADDQ    $8, SI
	VMOVDQU (BX)(AX*8), Y0   // Y0 to Y3 hold the greatest so far.
	VMOVDQU 32(BX)(AX*8), Y1
	VMOVDQU 64(BX)(AX*8), Y2
	VMOVDQU 96(BX)(AX*8), Y3
	DECL    DX
	JZ      termDone

vector:
	MOVL   (SI), AX
	ADDQ   $4, SI
	VMAXPD (BX)(AX*8), Y0, Y0
	VMAXPD 32(BX)(AX*8), Y1, Y1
	VMAXPD 64(BX)(AX*8), Y2, Y2
	VMAXPD 96(BX)(AX*8), Y3, Y3
	DECL   DX
	JNZ    vector

termDone:
	VPADDQ Y0, Y4, Y4
	VPADDQ Y1, Y5, Y5
	VPADDQ Y2, Y6, Y6
	VPADDQ Y3, Y7, Y7
	DECL   CX
	JNZ    term

	ADD_WEIGHTED(Y4, 0)
	ADD_WEIGHTED(Y5, 1)
	ADD_WEIGHTED(Y6, 2)
	ADD_WEIGHTED(Y7, 3)
	CMPQ SI, R8
	JB   run
	VZEROUPPER
	RET
