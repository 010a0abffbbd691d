package express

import (
	"encoding/binary"
	"fmt"
	"math/bits"
	"strings"
)

// Faces is a set of die faces: bit f-1 stands for face f.
type Faces uint8

// FacesOf returns the set of the given faces.
func FacesOf(faces ...int) (set Faces) {
	for _, face := range faces {
		set |= 1 << (face - 1)
	}
	return set
}

// Has reports whether a face is in the set.
func (s Faces) Has(face int) bool { return s>>(face-1)&1 != 0 }

// Len returns the number of faces.
func (s Faces) Len() int { return bits.OnesCount8(uint8(s)) }

// Sheet is one player's score sheet. The zero Sheet is the empty one.
type Sheet struct {
	rows  [Rows]uint8
	fifth [6]uint8
	inUse Faces
	used  uint8 // rows with a mark
	over  bool
	score int32
}

// Marks returns the marks in the row of a sum from 2 to 12.
func (s *Sheet) Marks(sum int) int { return int(s.rows[sum-2]) }

// Fifth returns the marks of a face as fifth die.
func (s *Sheet) Fifth(face int) int { return int(s.fifth[face-1]) }

// CopyMarks copies out the marks of rows 2 to 12, and then of faces 1 to 6.
func (s *Sheet) CopyMarks(to *[Rows + 6]uint8) {
	*(*[Rows]uint8)(to[:]), *(*[6]uint8)(to[Rows:]) = s.rows, s.fifth
}

// InUse returns the faces that have been fifth dice.
func (s *Sheet) InUse() Faces { return s.inUse }

// RowsUsed returns the number of rows with a mark.
func (s *Sheet) RowsUsed() int { return int(s.used) }

// RowsWith returns the rows that have at least so many marks, from 0 to 127: bit s stands for sum s.
func (s *Sheet) RowsWith(marks int) uint16 {
	// The top bit of each byte says whether it is large enough, and a product gathers those bits.
	const ones, gather = 0x0101010101010101, 0x0102040810204080
	lift := uint64(0x80-marks) * ones
	first := (binary.LittleEndian.Uint64(s.rows[:]) + lift) >> 7 & ones * gather >> 56
	last := (binary.LittleEndian.Uint64(s.rows[Rows-8:]) + lift) >> 7 & ones * gather >> 56
	return uint16(first<<2 | last<<(2+Rows-8))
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
	return int(f[0] + f[1] + f[2] + f[3] + f[4] + f[5])
}

// String gives the sheet as the flags of the advise command.
func (s *Sheet) String() string {
	var rows []int
	for _, marks := range s.rows {
		rows = append(rows, int(marks))
	}
	var fifth []string
	for i, marks := range s.fifth {
		if marks > 0 {
			fifth = append(fifth, fmt.Sprintf("%d:%d", i+1, marks))
		}
	}
	if len(fifth) == 0 {
		return "--rows " + joinNumbers(rows)
	}
	return "--rows " + joinNumbers(rows) + " --fifth " + strings.Join(fifth, ",")
}

// MarksLeft returns the most fifth-die marks that a sheet can still take.
func (r *Rules) MarksLeft(s *Sheet) int {
	if s.over {
		return 0
	}
	return FifthFaces*(r.Track-1) + 1 - s.FifthMarks()
}

// Sheet returns the sheet of a game in progress, from the marks in rows 2 to 12
// and on faces 1 to 6, or says why no game could have left it so.
func (r *Rules) Sheet(rows [Rows]int, fifth [6]int) (Sheet, error) {
	var s Sheet
	rowMarks, anyFull := 0, false
	for i, marks := range rows {
		if marks < 0 || marks > FullRow {
			return s, fmt.Errorf("row %d has %d marks, but a row holds 0 to %d", i+2, marks, FullRow)
		}
		s.rows[i], s.used, s.score = uint8(marks), s.used+one(marks > 0), s.score+int32(r.RowScore(i+2, marks))
		rowMarks, anyFull = rowMarks+marks, anyFull || marks == FullRow
	}
	for i, marks := range fifth {
		switch {
		case marks == r.Track:
			return s, fmt.Errorf("fifth die %d has %d marks, so the game is over", i+1, marks)
		case marks < 0 || marks > r.Track:
			return s, fmt.Errorf("fifth die %d has %d marks, but its track holds 0 to %d", i+1, marks, r.Track)
		case marks > 0:
			s.fifth[i], s.inUse = uint8(marks), s.inUse|1<<i
		}
	}
	throws := s.FifthMarks()
	switch {
	case s.inUse.Len() > FifthFaces:
		return s, fmt.Errorf("%d faces are marked as fifth dice, but a player uses at most %d", s.inUse.Len(), FifthFaces)
	case rowMarks > 2*throws && s.inUse.Len() < FifthFaces:
		return s, fmt.Errorf("the rows have %d marks, but %d fifth-die marks allow only %d: no throw is free until three faces are in use",
			rowMarks, throws, 2*throws)
	case rowMarks < 2*throws && !anyFull:
		return s, fmt.Errorf("the rows have %d marks, but %d fifth-die marks mean at least %d: every throw marks two", rowMarks, throws, 2*throws)
	case rowMarks%2 == 1 && !anyFull:
		return s, fmt.Errorf("the rows have %d marks, but every throw marks two, and no row is full", rowMarks)
	}
	return s, nil
}

// gain returns what one more mark adds to a row that has so many.
func (r *Rules) gain(sum, marks uint8) int32 {
	return int32(r.RowScore(int(sum), int(marks)+1) - r.RowScore(int(sum), int(marks)))
}

// gains returns gain as a table.
func (r *Rules) gains() (table [16][16]int32) {
	for row := range uint8(Rows) {
		for marks := range uint8(FullRow) {
			table[row+2][marks] = r.gain(row+2, marks)
		}
	}
	return table
}

// mark marks a row, and returns the marks that it had. It leaves the score to the caller.
func (s *Sheet) mark(sum uint8) uint8 {
	marks := s.rows[sum-2]
	s.used += one(marks == 0)
	s.rows[sum-2] = marks + one(marks < FullRow)
	return marks
}

// setAside marks a fifth die, or nothing for 0, and returns the marks that it then has.
func (s *Sheet) setAside(face uint8) int {
	if face == 0 {
		return 0
	}
	s.fifth[face-1]++
	s.inUse |= 1 << ((face - 1) % 8)
	return int(s.fifth[face-1])
}

// Play marks a split on a sheet. The split's fifth die is 0 on a free throw.
func (r *Rules) Play(s *Sheet, split Split) {
	s.score += r.gain(split.low, s.mark(split.low))
	s.score += r.gain(split.high, s.mark(split.high))
	s.over = s.setAside(split.fifth) == r.Track
}

// ScoreAfter returns the score that a sheet would show after a split.
func (r *Rules) ScoreAfter(s *Sheet, split Split) int {
	return int(s.score + r.gain(split.low, s.rows[split.low-2]) + r.gain(split.high, s.rows[split.high-2]+one(split.low == split.high)))
}

func one(condition bool) uint8 {
	if condition {
		return 1
	}
	return 0
}
