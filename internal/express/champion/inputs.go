package champion

import (
	"math"
	"math/bits"
	"slices"

	"fivedice/internal/express/expert"
	"fivedice/internal/express/expert/neural"
	"fivedice/internal/hot"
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
type inputs [counters + otherGroups]uint16

// counters is the number of rows and faces. They are numbered in that order, as their groups are.
const counters = express.Rows + dieFaces

// The options of one turn differ only in three marks and in the moving inputs. The other, steady, inputs are
// added up once for them all, with the counters as they were before the move.
type (
	movingInputs [4]uint16
	steadyInputs [len(inputs{}) - len(movingInputs{})]uint16
)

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
	// stateOfFace holds the state of a face with so many marks. With a place for every byte, it needs no bounds check.
	stateOfFace [math.MaxUint8 + 1]uint8
}

func newEncoding(rules express.Rules, unit int) encoding {
	reversedPoints := rules.Points
	slices.Reverse(reversedPoints[:])
	e := encoding{rules: rules, unit: unit, symmetric: reversedPoints == rules.Points}
	for row := range express.Rows {
		e.fullSheetScore += rules.RowScore(lowestSum+row, express.FullRow)
	}
	e.stateOfFace[0] = unusedFace
	for marks := 1; marks < rules.Track; marks++ {
		e.stateOfFace[marks] = uint8(min(rules.Track-marks, farFromEnd))
	}
	return e
}

// view is a standing as the network sees it.
type view struct {
	// states holds each counter's state before the marks.
	states [counters]uint8
	// marks holds the counters that a move has marked, or noMark where that changes no state.
	marks      [3]uint8
	nearestEnd uint8
	inUse      express.Faces
	over       bool
	emptyRows  int
	marksLeft  int
	score      int
	value      int64
}

// noMark is the index of a steady input that belongs to no counter, and for which a model's changes hold 0.
const noMark = counters

// finishedView lacks only a score and a value. Its faces' states are finishedFace, which is 0.
var finishedView = func() view {
	v := view{marks: [...]uint8{noMark, noMark, noMark}, over: true}
	for row := range express.Rows {
		v.states[row] = finishedRow
	}
	return v
}()

func (e *encoding) setView(v *view, s *standing) {
	if s.over {
		*v = finishedView
	} else {
		e.setSheet(v, &s.sheet)
	}
	v.score = s.score()
	v.value = s.value
}

// setSheet sets all but the score and the value, from a sheet that is not over.
func (e *encoding) setSheet(v *view, sheet *express.Sheet) {
	sheet.CopyMarks(&v.states)
	nearestEnd := uint8(unusedFace)
	for face := range dieFaces {
		state := e.stateOfFace[uint8(sheet.Fifth(face+1))]
		v.states[express.Rows+face] = state
		nearestEnd = min(nearestEnd, state)
	}
	v.marks = finishedView.marks
	v.nearestEnd = nearestEnd
	v.inUse = sheet.InUse()
	v.over = false
	v.emptyRows = express.Rows - sheet.RowsUsed()
	v.marksLeft = e.rules.MarksLeft(sheet)
}

// setMarks turns v, a copy of the view before a turn, into the view after a split that does not end the game.
// Like setSheet, it leaves the score and the value to the caller.
func (e *encoding) setMarks(v, before *view, sheet *express.Sheet, split express.Split) {
	low, high := split.Low()-lowestSum, split.High()-lowestSum
	v.marks[0] = uint8(low)
	v.marks[1] = uint8(high)
	opened := hot.OneIf[int](before.states[low] == 0) + hot.OneIf[int](before.states[high] == 0)&hot.OneIf[int](low != high)
	v.emptyRows = before.emptyRows - opened
	face := split.Fifth()
	if face == 0 { // Then all the turn's splits are free.
		return
	}
	counter := uint8(express.Rows + face - 1)
	state := e.stateOfFace[uint8(sheet.Fifth(face)+1)]
	if state == before.states[counter] {
		counter = noMark
	}
	v.marks[2] = counter
	v.nearestEnd = min(before.nearestEnd, state)
	v.inUse = before.inUse | 1<<uint(face-1)
	v.marksLeft = before.marksLeft - 1
}

func mirrorFaces(faces express.Faces) express.Faces {
	const unusedBits = 8 - dieFaces
	return express.Faces(bits.Reverse8(uint8(faces)) >> unusedBits)
}

// reading is a set of flags for how the network reads a position. Options that are read alike have the same steady inputs.
type reading uint8

const (
	mirrored reading = 1 << iota
	playerFinished
	// unread is the reading of no position.
	unread
)

func (e *encoding) readingOf(own, other *view) reading {
	deciding := own.inUse
	if mirrorFaces(deciding) == deciding {
		deciding = other.inUse
	}
	isMirrored := e.symmetric && mirrorFaces(deciding) < deciding
	return mirrored*hot.OneIf[reading](isMirrored) | playerFinished*hot.OneIf[reading](own.over)
}

// counterStarts holds where each counter's inputs start: as a position stands, and mirrored.
var counterStarts = func() (starts [2][counters]uint16) {
	for counter, group := range inputGroups[:counters] {
		starts[0][counter] = uint16(group.Start)
	}
	starts[mirrored] = starts[0]
	slices.Reverse(starts[mirrored][:express.Rows])
	slices.Reverse(starts[mirrored][express.Rows:])
	return starts
}()

func (r reading) faces(inUse express.Faces) int {
	reversed := mirrorFaces(inUse)
	if r&mirrored != 0 {
		inUse = reversed
	}
	return int(inUse)
}

// inUnits turns a value into units, times fixedOne.
func (e *encoding) inUnits(value int64) int64 {
	const mostUnits = 32 // As a lead it is far beyond any doubt, and small enough that no product overflows.
	return clamp(value/int64(e.unit), mostUnits*fixedOne)
}

// leadIndex is the stepIndex of a lead, or of any other value in units.
func leadIndex(units int64, most int) uint16 {
	return stepIndex(divideAwayFromZero(int(units)*leadStepsPerUnit, fixedOne), most)
}

// setInputs sets the inputs of a position, in which the opponent stands for so many copies, and
// returns its lead. The views are setView's.
func (e *encoding) setInputs(dst *inputs, own, other *view, copies int, assumed assumption) (lead int64) {
	r := e.readingOf(own, other)
	e.setSteadyInputs((*steadyInputs)(dst[:]), own, other, r, copies, assumed)
	lead = e.setMovingInputs((*movingInputs)(dst[len(steadyInputs{}):]), own, other, r)
	slices.Sort(dst[:]) // into the order of the groups
	return lead
}

func (e *encoding) setSteadyInputs(dst *steadyInputs, own, other *view, r reading, copies int, assumed assumption) {
	starts := &counterStarts[r&mirrored]
	for row := range express.Rows {
		dst[row] = starts[row] + uint16(own.states[row]*rowStates+other.states[row])
	}
	for face := express.Rows; face < counters; face++ {
		dst[face] = starts[face] + uint16(own.states[face]*faceStates+other.states[face])
	}
	otherToCome := other.value - int64(other.score)*expert.Point
	rest := dst[counters:]
	rest[0] = uint16(otherFacesStart + r.faces(other.inUse))
	rest[1] = uint16(otherMarksLeftStart + other.marksLeft)
	rest[2] = otherValueStart + leadIndex(e.inUnits(other.value), valueSteps)
	rest[3] = otherToComeStart + leadIndex(e.inUnits(otherToCome), valueSteps)
	rest[4] = uint16(copiesStart + copies - 1)
	rest[5] = assumptionStart + uint16(assumed)
	rest[6] = uint16(ownMarksLeftStart + own.marksLeft)
	rest[7] = marksGapStart + stepIndex(own.marksLeft-other.marksLeft, marksGapSteps)
}

// setMovingInputs also returns the lead: how far the player's value is above the opponent's, in units, times fixedOne.
func (e *encoding) setMovingInputs(dst *movingInputs, own, other *view, r reading) (lead int64) {
	lead = e.inUnits(own.value - other.value)
	scoreGap := divideAwayFromZero((own.score-other.score)*scoreStepsPerUnit, e.unit)
	dst[0] = nearestEndsStart + uint16(own.nearestEnd)*faceStates + uint16(other.nearestEnd)
	dst[1] = uint16(ownFacesStart + r.faces(own.inUse))
	dst[2] = scoreGapStart + stepIndex(scoreGap, scoreGapSteps)
	dst[3] = leadStart + leadIndex(lead, leadSteps)
	return lead
}

// divideAwayFromZero rounds so that only no gap at all counts as level. The divisor must be positive.
func divideAwayFromZero(gap, divisor int) int {
	sign := 1 - 2*hot.OneIf[int](gap < 0)
	return (gap + sign*(divisor-1)) / divisor
}

// stepIndex numbers the steps from -most to most, from 0. Those beyond count as the last.
func stepIndex(steps, most int) uint16 { return uint16(clamp(steps, most) + most) }

func clamp[Number int | int64 | float64](x, most Number) Number { return min(max(x, -most), most) }

// This compiles only if fixedOne equals expert.Point. inUnits counts on that, since it does not rescale a value.
var _ [fixedOne]struct{} = [expert.Point]struct{}{}
