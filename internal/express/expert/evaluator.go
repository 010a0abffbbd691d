package expert

import (
	"fivedice/internal/express/nextthrow"
	"fivedice/internal/kernel"
	"fivedice/sim/dice"
	"fivedice/sim/express"
)

// The first layer is a sum of up to 18 embeddings, but the sheets that one turn can leave
// differ only in two row marks and one fifth-die mark. So the evaluator builds the layer
// incrementally, from four terms:
//
//  1. the rows before the move and the score, summed once for all of a sheet's splits;
//  2. the fifth dice after the move, whose sum is cached, since the same ones recur in many games;
//  3. what the mark in the lower sum's row changes;
//  4. what the mark in the higher sum's row changes.
//
// The skip weights are added up in the same way. The kernel is fastest on many positions at a
// time, so positions are queued and then evaluated together by flush.

const (
	// maxQueued is the length of the queue. All the splits of a next throw must fit in it.
	maxQueued = nextthrow.MaxSplits

	fifthCacheBits = 10
	fifthCacheSize = 1 << fifthCacheBits
)

// evaluator is the working memory for valuing sheets with a model, for one goroutine at a time.
type evaluator struct {
	*Model

	// sums holds the sum of each entry of fifthCache, at the same index. After those, up to
	// sumsUsed, come the sums of the queued sheets' rows.
	sums       *kernel.PartialSums
	sumsUsed   int
	fifthCache [fifthCacheSize]fifthEntry

	// The queue. Position i's value goes to destinations[i], which until the flush holds the
	// sum of its skip weights.
	queued       int
	positions    [maxQueued + kernel.PositionsAtOnce]kernel.Position
	outputs      [maxQueued + kernel.PositionsAtOnce]int32
	destinations [maxQueued]*int64
	flushes      uint32

	nextThrowValues nextthrow.Values
	pending         [turnsPerFlush]pendingTurn
	choices         choiceCache
}

// fifthEntry describes a cached sum of the fifth dice's embeddings.
type fifthEntry struct {
	// key is the fifth dice plus entryInUse, or 0 in an empty entry.
	key         fifthDice
	orientation orientation
	totalMarks  uint8
	// lastUsed is the evaluator's count of flushes when a position last took this sum.
	lastUsed uint32
}

// entryInUse is a bit above the marks of all faces, so that no key is 0.
const entryInUse fifthDice = 1 << (bitsPerFace * dieFaces)

// rowTerms is what a sheet's rows give to each of its splits, in one orientation.
type rowTerms struct {
	// inputs holds each row's input at the index of its sum. The score's input is just below
	// them, so that all twelve make one slice.
	inputs [sumSlots]uint16
	// sum is the index of the sum of their embeddings, or 0 if the terms are not worked out yet.
	sum uint16
	// skip is the sum of the rows' skip weights on a sheet with fifthMarks marks.
	skip       int64
	fifthMarks uint8
}

// scoreSlot is where rowTerms.inputs holds the score's input.
const scoreSlot = lowestSum - 1

// hashIndex hashes a key to an index of so many bits. The multiplier is 2^64 over the golden
// ratio, which makes the top bits of the product depend on all the bits of the key.
func hashIndex(key uint64, bits uint) uint64 { return key * 0x9e3779b97f4a7c15 >> (64 - bits) }

func (m *Model) newEvaluator() *evaluator {
	return &evaluator{Model: m, sums: kernel.NewPartialSums(), sumsUsed: fifthCacheSize}
}

// queue has values[i] set, by the next flush, to the value of playing on after splits[i].
// Splits with the same fifth die must be adjacent.
func (e *evaluator) queue(sheet *express.Sheet, splits []express.Split, values []int64) {
	// At worst each split needs a sum, and so does each fifth die, a free throw's included.
	mostSums := len(splits) + dieFaces + 1
	if e.queued+len(splits) > maxQueued || e.sumsUsed+mostSums > kernel.MaxPartialSums {
		e.flush()
	}
	// A new fifth die can change the orientation, so one sheet may need both.
	var rowsByOrientation [orientations]rowTerms
	keyBefore := entryInUse + fifthDiceOf(sheet)
	for i := 0; i < len(splits); {
		face := splits[i].Fifth()
		endsGame := face != 0 && sheet.Fifth(face)+1 == e.rules.Track
		if endsGame {
			values[i] = e.finalValue(e.rules.ScoreAfter(sheet, splits[i]))
			i++
			continue
		}

		key := keyBefore + oneMarkOn[face]
		slot := hashIndex(uint64(key), fifthCacheBits)
		fifth := &e.fifthCache[slot]
		if fifth.key != key {
			e.cacheFifthDice(slot, key, sheet, face)
		}
		fifth.lastUsed = e.flushes

		rows := &rowsByOrientation[fifth.orientation%orientations]
		if rows.sum == 0 || rows.fifthMarks != fifth.totalMarks {
			e.setRowTerms(rows, sheet, fifth)
		}

		// Queue all the splits with this fifth die. This is the hottest loop of play: the count
		// is local so that it stays in a register, and each modulo only spares a bounds check.
		skipDeltas := &e.skipDeltas[fifth.totalMarks]
		queued := e.queued
		for ; i < len(splits) && splits[i].Fifth() == face; i++ {
			low, high := rows.inputsMarkedBy(splits[i])
			values[i] = rows.skip + int64(skipDeltas[low%rowInputSlots]) + int64(skipDeltas[high%rowInputSlots])
			position := &e.positions[queued%maxQueued]
			position.Sums[0] = rows.sum
			position.Sums[1] = uint16(slot)
			position.Inputs[0] = markDeltasStart + low
			position.Inputs[1] = markDeltasStart + high
			e.destinations[queued%maxQueued] = &values[i]
			if e.objective.Chance {
				// The score's input differs from split to split, so each needs a sum of its own.
				position.Sums[0] = e.sumRows(rows, e.scoreInput(e.rules.ScoreAfter(sheet, splits[i])))
			}
			queued++
		}
		e.queued = queued
	}
}

// inputsMarkedBy returns the inputs of the rows as a split's two marks find them. The second
// mark of a double finds the first already made.
func (r *rowTerms) inputsMarkedBy(split express.Split) (low, high uint16) {
	low = r.inputs[split.Low()%sumSlots]
	high = r.inputs[split.High()%sumSlots]
	// Loaded before the test, so that the compiler selects it without a branch.
	highAfterMark := uint16(inputAfterMark[high%rowInputSlots])
	if low == high {
		high = highAfterMark
	}
	return low, high
}

// cacheFifthDice fills a slot of the cache for a sheet's fifth dice after a mark on a face
// (0 for none), whose key is given.
func (e *evaluator) cacheFifthDice(slot uint64, key fifthDice, sheet *express.Sheet, face int) {
	if e.fifthCache[slot].lastUsed == e.flushes {
		// Queued positions need the sum that is about to go. The caller still needs its row sums.
		sumsUsed := e.sumsUsed
		e.flush()
		e.sumsUsed = sumsUsed
	}
	inUse := sheet.InUse()
	totalMarks := sheet.FifthMarks()
	if face != 0 {
		inUse |= express.FacesOf(face)
		totalMarks++
	}
	o := e.orientationOf[inUse]
	e.fifthCache[slot] = fifthEntry{key: key, orientation: o, totalMarks: uint8(totalMarks)}
	var buffer [maxFifthInputs]uint16
	kernel.SumEmbeddings(&e.sums[slot], e.embeddings, appendFifthInputs(buffer[:0], key, inUse, o))
}

// setRowTerms works out the terms of a sheet's rows, to go with an entry's fifth dice.
func (e *evaluator) setRowTerms(rows *rowTerms, sheet *express.Sheet, fifth *fifthEntry) {
	inputs := (*[express.Rows]uint16)(rows.inputs[lowestSum:])
	setRowInputs(inputs, sheet, fifth.orientation)
	weights := &e.skip[fifth.totalMarks]
	var skip int64
	for _, input := range inputs {
		skip += int64(weights[input])
	}
	rows.skip = skip
	rows.fifthMarks = fifth.totalMarks
	rows.sum = e.sumRows(rows, scoreStart)
}

// sumRows adds up the embeddings of the rows and a score, and returns the index of the sum.
func (e *evaluator) sumRows(rows *rowTerms, scoreInput uint16) uint16 {
	index := e.sumsUsed
	e.sumsUsed++
	rows.inputs[scoreSlot] = scoreInput
	kernel.SumEmbeddings(&e.sums[index], e.embeddings, rows.inputs[scoreSlot:highestSum+1])
	return uint16(index)
}

// flush evaluates the queued positions, sets their values, and empties the queue.
func (e *evaluator) flush() {
	kernel.Evaluate(e.outputs[:], e.positions[:e.queued], e.sums, e.embeddings, e.head)
	// A trained model's shift is far lower. The modulo spares the check for an oversized one.
	const shiftLimit = 32
	shift := e.outputShift % shiftLimit
	outputUnit := int64(e.outputUnit)
	for i, value := range e.destinations[:e.queued] {
		output := *value + int64(e.outputs[i])<<shift
		*value = output * outputUnit
	}
	e.queued = 0
	e.sumsUsed = fifthCacheSize
	e.flushes++
}

// lookAhead returns the expected score, or the chance of the target, times point, of playing on
// from a sheet that is not over. It is that of the best move, averaged exactly over the next throw.
func (e *evaluator) lookAhead(sheet *express.Sheet) int64 {
	options := e.nextThrow.For(sheet)
	values := e.nextThrowValues[:len(options.Splits)]
	e.queue(sheet, options.Splits, values)
	e.flush()
	if e.rules.MayStop {
		for i, split := range options.Splits {
			values[i] = max(values[i], e.finalValue(e.rules.ScoreAfter(sheet, split)))
		}
	}
	if e.objective.Chance {
		for i, value := range values {
			values[i] = e.chance(value)
		}
	}
	marking, free := options.SumBest(&e.nextThrowValues)
	return (marking + free) / dice.Throws
}

// forgetWeights drops the cached sums, which a change of the model's weights makes wrong.
func (e *evaluator) forgetWeights() { clear(e.fifthCache[:]) }
