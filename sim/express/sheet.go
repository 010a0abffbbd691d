package express

import (
	"encoding/binary"
	"fmt"
	"math/bits"
	"strings"

	"fivedice/internal/hot"
)

// lowestSum is the sum of the first row.
const lowestSum = 2

// Sheet is one player's score sheet. Sheets can be compared with ==.
//
// The zero Sheet is the empty one, under any rules. Others come from [Rules.Sheet], [Rules.Play]
// and [Turn.After], and are meant for those rules only.
type Sheet struct {
	rows  [Rows]uint8     // the marks in rows 2 to 12
	fifth [dieFaces]uint8 // the marks of faces 1 to 6 as fifth dice

	// These are kept up to date with each move, because players read them at every turn.
	inUse    Faces
	rowsUsed uint8
	over     bool
	score    int32
}

// Marks returns the marks in the row of a sum, or 0 for a sum that is not from 2 to 12.
func (s *Sheet) Marks(sum int) int {
	if row := uint(sum - lowestSum); row < Rows {
		return int(s.rows[row])
	}
	return 0
}

// Fifth returns the marks of a face as fifth die. It returns 0 for a number that is not from 1 to 6,
// such as the fifth die of a free throw.
func (s *Sheet) Fifth(face int) int {
	if index := uint(face - 1); index < dieFaces {
		return int(s.fifth[index])
	}
	return 0
}

// CopyMarks copies out the marks of rows 2 to 12, and then of faces 1 to 6.
func (s *Sheet) CopyMarks(to *[Rows + 6]uint8) {
	// Assigning whole arrays takes a few instructions, where copy would call a function.
	*(*[Rows]uint8)(to[:Rows]) = s.rows
	*(*[dieFaces]uint8)(to[Rows:]) = s.fifth
}

// allMarks returns the marks as Rules.Sheet takes them.
func (s *Sheet) allMarks() (rows [Rows]int, fifth [dieFaces]int) {
	for i, marks := range s.rows {
		rows[i] = int(marks)
	}
	for i, marks := range s.fifth {
		fifth[i] = int(marks)
	}
	return rows, fifth
}

// InUse returns the faces that have been fifth dice.
func (s *Sheet) InUse() Faces { return s.inUse }

// RowsUsed returns the number of rows with a mark.
func (s *Sheet) RowsUsed() int { return int(s.rowsUsed) }

// RowsWith returns the rows that have at least so many marks: bit s stands for sum s.
// marks must be from 0 to 127.
func (s *Sheet) RowsWith(marks int) uint16 {
	// Habits ask this at every turn, so it compares eight rows at once, as the bytes of a word. Adding
	// 128-marks to a byte sets its top bit exactly if the byte is at least marks, and never carries.
	// Two words that overlap cover the eleven rows.
	const lastEight = Rows - 8
	addend := uint64(128-marks) * everyByte
	low := topBits(binary.LittleEndian.Uint64(s.rows[:]) + addend)
	high := topBits(binary.LittleEndian.Uint64(s.rows[lastEight:]) + addend)
	return uint16(low<<lowestSum | high<<(lowestSum+lastEight))
}

// everyByte is a word with 1 in each byte.
const everyByte = 0x0101010101010101

// topBits returns a number whose bit i is the top bit of byte i of a word.
func topBits(word uint64) uint64 {
	// A product with this moves the lowest bit of byte i to bit 56+i, and no two of its terms collide.
	const gather = 0x0102040810204080
	return (word >> 7 & everyByte) * gather >> 56
}

// Penalties returns the number of rows with 1 to 4 marks.
func (s *Sheet) Penalties() int { return bits.OnesCount16(s.RowsWith(1) &^ s.RowsWith(SafeRow)) }

// Score returns what the sheet would score if the game ended now.
func (s *Sheet) Score() int { return int(s.score) }

// Over reports whether the player's game has ended.
func (s *Sheet) Over() bool { return s.over }

// FifthMarks returns the marks of all fifth dice together.
func (s *Sheet) FifthMarks() int {
	f := &s.fifth
	return int(f[0] + f[1] + f[2] + f[3] + f[4] + f[5]) // The compiler would not unroll a loop.
}

// String gives the sheet as the flags of the advise command.
func (s *Sheet) String() string {
	rows, fifth := s.allMarks()
	text := "--rows " + joinNumbers(rows[:])
	var inUse []string
	for i, marks := range fifth {
		if marks > 0 {
			inUse = append(inUse, fmt.Sprintf("%d:%d", i+1, marks))
		}
	}
	if len(inUse) > 0 {
		text += " --fifth " + strings.Join(inUse, ",")
	}
	return text
}

// markRow marks the row of a sum, unless it is full, and returns the marks that it had before.
// It leaves the score to the caller.
func (s *Sheet) markRow(sum uint8) uint8 {
	marks := s.rows[sum-lowestSum]
	s.rowsUsed += hot.OneIf[uint8](marks == 0)
	s.rows[sum-lowestSum] = marks + hot.OneIf[uint8](marks < FullRow)
	return marks
}

// markFifth marks a fifth die, and returns the marks that it then has.
// For face 0, that of a free throw, it marks nothing and returns 0.
func (s *Sheet) markFifth(face uint8) int {
	if face == 0 {
		return 0
	}
	s.fifth[face-1]++
	s.inUse |= 1 << (face - 1)
	return int(s.fifth[face-1])
}
