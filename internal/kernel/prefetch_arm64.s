//go:build !purego

#include "textflag.h"

#define INT_BYTES 8

// func prefetch(data unsafe.Pointer, elementBytes uintptr, indexes []int)
//
// Registers:
//	R0      data
//	R1, R2  the next index, and the number of indexes left
//	R3      elementBytes
//	R4      the index, then the element's address
TEXT ·prefetch(SB), NOSPLIT, $0-40
	MOVD data+0(FP), R0
	MOVD elementBytes+8(FP), R3
	MOVD indexes_base+16(FP), R1
	MOVD indexes_len+24(FP), R2
	CBZ  R2, done

index:
	MOVD.P INT_BYTES(R1), R4
	MADD   R3, R0, R4, R4
	PRFM   (R4), PLDL1KEEP // for a load, into the first level of the cache
	SUB    $1, R2
	CBNZ   R2, index

done:
	RET
