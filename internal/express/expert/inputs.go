package expert

import (
	"math/bits"
	"slices"

	"fivedice/sim/express"
)

// The network's inputs are one-hot. They come in groups, such as "the marks in row 7", with
// one input for each state of the group, and a sheet turns on at most one input in each. So
// a sheet is a short list of input numbers, and the first layer is the sum of their embeddings.
//
// Turning every die over (face f becomes 7-f, and so sum s becomes 14-s) changes no odds. If
// the rows' points are symmetric too, a sheet and its mirror image have the same value. The
// network then reads both in the same orientation, which halves what there is to learn. The
// faces in use decide the orientation, so where they are their own mirror image, such as 1
// and 6, a sheet is read as it stands.

const (
	dieFaces   = 6
	faceSets   = 1 << dieFaces
	lowestSum  = 2
	highestSum = 12

	// rowStates counts the states of one row: 0 marks to a full row.
	rowStates = express.FullRow + 1
	rowInputs = express.Rows * rowStates
	// maxTrack is the longest track that the rules allow.
	maxTrack = 20
	// maxFifthMarks is more than the marks that the fifth dice can have together.
	maxFifthMarks = express.FifthFaces * maxTrack
	// scoreBuckets is the number of steps in which the score's distance from a target is read.
	scoreBuckets = 64
)

// Where each kind of input starts. Model files depend on this layout.
const (
	rowsStart       = 0                                  // by row, and its marks
	faceMarksStart  = rowsStart + rowInputs              // by face in use, and its marks
	facesInUseStart = faceMarksStart + dieFaces*maxTrack // by the set of faces in use
	totalMarksStart = facesInUseStart + faceSets         // by the marks of all fifth dice together
	mostMarksStart  = totalMarksStart + maxFifthMarks    // by the most marks on one fifth die
	scoreStart      = mostMarksStart + maxTrack          // by the score's distance from the target
	numInputs       = scoreStart + scoreBuckets

	// markDeltasStart is where a model keeps, for each row input, what one more mark changes
	// in its embedding. These are derived from the others, and are not stored.
	markDeltasStart = numInputs
)

const (
	// maxFifthInputs is one input for each face in use, and one each for the set of them, their
	// total marks and their most marks.
	maxFifthInputs = express.FifthFaces + 3
	// maxSheetInputs is the inputs of the rows, the fifth dice and the score.
	maxSheetInputs = express.Rows + maxFifthInputs + 1
)

// The lengths of arrays that the inner loops index by a sum or by a row's input. They are
// powers of two, so an index taken modulo them needs no bounds check.
const (
	sumSlots      = 16
	rowInputSlots = 128
)

// orientation is the way round in which the network reads a sheet.
type orientation uint8

const (
	asItStands orientation = iota
	mirrored
	orientations
)

// encoding turns sheets into the network's inputs, and says what its output means.
type encoding struct {
	rules     express.Rules
	objective Objective
	// outputUnit is the points that an output of 1 stands for: about the most that one throw
	// changes a score. It keeps the weights the same size under any house rules.
	outputUnit int
	// orientationOf holds the orientation for each set of faces in use.
	orientationOf [faceSets]orientation
}

func newEncoding(rules express.Rules, objective Objective) encoding {
	e := encoding{
		rules:      rules,
		objective:  objective,
		outputUnit: max(1, rules.Penalty, 2*slices.Max(rules.Points[:])),
	}
	reversedPoints := rules.Points
	slices.Reverse(reversedPoints[:])
	symmetric := reversedPoints == rules.Points
	for inUse := range express.Faces(faceSets) {
		if symmetric && mirrorFaces(inUse) < inUse {
			e.orientationOf[inUse] = mirrored
		}
	}
	return e
}

func mirrorFace(face int) int { return dieFaces + 1 - face }

func mirrorFaces(faces express.Faces) express.Faces {
	const unusedBits = 8 - dieFaces
	return express.Faces(bits.Reverse8(uint8(faces)) >> unusedBits)
}

// emptyRowInput holds, by orientation and row, the input of the row with no marks.
var emptyRowInput = func() (inputs [orientations][express.Rows]uint16) {
	for row := range express.Rows {
		inputs[asItStands][row] = uint16(rowsStart + row*rowStates)
		inputs[mirrored][row] = uint16(rowsStart + (express.Rows-1-row)*rowStates)
	}
	return inputs
}()

// inputAfterMark holds the input that a row's input becomes with one more mark.
var inputAfterMark = func() (after [rowInputSlots]uint8) {
	for input := range uint8(rowInputs) {
		after[input] = input
		if input%rowStates < express.FullRow {
			after[input]++
		}
	}
	return after
}()

// setRowInputs sets the input of each of a sheet's rows, lowest sum first.
func setRowInputs(inputs *[express.Rows]uint16, sheet *express.Sheet, o orientation) {
	empty := &emptyRowInput[o%orientations]
	for row := range inputs {
		inputs[row] = empty[row] + uint16(sheet.Marks(row+lowestSum))
	}
}

// fifthDice holds the marks on faces 1 to 6, a byte each, with face 1 lowest. As one word it
// is quick to compare and to hash.
type fifthDice uint64

const bitsPerFace = 8

// oneMarkOn holds what a mark on each face adds to a fifthDice. A free throw's face is 0, and
// adds nothing.
var oneMarkOn = func() (marks [dieFaces + 1]fifthDice) {
	for face := 1; face <= dieFaces; face++ {
		marks[face] = 1 << (bitsPerFace * (face - 1))
	}
	return marks
}()

// fifthDiceOf is written out, because it runs for every decision and Go unrolls no loops.
func fifthDiceOf(sheet *express.Sheet) fifthDice {
	return fifthDice(sheet.Fifth(1)) |
		fifthDice(sheet.Fifth(2))<<bitsPerFace |
		fifthDice(sheet.Fifth(3))<<(2*bitsPerFace) |
		fifthDice(sheet.Fifth(4))<<(3*bitsPerFace) |
		fifthDice(sheet.Fifth(5))<<(4*bitsPerFace) |
		fifthDice(sheet.Fifth(6))<<(5*bitsPerFace)
}

func (f fifthDice) marks(face int) int { return int(uint8(f >> (bitsPerFace * uint(face-1)))) }

// appendFifthInputs appends the inputs of fifth dice, of which inUse are the faces with marks.
func appendFifthInputs(inputs []uint16, fifths fifthDice, inUse express.Faces, o orientation) []uint16 {
	var total, most int
	// rest&(rest-1) drops the lowest face, so the loop visits only those in use.
	for rest := inUse; rest != 0; rest &= rest - 1 {
		face := bits.TrailingZeros8(uint8(rest)) + 1
		marks := fifths.marks(face)
		total += marks
		most = max(most, marks)
		if o == mirrored {
			face = mirrorFace(face)
		}
		inputs = append(inputs, uint16(faceMarksStart+(face-1)*maxTrack+marks))
	}
	if o == mirrored {
		inUse = mirrorFaces(inUse)
	}
	return append(inputs, facesInUseStart+uint16(inUse), uint16(totalMarksStart+total), uint16(mostMarksStart+most))
}

// scoreInput returns the input of a score. When playing for the mean it is always the same
// one, which then serves as the first layer's bias.
func (e *encoding) scoreInput(score int) uint16 {
	if !e.objective.Chance {
		return scoreStart
	}
	const (
		bucketsPerUnit = 10
		targetBucket   = scoreBuckets / 2
	)
	bucket := ((score-e.objective.Target)*bucketsPerUnit + targetBucket*e.outputUnit) / e.outputUnit
	return uint16(scoreStart + min(max(bucket, 0), scoreBuckets-1))
}

// sheetInputs returns all the inputs of a sheet that is not over, in buffer. The rows come first.
func (e *encoding) sheetInputs(sheet *express.Sheet, buffer *[maxSheetInputs]uint16) []uint16 {
	o := e.orientationOf[sheet.InUse()]
	setRowInputs((*[express.Rows]uint16)(buffer[:]), sheet, o)
	inputs := appendFifthInputs(buffer[:express.Rows], fifthDiceOf(sheet), sheet.InUse(), o)
	return append(inputs, e.scoreInput(sheet.Score()))
}
