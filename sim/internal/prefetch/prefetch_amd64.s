//go:build !purego

#include "textflag.h"

TEXT ·Bytes(SB), NOSPLIT, $0-48
	MOVQ table_base+0(FP), BX
	MOVQ places_base+24(FP), SI
	MOVQ places_len+32(FP), CX
	JMP  test
place:
	MOVQ       (SI), AX
	PREFETCHT0 (BX)(AX*1)
	ADDQ       $8, SI
test:
	DECQ CX
	JGE  place
	RET
