package express

import (
	"math/bits"
	"slices"

	"fivedice/internal/limits"
	"fivedice/internal/registry"
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/express"
)

// variables is the table of the names that expressions can use. A new one is a row here.
var variables = []registry.Variable[express.Turn]{
	{
		Name: "fifth", OfMove: true, OfHand: true, Reads: registry.ReadsSheet,
		Help:   "the fifth die; 0 on a free throw",
		Number: func(t *express.Turn, m sim.Move) int { return t.Split(m).Fifth() },
	},
	{
		Name: "low", OfMove: true, OfHand: true, Reads: registry.ReadsDice,
		Help:   "the lower sum",
		Number: func(t *express.Turn, m sim.Move) int { return t.Split(m).Low() },
	},
	{
		Name: "high", OfMove: true, OfHand: true, Reads: registry.ReadsDice,
		Help:   "the higher sum",
		Number: func(t *express.Turn, m sim.Move) int { return t.Split(m).High() },
	},
	{
		Name: "sums", OfMove: true, OfHand: true, Reads: registry.ReadsDice, MinLen: 2, MaxLen: 2,
		Help: "[low, high]",
		Numbers: func(list []int, t *express.Turn, m sim.Move) []int {
			return append(list, t.Split(m).Low(), t.Split(m).High())
		},
	},
	{
		Name: "fifth_marks", OfMove: true, Reads: registry.ReadsSheet,
		Help:   "that die's marks after the move; 0 on a free throw",
		Number: fifthMarksAfter,
	},
	{
		Name: "gain", OfMove: true, Reads: registry.ReadsSheet,
		Help:   "score_after - score",
		Number: func(t *express.Turn, m sim.Move) int { return t.ScoreAfter(m) - t.Sheet().Score() },
	},
	{
		Name: "score_after", OfMove: true, Reads: registry.ReadsSheet,
		Help:   "the sheet's score after the move",
		Number: (*express.Turn).ScoreAfter,
	},
	{
		Name: "opens", OfMove: true, Reads: registry.ReadsSheet,
		Help:   "how many rows get their first mark",
		Number: rowsOpened,
	},
	{
		Name: "rows_after", OfMove: true, Reads: registry.ReadsSheet, MinLen: rowsBySum, MaxLen: rowsBySum,
		Help: "rows, after the move",
		Numbers: func(list []int, t *express.Turn, m sim.Move) []int {
			list = appendRowsBySum(list, t.Sheet())
			split := t.Split(m)
			list[split.Low()] = min(list[split.Low()]+1, express.FullRow)
			list[split.High()] = min(list[split.High()]+1, express.FullRow)
			return list
		},
	},
	{
		Name: "rows_used_after", OfMove: true, Reads: registry.ReadsSheet,
		Help:   "rows_used, after the move",
		Number: func(t *express.Turn, m sim.Move) int { return t.Sheet().RowsUsed() + rowsOpened(t, m) },
	},
	{
		Name: "penalties_after", OfMove: true, Reads: registry.ReadsSheet,
		Help:   "penalties, after the move",
		Number: penaltiesAfter,
	},
	{
		Name: "in_use_after", OfMove: true, Reads: registry.ReadsSheet, MaxLen: express.FifthFaces,
		Help: "in_use, after the move",
		Numbers: func(list []int, t *express.Turn, m sim.Move) []int {
			inUse := t.Sheet().InUse()
			if !t.Free() {
				inUse |= express.FacesOf(t.Aside(m))
			}
			return appendFaces(list, inUse)
		},
	},
	{
		Name: "ends", OfMove: true, Reads: registry.ReadsSheet,
		Help: "the move ends the player's game",
		Flag: func(t *express.Turn, m sim.Move) bool {
			return m >= express.Stop || fifthMarksAfter(t, m) == t.Rules().Track
		},
	},
	{
		Name: "loss", OfMove: true, Reads: registry.ReadsSheet,
		Help:   "the points that it gives away, by expert's values",
		IsLoss: true,
	},
	{
		Name: "dice", OfHand: true, Reads: registry.ReadsDice, MinLen: 5, MaxLen: 5,
		Help: "the throw, from low to high",
		Numbers: func(list []int, t *express.Turn, _ sim.Move) []int {
			faces := t.Hand().Faces()
			return append(list, faces[:]...)
		},
	},
	{
		Name: "free", OfHand: true, Reads: registry.ReadsSheet,
		Help: "the throw is free",
		Flag: func(t *express.Turn, _ sim.Move) bool { return t.Free() },
	},
	{
		Name: "throw", Reads: registry.ReadsSheet,
		Help:   "the number of this throw, from 1",
		Number: func(t *express.Turn, _ sim.Move) int { return t.Spot().Step() + 1 },
	},
	{
		Name: "score", Reads: registry.ReadsSheet,
		Help:   "the sheet's score",
		Number: func(t *express.Turn, _ sim.Move) int { return t.Sheet().Score() },
	},
	{
		Name: "rows", Reads: registry.ReadsSheet, MinLen: rowsBySum, MaxLen: rowsBySum,
		Help: "rows[7] is the marks in row 7",
		Numbers: func(list []int, t *express.Turn, _ sim.Move) []int {
			return appendRowsBySum(list, t.Sheet())
		},
	},
	{
		Name: "rows_used", Reads: registry.ReadsSheet,
		Help:   "rows with a mark",
		Number: func(t *express.Turn, _ sim.Move) int { return t.Sheet().RowsUsed() },
	},
	{
		Name: "penalties", Reads: registry.ReadsSheet,
		Help:   "rows with 1 to 4 marks",
		Number: func(t *express.Turn, _ sim.Move) int { return t.Sheet().Penalties() },
	},
	{
		Name: "fifths", Reads: registry.ReadsSheet, MinLen: faces + 1, MaxLen: faces + 1,
		Help: "fifths[6] is the marks on fifth die 6",
		Numbers: func(list []int, t *express.Turn, _ sim.Move) []int {
			marks := fifthMarksOf(t.Sheet())
			list = append(list, 0) // There is no face 0.
			return append(list, marks[:]...)
		},
	},
	{
		Name: "in_use", Reads: registry.ReadsSheet, MaxLen: express.FifthFaces,
		Help: "the faces that have been fifth dice",
		Numbers: func(list []int, t *express.Turn, _ sim.Move) []int {
			return appendFacesInUse(list, t.Sheet())
		},
	},
	{
		Name: "marks_left", Reads: registry.ReadsSheet,
		Help:   "the most fifth-die marks still to come",
		Number: func(t *express.Turn, _ sim.Move) int { return t.Rules().MarksLeft(t.Sheet()) },
	},
	{
		Name: "best_opposing", Reads: registry.ReadsOpponents,
		Help: "the highest score on another sheet",
		Number: func(t *express.Turn, _ sim.Move) int {
			best, _ := bestOpposingScore(t)
			return best
		},
	},
	{
		Name: "opposing_scores", Reads: registry.ReadsOpponents, MaxLen: limits.MaxSeats - 1,
		Help: "the scores of the other sheets",
		Numbers: func(list []int, t *express.Turn, _ sim.Move) []int {
			for sheet := range t.Opponents() {
				list = append(list, sheet.Score())
			}
			return list
		},
	},
	{
		Name: "opposing_marks_left", Reads: registry.ReadsOpponents, MaxLen: limits.MaxSeats - 1,
		Help: "their marks_left, in the same order; 0 if finished",
		Numbers: func(list []int, t *express.Turn, _ sim.Move) []int {
			for sheet := range t.Opponents() {
				list = append(list, t.Rules().MarksLeft(sheet))
			}
			return list
		},
	},
	{
		Name: "opposing_penalties", Reads: registry.ReadsOpponents, MaxLen: limits.MaxSeats - 1,
		Help: "their penalties, in the same order",
		Numbers: func(list []int, t *express.Turn, _ sim.Move) []int {
			for sheet := range t.Opponents() {
				list = append(list, sheet.Penalties())
			}
			return list
		},
	},
	{
		Name: "opponents_playing", Reads: registry.ReadsOpponents,
		Help: "opponents whose game is not over",
		Number: func(t *express.Turn, _ sim.Move) int {
			playing := 0
			for sheet := range t.Opponents() {
				if !sheet.Over() {
					playing++
				}
			}
			return playing
		},
	},
}

// The variables of the move are read for every move of every turn. So they work out just their
// own part of the sheet after it, which is several times quicker than Turn.After.

func fifthMarksAfter(turn *express.Turn, move sim.Move) int {
	if turn.Free() {
		return 0
	}
	return turn.Sheet().Fifth(turn.Aside(move)) + 1
}

// marksBefore returns the marks that a split's two rows have before it marks them. In a double,
// the second mark goes on top of the first, and may be counted past a full row.
func marksBefore(sheet *express.Sheet, split express.Split) (low, high int) {
	high = sheet.Marks(split.High())
	if split.Low() == split.High() {
		high++
	}
	return sheet.Marks(split.Low()), high
}

// What one more mark does to a row that has so many: to the rows in use, and to the penalties.
var (
	rowsOpenedBy   = [express.FullRow + 2]int{0: 1}
	penaltiesAdded = [express.FullRow + 2]int{0: 1, express.SafeRow - 1: -1}
)

func rowsOpened(turn *express.Turn, move sim.Move) int {
	low, high := marksBefore(turn.Sheet(), turn.Split(move))
	return rowsOpenedBy[low] + rowsOpenedBy[high]
}

func penaltiesAfter(turn *express.Turn, move sim.Move) int {
	low, high := marksBefore(turn.Sheet(), turn.Split(move))
	return turn.Sheet().Penalties() + penaltiesAdded[low] + penaltiesAdded[high]
}

// rowsBySum is the length of a list of rows in which a row's sum is its index.
const rowsBySum = lowestSum + express.Rows

func appendRowsBySum(list []int, sheet *express.Sheet) []int {
	list = slices.Grow(list, rowsBySum)[:rowsBySum]
	clear(list[:lowestSum]) // There are no rows 0 and 1.
	for sum := lowestSum; sum < rowsBySum; sum++ {
		list[sum] = sheet.Marks(sum)
	}
	return list
}

func appendFacesInUse(list []int, sheet *express.Sheet) []int {
	return appendFaces(list, sheet.InUse())
}

func appendFaces(list []int, set express.Faces) []int {
	for ; set != 0; set &= set - 1 { // Each pass drops the lowest face.
		list = append(list, bits.TrailingZeros8(uint8(set))+1)
	}
	return list
}

var _ registry.Hands[express.Turn] = (*Setup)(nil)

// HandsAndMoves implements registry.Hands. A hand has a second number for when the throw is free.
func (s *Setup) HandsAndMoves() (hands, moves int) {
	if s.rules.MayStop {
		return 2 * dice.Hands, 2 * int(express.Stop)
	}
	return 2 * dice.Hands, int(express.Stop)
}

// NumberHands implements registry.Hands.
func (s *Setup) NumberHands(turns []*express.Turn, numbers []int32) {
	numbers = numbers[:len(turns)]
	for i, turn := range turns {
		number := int32(turn.Hand())
		if turn.Free() {
			number += dice.Hands
		}
		numbers[i] = number
	}
}

// bestOpposingScore returns the highest score on another sheet, or 0 and false if there is none.
func bestOpposingScore(turn *express.Turn) (best int, found bool) {
	for sheet := range turn.Opponents() {
		if !found || sheet.Score() > best {
			best = sheet.Score()
		}
		found = true
	}
	return best, found
}
