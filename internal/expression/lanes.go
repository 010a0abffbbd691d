package expression

import "fivedice/sim"

// lanes lays the moves of a run of turns side by side. Lane i stands for one move of one
// turn, and cell i of a column holds that move's value.
//
// A turn has few moves, and a loop over them would end with a mispredicted jump. So the
// loops that judge moves run over all the lanes at once.
type lanes struct {
	count int
	// turn and move say what each lane stands for.
	turn, move [columnLength]uint8
	// The turns are those from firstTurn up to endTurn. Turn t has the lanes from starts[t] up to starts[t+1].
	firstTurn, endTurn int
	starts             [columnLength + 1]uint16

	// tableRows says where each lane's row begins, in the hand table of the program that is running.
	tableRows [columnLength]int32
	// runningSets and highest are scratch.
	runningSets [columnLength + 1]sim.Moves
	highest     column
}

// unionOf returns the moves that are in any of some sets.
func unionOf(sets []sim.Moves) sim.Moves {
	var union sim.Moves
	for _, set := range sets {
		union |= set
	}
	return union
}

// fill lays out the moves of as many turns as fit, from a first one on.
func (l *lanes) fill(sets []sim.Moves, first int) {
	turn := first
	count := 0
	for ; turn < len(sets) && count+sets[turn].Len() < columnLength; turn++ {
		l.starts[turn] = uint16(count)
		for move := range sets[turn].All() {
			l.move[uint8(count)] = uint8(move)
			l.turn[uint8(count)] = uint8(turn)
			count++
		}
	}
	l.starts[turn] = uint16(count)
	l.firstTurn = first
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
