//go:build !purego

#include "textflag.h"

#define INT_SIZE 8

// func Bytes(data []byte, indexes []int)
TEXT ·Bytes(SB), NOSPLIT, $0-48
	MOVD data_base+0(FP), R0
	MOVD indexes_base+24(FP), R1 // the address of the next index
	MOVD indexes_len+32(FP), R2  // how many are left
	CBZ  R2, done

next_index:
	MOVD.P INT_SIZE(R1), R3
	ADD    R0, R3
	PRFM   (R3), PLDL1KEEP // for a load, into the first level of the cache
	SUB    $1, R2
	CBNZ   R2, next_index

done:
	RET
