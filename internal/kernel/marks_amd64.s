//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// The plain Go version of this loop is in marks.go. A byte lane stands for a split.

// byteOfSplit says which byte of a set of splits holds each split's bit.
DATA byteOfSplit<>+0(SB)/8, $0
DATA byteOfSplit<>+8(SB)/8, $0x0101010101010101
GLOBL byteOfSplit<>(SB), RODATA|NOPTR, $16

// BIT_OF_SPLIT has, in each byte, that split's bit within its byte of the set.
#define BIT_OF_SPLIT 0x8040201008040201

// ByCount is looked up as two halves of 16. Adding PAST_LOW_HALF sets the top bit of the
// counts from 16 up, and subtracting HALF_LENGTH sets it of those below.
#define PAST_LOW_HALF 0x7070707070707070
#define HALF_LENGTH 0x1010101010101010

// FILL repeats eight bytes over a register.
#define FILL(bytes, to) \
	MOVQ         $bytes, AX \
	VMOVQ        AX, to     \
	VPBROADCASTQ to, to

// COST turns counts into costs. A shuffle gives 0 where the top bit of its index
// is set, so each half of the table answers only for its own counts, and so does HasExtra.
#define COST(counts, counters) \
	VPADDB  X13, counts, X3     \
	VPSUBB  X14, counts, counts \
	VPSHUFB X3, X7, X4          \
	VPSHUFB counters, X6, X5    \
	VPAND   X4, X5, X4          \
	VPSHUFB X3, X8, X3          \
	VPSHUFB counts, X9, counts  \
	VPOR    X3, counts, counts  \
	VPADDB  X4, counts, counts

// func keepCheapestSIMD(moves []uint64, turns []MarkTurn, costs *MarkCosts)
//
// DI is the next set of moves, SI the next turn, and CX counts the turns down. R8 is
// Marked, R9 is Skip, X6 is Extra, X7 is HasExtra, and X8 and X9 are the halves of ByCount.
// X10 to X14 are constants.
TEXT ·keepCheapestSIMD(SB), NOSPLIT, $0-56
	MOVQ    moves_base+0(FP), DI
	MOVQ    moves_len+8(FP), CX
	MOVQ    turns_base+24(FP), SI
	MOVQ    costs+48(FP), AX
	MOVQ    MarkCosts_Marked(AX), R8
	MOVQ    MarkCosts_Skip(AX), R9
	VMOVDQU MarkCosts_ByCount(AX), X8
	VMOVDQU (MarkCosts_ByCount+16)(AX), X9
	VMOVDQU MarkCosts_Extra(AX), X6
	VMOVDQU MarkCosts_HasExtra(AX), X7
	VMOVDQU byteOfSplit<>(SB), X10
	FILL(BIT_OF_SPLIT, X11)
	VPXOR   X12, X12, X12
	FILL(PAST_LOW_HALF, X13)
	FILL(HALF_LENGTH, X14)

turn:
	// Look up what each split's two marks find, and add up their costs in X1.
	MOVBLZX MarkTurn_Hand(SI), AX
	IMUL3Q  $MarkedCounters__size, AX, AX
	VMOVDQU MarkTurn_Counters(SI)(R9*1), X0
	VPSHUFB MarkedCounters_First(R8)(AX*1), X0, X1
	VPSHUFB MarkedCounters_Second(R8)(AX*1), X0, X2
	VPADDB  MarkedCounters_SecondSeesFirst(R8)(AX*1), X2, X2
	COST(X1, MarkedCounters_First(R8)(AX*1))
	COST(X2, MarkedCounters_Second(R8)(AX*1))
	VPADDB  X1, X2, X1

	// A split that is out of the running costs 255.
	VMOVD    (DI), X2
	VPSRLD   $const_splitsPerHand, X2, X3
	VPOR     X3, X2, X2
	VPSHUFB  X10, X2, X2
	VPAND    X11, X2, X2
	VPCMPEQB X12, X2, X2
	VPOR     X2, X1, X1

	// Find the least cost, and keep the moves of the splits that have it.
	VPSRLW       $8, X1, X2
	VPMINUB      X1, X2, X2
	VPHMINPOSUW  X2, X2
	VPBROADCASTB X2, X2
	VPCMPEQB     X1, X2, X2
	VPMOVMSKB    X2, DX
	IMUL3L       $const_bothMovesOfSplit, DX, DX
	ANDQ         DX, (DI)

	ADDQ $MarkTurn__size, SI
	ADDQ $8, DI
	DECQ CX
	JNZ  turn
	RET
