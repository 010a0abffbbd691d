package champion

import (
	"math/bits"
	"slices"

	"fivedice/internal/express/expert"
	"fivedice/internal/express/expert/neural"
	"fivedice/sim/express"
)

// The network's inputs are one-hot. They come in groups, and a position turns on exactly one input
// in each. Most groups stand for a pair of states, such as "the player's marks in row 7, and the
// opponent's". So the first layer sees at once where the sheets agree, and where the same dice would
// score for one player and not for the other.
//
// Turning every die over changes no odds. If the rows' points are symmetric too, a position and its
// mirror image have the same chance, and the faces in use decide which of them the network reads.

const (
	dieFaces  = 6
	faceSets  = 1 << dieFaces
	lowestSum = 2

	// A row's state is its marks, or finishedRow if the player's game is over.
	finishedRow = express.FullRow + 1
	rowStates   = finishedRow + 1

	// A face's state is unusedFace, or the marks that it still needs to end the game, counted up
	// to farFromEnd. It is finishedFace if the player's game is over.
	finishedFace = 0
	farFromEnd   = 7
	unusedFace   = farFromEnd + 1
	faceStates   = unusedFace + 1

	// marksLeftStates is more than the marks left on the longest track that the rules allow.
	marksLeftStates = 60

	// A difference between the players is read in steps, up to so many each way.
	marksGapSteps = 10
	scoreGapSteps = 64
	leadSteps     = 32
	// The opponent's value is read in the same steps as the lead, and so is the part of it that is yet to be scored.
	valueSteps = 32
	// The steps in one of the expert's units. Under the standard rules those of the score are 10 points.
	scoreStepsPerUnit = 20
	leadStepsPerUnit  = 8

	maxOpponents = 3
)

// Where each kind of input starts. Model files depend on this layout.
const (
	rowsStart           = 0                                            // by row, and both its states
	facesStart          = rowsStart + express.Rows*rowStates*rowStates // by face, and both its states
	nearestEndsStart    = facesStart + dieFaces*faceStates*faceStates  // by each player's lowest face state
	ownFacesStart       = nearestEndsStart + faceStates*faceStates     // by the set of faces in use
	otherFacesStart     = ownFacesStart + faceSets
	ownMarksLeftStart   = otherFacesStart + faceSets
	otherMarksLeftStart = ownMarksLeftStart + marksLeftStates
	marksGapStart       = otherMarksLeftStart + marksLeftStates
	scoreGapStart       = marksGapStart + 2*marksGapSteps + 1
	leadStart           = scoreGapStart + 2*scoreGapSteps + 1
	otherValueStart     = leadStart + 2*leadSteps + 1
	otherToComeStart    = otherValueStart + 2*valueSteps + 1
	copiesStart         = otherToComeStart + 2*valueSteps + 1 // by the number of opponents with this standing
	assumptionStart     = copiesStart + maxOpponents
	numInputs           = assumptionStart + int(assumptions)
)

// inputGroups lists the groups, in the order of a position's inputs.
var inputGroups = func() (groups []neural.InputGroup) {
	var starts []int
	for row := range express.Rows {
		starts = append(starts, rowsStart+row*rowStates*rowStates)
	}
	for face := range dieFaces {
		starts = append(starts, facesStart+face*faceStates*faceStates)
	}
	starts = append(starts, nearestEndsStart, ownFacesStart, otherFacesStart, ownMarksLeftStart, otherMarksLeftStart,
		marksGapStart, scoreGapStart, leadStart, otherValueStart, otherToComeStart, copiesStart, assumptionStart, numInputs)
	for i, end := range starts[1:] {
		groups = append(groups, neural.InputGroup{Start: starts[i], Size: end - starts[i]})
	}
	return groups
}()

// otherGroups is the number of groups that belong to no single row or face.
const otherGroups = 12

// inputs holds the input that is on in each group.
type inputs [express.Rows + dieFaces + otherGroups]uint16

// assumption is what the network is told about how an opponent will play on.
type assumption uint8

const (
	// unknownOpponent may be strong or weak, and only its sheet gives a hint. The champion plays by this.
	unknownOpponent assumption = iota
	// expertOpponent plays as the expert. Advice gives the champion's chance against it.
	expertOpponent
	assumptions
)

// encoding turns positions into the network's inputs.
type encoding struct {
	rules express.Rules
	// unit is the points in which a lead is measured. It keeps the weights the same size under any house rules.
	unit           int
	fullSheetScore int
	symmetric      bool
}

func newEncoding(rules express.Rules, unit int) encoding {
	reversedPoints := rules.Points
	slices.Reverse(reversedPoints[:])
	e := encoding{rules: rules, unit: unit, symmetric: reversedPoints == rules.Points}
	for row := range express.Rows {
		e.fullSheetScore += rules.RowScore(lowestSum+row, express.FullRow)
	}
	return e
}

// view is the states of one standing's rows and faces.
type view struct {
	rows       [express.Rows]uint8
	faces      [dieFaces]uint8
	nearestEnd uint8
	inUse      express.Faces
	marksLeft  int
	score      int
	value      int64
}

func (e *encoding) setView(v *view, s *standing) {
	*v = view{score: s.score(), value: s.value}
	if s.over {
		for row := range v.rows {
			v.rows[row] = finishedRow
		}
		return
	}
	var marks [express.Rows + dieFaces]uint8
	s.sheet.CopyMarks(&marks)
	v.rows = [express.Rows]uint8(marks[:])
	v.nearestEnd = unusedFace
	for face, fifthMarks := range marks[express.Rows:] {
		state := uint8(min(e.rules.Track-int(fifthMarks), farFromEnd))
		if fifthMarks == 0 {
			state = unusedFace
		}
		v.faces[face] = state
		v.nearestEnd = min(v.nearestEnd, state)
	}
	v.inUse = s.sheet.InUse()
	v.marksLeft = e.rules.MarksLeft(&s.sheet)
}

func mirrorFaces(faces express.Faces) express.Faces {
	const unusedBits = 8 - dieFaces
	return express.Faces(bits.Reverse8(uint8(faces)) >> unusedBits)
}

// readsMirrored reports whether the network reads a position's mirror image.
func (e *encoding) readsMirrored(own, other express.Faces) bool {
	if mirrorFaces(own) != own {
		return e.symmetric && mirrorFaces(own) < own
	}
	return e.symmetric && mirrorFaces(other) < other
}

// lead returns how far the player's value is above the opponent's, in units, times fixedOne.
func (e *encoding) lead(own, other *view) int64 {
	return e.inUnits(own.value - other.value)
}

// inUnits turns a value into units, times fixedOne.
func (e *encoding) inUnits(value int64) int64 {
	const mostUnits = 32 // As a lead it is far beyond any doubt, and small enough that no product overflows.
	return clamp(value/int64(e.unit), mostUnits*fixedOne)
}

func (e *encoding) inLeadSteps(value int64) int {
	return divideAwayFromZero(int(e.inUnits(value))*leadStepsPerUnit, fixedOne)
}

// setInputs sets the inputs of a position, in which the opponent stands for so many copies.
func (e *encoding) setInputs(dst *inputs, own, other *view, copies int, assumed assumption) {
	// The rows and the faces are each read from a first index, forwards or backwards.
	row, face, direction := 0, 0, 1
	ownFaces, otherFaces := own.inUse, other.inUse
	if e.readsMirrored(ownFaces, otherFaces) {
		row, face, direction = express.Rows-1, dieFaces-1, -1
		ownFaces, otherFaces = mirrorFaces(ownFaces), mirrorFaces(otherFaces)
	}
	for i := range uint16(express.Rows) {
		dst[i] = rowsStart + (i*rowStates+uint16(own.rows[row]))*rowStates + uint16(other.rows[row])
		row += direction
	}
	for i := range uint16(dieFaces) {
		dst[express.Rows+i] = facesStart + (i*faceStates+uint16(own.faces[face]))*faceStates + uint16(other.faces[face])
		face += direction
	}

	scoreGap := divideAwayFromZero((own.score-other.score)*scoreStepsPerUnit, e.unit)
	otherToCome := other.value - int64(other.score)*expert.Point
	*(*[otherGroups]uint16)(dst[express.Rows+dieFaces:]) = [otherGroups]uint16{
		nearestEndsStart + uint16(own.nearestEnd)*faceStates + uint16(other.nearestEnd),
		ownFacesStart + uint16(ownFaces),
		otherFacesStart + uint16(otherFaces),
		ownMarksLeftStart + uint16(own.marksLeft),
		otherMarksLeftStart + uint16(other.marksLeft),
		marksGapStart + stepIndex(own.marksLeft-other.marksLeft, marksGapSteps),
		scoreGapStart + stepIndex(scoreGap, scoreGapSteps),
		leadStart + stepIndex(e.inLeadSteps(own.value-other.value), leadSteps),
		otherValueStart + stepIndex(e.inLeadSteps(other.value), valueSteps),
		otherToComeStart + stepIndex(e.inLeadSteps(otherToCome), valueSteps),
		copiesStart + uint16(copies-1),
		assumptionStart + uint16(assumed),
	}
}

// divideAwayFromZero rounds so that only no gap at all counts as level. The divisor must be positive.
func divideAwayFromZero(gap, divisor int) int {
	if gap < 0 {
		return (gap - divisor + 1) / divisor
	}
	return (gap + divisor - 1) / divisor
}

// stepIndex numbers the steps from -most to most, from 0. Those beyond count as the last.
func stepIndex(steps, most int) uint16 { return uint16(clamp(steps, most) + most) }

func clamp[Number int | int64 | float64](x, most Number) Number { return min(max(x, -most), most) }

// This compiles only if fixedOne equals expert.Point. inUnits counts on that, since it does not rescale a value.
var _ [fixedOne]struct{} = [expert.Point]struct{}{}
