package solver

import (
	"encoding/binary"

	"fivedice/internal/kernel"
)

// Moves are worked out a group at a time, as words with a byte for each lane. But a decision table keeps
// each state's moves together in a row, since games visit only some states of a group, and so need fewer
// cache lines. Going from one form to the other transposes squares of eight bytes by eight.

// wordsToRows sets rows[lane*rowBytes+i] to byte lane of words[i]. lanes is 1 or kernel.Lanes, and there
// must be at least kernel.Lanes words.
func wordsToRows(rows []byte, rowBytes, lanes int, words []uint64) {
	if lanes == 1 {
		for i, word := range words {
			rows[i] = byte(word)
		}
		return
	}
	for next := 0; next < len(words); next += kernel.Lanes {
		first := min(next, len(words)-kernel.Lanes) // The last square may overlap the one before.
		square := [kernel.Lanes]uint64(words[first:])
		transpose(&square)
		for lane, word := range &square {
			binary.LittleEndian.PutUint64(rows[lane*rowBytes+first:], word)
		}
	}
}

// rowsToWords is the reverse of wordsToRows. It repeats a single lane in all the bytes.
func rowsToWords(words []uint64, rows []byte, rowBytes, lanes int) {
	if lanes == 1 {
		for i := range words {
			words[i] = kernel.Broadcast(rows[i])
		}
		return
	}
	for next := 0; next < len(words); next += kernel.Lanes {
		first := min(next, len(words)-kernel.Lanes)
		square := (*[kernel.Lanes]uint64)(words[first:])
		for lane := range square {
			square[lane] = binary.LittleEndian.Uint64(rows[lane*rowBytes+first:])
		}
		transpose(square)
	}
}

// transpose exchanges byte j of word i with byte i of word j. It exchanges blocks of four bytes across the
// diagonal, then blocks of two within those, and then single bytes.
func transpose(square *[kernel.Lanes]uint64) {
	const lowFours, lowTwos, lowOnes = 0x00000000ffffffff, 0x0000ffff0000ffff, 0x00ff00ff00ff00ff
	a, e := exchange(square[0], square[4], lowFours, 4)
	b, f := exchange(square[1], square[5], lowFours, 4)
	c, g := exchange(square[2], square[6], lowFours, 4)
	d, h := exchange(square[3], square[7], lowFours, 4)

	a, c = exchange(a, c, lowTwos, 2)
	b, d = exchange(b, d, lowTwos, 2)
	e, g = exchange(e, g, lowTwos, 2)
	f, h = exchange(f, h, lowTwos, 2)

	square[0], square[1] = exchange(a, b, lowOnes, 1)
	square[2], square[3] = exchange(c, d, lowOnes, 1)
	square[4], square[5] = exchange(e, f, lowOnes, 1)
	square[6], square[7] = exchange(g, h, lowOnes, 1)
}

// exchange swaps the blocks of y that a mask selects with the blocks of x just above those.
func exchange(x, y, mask uint64, blockBytes int) (newX, newY uint64) {
	shift := blockBytes * bitsPerByte
	difference := (x>>shift ^ y) & mask
	return x ^ difference<<shift, y ^ difference
}
