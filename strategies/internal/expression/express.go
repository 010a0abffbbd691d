package expression

import (
	"fivedice/sim"
	"fivedice/sim/express"
)

// ExpressVariables is what an expression sees of Can't Stop Express.
type ExpressVariables struct {
	Fifth          int   `expr:"fifth" of:"move" help:"the fifth die; 0 on a free throw"`
	Low            int   `expr:"low" of:"move" help:"the lower sum"`
	High           int   `expr:"high" of:"move" help:"the higher sum"`
	Sums           []int `expr:"sums" of:"move" help:"[low, high]"`
	FifthMarks     int   `expr:"fifth_marks" of:"move" help:"that die's marks after the move; 0 on a free throw"`
	Gain           int   `expr:"gain" of:"move" help:"score_after - score"`
	ScoreAfter     int   `expr:"score_after" of:"move" help:"the sheet's score after the move"`
	RowsAfter      []int `expr:"rows_after" of:"move" help:"rows, after the move"`
	RowsUsedAfter  int   `expr:"rows_used_after" of:"move" help:"rows_used, after the move"`
	PenaltiesAfter int   `expr:"penalties_after" of:"move" help:"penalties, after the move"`
	InUseAfter     []int `expr:"in_use_after" of:"move" help:"in_use, after the move"`
	Ends           bool  `expr:"ends" of:"move" help:"the move ends the player's game"`

	Dice      []int `expr:"dice" help:"the throw, from low to high"`
	Free      bool  `expr:"free" help:"the throw is free"`
	Throw     int   `expr:"throw" help:"the number of this throw, from 1"`
	Score     int   `expr:"score" help:"the sheet's score"`
	Rows      []int `expr:"rows" help:"rows[7] is the marks in row 7"`
	RowsUsed  int   `expr:"rows_used" help:"rows with a mark"`
	Penalties int   `expr:"penalties" help:"rows with 1 to 4 marks"`
	Fifths    []int `expr:"fifths" help:"fifths[6] is the marks on fifth die 6"`
	InUse     []int `expr:"in_use" help:"the faces that have been fifth dice"`
	MarksLeft int   `expr:"marks_left" help:"the most fifth-die marks still to come"`

	BestOpposing     int   `expr:"best_opposing" reach:"opponents" help:"the highest score on another sheet"`
	OpposingScores   []int `expr:"opposing_scores" reach:"opponents" help:"the scores of the other sheets"`
	OpponentsPlaying int   `expr:"opponents_playing" reach:"opponents" help:"opponents whose game is not over"`
}

// Express is the language of Can't Stop Express.
var Express = Language[express.Turn, ExpressVariables]{
	setTurn: func(v *ExpressVariables, t *express.Turn) {
		sheet, faces := t.Sheet(), t.Hand().Faces()
		v.Dice, v.Free, v.Throw = append(v.Dice[:0], faces[:]...), t.Free(), t.Spot().Step()+1
		v.Score, v.RowsUsed, v.Penalties, v.MarksLeft = sheet.Score(), sheet.RowsUsed(), sheet.Penalties(), t.Rules().MarksLeft(sheet)
		v.Rows, v.InUse, v.Fifths = listRows(v.Rows, sheet), listFaces(v.InUse, sheet), append(v.Fifths[:0], 0)
		for face := 1; face <= 6; face++ {
			v.Fifths = append(v.Fifths, sheet.Fifth(face))
		}
		v.OpposingScores, v.OpponentsPlaying = v.OpposingScores[:0], 0
		for other := range t.Opponents() {
			v.OpposingScores = append(v.OpposingScores, other.Score())
			if !other.Over() {
				v.OpponentsPlaying++
			}
		}
		v.BestOpposing = highest(v.OpposingScores)
	},
	setMove: func(v *ExpressVariables, t *express.Turn, m sim.Move) {
		split, after := t.Split(m), t.After(m)
		v.Fifth, v.Low, v.High, v.FifthMarks = split.Fifth(), split.Low(), split.High(), 0
		if v.Fifth != 0 {
			v.FifthMarks = after.Fifth(v.Fifth)
		}
		v.Sums, v.ScoreAfter, v.Gain, v.Ends = append(v.Sums[:0], v.Low, v.High), after.Score(), after.Score()-v.Score, after.Over()
		v.RowsAfter, v.InUseAfter = listRows(v.RowsAfter, &after), listFaces(v.InUseAfter, &after)
		v.RowsUsedAfter, v.PenaltiesAfter = after.RowsUsed(), after.Penalties()
	},
}

func listRows(list []int, sheet *express.Sheet) []int {
	list = append(list[:0], 0, 0)
	for sum := 2; sum <= 12; sum++ {
		list = append(list, sheet.Marks(sum))
	}
	return list
}

func listFaces(list []int, sheet *express.Sheet) []int {
	list = list[:0]
	for face := 1; face <= 6; face++ {
		if sheet.InUse().Has(face) {
			list = append(list, face)
		}
	}
	return list
}

func highest(scores []int) (best int) {
	for i, score := range scores {
		if i == 0 || score > best {
			best = score
		}
	}
	return best
}
