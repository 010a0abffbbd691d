//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// The plain Go versions, in rolls.go, say what these compute.

// LOAD_GAMES loads the arguments that both functions have:
//	BX   entries
//	SI   indexes
//	DI   hands
//	R9   throws
//	R10  entryBytes
//	R8   the number of games
//	CX   the current game
#define LOAD_GAMES \
	MOVQ entries_base+0(FP), BX; \
	MOVQ indexes_base+24(FP), SI; \
	MOVQ indexes_len+32(FP), R8; \
	MOVQ hands_base+48(FP), DI; \
	MOVQ throws_base+72(FP), R9; \
	MOVQ entryBytes+96(FP), R10; \
	XORQ CX, CX

// The current game's elements.
#define INDEX (SI)(CX*8)
#define HAND  (DI)(CX*1)
#define THROW (R9)(CX*2)

// MOVE_INDEX moves the index in AX on by as many entries as R13 says, stores it, and prefetches its entry.
#define MOVE_INDEX \
	IMULQ      R10, R13; \
	ADDQ       R13, AX; \
	MOVQ       AX, INDEX; \
	PREFETCHT0 (BX)(AX*1)

// func firstRollAMD64(entries []byte, indexes []int, hands []dice.Hand, throws []dice.Throw, entryBytes int, handOfThrow *[dice.Throws]dice.Hand, skipped int)
//
// Registers, besides those of LOAD_GAMES:
//	R11  handOfThrow
//	R12  skipped
//	R13  the throw, and then its hand
TEXT ·firstRollAMD64(SB), NOSPLIT, $0-120
	LOAD_GAMES
	MOVQ handOfThrow+104(FP), R11
	MOVQ skipped+112(FP), R12
	JMP  test

game:
	MOVQ    INDEX, AX
	MOVWLZX THROW, R13
	MOVBLZX (R11)(R13*1), R13
	MOVB    R13, HAND
	ADDQ    R12, R13
	MOVE_INDEX
	INCQ    CX

test:
	CMPQ CX, R8
	JB   game
	RET

// A field of the keep whose number is in DX.
#define KEEP(field) (rerollLookup_keeps+field)(R11)(DX*keep__size)

// func rerollAMD64(entries []byte, indexes []int, hands []dice.Hand, throws []dice.Throw, entryBytes int, lookup *rerollLookup, keeps []uint16)
//
// Registers, besides those of LOAD_GAMES:
//	R11  lookup
//	R14  keeps
//	R12  the hand before, and then that plus the keep's entriesBack
//	DX   the number of the keep
//	R13  the throw, then its outcome, and then the new hand
//	R15  the keep's reciprocal
TEXT ·rerollAMD64(SB), NOSPLIT, $0-136
	LOAD_GAMES
	MOVQ lookup+104(FP), R11
	MOVQ keeps_base+112(FP), R14
	JMP  test

game:
	MOVQ    INDEX, AX
	MOVBLZX HAND, R12
	MOVWLZX (R14)(CX*2), DX

	// handAfter
	MOVWLZX THROW, R13
	MOVL    KEEP(keep_reciprocal), R15
	IMULQ   R15, R13
	SHRQ    $const_reciprocalBits, R13
	ADDW    KEEP(keep_start), R13
	MOVBLZX rerollLookup_outcomes(R11)(R13*1), R13
	MOVB    R13, HAND

	ADDW KEEP(keep_entriesBack), R12
	SUBQ R12, R13
	MOVE_INDEX
	INCQ CX

test:
	CMPQ CX, R8
	JB   game
	RET
