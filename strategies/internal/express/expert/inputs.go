package expert

import (
	"math/bits"

	"fivedice/sim/express"
)

// The network's inputs are one-hot, so the first layer is a sum of table rows.
const (
	rowStates   = express.FullRow + 1
	rowInputs   = express.Rows * rowStates
	longestRun  = 20 // marks on one fifth die
	mostMarks   = express.FifthFaces * longestRun
	scoreStates = 64

	rowsAt    = 0                      // by row and marks
	fifthAt   = rowsAt + rowInputs     // by face and marks
	inUseAt   = fifthAt + 6*longestRun // by the set of faces in use
	marksAt   = inUseAt + 64           // by the fifth dice's marks in all
	leaderAt  = marksAt + mostMarks    // by the most marks on one of them
	scoreAt   = leaderAt + longestRun  // by the score's distance from the target
	numInputs = scoreAt + scoreStates

	// stepsAt holds what one more mark changes, by row and marks. It is derived, not stored.
	stepsAt = numInputs
)

// view turns sheets into inputs.
type view struct {
	rules     express.Rules
	objective Objective
	// unit is the points that an output of 1 stands for.
	unit int
	// mirrored holds, for each set of faces in use, 1 if the sheet is read mirrored.
	// With symmetric points a sheet and its mirror image are worth the same, and
	// reading them alike halves what there is to learn.
	mirrored [64]uint8
}

func newView(rules express.Rules, objective Objective) view {
	v := view{rules: rules, objective: objective, unit: max(1, rules.Penalty)}
	symmetric := true
	for i, points := range rules.Points {
		v.unit = max(v.unit, 2*points)
		symmetric = symmetric && points == rules.Points[express.Rows-1-i]
	}
	for inUse := range express.Faces(64) {
		if symmetric && mirror(inUse) < inUse {
			v.mirrored[inUse] = 1
		}
	}
	return v
}

func mirror(faces express.Faces) express.Faces {
	return express.Faces(bits.Reverse8(uint8(faces)) >> 2)
}

// firstOfRow holds the input of each sum's empty row, as read plain and mirrored.
var firstOfRow = func() (first [2][16]uint16) {
	for sum := 2; sum <= 12; sum++ {
		first[0][sum], first[1][sum] = uint16((sum-2)*rowStates), uint16((12-sum)*rowStates)
	}
	return first
}()

// afterMark holds the input that a row's input becomes with one more mark.
var afterMark = func() (after [128]uint8) {
	for input := range uint8(rowInputs) {
		after[input] = input - input%rowStates + min(input%rowStates+1, express.FullRow)
	}
	return after
}()

func rowInputsOf(sheet *express.Sheet, mirrored uint8, inputs *[express.Rows]uint16) {
	first := &firstOfRow[mirrored&1]
	for i := range inputs {
		inputs[i] = first[i+2] + uint16(sheet.Marks(i+2))
	}
}

// fifthInputs appends the inputs of the fifth dice, as they are after one more mark
// on a face (0 for none).
func fifthInputs(inputs []uint16, sheet *express.Sheet, marked int, inUse express.Faces, mirrored uint8) []uint16 {
	all, leader := 0, 0
	for rest := uint8(inUse); rest != 0; rest &= rest - 1 {
		face := bits.TrailingZeros8(rest) + 1
		marks := sheet.Fifth(face)
		if face == marked {
			marks++
		}
		all, leader = all+marks, max(leader, marks)
		if mirrored != 0 {
			face = 7 - face
		}
		inputs = append(inputs, uint16(fifthAt+(face-1)*longestRun+marks))
	}
	if mirrored != 0 {
		inUse = mirror(inUse)
	}
	return append(inputs, inUseAt+uint16(inUse), uint16(marksAt+all), uint16(leaderAt+leader))
}

// scoreInput matters only when playing for a target. Otherwise it is a constant bias.
func (v *view) scoreInput(score int) uint16 {
	if !v.objective.Chance {
		return scoreAt
	}
	const stepsPerUnit = 10
	steps := (score - v.objective.Target) * stepsPerUnit
	return uint16(scoreAt + min(max((steps+scoreStates/2*v.unit)/v.unit, 0), scoreStates-1))
}

// inputs returns all the inputs of a sheet, the rows first.
func (v *view) inputs(sheet *express.Sheet, room *[express.Rows + 7]uint16) []uint16 {
	mirrored := v.mirrored[sheet.InUse()]
	rowInputsOf(sheet, mirrored, (*[express.Rows]uint16)(room[:]))
	return append(fifthInputs(room[:express.Rows], sheet, 0, sheet.InUse(), mirrored), v.scoreInput(sheet.Score()))
}
