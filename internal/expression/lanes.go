package expression

import (
	"encoding/binary"
	"iter"
	"math/bits"

	"fivedice/sim"
)

// lanes lays the moves of a run of turns side by side. Lane i stands for one move of one
// turn, and cell i of a column holds that move's value.
//
// A turn has few moves, and a loop over them would end with a mispredicted jump. So the
// loops here run over all the lanes at once, or a fixed number of times for each turn.
type lanes struct {
	count int
	// turn and move say what each lane stands for. They are written a word at a time, and so have some slack.
	turn, move [columnLength + bytesPerWord]uint8
	// The turns are those from firstTurn up to endTurn. Turn t has the lanes from starts[t] up to starts[t+1].
	firstTurn, endTurn int
	starts             [columnLength + 1]uint16

	// tableRows says where each lane's row begins, in the hand table of the program that is running.
	tableRows [columnLength]int32
	// runningSets and highest are scratch.
	runningSets [columnLength + 1]sim.Moves
	highest     column
}

const (
	bytesPerWord = 8
	bitsPerByte  = 8
	// everyByte is a word with 1 in each byte.
	everyByte = 0x0101010101010101
)

// movesInByte lists, for each set of the moves 0 to 7, those moves as the bytes of a word.
var movesInByte = func() (lists [1 << bitsPerByte]uint64) {
	for set := range lists {
		place := 0
		for move := range sim.Moves(set).All() {
			lists[set] |= uint64(move) << (place * bitsPerByte)
			place++
		}
	}
	return lists
}()

// unionOf returns the moves that are in any of some sets.
func unionOf(sets []sim.Moves) sim.Moves {
	var union sim.Moves
	for _, set := range sets {
		union |= set
	}
	return union
}

// layOut yields the lanes filled with the moves of as many turns as fit, again and again until
// no turn is left.
func (l *lanes) layOut(sets []sim.Moves) iter.Seq[*lanes] {
	return func(yield func(*lanes) bool) {
		usedBits := bits.Len64(uint64(unionOf(sets)))
		for l.endTurn = 0; l.endTurn < len(sets); {
			l.fill(sets, usedBits)
			if !yield(l) {
				return
			}
		}
	}
}

// fill lays out the next run of turns. No set has a move from usedBits up.
func (l *lanes) fill(sets []sim.Moves, usedBits int) {
	l.firstTurn = l.endTurn
	turn := l.firstTurn
	count := 0
	for ; turn < len(sets) && count+sets[turn].Len() < columnLength; turn++ {
		l.starts[turn] = uint16(count)
		set := sets[turn]
		for first := 0; first < usedBits; first += bitsPerByte {
			eight := uint8(set)
			set >>= bitsPerByte
			lane := int(uint8(count))
			binary.LittleEndian.PutUint64(l.move[lane:lane+bytesPerWord], movesInByte[eight]+uint64(first)*everyByte)
			binary.LittleEndian.PutUint64(l.turn[lane:lane+bytesPerWord], uint64(turn)*everyByte)
			count += bits.OnesCount8(eight)
		}
	}
	l.starts[turn] = uint16(count)
	l.endTurn = turn
	l.count = count
}

// keepFlagged sets each of the lanes' turns to the set of its moves whose flag is 1.
func (l *lanes) keepFlagged(flags *column, sets *moveSets) {
	var running sim.Moves
	for i, flag := range flags[:l.count] {
		running ^= sim.Moves(flag) << (l.move[i] % 64)
		l.runningSets[i+1] = running
	}
	l.collectSets(sets)
}

// collectSets reads each turn's set from runningSets, in which every lane has toggled its move or not.
func (l *lanes) collectSets(sets *moveSets) {
	var before sim.Moves
	for turn := l.firstTurn; turn < l.endTurn; turn++ {
		after := l.runningSets[l.starts[turn+1]]
		sets[turn] = after ^ before
		before = after
	}
}

// keepHighest sets each of the lanes' turns to the set of its moves of the highest rank, or
// to the empty set if that is rankOfNaN.
func (l *lanes) keepHighest(ranks *column, sets *moveSets) {
	var highest cell
	previousTurn := -1
	for i, rank := range ranks[:l.count] {
		turn := l.turn[i]
		highest = max(highest, rank)
		if int(turn) != previousTurn {
			highest = rank
		}
		l.highest[turn] = highest
		previousTurn = int(turn)
	}
	var running sim.Moves
	for i, rank := range ranks[:l.count] {
		isKept := flagOf(rank == l.highest[l.turn[i]]) & flagOf(rank != rankOfNaN)
		running ^= sim.Moves(isKept) << (l.move[i] % 64)
		l.runningSets[i+1] = running
	}
	l.collectSets(sets)
}
