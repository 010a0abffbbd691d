package solver

import (
	"encoding/binary"

	"fivedice/internal/kernel"
	"fivedice/sim"
)

// Moves are worked out a group at a time, as words with a byte for each lane. But a decision table keeps
// each state's moves together in a row, since games visit only some states of a group, and so need fewer
// cache lines.

// wordsToRows sets rows[lane*rowBytes+i] to byte lane of words[i], for so many lanes. There are at least eight words.
//
// Eight words are a square of bytes, which is transposed by swapping the corners of ever smaller squares.
func wordsToRows(rows []byte, rowBytes, lanes int, words []uint64) {
	const halves, quarters, eighths = 0x00000000ffffffff, 0x0000ffff0000ffff, 0x00ff00ff00ff00ff
	for next := 0; next < len(words); next += kernel.Lanes {
		first := min(next, len(words)-kernel.Lanes) // The last square may overlap the one before.
		w := (*[kernel.Lanes]uint64)(words[first:])
		a, e := swapCorners(w[0], w[4], 32, halves)
		b, f := swapCorners(w[1], w[5], 32, halves)
		c, g := swapCorners(w[2], w[6], 32, halves)
		d, h := swapCorners(w[3], w[7], 32, halves)
		a, c = swapCorners(a, c, 16, quarters)
		b, d = swapCorners(b, d, 16, quarters)
		e, g = swapCorners(e, g, 16, quarters)
		f, h = swapCorners(f, h, 16, quarters)
		var square [kernel.Lanes]uint64
		square[0], square[1] = swapCorners(a, b, 8, eighths)
		square[2], square[3] = swapCorners(c, d, 8, eighths)
		square[4], square[5] = swapCorners(e, f, 8, eighths)
		square[6], square[7] = swapCorners(g, h, 8, eighths)
		for lane, bytes := range square[:lanes] {
			binary.LittleEndian.PutUint64(rows[lane*rowBytes+first:], bytes)
		}
	}
}

// swapCorners swaps the bits of b that a mask has with those of a that lie so many places higher.
func swapCorners(a, b uint64, shift int, mask uint64) (newA, newB uint64) {
	differing := (a>>shift ^ b) & mask
	return a ^ differing<<shift, b ^ differing
}

// laneToRow is wordsToRows for one lane.
func laneToRow(row []byte, lane int, words []uint64) {
	row = row[:len(words)]
	for i, word := range words {
		row[i] = byte(word >> (uint(lane) % kernel.Lanes * bitsPerByte))
	}
}

// withLane returns a word of moves with another move in one lane.
func withLane(moves uint64, lane int, move sim.Move) uint64 {
	const laneMask = 1<<bitsPerByte - 1
	shift := lane * bitsPerByte
	return moves&^(laneMask<<shift) | uint64(move)<<shift
}
