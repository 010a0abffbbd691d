package expression

import (
	"strings"

	"fivedice/sim"
	"fivedice/sim/yacht"
)

// YachtVariables is what an expression sees of Yacht.
type YachtVariables struct {
	Fills  bool   `expr:"fills" of:"move" help:"the move fills a box"`
	Box    string `expr:"box" of:"move" help:"that box, as in box == 'choice'; no box for a reroll"`
	Points int    `expr:"points" of:"move" help:"the points written; 0 for a reroll"`
	Keep   []int  `expr:"keep" of:"move" help:"the dice kept: all five when a box is filled"`

	Dice      []int    `expr:"dice" help:"the dice, from low to high"`
	Counts    []int    `expr:"counts" help:"counts[6] is the number of sixes"`
	Rerolls   int      `expr:"rerolls" help:"rerolls left"`
	Open      []string `expr:"open" help:"the open boxes, as in 'yacht' in open"`
	BoxesLeft int      `expr:"boxes_left" help:"the number of open boxes"`
	Upper     int      `expr:"upper" reach:"upper" help:"the total of the upper boxes"`
	YachtMade bool     `expr:"yacht_made" reach:"score" help:"the yacht box holds its points"`
	Score     int      `expr:"score" reach:"score" help:"the points so far"`

	BestOpposing   int   `expr:"best_opposing" reach:"opponents" help:"the highest score on another sheet"`
	OpposingScores []int `expr:"opposing_scores" reach:"opponents" help:"the scores of the other sheets"`
}

// Yacht returns the language of a Yacht rule set.
func Yacht(rules *yacht.Rules) Language[yacht.Turn, YachtVariables] {
	return Language[yacht.Turn, YachtVariables]{
		words: strings.Split(rules.Boxes().String(), ","),
		setTurn: func(v *YachtVariables, t *yacht.Turn) {
			sheet, faces := t.Sheet(), t.Hand().Faces()
			v.Dice, v.Counts, v.Rerolls = append(v.Dice[:0], faces[:]...), append(v.Counts[:0], 0), t.Rerolls()
			for face := 1; face <= 6; face++ {
				v.Counts = append(v.Counts, t.Hand().Count(face))
			}
			v.Open, v.OpposingScores = v.Open[:0], v.OpposingScores[:0]
			for box := range sheet.Open().All() {
				v.Open = append(v.Open, box.String())
			}
			v.BoxesLeft, v.Upper, v.YachtMade, v.Score = len(v.Open), sheet.Upper(), sheet.YachtMade(), sheet.Score()
			for other := range t.Opponents() {
				v.OpposingScores = append(v.OpposingScores, other.Score())
			}
			v.BestOpposing = highest(v.OpposingScores)
		},
		setMove: func(v *YachtVariables, t *yacht.Turn, m sim.Move) {
			if v.Fills = m < yacht.FirstKeep; v.Fills {
				v.Box, v.Points, v.Keep = yacht.Box(m).String(), t.Points(yacht.Box(m)), v.Dice
			} else {
				v.Box, v.Points, v.Keep = "", 0, yacht.Keep(t.Hand(), m)
			}
		},
	}
}
