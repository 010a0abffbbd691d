//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// network.go has the plain Go versions of these loops, which give the same bits.
//
// Only about a fifth of the first layer is active (above 0). So the evaluate functions store
// the first layer on the stack, gather a bit for each active pair of units in DX, and visit
// only those pairs for the second layer. The last pair's bit is always set, so the loop over
// pairs needs no test for an empty set.

#define YMM_BYTES 32
#define ZMM_BYTES 64
#define INDEX_BYTES 2  // a uint16
#define OUTPUT_BYTES 4 // an int32
#define PAIR_BYTES 4   // two int16 units
#define PAIRS_PER_YMM (YMM_BYTES/PAIR_BYTES)
#define PAIRS_PER_ZMM (ZMM_BYTES/PAIR_BYTES)

// YMM and ZMM give the offset of the nth register's worth of bytes.
#define YMM(n) (n*YMM_BYTES)
#define ZMM(n) (n*ZMM_BYTES)

// EACH_YMM applies a macro to the eight offsets and registers that hold an Accumulator.
#define EACH_YMM(do) \
	do(YMM(0), Y0); do(YMM(1), Y1); do(YMM(2), Y2); do(YMM(3), Y3); \
	do(YMM(4), Y4); do(YMM(5), Y5); do(YMM(6), Y6); do(YMM(7), Y7)

// ADDRESS points reg at table[index % length], in a table of Accumulators.
#define ADDRESS(index, length, table, reg) \
	MOVWLZX index, reg; \
	ANDL    $(length-1), reg; \
	SHLL    $const_accumulatorShift, reg; \
	ADDQ    table, reg

// The macros that name arguments stand before the first TEXT. Anywhere else, go vet would take
// them for part of the function above.

#define LOAD_SUM_ARGUMENTS \
	MOVQ dst+0(FP), DI; \
	MOVQ embeddings+8(FP), BX; \
	MOVQ inputs_base+16(FP), SI; \
	MOVQ inputs_len+24(FP), R8; \
	LEAQ (SI)(R8*INDEX_BYTES), R8

// LOAD_EVALUATE_ARGUMENTS also points R12 at the first aligned byte of the frame.
#define LOAD_EVALUATE_ARGUMENTS \
	MOVQ out_base+0(FP), DI; \
	MOVQ positions_base+24(FP), SI; \
	MOVQ positions_len+32(FP), R8; \
	LEAQ (SI)(R8*Position__size), R8; \
	MOVQ sums+48(FP), R9; \
	MOVQ embeddings+56(FP), R10; \
	MOVQ head+64(FP), R11; \
	LEAQ (ZMM_BYTES-1)(SP), R12; \
	ANDQ $-ZMM_BYTES, R12

// func sumEmbeddingsAVX512(dst *Accumulator, embeddings *Embeddings, inputs []uint16)
//
//	DI     dst
//	BX     embeddings
//	SI, R8 the next input, and the end of the inputs
//	AX     the input's embedding
//	Z0-Z3  the sum
TEXT ·sumEmbeddingsAVX512(SB), NOSPLIT, $0-40
	LOAD_SUM_ARGUMENTS
	VPXOR X0, X0, X0
	VPXOR X1, X1, X1
	VPXOR X2, X2, X2
	VPXOR X3, X3, X3
	JMP   test

input:
	ADDRESS((SI), const_MaxEmbeddings, BX, AX)
	VPADDW ZMM(0)(AX), Z0, Z0
	VPADDW ZMM(1)(AX), Z1, Z1
	VPADDW ZMM(2)(AX), Z2, Z2
	VPADDW ZMM(3)(AX), Z3, Z3
	ADDQ   $INDEX_BYTES, SI

test:
	CMPQ SI, R8
	JB   input

	VMOVDQU64 Z0, ZMM(0)(DI)
	VMOVDQU64 Z1, ZMM(1)(DI)
	VMOVDQU64 Z2, ZMM(2)(DI)
	VMOVDQU64 Z3, ZMM(3)(DI)
	VZEROUPPER
	RET

#define ZERO(offset, reg) VPXOR reg, reg, reg
#define ADD_EMBEDDING(offset, reg) VPADDW offset(AX), reg, reg
#define STORE_SUM(offset, reg) VMOVDQU reg, offset(DI)

// func sumEmbeddingsSIMD(dst *Accumulator, embeddings *Embeddings, inputs []uint16)
//
//	DI     dst
//	BX     embeddings
//	SI, R8 the next input, and the end of the inputs
//	AX     the input's embedding
//	Y0-Y7  the sum
TEXT ·sumEmbeddingsSIMD(SB), NOSPLIT, $0-40
	LOAD_SUM_ARGUMENTS
	EACH_YMM(ZERO)
	JMP test

input:
	ADDRESS((SI), const_MaxEmbeddings, BX, AX)
	EACH_YMM(ADD_EMBEDDING)
	ADDQ $INDEX_BYTES, SI

test:
	CMPQ SI, R8
	JB   input

	EACH_YMM(STORE_SUM)
	VZEROUPPER
	RET

// NEXT_POSITION points AX, BX, CX and DX at the four terms of the position at SI, and moves SI on.
#define NEXT_POSITION \
	ADDRESS(Position_Sums(SI), const_MaxPartialSums, R9, AX); \
	ADDRESS((Position_Sums+INDEX_BYTES)(SI), const_MaxPartialSums, R9, BX); \
	ADDRESS(Position_Inputs(SI), const_MaxEmbeddings, R10, CX); \
	ADDRESS((Position_Inputs+INDEX_BYTES)(SI), const_MaxEmbeddings, R10, DX); \
	ADDQ $Position__size, SI

// FIRST_LAYER adds up and rectifies one register's worth of the first layer, and stores it at R13.
#define FIRST_LAYER(offset, move, reg, zero) \
	move    offset(AX), reg; \
	VPADDW  offset(BX), reg, reg; \
	VPADDW  offset(CX), reg, reg; \
	VPADDW  offset(DX), reg, reg; \
	VPMAXSW zero, reg, reg; \
	move    reg, offset(R13)

// FIND_PAIR sets CX to the lowest pair in DX, and AX to the offset of its weights.
#define FIND_PAIR \
	TZCNTQ DX, CX; \
	MOVL   CX, AX; \
	SHLL   $const_pairWeightsShift, AX

// OUTPUT_TERMS rectifies one register's worth of the second layer, and multiplies it by the
// output weights. The shift leaves each unit's upper half 0, so VPMADDWD is a plain product.
#define OUTPUT_TERMS(offset, reg, zero) \
	VPMAXSD  zero, reg, reg; \
	VPSRLD   $const_SecondLayerShift, reg, reg; \
	VPMADDWD (Head_Output+offset)(R11), reg, reg

// ADD_PAIR adds pair CX of one position's first layer, times the weights in Z8 and Z9, to the
// two halves of that position's second layer.
#define ADD_PAIR(position, low, high) \
	VPBROADCASTD (position*const_accumulatorBytes)(R12)(CX*PAIR_BYTES), Z10; \
	VPMADDWD     Z8, Z10, Z11; \
	VPMADDWD     Z9, Z10, Z12; \
	VPADDD       Z11, low, low; \
	VPADDD       Z12, high, high

// ADD_PAIR_VNNI is ADD_PAIR with the multiplication and the addition in one instruction.
#define ADD_PAIR_VNNI(position, low, high) \
	VPBROADCASTD (position*const_accumulatorBytes)(R12)(CX*PAIR_BYTES), Z10; \
	VPDPWSSD     Z8, Z10, low; \
	VPDPWSSD     Z9, Z10, high

// PAIR_LOOP is the body of a loop, at label, that adds each pair in DX for all four positions.
#define PAIR_LOOP(add, label) \
	FIND_PAIR; \
	VMOVDQU64 (Head_Weights+ZMM(0))(R11)(AX*1), Z8; \
	VMOVDQU64 (Head_Weights+ZMM(1))(R11)(AX*1), Z9; \
	add(0, Z0, Z1); \
	add(1, Z2, Z3); \
	add(2, Z4, Z5); \
	add(3, Z6, Z7); \
	BLSRQ     DX, DX; \
	JNZ       label

// ACTIVE_PAIRS_ZMM shifts a bit for each pair of a register into DX from below.
#define ACTIVE_PAIRS_ZMM(reg) \
	VPTESTMD reg, reg, K1; \
	KMOVW    K1, AX; \
	SHLQ     $PAIRS_PER_ZMM, DX; \
	ORQ      AX, DX

// OUTPUT_ZMM leaves eight numbers that add up to one position's output in lowYMM, which must
// be the lower half of low.
#define OUTPUT_ZMM(low, high, lowYMM) \
	OUTPUT_TERMS(ZMM(0), low, Z14); \
	OUTPUT_TERMS(ZMM(1), high, Z14); \
	VPADDD        high, low, low; \
	VEXTRACTI64X4 $1, low, Y10; \
	VPADDD        Y10, lowYMM, lowYMM

// func evaluateAVX512(out []int32, positions []Position, sums *PartialSums,
//	embeddings *Embeddings, head *Head, vnni bool)
//
// Four positions go together, so that each weight is loaded once for all of them. The frame
// is four Accumulators and ZMM_BYTES to align them; go vet wants its size as a number.
//
//	DI       the next output
//	SI, R8   the next position, and the end of the positions
//	R9-R11   sums, embeddings and head
//	R12, R13 the four first layers in the frame, and the one being written
//	Z14      zero
//
// In the first layer:
//	AX-DX    a position's four terms
//	Z0-Z3    its first layer
//	Z4-Z7    the four first layers ORed together, to find the pairs active in any
//
// In the second layer:
//	DX       the active pairs still to add
//	CX, AX   the current pair, and the offset of its weights
//	Z0-Z7    the second layers, two registers for each position
//	Z8, Z9   the pair's weights
//	Z10-Z12  scratch
TEXT ·evaluateAVX512(SB), $1088-73
	LOAD_EVALUATE_ARGUMENTS
	VPXORD Z14, Z14, Z14
	JMP    test

fourPositions:
	MOVQ  R12, R13
	VPXOR X4, X4, X4
	VPXOR X5, X5, X5
	VPXOR X6, X6, X6
	VPXOR X7, X7, X7

position:
	NEXT_POSITION
	FIRST_LAYER(ZMM(0), VMOVDQU64, Z0, Z14)
	FIRST_LAYER(ZMM(1), VMOVDQU64, Z1, Z14)
	FIRST_LAYER(ZMM(2), VMOVDQU64, Z2, Z14)
	FIRST_LAYER(ZMM(3), VMOVDQU64, Z3, Z14)
	VPORD Z0, Z4, Z4
	VPORD Z1, Z5, Z5
	VPORD Z2, Z6, Z6
	VPORD Z3, Z7, Z7
	ADDQ  $const_accumulatorBytes, R13
	LEAQ  (const_PositionsAtOnce*const_accumulatorBytes)(R12), AX
	CMPQ  R13, AX
	JB    position

	ACTIVE_PAIRS_ZMM(Z7)
	ACTIVE_PAIRS_ZMM(Z6)
	ACTIVE_PAIRS_ZMM(Z5)
	ACTIVE_PAIRS_ZMM(Z4)
	BTSQ $const_lastUnitPair, DX

	// Each second layer starts from the bias.
	VMOVDQU64 (Head_Bias+ZMM(0))(R11), Z0
	VMOVDQU64 (Head_Bias+ZMM(1))(R11), Z1
	VMOVDQA64 Z0, Z2
	VMOVDQA64 Z1, Z3
	VMOVDQA64 Z0, Z4
	VMOVDQA64 Z1, Z5
	VMOVDQA64 Z0, Z6
	VMOVDQA64 Z1, Z7
	CMPB      vnni+72(FP), $0
	JNE       pairVNNI

pair:
	PAIR_LOOP(ADD_PAIR, pair)
	JMP output

pairVNNI:
	PAIR_LOOP(ADD_PAIR_VNNI, pairVNNI)

output:
	OUTPUT_ZMM(Z0, Z1, Y0)
	OUTPUT_ZMM(Z2, Z3, Y2)
	OUTPUT_ZMM(Z4, Z5, Y4)
	OUTPUT_ZMM(Z6, Z7, Y6)

	// Add across each of the four registers, which leaves the four outputs in X0.
	VPHADDD      Y2, Y0, Y0
	VPHADDD      Y6, Y4, Y4
	VPHADDD      Y4, Y0, Y0
	VEXTRACTI128 $1, Y0, X1
	VPADDD       X1, X0, X0
	VMOVDQU      X0, (DI)
	ADDQ         $(const_PositionsAtOnce*OUTPUT_BYTES), DI

test:
	CMPQ SI, R8
	JB   fourPositions
	VZEROUPPER
	RET

#define FIRST_LAYER_YMM(offset, reg) FIRST_LAYER(offset, VMOVDQU, reg, Y14)

// ACTIVE_PAIRS_YMM rotates a bit for each pair of a register into DX from above.
#define ACTIVE_PAIRS_YMM(offset, reg) \
	VPCMPGTD  Y14, reg, reg; \
	VMOVMSKPS reg, AX; \
	MOVB      AX, DX; \
	RORQ      $PAIRS_PER_YMM, DX

// ADD_PAIR_YMM adds the pair in Y8, times its weights, to a quarter of the second layer.
#define ADD_PAIR_YMM(offset, sum) \
	VPMADDWD (Head_Weights+offset)(R11)(AX*1), Y8, Y9; \
	VPADDD   Y9, sum, sum

// func evaluateSIMD(out []int32, positions []Position, sums *PartialSums,
//	embeddings *Embeddings, head *Head)
//
// The frame is one Accumulator and ZMM_BYTES to align it; go vet wants its size as a number.
//
//	DI       the next output
//	SI, R8   the next position, and the end of the positions
//	R9-R11   sums, embeddings and head
//	R12, R13 both the first layer in the frame
//	Y14      zero
//
// In the first layer:
//	AX-DX    the position's four terms
//	Y0-Y7    the first layer
//
// In the second layer:
//	DX       the active pairs still to add
//	CX, AX   the current pair, and the offset of its weights
//	Y0-Y3    the second layer
//	Y8, Y9   the pair in every lane, and scratch
TEXT ·evaluateSIMD(SB), $320-72
	LOAD_EVALUATE_ARGUMENTS
	MOVQ  R12, R13
	VPXOR Y14, Y14, Y14
	JMP   test

position:
	NEXT_POSITION
	EACH_YMM(FIRST_LAYER_YMM)
	EACH_YMM(ACTIVE_PAIRS_YMM)
	BTSQ    $const_lastUnitPair, DX
	VMOVDQU (Head_Bias+YMM(0))(R11), Y0
	VMOVDQU (Head_Bias+YMM(1))(R11), Y1
	VMOVDQU (Head_Bias+YMM(2))(R11), Y2
	VMOVDQU (Head_Bias+YMM(3))(R11), Y3

pair:
	FIND_PAIR
	VPBROADCASTD (R12)(CX*PAIR_BYTES), Y8
	ADD_PAIR_YMM(YMM(0), Y0)
	ADD_PAIR_YMM(YMM(1), Y1)
	ADD_PAIR_YMM(YMM(2), Y2)
	ADD_PAIR_YMM(YMM(3), Y3)
	BLSRQ        DX, DX
	JNZ          pair

	OUTPUT_TERMS(YMM(0), Y0, Y14)
	OUTPUT_TERMS(YMM(1), Y1, Y14)
	OUTPUT_TERMS(YMM(2), Y2, Y14)
	OUTPUT_TERMS(YMM(3), Y3, Y14)

	// Add up all the terms, which leaves the output in the lowest lane of X0.
	VPADDD       Y1, Y0, Y0
	VPADDD       Y3, Y2, Y2
	VPADDD       Y2, Y0, Y0
	VEXTRACTI128 $1, Y0, X1
	VPADDD       X1, X0, X0
	VPHADDD      X0, X0, X0
	VPHADDD      X0, X0, X0
	VMOVD        X0, (DI)
	ADDQ         $OUTPUT_BYTES, DI

test:
	CMPQ SI, R8
	JB   position
	VZEROUPPER
	RET
