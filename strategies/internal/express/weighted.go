package express

import (
	"fivedice/sim"
	"fivedice/sim/express"
	"fivedice/strategies/internal/habit"
)

// Feature is something that a person can count in a move, and what it is worth.
type Feature struct {
	Name   string
	Weight float64
	Help   string
}

const (
	scoring = iota
	openingEven
	openingOdd
	openingEdge
	openingLate
	short
	shortRare
	shortMarks
	shortLate
	hopeless
	fifthMarked
	fifthNew
	numFeatures
)

// Features lists the weighted player's features with their defaults, which
// `fivedice tune express-weighted` found.
var Features = [numFeatures]Feature{
	scoring:     {"points", 1, "each point that a mark past the fifth scores"},
	openingEven: {"open_even", 136, "a mark that opens row 4, 6, 8 or 10"},
	openingOdd:  {"open_odd", 48, "a mark that opens row 5, 7 or 9"},
	openingEdge: {"open_edge", -101, "a mark that opens row 2, 3, 11 or 12"},
	openingLate: {"open_late", -17, "opening any row, for each fifth-die mark made so far"},
	short:       {"short", 60, "a mark in a short row, one that has 1 to 4"},
	shortRare:   {"short_rare", 22, "... and for each step of that row from 7"},
	shortMarks:  {"short_marks", -17, "... and for each mark that it has"},
	shortLate:   {"short_late", 1.7, "... and for its marks times the fifth-die marks made"},
	hopeless:    {"hopeless", -139, "... and if (4 - its marks) times (1 + its steps from 7) is over the marks left"},
	fifthMarked: {"fifth_marks", -11, "the square of the marks that the fifth die has"},
	fifthNew:    {"fifth_new", -85, "a new fifth die, for each step from 1 or 6"},
}

// Weighted takes the move whose features sum highest. weights overrides defaults by name.
func Weighted(weights map[string]float64) express.Player {
	var w [numFeatures]float64
	for i, f := range Features {
		w[i] = f.Weight
		if weight, given := weights[f.Name]; given {
			w[i] = weight
		}
	}
	return randomAmong(func(t *express.Turn) sim.Moves {
		kept := habit.Highest(splitsOf(t.Moves()), func(m sim.Move) (sum float64) {
			counts := countFeatures(t, t.Split(m))
			for i, count := range &counts {
				sum += float64(w[i] * float64(count))
			}
			return sum
		})
		return prefer(t.Moves(), kept)
	})
}

func countFeatures(t *express.Turn, s express.Split) (counts [numFeatures]int) {
	sheet, rules := t.Sheet(), t.Rules()
	made := sheet.FifthMarks()
	mark := func(sum, marks int) {
		switch steps := max(sum-7, 7-sum); {
		case marks == 0:
			counts[[...]int{openingOdd, openingEven, openingOdd, openingEven, openingEdge, openingEdge}[steps]]++
			counts[openingLate] += made
		case marks < express.SafeRow:
			counts[short]++
			counts[shortRare] += steps
			counts[shortMarks] += marks
			counts[shortLate] += marks * made
			counts[hopeless] += one((express.SafeRow-1-marks)*(1+steps) > rules.MarksLeft(sheet))
		case marks < express.FullRow:
			counts[scoring] += rules.Points[sum-2]
		}
	}
	mark(s.Low(), sheet.Marks(s.Low()))
	mark(s.High(), sheet.Marks(s.High())+one(s.Low() == s.High()))
	if face := s.Fifth(); face != 0 {
		marks := sheet.Fifth(face)
		counts[fifthMarked], counts[fifthNew] = marks*marks, one(marks == 0)*min(face-1, 6-face)
	}
	return counts
}
