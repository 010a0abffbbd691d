//go:build !purego

#include "textflag.h"

// The twins of these loops are in network.go. A Units is 256 bytes; a Head has its
// bias at 8192 and its output weights at 8320.
//
// Only about a fifth of the first layer is active, so the second layer visits just the
// pairs of units whose bit is set in DX. The last pair always counts, to end the loop on.

// ADDRESS turns the 16-bit number at a place into the address of a table's Units.
#define ADDRESS(place, mask, table, reg) \
	MOVWLZX place, reg; \
	ANDL    $mask, reg; \
	SHLL    $8, reg; \
	ADDQ    table, reg

#define SUM_ARGUMENTS \
	MOVQ dst+0(FP), DI; \
	MOVQ inputs+8(FP), BX; \
	MOVQ numbers_base+16(FP), SI; \
	MOVQ numbers_len+24(FP), R8; \
	LEAQ (SI)(R8*2), R8

#define EVALUATE_ARGUMENTS \
	MOVQ out_base+0(FP), DI; \
	MOVQ jobs_base+24(FP), SI; \
	MOVQ jobs_len+32(FP), R8; \
	LEAQ (SI)(R8*8), R8; \
	MOVQ bases+48(FP), R9; \
	MOVQ inputs+56(FP), R10; \
	MOVQ head+64(FP), R11; \
	LEAQ 63(SP), R12; \
	ANDQ $-64, R12

// JOB loads the four addresses of the job at SI, and moves on.
#define JOB \
	ADDRESS(0(SI), 2047, R9, AX); \
	ADDRESS(2(SI), 2047, R9, BX); \
	ADDRESS(4(SI), 1023, R10, CX); \
	ADDRESS(6(SI), 1023, R10, DX); \
	ADDQ $8, SI

// FIRST stores one register's worth of a job's first layer at R13.
#define FIRST(at, move, reg, zero) \
	move    at(AX), reg; \
	VPADDW  at(BX), reg, reg; \
	VPADDW  at(CX), reg, reg; \
	VPADDW  at(DX), reg, reg; \
	VPMAXSW zero, reg, reg; \
	move    reg, at(R13)

// OUT weighs part of the second layer. Its 15-bit units times 16-bit weights need only VPMADDWD.
#define OUT(at, reg, zero) \
	VPMAXSD  zero, reg, reg; \
	VPSRLD   $16, reg, reg; \
	VPMADDWD (8320+at)(R11), reg, reg

TEXT ·sumUnitsAVX512(SB), NOSPLIT, $0-40
	SUM_ARGUMENTS
	VPXOR X0, X0, X0
	VPXOR X1, X1, X1
	VPXOR X2, X2, X2
	VPXOR X3, X3, X3
	JMP   test
input:
	ADDRESS((SI), 1023, BX, AX)
	VPADDW (AX), Z0, Z0
	VPADDW 64(AX), Z1, Z1
	VPADDW 128(AX), Z2, Z2
	VPADDW 192(AX), Z3, Z3
	ADDQ   $2, SI
test:
	CMPQ      SI, R8
	JB        input
	VMOVDQU64 Z0, (DI)
	VMOVDQU64 Z1, 64(DI)
	VMOVDQU64 Z2, 128(DI)
	VMOVDQU64 Z3, 192(DI)
	VZEROUPPER
	RET

#define EACH_YMM(do) do(0, Y0); do(32, Y1); do(64, Y2); do(96, Y3); do(128, Y4); do(160, Y5); do(192, Y6); do(224, Y7)
#define ZERO(at, reg) VPXOR reg, reg, reg
#define ADD(at, reg) VPADDW at(AX), reg, reg
#define STORE(at, reg) VMOVDQU reg, at(DI)
#define FIRST256(at, reg) FIRST(at, VMOVDQU, reg, Y14)

TEXT ·sumUnitsAVX2(SB), NOSPLIT, $0-40
	SUM_ARGUMENTS
	EACH_YMM(ZERO)
	JMP test
input:
	ADDRESS((SI), 1023, BX, AX)
	EACH_YMM(ADD)
	ADDQ $2, SI
test:
	CMPQ SI, R8
	JB   input
	EACH_YMM(STORE)
	VZEROUPPER
	RET

// NEXT_PAIR sets CX to the lowest pair left, and AX to the offset of its weights.
#define NEXT_PAIR \
	TZCNTQ DX, CX; \
	MOVL   CX, AX; \
	SHLL   $7, AX

// PAIR adds what two units of one job give to that job's second layer.
#define PAIR(at, low, high) \
	VPBROADCASTD at(R12)(CX*4), Z10; \
	VPMADDWD     Z8, Z10, Z11; \
	VPMADDWD     Z9, Z10, Z12; \
	VPADDD       Z11, low, low; \
	VPADDD       Z12, high, high

#define PAIR_VNNI(at, low, high) \
	VPBROADCASTD at(R12)(CX*4), Z10; \
	VPDPWSSD     Z8, Z10, low; \
	VPDPWSSD     Z9, Z10, high

#define EACH_PAIR(do, label) \
	NEXT_PAIR; \
	VMOVDQU64 (R11)(AX*1), Z8; \
	VMOVDQU64 64(R11)(AX*1), Z9; \
	do(0, Z0, Z1); \
	do(256, Z2, Z3); \
	do(512, Z4, Z5); \
	do(768, Z6, Z7); \
	BLSRQ     DX, DX; \
	JNZ       label

// ACTIVE512 shifts into DX the pairs of one register that are active in any of the four jobs.
#define ACTIVE512(any) \
	VPTESTMD any, any, K1; \
	KMOVW    K1, AX; \
	SHLQ     $16, DX; \
	ORQ      AX, DX

// FINISH leaves eight partial sums of one job's output in half.
#define FINISH(low, high, half) \
	OUT(0, low, Z14); \
	OUT(64, high, Z14); \
	VPADDD        high, low, low; \
	VEXTRACTI64X4 $1, low, Y10; \
	VPADDD        Y10, half, half

// Four jobs go together, so that each weight is loaded once for all of them.
TEXT ·evaluateAVX512(SB), $1088-73
	EVALUATE_ARGUMENTS
	VPXORD Z14, Z14, Z14
	JMP    test
four:
	MOVQ  R12, R13
	VPXOR X4, X4, X4
	VPXOR X5, X5, X5
	VPXOR X6, X6, X6
	VPXOR X7, X7, X7
job:
	JOB
	FIRST(0, VMOVDQU64, Z0, Z14)
	FIRST(64, VMOVDQU64, Z1, Z14)
	FIRST(128, VMOVDQU64, Z2, Z14)
	FIRST(192, VMOVDQU64, Z3, Z14)
	VPORD Z0, Z4, Z4
	VPORD Z1, Z5, Z5
	VPORD Z2, Z6, Z6
	VPORD Z3, Z7, Z7
	ADDQ  $256, R13
	LEAQ  1024(R12), AX
	CMPQ  R13, AX
	JB    job

	ACTIVE512(Z7)
	ACTIVE512(Z6)
	ACTIVE512(Z5)
	ACTIVE512(Z4)
	BTSQ $63, DX

	VMOVDQU64 8192(R11), Z0
	VMOVDQU64 8256(R11), Z1
	VMOVDQA64 Z0, Z2
	VMOVDQA64 Z1, Z3
	VMOVDQA64 Z0, Z4
	VMOVDQA64 Z1, Z5
	VMOVDQA64 Z0, Z6
	VMOVDQA64 Z1, Z7
	CMPB      vnni+72(FP), $0
	JNE       fused
plain:
	EACH_PAIR(PAIR, plain)
	JMP finish
fused:
	EACH_PAIR(PAIR_VNNI, fused)
finish:
	FINISH(Z0, Z1, Y0)
	FINISH(Z2, Z3, Y2)
	FINISH(Z4, Z5, Y4)
	FINISH(Z6, Z7, Y6)
	VPHADDD      Y2, Y0, Y0
	VPHADDD      Y6, Y4, Y4
	VPHADDD      Y4, Y0, Y0
	VEXTRACTI128 $1, Y0, X1
	VPADDD       X1, X0, X0
	VMOVDQU      X0, (DI)
	ADDQ         $16, DI
test:
	CMPQ SI, R8
	JB   four
	VZEROUPPER
	RET

#define QUARTER(at, sum) VPMADDWD at(R11)(AX*1), Y8, Y9; VPADDD Y9, sum, sum

// ACTIVE256 rotates into DX the pairs of one register that are active.
#define ACTIVE256(at, reg) \
	VPCMPGTD  Y14, reg, reg; \
	VMOVMSKPS reg, AX; \
	MOVB      AX, DX; \
	RORQ      $8, DX

TEXT ·evaluateAVX2(SB), $320-72
	EVALUATE_ARGUMENTS
	MOVQ  R12, R13
	VPXOR Y14, Y14, Y14
	JMP   test
job:
	JOB
	EACH_YMM(FIRST256)
	EACH_YMM(ACTIVE256)
	BTSQ    $63, DX
	VMOVDQU 8192(R11), Y0
	VMOVDQU 8224(R11), Y1
	VMOVDQU 8256(R11), Y2
	VMOVDQU 8288(R11), Y3
pair:
	NEXT_PAIR
	VPBROADCASTD (R12)(CX*4), Y8
	QUARTER(0, Y0)
	QUARTER(32, Y1)
	QUARTER(64, Y2)
	QUARTER(96, Y3)
	BLSRQ        DX, DX
	JNZ          pair

	OUT(0, Y0, Y14)
	OUT(32, Y1, Y14)
	OUT(64, Y2, Y14)
	OUT(96, Y3, Y14)
	VPADDD       Y1, Y0, Y0
	VPADDD       Y3, Y2, Y2
	VPADDD       Y2, Y0, Y0
	VEXTRACTI128 $1, Y0, X1
	VPADDD       X1, X0, X0
	VPHADDD      X0, X0, X0
	VPHADDD      X0, X0, X0
	VMOVD        X0, (DI)
	ADDQ         $4, DI
test:
	CMPQ SI, R8
	JB   job
	VZEROUPPER
	RET
