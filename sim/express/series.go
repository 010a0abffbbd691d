package express

import (
	"fmt"
	"strconv"

	"fivedice/internal/hot"
	"fivedice/internal/seat"
)

// The game's breakdowns, as indexes into the rulebook's series and a seat's cells.
const (
	throwsSeries = iota
	longGameSeries
	penaltiesSeries
	noPenaltySeries
	rowsUsedSeries
	meanByRowsSeries
	noPenaltyByRowsSeries
	rowPenaltySeries
	rowMarksSeries
	fifthDiceSeries
)

// series declares the breakdowns. usualThrows is the most throws that a game takes if none is free.
func series(usualThrows int) []seat.Series {
	var counts, sums []string
	for row := range Rows {
		counts = append(counts, strconv.Itoa(row+1))
		sums = append(sums, strconv.Itoa(row+lowestSum))
	}
	return []seat.Series{
		throwsSeries:    {Name: "throws", Title: "Throws"},
		longGameSeries:  {Name: "long_game_rate", Title: fmt.Sprintf("Over %d throws", usualThrows), Percent: true},
		penaltiesSeries: {Name: "penalties", Title: "Penalties"},
		noPenaltySeries: {Name: "no_penalty_rate", Title: "No penalty", Percent: true},
		rowsUsedSeries: {
			Name: "rows_used", Title: "Games by rows used",
			By: "Rows used", Labels: counts, Percent: true,
		},
		meanByRowsSeries: {
			Name: "mean_by_rows_used", Title: "Mean score by rows used",
			By: "Rows used", Labels: counts,
		},
		noPenaltyByRowsSeries: {
			Name: "no_penalty_by_rows_used", Title: "Games without a penalty, by rows used",
			By: "Rows used", Labels: counts, Percent: true,
		},
		rowPenaltySeries: {
			Name: "row_penalty_rate", Title: "Penalty rate of a row, once opened",
			By: "Row", Labels: sums, Percent: true,
		},
		rowMarksSeries: {
			Name: "row_marks", Title: "Marks in each row",
			By: "Row", Labels: sums,
		},
		fifthDiceSeries: {
			Name: "fifth_dice", Title: "Fifth dice chosen",
			By: "Faces", Labels: fifthLabels, Percent: true,
		},
	}
}

// fifthLabels names each set of three faces, and last any smaller set.
// fifthLabelOf gives the index of the label for a set of faces.
var fifthLabels, fifthLabelOf = listFifthDice()

func listFifthDice() (labels []string, labelOf [faceSets]uint8) {
	for a := 1; a <= dieFaces; a++ {
		for b := a + 1; b <= dieFaces; b++ {
			for c := b + 1; c <= dieFaces; c++ {
				labelOf[FacesOf(a, b, c)] = uint8(len(labels))
				labels = append(labels, joinNumbers([]int{a, b, c}))
			}
		}
	}
	for set := range Faces(faceSets) {
		if set.Len() != FifthFaces {
			labelOf[set] = uint8(len(labels))
		}
	}
	return append(labels, "fewer"), labelOf
}

// recordGame adds one game's final sheet to the breakdowns.
func recordGame(cells [][]seat.Ratio, s *Sheet, throws, usualThrows int) {
	penalties := 0
	for row, marks := range s.rows {
		penalty := hot.OneIf[int](hasPenalty(marks))
		opened := hot.OneIf[int](marks > 0)
		penalties += penalty
		cells[rowPenaltySeries][row].Add(penalty, opened)
		cells[rowMarksSeries][row].Add(int(marks), 1)
	}
	noPenalty := hot.OneIf[int](penalties == 0)
	rowsLabel := s.rowsUsed - 1

	cells[throwsSeries][0].Add(throws, 1)
	cells[longGameSeries][0].Add(hot.OneIf[int](throws > usualThrows), 1)
	cells[penaltiesSeries][0].Add(penalties, 1)
	cells[noPenaltySeries][0].Add(noPenalty, 1)
	cells[noPenaltyByRowsSeries][rowsLabel].Add(noPenalty, 1)
	cells[meanByRowsSeries][rowsLabel].Add(s.Score(), 1)
	// These two are shares of all games, which recordBlock has counted.
	cells[rowsUsedSeries][rowsLabel].Add(1, 0)
	cells[fifthDiceSeries][fifthLabelOf[s.inUse]].Add(1, 0)
}

// hasPenalty reports whether a row has 1 to 4 marks. It takes one comparison, and so no
// branch, because 0 marks wrap round to 255.
func hasPenalty(marks uint8) bool { return marks-1 < SafeRow-1 }

// recordBlock counts a block's games under every label of the series that are shares of all games.
// That spares recordGame a pass over the labels.
func recordBlock(cells [][]seat.Ratio, games int) {
	for _, shares := range [...]int{rowsUsedSeries, fifthDiceSeries} {
		for label := range cells[shares] {
			cells[shares][label].Add(0, games)
		}
	}
}
