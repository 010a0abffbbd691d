package express

import "fmt"

// MarksLeft returns the most fifth-die marks that a sheet from these rules can still take.
func (r *Rules) MarksLeft(s *Sheet) int {
	if s.over {
		return 0
	}
	// The longest game takes each of its faces to one short of the end, and then marks once more.
	longestGame := FifthFaces*(r.Track-1) + 1
	return longestGame - s.FifthMarks()
}

// Sheet returns the sheet of a game in progress, from the marks in rows 2 to 12 and on faces 1 to 6,
// or says why no game could have left it so. The rules must pass Check.
func (r *Rules) Sheet(rows [Rows]int, fifth [6]int) (Sheet, error) {
	var s Sheet
	for i, marks := range rows {
		sum := i + lowestSum
		if marks < 0 || marks > FullRow {
			return s, fmt.Errorf("row %d has %d marks, but a row holds 0 to %d", sum, marks, FullRow)
		}
		s.rows[i] = uint8(marks)
		s.score += int32(r.RowScore(sum, marks))
		if marks > 0 {
			s.rowsUsed++
		}
	}
	for i, marks := range fifth {
		face := i + 1
		switch {
		case marks == r.Track:
			return s, fmt.Errorf("fifth die %d has %d marks, so the game is over", face, marks)
		case marks < 0 || marks > r.Track:
			return s, fmt.Errorf("fifth die %d has %d marks, but its track holds 0 to %d", face, marks, r.Track)
		case marks > 0:
			s.fifth[i] = uint8(marks)
			s.inUse |= FacesOf(face)
		}
	}
	return s, s.checkTotals()
}

// checkTotals reports a sheet whose rows and fifth dice cannot come from the same throws. Every
// throw makes two marks in the rows, except in a full one, and one on a fifth die, unless it is free.
func (s *Sheet) checkTotals() error {
	rowMarks := 0
	for _, marks := range s.rows {
		rowMarks += int(marks)
	}
	fifthMarks := s.FifthMarks()
	anyRowFull := s.RowsWith(FullRow) != 0
	facesInUse := s.inUse.Len()
	switch {
	case facesInUse > FifthFaces:
		return fmt.Errorf("%d faces are marked as fifth dice, but a player uses at most %d",
			facesInUse, FifthFaces)
	case rowMarks > 2*fifthMarks && facesInUse < FifthFaces:
		return fmt.Errorf("the rows have %d marks, but %d fifth-die marks allow only %d: "+
			"no throw is free until three faces are in use", rowMarks, fifthMarks, 2*fifthMarks)
	case rowMarks < 2*fifthMarks && !anyRowFull:
		return fmt.Errorf("the rows have %d marks, but %d fifth-die marks mean at least %d: "+
			"every throw marks two", rowMarks, fifthMarks, 2*fifthMarks)
	case rowMarks%2 == 1 && !anyRowFull:
		return fmt.Errorf("the rows have %d marks, but every throw marks two, and no row is full", rowMarks)
	}
	return nil
}
