package solver

import "fivedice/internal/kernel"

// Moves are worked out a group at a time, as words with a byte for each lane. But a decision table keeps
// each state's moves together in a row, since games visit only some states of a group, and so need fewer
// cache lines.

// wordsToRows sets rows[lane*rowBytes+i] to byte lane of words[i]. lanes is 1 or kernel.Lanes.
func wordsToRows(rows []byte, rowBytes, lanes int, words []uint64) {
	for lane := range lanes {
		laneToRow(rows[lane*rowBytes:], lane, words)
	}
}

// laneToRow is wordsToRows for one lane.
func laneToRow(row []byte, lane int, words []uint64) {
	row = row[:len(words)]
	for i, word := range words {
		row[i] = byte(word >> (uint(lane) % kernel.Lanes * bitsPerByte))
	}
}

// rowsToWords is the reverse of wordsToRows. It repeats a single lane in all the bytes.
func rowsToWords(words []uint64, rows []byte, rowBytes, lanes int) {
	clear(words)
	for lane := range kernel.Lanes {
		for i, move := range rows[lane%lanes*rowBytes:][:len(words)] {
			words[i] |= uint64(move) << (lane * bitsPerByte)
		}
	}
}
