//go:build !purego

#include "textflag.h"

// The twins of these loops are in network.go. A Units is 256 bytes; a Head has its
// bias at 8192 and its output weights at 8320.

// ADDRESS turns the 16-bit number at a place into the address of a table's Units.
#define ADDRESS(place, mask, table, reg) \
	MOVWLZX place, reg; \
	ANDL    $mask, reg; \
	SHLL    $8, reg; \
	ADDQ    table, reg

#define SUM_ARGUMENTS \
	MOVQ dst+0(FP), DI; \
	MOVQ from+8(FP), AX; \
	MOVQ inputs+16(FP), BX; \
	MOVQ numbers_base+24(FP), SI; \
	MOVQ numbers_len+32(FP), R8; \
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
	ADDRESS(0(SI), 63, R9, AX); \
	ADDRESS(2(SI), 1023, R10, BX); \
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

TEXT ·sumUnitsAVX512(SB), NOSPLIT, $0-48
	SUM_ARGUMENTS
	VMOVDQU64 (AX), Z0
	VMOVDQU64 64(AX), Z1
	VMOVDQU64 128(AX), Z2
	VMOVDQU64 192(AX), Z3
	JMP       test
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
#define LOAD(at, reg) VMOVDQU at(AX), reg
#define ADD(at, reg) VPADDW at(AX), reg, reg
#define STORE(at, reg) VMOVDQU reg, at(DI)
#define FIRST256(at, reg) FIRST(at, VMOVDQU, reg, Y14)

TEXT ·sumUnitsAVX2(SB), NOSPLIT, $0-48
	SUM_ARGUMENTS
	EACH_YMM(LOAD)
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

// PAIR adds what two units of one job give to that job's second layer.
#define PAIR(at, low, high) \
	VPBROADCASTD at(R12)(CX*4), Z10; \
	VPDPWSSD     Z8, Z10, low; \
	VPDPWSSD     Z9, Z10, high

// FINISH leaves eight partial sums of one job's output in half.
#define FINISH(low, high, half) \
	OUT(0, low, Z14); \
	OUT(64, high, Z14); \
	VPADDD        high, low, low; \
	VEXTRACTI64X4 $1, low, Y10; \
	VPADDD        Y10, half, half

// Four jobs go together, so that each weight is loaded once for all of them.
TEXT ·evaluateAVX512(SB), $1088-72
	EVALUATE_ARGUMENTS
	VPXORD Z14, Z14, Z14
	JMP    test
four:
	MOVQ R12, R13
job:
	JOB
	FIRST(0, VMOVDQU64, Z0, Z14)
	FIRST(64, VMOVDQU64, Z1, Z14)
	FIRST(128, VMOVDQU64, Z2, Z14)
	FIRST(192, VMOVDQU64, Z3, Z14)
	ADDQ $256, R13
	LEAQ 1024(R12), AX
	CMPQ R13, AX
	JB   job

	VMOVDQU64 8192(R11), Z0
	VMOVDQU64 8256(R11), Z1
	VMOVDQA64 Z0, Z2
	VMOVDQA64 Z1, Z3
	VMOVDQA64 Z0, Z4
	VMOVDQA64 Z1, Z5
	VMOVDQA64 Z0, Z6
	VMOVDQA64 Z1, Z7
	MOVQ      R11, AX
	XORL      CX, CX
pair:
	VMOVDQU64 (AX), Z8
	VMOVDQU64 64(AX), Z9
	PAIR(0, Z0, Z1)
	PAIR(256, Z2, Z3)
	PAIR(512, Z4, Z5)
	PAIR(768, Z6, Z7)
	SUBQ      $-128, AX
	INCL      CX
	CMPL      CX, $64
	JB        pair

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

#define QUARTER(at, sum) VPMADDWD at(AX), Y8, Y9; VPADDD Y9, sum, sum

TEXT ·evaluateAVX2(SB), $320-72
	EVALUATE_ARGUMENTS
	MOVQ  R12, R13
	VPXOR Y14, Y14, Y14
	JMP   test
job:
	JOB
	EACH_YMM(FIRST256)
	VMOVDQU 8192(R11), Y0
	VMOVDQU 8224(R11), Y1
	VMOVDQU 8256(R11), Y2
	VMOVDQU 8288(R11), Y3
	MOVQ    R11, AX
	XORL    CX, CX
pair:
	VPBROADCASTD (R12)(CX*4), Y8
	QUARTER(0, Y0)
	QUARTER(32, Y1)
	QUARTER(64, Y2)
	QUARTER(96, Y3)
	SUBQ         $-128, AX
	INCL         CX
	CMPL         CX, $64
	JB           pair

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
