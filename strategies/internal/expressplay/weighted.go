package expressplay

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
	opening
	openingRare
	openingLate
	openingExtra
	short
	shortRare
	shortLate
	clearing
	lost
	fifthMarked
	fifthNewNear
	fifthNewMiddle
	ending
	numFeatures
)

// Features lists the weighted player's features with their defaults, which
// `fivedice tune express-weighted` found.
var Features = [numFeatures]Feature{
	scoring:        {"points", 1, "each point that a mark past the fifth scores"},
	opening:        {"open", -40, "a mark that opens a row"},
	openingRare:    {"open_rare", -20, "... and for each step of that row from 7"},
	openingLate:    {"open_late", -10, "... and for each fifth-die mark made so far"},
	openingExtra:   {"open_extra", -40, "... and if six or more rows are open already"},
	short:          {"short", 40, "a mark in a row that has 1 to 4"},
	shortRare:      {"short_rare", 10, "... and for each step of that row from 7"},
	shortLate:      {"short_late", 1, "... and for each fifth-die mark made so far"},
	clearing:       {"clear", 10, "... and if it is the row's fifth mark"},
	lost:           {"lost", 0, "a mark lost to a full row"},
	fifthMarked:    {"fifth_marks", -10, "each mark that the fifth die has already"},
	fifthNewNear:   {"new_2_or_5", -20, "taking 2 or 5 as a new fifth die"},
	fifthNewMiddle: {"new_3_or_4", -60, "taking 3 or 4 as a new fifth die"},
	ending:         {"end", -30, "ending the game, for each fifth-die mark that goes unused"},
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
	return byHabit(func(t *express.Turn, among sim.Moves) sim.Moves {
		kept := habit.Highest(splitsOf(among), func(m sim.Move) (sum float64) {
			counts := countFeatures(t, t.Split(m))
			for i, count := range &counts {
				sum += float64(w[i] * float64(count))
			}
			return sum
		})
		return prefer(among, kept)
	})
}

func countFeatures(t *express.Turn, s express.Split) (counts [numFeatures]int) {
	sheet, rules := t.Sheet(), t.Rules()
	made, open := sheet.FifthMarks(), sheet.RowsUsed()
	mark := func(sum, marks int) {
		rarity := max(sum-7, 7-sum)
		switch {
		case marks == 0:
			counts[opening]++
			counts[openingRare] += rarity
			counts[openingLate] += made
			counts[openingExtra] += one(open >= 6)
			open++
		case marks < express.SafeRow:
			counts[short]++
			counts[shortRare] += rarity
			counts[shortLate] += made
			counts[clearing] += one(marks == express.SafeRow-1)
		case marks < express.FullRow:
			counts[scoring] += rules.Points[sum-2]
		default:
			counts[lost]++
		}
	}
	low, high := marksMet(t, s)
	mark(s.Low(), low)
	mark(s.High(), high)
	if face := s.Fifth(); face != 0 {
		marks := sheet.Fifth(face)
		counts[fifthMarked] = marks
		counts[fifthNewNear] = one(marks == 0 && (face == 2 || face == 5))
		counts[fifthNewMiddle] = one(marks == 0 && (face == 3 || face == 4))
		counts[ending] = one(marks+1 == rules.Track) * (rules.MarksLeft(sheet) - 1)
	}
	return counts
}
