package express

import (
	"math"

	"fivedice/internal/habit"
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/express"
)

// A split is a way to use a throw: a fifth die and two sums. Move m plays split m, and
// under may_stop move m+express.Stop plays it and then stops. Most habits care only about
// the split, so they work with sets of splits, which are sets of the moves that play on.

// splitsOf returns the splits that some moves play.
func splitsOf(moves sim.Moves) sim.Moves { return (moves | moves>>express.Stop) & express.PlayOn }

// movesPlaying returns the moves that play some splits, stopping or not.
func movesPlaying(splits sim.Moves) sim.Moves { return splits | splits<<express.Stop }

// preferSplits keeps the moves that play one of some splits, unless that would leave none.
func preferSplits(among, splits sim.Moves) sim.Moves {
	return habit.Prefer(among, movesPlaying(splits))
}

// preferBoth keeps the moves whose splits are in both of two sets, or else in either, or else all.
func preferBoth(among, first, second sim.Moves) sim.Moves {
	inEither := preferSplits(among, first|second)
	return preferSplits(inEither, first&second)
}

// preferRowsWith keeps the moves that put most marks in those of some rows that have from fewest to most
// marks. The second mark of a double sees the first.
func preferRowsWith(turn *express.Turn, among sim.Moves, rows uint16, fewest, most int) sim.Moves {
	sheet := turn.Sheet()
	index := &splitIndexes[turn.Hand()]
	lowIsWanted, highIsWanted := index.marking(rows & sheet.RowsWith(fewest) &^ sheet.RowsWith(most+1))
	_, secondIsWanted := index.marking(rows & sheet.RowsWith(max(fewest-1, 0)) &^ sheet.RowsWith(most))
	return preferBoth(among, lowIsWanted, highIsWanted&^index.doubles|secondIsWanted&index.doubles)
}

const (
	// allRows is the set of every row, in the form that splitIndex.marking takes.
	allRows = (1<<express.Rows - 1) << lowestSum
	// faceSets is the number of different sets of faces.
	faceSets = 1 << faces
	// handSlots is the length of a lookup table by hand. With a place for every byte, it needs no bounds check.
	handSlots = math.MaxUint8 + 1

	// A set of rows is looked up in groups of four rows, which keeps the lookup tables small.
	rowsPerGroup = 4
	rowGroups    = 3
	groupSets    = 1 << rowsPerGroup
	// highSumShift is where the splits by higher sum lie in an entry of splitIndex.byRows.
	highSumShift = 16
)

// splitIndex sorts the splits of one throw by what they mark, so that a habit can judge
// all of them at once, as sets, and needs no loop over its moves.
type splitIndex struct {
	// byRows is indexed by a group of rows, and a set of that group's rows. An entry has the
	// splits whose lower sum is in the set and, from highSumShift up, those whose higher sum is.
	byRows [rowGroups][groupSets]uint32
	// byFaces has, for each set of faces, the splits that set one of them aside.
	byFaces [faceSets]uint16
	// doubles are the splits whose two sums are equal.
	doubles sim.Moves
}

// splitIndexes has the index of each hand.
var splitIndexes = indexSplits()

// forEverySplit visits each split of each hand.
func forEverySplit(visit func(hand dice.Hand, move sim.Move, split express.Split)) {
	rules, _ := express.Preset("standard") // It is built in, and allows every split on an empty sheet.
	turn := rules.Turn(express.Sheet{}, 0)
	for hand := range dice.Hand(dice.Hands) {
		turn = turn.At(express.Sheet{}, hand)
		for move := range turn.Moves().All() {
			visit(hand, move, turn.Split(move))
		}
	}
}

func indexSplits() (indexes [handSlots]splitIndex) {
	forEverySplit(func(hand dice.Hand, move sim.Move, split express.Split) {
		index := &indexes[hand]
		index.addToRow(split.Low(), 1<<move)
		index.addToRow(split.High(), 1<<(highSumShift+move))
		for set := range express.Faces(faceSets) {
			if set.Has(split.Fifth()) {
				index.byFaces[set] |= 1 << move
			}
		}
		if split.Low() == split.High() {
			index.doubles |= 1 << move
		}
	})
	return indexes
}

// addToRow sets a bit in the entry of every set of rows that has the row of a sum.
func (index *splitIndex) addToRow(sum int, bit uint32) {
	row := sum - lowestSum
	group := &index.byRows[row/rowsPerGroup]
	for set := range group {
		if set&(1<<(row%rowsPerGroup)) != 0 {
			group[set] |= bit
		}
	}
}

// rowSetOf returns the rows of some sums, in the form that marking takes.
func rowSetOf(sums []int) uint16 {
	var rows uint16
	for _, sum := range sums {
		rows |= 1 << sum
	}
	return rows
}

// marking returns the splits whose lower sum is among some rows, and those whose higher sum
// is. Bit s of rows stands for the row of sum s.
func (index *splitIndex) marking(rows uint16) (low, high sim.Moves) {
	rows >>= lowestSum
	both := index.byRows[0][rows%groupSets] |
		index.byRows[1][rows/groupSets%groupSets] |
		index.byRows[2][rows/groupSets/groupSets%groupSets]
	return sim.Moves(uint16(both)), sim.Moves(both >> highSumShift)
}

// settingAside returns the splits that set one of some faces aside.
func (index *splitIndex) settingAside(set express.Faces) sim.Moves {
	return sim.Moves(index.byFaces[set%faceSets])
}
