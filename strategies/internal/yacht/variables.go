package yacht

import (
	"fivedice/sim"
	"fivedice/sim/yacht"
	"fivedice/strategies/internal/registry"
)

// variables is the table of the names that expressions can use. A new one is a row here.
var variables = []registry.Variable[yacht.Turn]{
	{
		Name: "fills", OfMove: true, Reads: registry.ReadsDice,
		Help: "the move fills a box",
		Flag: func(_ *yacht.Turn, m sim.Move) bool { return fillsBox(m) },
	},
	{
		Name: "box", OfMove: true, Reads: registry.ReadsDice,
		Help: "that box, as in box == 'choice'; no box for a reroll",
		Box: func(_ *yacht.Turn, m sim.Move) string {
			if !fillsBox(m) {
				return ""
			}
			return yacht.Box(m).String()
		},
	},
	{
		Name: "points", OfMove: true, Reads: registry.ReadsDice,
		Help: "the points written; 0 for a reroll",
		Number: func(t *yacht.Turn, m sim.Move) int {
			if !fillsBox(m) {
				return 0
			}
			return t.Points(yacht.Box(m))
		},
	},
	{
		Name: "keep", OfMove: true, Reads: registry.ReadsDice,
		Help: "the dice kept: all five when a box is filled",
		Numbers: func(list []int, t *yacht.Turn, m sim.Move) []int {
			if fillsBox(m) {
				return appendDice(list, t, m)
			}
			return append(list, yacht.Keep(t.Hand(), m)...)
		},
	},
	{
		Name: "dice", Reads: registry.ReadsDice,
		Help:    "the dice, from low to high",
		Numbers: appendDice,
	},
	{
		Name: "counts", Reads: registry.ReadsDice,
		Help: "counts[6] is the number of sixes",
		Numbers: func(list []int, t *yacht.Turn, _ sim.Move) []int {
			list = append(list, 0) // There is no face 0.
			for face := 1; face <= 6; face++ {
				list = append(list, t.Hand().Count(face))
			}
			return list
		},
	},
	{
		Name: "rerolls", Reads: registry.ReadsDice,
		Help:   "rerolls left",
		Number: func(t *yacht.Turn, _ sim.Move) int { return t.Rerolls() },
	},
	{
		Name: "open", Reads: registry.ReadsDice,
		Help: "the open boxes, as in 'yacht' in open",
		Boxes: func(list []string, t *yacht.Turn, _ sim.Move) []string {
			return appendBoxNames(list, t.Sheet().Open())
		},
	},
	{
		Name: "boxes_left", Reads: registry.ReadsDice,
		Help:   "the number of open boxes",
		Number: func(t *yacht.Turn, _ sim.Move) int { return t.Sheet().Open().Len() },
	},
	{
		Name: "upper", Reads: registry.ReadsUpper,
		Help:   "the total of the upper boxes",
		Number: func(t *yacht.Turn, _ sim.Move) int { return t.Sheet().Upper() },
	},
	{
		Name: "yacht_made", Reads: registry.ReadsSheet,
		Help: "the yacht box holds its points",
		Flag: func(t *yacht.Turn, _ sim.Move) bool { return t.Sheet().YachtMade() },
	},
	{
		Name: "score", Reads: registry.ReadsSheet,
		Help:   "the points so far",
		Number: func(t *yacht.Turn, _ sim.Move) int { return t.Sheet().Score() },
	},
	{
		Name: "best_opposing", Reads: registry.ReadsOpponents,
		Help: "the highest score on another sheet",
		Number: func(t *yacht.Turn, _ sim.Move) int {
			best := 0 // No score is lower.
			for sheet := range t.Opponents() {
				best = max(best, sheet.Score())
			}
			return best
		},
	},
	{
		Name: "opposing_scores", Reads: registry.ReadsOpponents,
		Help: "the scores of the other sheets",
		Numbers: func(list []int, t *yacht.Turn, _ sim.Move) []int {
			for sheet := range t.Opponents() {
				list = append(list, sheet.Score())
			}
			return list
		},
	},
}

func fillsBox(move sim.Move) bool { return move < yacht.FirstKeep }

func appendDice(list []int, turn *yacht.Turn, _ sim.Move) []int {
	faces := turn.Hand().Faces()
	return append(list, faces[:]...)
}
