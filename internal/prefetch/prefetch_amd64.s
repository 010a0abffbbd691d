//go:build !purego

#include "textflag.h"

#define INT_SIZE 8

// func Bytes(data []byte, indexes []int)
TEXT ·Bytes(SB), NOSPLIT, $0-48
	MOVQ data_base+0(FP), BX
	MOVQ indexes_base+24(FP), SI // the address of the next index
	MOVQ indexes_len+32(FP), CX  // how many are left
	JMP  count_down

next_index:
	MOVQ       (SI), AX
	PREFETCHT0 (BX)(AX*1) // into every level of the cache
	ADDQ       $INT_SIZE, SI

count_down:
	DECQ CX
	JGE  next_index
	RET
