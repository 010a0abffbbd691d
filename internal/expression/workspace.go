package expression

import (
	"sync"

	"fivedice/internal/registry"
	"fivedice/sim"
)

// moveSets holds a set of moves for each turn of a workspace.
type moveSets [columnLength]sim.Moves

// listColumn holds a list variable's elements, for each of many turns or moves.
type listColumn [columnLength][registry.LongestList]int

// workspace is the memory in which a compiled expression is evaluated for up to columnLength
// turns. It is for one goroutine at a time, and is used again, so that games allocate nothing.
type workspace[T any] struct {
	count int
	turns [columnLength]*T
	// hands holds the number of each turn's hand, if the expression has a variable of the hand.
	hands [columnLength]int32

	// among is the moves to judge, kept what is left of them, and doubted those in doubt.
	among, kept, doubted moveSets
	// missing is the moves that a hand table has still to learn.
	missing moveSets
	// spareSets are for the tests of ||, by their depth.
	spareSets []*moveSets

	lanes lanes
	// lists is indexed by variable.
	lists []*listColumn
	// scratch is borrowed for each evaluation, and must not be used after it.
	*scratch
}

// scratch is the large part of a workspace. All expressions share it, since a sweep may have a thousand of them.
type scratch struct {
	columns []*column
	// losses holds those of each turn, if the expression reads them.
	losses [columnLength]registry.MoveLosses
}

var scratches = sync.Pool{New: func() any { return new(scratch) }}

// grown returns a slice of at least so many pointers, none of them nil.
func grown[E any](slice []*E, length int) []*E {
	for len(slice) < length {
		slice = append(slice, new(E))
	}
	return slice
}
