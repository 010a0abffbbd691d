//go:build !purego

#include "textflag.h"

#define INT_BYTES 8

// func prefetch(data unsafe.Pointer, elementBytes uintptr, indexes []int)
//
// Registers:
//	BX  data
//	DX  elementBytes
//	SI  the next index
//	R8  the end of the indexes
TEXT ·prefetch(SB), NOSPLIT, $0-40
	MOVQ data+0(FP), BX
	MOVQ elementBytes+8(FP), DX
	MOVQ indexes_base+16(FP), SI
	MOVQ indexes_len+24(FP), R8
	LEAQ (SI)(R8*INT_BYTES), R8
	JMP  test

index:
	MOVQ       (SI), AX
	IMULQ      DX, AX
	PREFETCHT0 (BX)(AX*1)
	ADDQ       $INT_BYTES, SI

test:
	CMPQ SI, R8
	JB   index
	RET
