//go:build !purego

#include "textflag.h"

// The twins of these loops are in lanes.go. Throughout, DI is the vectors, SI the
// next cell, and R8 the end of the cells. A cell times 8 is a vector's offset.

DATA sixth<>(SB)/8, $0x3fc5555555555555
GLOBL sixth<>(SB), RODATA|NOPTR, $8

// Byte i of lane i.
DATA ownByte<>+0(SB)/8, $0x00000000000000ff
DATA ownByte<>+8(SB)/8, $0x000000000000ff00
DATA ownByte<>+16(SB)/8, $0x0000000000ff0000
DATA ownByte<>+24(SB)/8, $0x00000000ff000000
GLOBL ownByte<>(SB), RODATA|NOPTR, $32

#define CELLS \
	MOVQ v_base+0(FP), DI; \
	MOVQ cells_base+24(FP), SI; \
	MOVQ cells_len+32(FP), R8; \
	LEAQ (SI)(R8*2), R8

#define TERMS \
	MOVQ dst_base+0(FP), DI; \
	MOVQ src_base+24(FP), BX; \
	MOVQ terms_base+48(FP), SI; \
	MOVQ terms_len+56(FP), R8; \
	SHLQ $4, R8; \
	ADDQ SI, R8

// In a pick, sources are tried from last to first, so the first that is good enough stays.
// R9 is the labels, R10 the picks before, R11 the new picks, and BX the target.
#define PICKS \
	MOVQ labels_base+56(FP), R9; \
	MOVQ labels_len+64(FP), DX; \
	MOVQ before_base+80(FP), R10; \
	MOVQ picks_base+104(FP), R11

// WHILE_MORE jumps back to a label until SI reaches R8, then returns.
#define WHILE_MORE(label) \
	CMPQ SI, R8; \
	JB   label; \
	VZEROUPPER; \
	RET

TEXT ·gatherAVX512(SB), NOSPLIT, $0-72
	TERMS
	JMP test
term:
	MOVQ         (SI), AX
	VBROADCASTSD 8(SI), Z0
	VADDPD       (BX)(AX*8), Z0, Z0
	VMOVUPD      Z0, (DI)
	ADDQ         $64, DI
	ADDQ         $16, SI
test:
	WHILE_MORE(term)

TEXT ·gatherAVX2(SB), NOSPLIT, $0-72
	TERMS
	JMP test
term:
	MOVQ         (SI), AX
	VBROADCASTSD 8(SI), Y2
	VADDPD       (BX)(AX*8), Y2, Y0
	VADDPD       32(BX)(AX*8), Y2, Y1
	VMOVUPD      Y0, (DI)
	VMOVUPD      Y1, 32(DI)
	ADDQ         $64, DI
	ADDQ         $16, SI
test:
	WHILE_MORE(term)

#define ADD512(at) MOVWLZX at(SI), AX; VADDPD (DI)(AX*8), Z0, Z0
#define ADD256(at) MOVWLZX at(SI), AX; VADDPD (DI)(AX*8), Y0, Y0; VADDPD 32(DI)(AX*8), Y1, Y1

TEXT ·meanAVX512(SB), NOSPLIT, $0-48
	CELLS
	VBROADCASTSD sixth<>(SB), Z2
	JMP          test
row:
	MOVWLZX 2(SI), AX
	VMOVUPD (DI)(AX*8), Z0
	ADD512(4)
	ADD512(6)
	ADD512(8)
	ADD512(10)
	ADD512(12)
	VMULPD  Z2, Z0, Z0
	MOVWLZX (SI), AX
	VMOVUPD Z0, (DI)(AX*8)
	ADDQ    $14, SI
test:
	WHILE_MORE(row)

TEXT ·meanAVX2(SB), NOSPLIT, $0-48
	CELLS
	VBROADCASTSD sixth<>(SB), Y2
	JMP          test
row:
	MOVWLZX 2(SI), AX
	VMOVUPD (DI)(AX*8), Y0
	VMOVUPD 32(DI)(AX*8), Y1
	ADD256(4)
	ADD256(6)
	ADD256(8)
	ADD256(10)
	ADD256(12)
	VMULPD  Y2, Y0, Y0
	VMULPD  Y2, Y1, Y1
	MOVWLZX (SI), AX
	VMOVUPD Y0, (DI)(AX*8)
	VMOVUPD Y1, 32(DI)(AX*8)
	ADDQ    $14, SI
test:
	WHILE_MORE(row)

// In the loops below, DX is the number of sources and CX counts them down.

TEXT ·highestAVX512(SB), NOSPLIT, $0-56
	CELLS
	MOVQ width+48(FP), DX
	JMP  test
row:
	MOVWLZX (SI)(DX*2), AX
	VMOVUPD (DI)(AX*8), Z0
	MOVQ    DX, CX
	DECQ    CX
	JZ      store
source:
	MOVWLZX (SI)(CX*2), AX
	VMAXPD  (DI)(AX*8), Z0, Z0
	DECQ    CX
	JNZ     source
store:
	MOVWLZX (SI), AX
	VMOVUPD Z0, (DI)(AX*8)
	LEAQ    2(SI)(DX*2), SI
test:
	WHILE_MORE(row)

TEXT ·highestAVX2(SB), NOSPLIT, $0-56
	CELLS
	MOVQ width+48(FP), DX
	JMP  test
row:
	MOVWLZX (SI)(DX*2), AX
	VMOVUPD (DI)(AX*8), Y0
	VMOVUPD 32(DI)(AX*8), Y1
	MOVQ    DX, CX
	DECQ    CX
	JZ      store
source:
	MOVWLZX (SI)(CX*2), AX
	VMAXPD  (DI)(AX*8), Y0, Y0
	VMAXPD  32(DI)(AX*8), Y1, Y1
	DECQ    CX
	JNZ     source
store:
	MOVWLZX (SI), AX
	VMOVUPD Y0, (DI)(AX*8)
	VMOVUPD Y1, 32(DI)(AX*8)
	LEAQ    2(SI)(DX*2), SI
test:
	WHILE_MORE(row)

// STORE_PICK writes the low word of X0, and the earlier bytes where its own say Defer.
#define STORE_PICK \
	VMOVQ     (R10)(BX*1), X1; \
	VPBLENDVB X0, X1, X0, X0; \
	VMOVQ     X0, (R11)(BX*1); \
	LEAQ      2(SI)(DX*2), SI

TEXT ·pickAVX512(SB), NOSPLIT, $0-128
	CELLS
	PICKS
	VBROADCASTSD tolerance+48(FP), Z3
	JMP          test
row:
	MOVWLZX (SI), BX
	VMOVUPD (DI)(BX*8), Z2
	VSUBPD  Z3, Z2, Z2
	VMOVQ   -8(R9)(DX*8), X0
	MOVQ    DX, CX
	DECQ    CX
	JZ      store
source:
	MOVWLZX  (SI)(CX*2), AX
	VCMPPD   $2, (DI)(AX*8), Z2, K1
	VMOVDQU8 -8(R9)(CX*8), K1, X0
	DECQ     CX
	JNZ      source
store:
	STORE_PICK
test:
	WHILE_MORE(row)

TEXT ·pickAVX2(SB), NOSPLIT, $0-128
	CELLS
	PICKS
	VBROADCASTSD tolerance+48(FP), Y8
	VMOVDQU      ownByte<>(SB), Y9
	VPSLLQ       $32, Y9, Y10
	JMP          test
row:
	MOVWLZX      (SI), BX
	VMOVUPD      (DI)(BX*8), Y2
	VMOVUPD      32(DI)(BX*8), Y3
	VSUBPD       Y8, Y2, Y2
	VSUBPD       Y8, Y3, Y3
	VBROADCASTSD -8(R9)(DX*8), Y0
	VMOVAPD      Y0, Y1
	MOVQ         DX, CX
	DECQ         CX
	JZ           store
source:
	MOVWLZX      (SI)(CX*2), AX
	VBROADCASTSD -8(R9)(CX*8), Y6
	VCMPPD       $2, (DI)(AX*8), Y2, Y4
	VCMPPD       $2, 32(DI)(AX*8), Y3, Y5
	VBLENDVPD    Y4, Y6, Y0, Y0
	VBLENDVPD    Y5, Y6, Y1, Y1
	DECQ         CX
	JNZ          source
store:
	VPAND        Y9, Y0, Y0
	VPAND        Y10, Y1, Y1
	VPOR         Y1, Y0, Y0
	VEXTRACTI128 $1, Y0, X1
	VPOR         X1, X0, X0
	VPSHUFD      $0x0e, X0, X1
	VPOR         X1, X0, X0
	STORE_PICK
test:
	WHILE_MORE(row)

TEXT ·addScaledAVX2(SB), NOSPLIT, $0-56
	MOVQ         dst_base+0(FP), DI
	MOVQ         src_base+24(FP), SI
	MOVQ         src_len+32(FP), R8
	LEAQ         (SI)(R8*8), R8
	VBROADCASTSD scale+48(FP), Y2
	JMP          test
eight:
	VMULPD  (SI), Y2, Y0
	VMULPD  32(SI), Y2, Y1
	VADDPD  (DI), Y0, Y0
	VADDPD  32(DI), Y1, Y1
	VMOVUPD Y0, (DI)
	VMOVUPD Y1, 32(DI)
	ADDQ    $64, DI
	ADDQ    $64, SI
test:
	WHILE_MORE(eight)
