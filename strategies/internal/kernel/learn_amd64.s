//go:build !purego

#include "textflag.h"

// The twins of these loops are in learn.go. A Floats is 512 bytes, done in two halves.

#define HALF(do) do(0, Y0); do(32, Y1); do(64, Y2); do(96, Y3); do(128, Y4); do(160, Y5); do(192, Y6); do(224, Y7)

// ROW points AX at the row numbered at SI, in the table at BX, and moves on.
#define ROW \
	MOVWLZX (SI), AX; \
	ANDL    $1023, AX; \
	SHLL    $9, AX; \
	ADDQ    BX, AX; \
	ADDQ    $2, SI

#define ZERO(at, reg) VXORPS reg, reg, reg
#define ADD(at, reg) VADDPS at(AX), reg, reg
#define CLIP(at, reg) VMAXPS Y8, reg, reg; VMOVUPS reg, at(DI)
#define MASK(at, reg) VCMPPS $1, at(DX), Y8, reg; VANDPS at(DI), reg, reg
#define ADD_TO(at, reg) VADDPS at(AX), reg, Y9; VMOVUPS Y9, at(AX)

// TILE_ROW adds one element of a, at a place, times a row of b to four sums.
#define TILE_ROW(place, s0, s1, s2, s3) \
	VBROADCASTSS place, Y12; \
	VFMADD231PS  Y8, Y12, s0; \
	VFMADD231PS  Y9, Y12, s1; \
	VFMADD231PS  Y10, Y12, s2; \
	VFMADD231PS  Y11, Y12, s3

#define LOAD4(from, a, b, c, d) VMOVUPS (from), a; VMOVUPS 32(from), b; VMOVUPS 64(from), c; VMOVUPS 96(from), d
#define STORE4(to, a, b, c, d) VMOVUPS a, (to); VMOVUPS b, 32(to); VMOVUPS c, 64(to); VMOVUPS d, 96(to)

TEXT ·activateAVX2(SB), NOSPLIT, $0-40
	MOVQ   dst+0(FP), DI
	MOVQ   rows+8(FP), BX
	MOVL   $2, CX
	VXORPS Y8, Y8, Y8
half:
	MOVQ numbers_base+16(FP), SI
	MOVQ numbers_len+24(FP), R8
	HALF(ZERO)
	JMP  test
row:
	ROW
	HALF(ADD)
test:
	DECQ R8
	JGE  row
	HALF(CLIP)
	ADDQ $256, DI
	ADDQ $256, BX
	DECL CX
	JNZ  half
	VZEROUPPER
	RET

TEXT ·spreadAVX2(SB), NOSPLIT, $0-48
	MOVQ   rows+0(FP), BX
	MOVQ   gradient+32(FP), DI
	MOVQ   active+40(FP), DX
	MOVL   $2, CX
	VXORPS Y8, Y8, Y8
half:
	MOVQ numbers_base+8(FP), SI
	MOVQ numbers_len+16(FP), R8
	HALF(MASK)
	JMP  test
row:
	ROW
	HALF(ADD_TO)
test:
	DECQ R8
	JGE  row
	ADDQ $256, DI
	ADDQ $256, DX
	ADDQ $256, BX
	DECL CX
	JNZ  half
	VZEROUPPER
	RET

TEXT ·mulAddTileAVX2(SB), NOSPLIT, $0-104
	MOVQ c_base+0(FP), DI
	MOVQ a_base+24(FP), SI
	MOVQ b_base+48(FP), BX
	MOVQ rowStep+72(FP), R8
	MOVQ columnStep+80(FP), R9
	MOVQ n+88(FP), R10
	MOVQ k+96(FP), CX
	LEAQ (DI)(R10*4), DX
	LOAD4(DI, Y0, Y1, Y2, Y3)
	LOAD4(DX, Y4, Y5, Y6, Y7)
step:
	LOAD4(BX, Y8, Y9, Y10, Y11)
	TILE_ROW((SI), Y0, Y1, Y2, Y3)
	TILE_ROW((SI)(R8*4), Y4, Y5, Y6, Y7)
	LEAQ (SI)(R9*4), SI
	LEAQ (BX)(R10*4), BX
	DECQ CX
	JNZ  step
	STORE4(DI, Y0, Y1, Y2, Y3)
	STORE4(DX, Y4, Y5, Y6, Y7)
	VZEROUPPER
	RET
