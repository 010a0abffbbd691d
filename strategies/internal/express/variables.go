package express

import (
	"fivedice/sim"
	"fivedice/sim/express"
	"fivedice/strategies/internal/registry"
)

// variables is the table of the names that expressions can use. A new one is a row here.
var variables = []registry.Variable[express.Turn]{
	{
		Name: "fifth", OfMove: true, Reads: registry.ReadsSheet,
		Help:   "the fifth die; 0 on a free throw",
		Number: func(t *express.Turn, m sim.Move) int { return t.Split(m).Fifth() },
	},
	{
		Name: "low", OfMove: true, Reads: registry.ReadsDice,
		Help:   "the lower sum",
		Number: func(t *express.Turn, m sim.Move) int { return t.Split(m).Low() },
	},
	{
		Name: "high", OfMove: true, Reads: registry.ReadsDice,
		Help:   "the higher sum",
		Number: func(t *express.Turn, m sim.Move) int { return t.Split(m).High() },
	},
	{
		Name: "sums", OfMove: true, Reads: registry.ReadsDice,
		Help: "[low, high]",
		Numbers: func(list []int, t *express.Turn, m sim.Move) []int {
			return append(list, t.Split(m).Low(), t.Split(m).High())
		},
	},
	{
		Name: "fifth_marks", OfMove: true, Reads: registry.ReadsSheet,
		Help: "that die's marks after the move; 0 on a free throw",
		Number: func(t *express.Turn, m sim.Move) int {
			if t.Free() {
				return 0
			}
			return t.Sheet().Fifth(t.Aside(m)) + 1
		},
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
		Name: "rows_after", OfMove: true, Reads: registry.ReadsSheet,
		Help: "rows, after the move",
		Numbers: func(list []int, t *express.Turn, m sim.Move) []int {
			after := t.After(m)
			return appendRowsBySum(list, &after)
		},
	},
	{
		Name: "rows_used_after", OfMove: true, Reads: registry.ReadsSheet,
		Help: "rows_used, after the move",
		Number: func(t *express.Turn, m sim.Move) int {
			after := t.After(m)
			return after.RowsUsed()
		},
	},
	{
		Name: "penalties_after", OfMove: true, Reads: registry.ReadsSheet,
		Help: "penalties, after the move",
		Number: func(t *express.Turn, m sim.Move) int {
			after := t.After(m)
			return after.Penalties()
		},
	},
	{
		Name: "in_use_after", OfMove: true, Reads: registry.ReadsSheet,
		Help: "in_use, after the move",
		Numbers: func(list []int, t *express.Turn, m sim.Move) []int {
			after := t.After(m)
			return appendFacesInUse(list, &after)
		},
	},
	{
		Name: "ends", OfMove: true, Reads: registry.ReadsSheet,
		Help: "the move ends the player's game",
		Flag: func(t *express.Turn, m sim.Move) bool {
			after := t.After(m)
			return after.Over()
		},
	},
	{
		Name: "dice", Reads: registry.ReadsDice,
		Help: "the throw, from low to high",
		Numbers: func(list []int, t *express.Turn, _ sim.Move) []int {
			faces := t.Hand().Faces()
			return append(list, faces[:]...)
		},
	},
	{
		Name: "free", Reads: registry.ReadsSheet,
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
		Name: "rows", Reads: registry.ReadsSheet,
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
		Name: "fifths", Reads: registry.ReadsSheet,
		Help: "fifths[6] is the marks on fifth die 6",
		Numbers: func(list []int, t *express.Turn, _ sim.Move) []int {
			marks := fifthMarksOf(t.Sheet())
			list = append(list, 0) // There is no face 0.
			return append(list, marks[:]...)
		},
	},
	{
		Name: "in_use", Reads: registry.ReadsSheet,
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
		Name: "opposing_scores", Reads: registry.ReadsOpponents,
		Help: "the scores of the other sheets",
		Numbers: func(list []int, t *express.Turn, _ sim.Move) []int {
			for sheet := range t.Opponents() {
				list = append(list, sheet.Score())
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

// appendRowsBySum lists a sheet's rows so that a row's sum is its index.
func appendRowsBySum(list []int, sheet *express.Sheet) []int {
	marks := rowMarksOf(sheet)
	list = append(list, 0, 0) // There are no rows 0 and 1.
	return append(list, marks[:]...)
}

func appendFacesInUse(list []int, sheet *express.Sheet) []int {
	for face := 1; face <= faces; face++ {
		if sheet.InUse().Has(face) {
			list = append(list, face)
		}
	}
	return list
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
