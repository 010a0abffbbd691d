package express

import (
	"fmt"
	"strconv"

	"fivedice/sim/internal/seat"
)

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

// series takes the most throws that a game has without free ones.
func series(usualThrows int) []seat.Series {
	var counts, sums []string
	for i := range Rows {
		counts, sums = append(counts, strconv.Itoa(i+1)), append(sums, strconv.Itoa(i+2))
	}
	return []seat.Series{
		throwsSeries:          {Name: "throws", Title: "Throws"},
		longGameSeries:        {Name: "long_game_rate", Title: fmt.Sprintf("Over %d throws", usualThrows), Percent: true},
		penaltiesSeries:       {Name: "penalties", Title: "Penalties"},
		noPenaltySeries:       {Name: "no_penalty_rate", Title: "No penalty", Percent: true},
		rowsUsedSeries:        {Name: "rows_used", Title: "Games by rows used", By: "Rows used", Labels: counts, Percent: true},
		meanByRowsSeries:      {Name: "mean_by_rows_used", Title: "Mean score by rows used", By: "Rows used", Labels: counts},
		noPenaltyByRowsSeries: {Name: "no_penalty_by_rows_used", Title: "Games without a penalty, by rows used", By: "Rows used", Labels: counts, Percent: true},
		rowPenaltySeries:      {Name: "row_penalty_rate", Title: "Penalty rate of a row, once opened", By: "Row", Labels: sums, Percent: true},
		rowMarksSeries:        {Name: "row_marks", Title: "Marks in each row", By: "Row", Labels: sums},
		fifthDiceSeries:       {Name: "fifth_dice", Title: "Fifth dice chosen", By: "Faces", Labels: fifthLabels, Percent: true},
	}
}

// fifthLabels names the sets of three faces, and last any smaller set. fifthCell gives each set's label.
var fifthLabels, fifthCell = listFifthDice()

func listFifthDice() (labels []string, cell [64]uint8) {
	const triples = 20
	for i := range cell {
		cell[i] = triples
	}
	for a := 1; a <= 6; a++ {
		for b := a + 1; b <= 6; b++ {
			for c := b + 1; c <= 6; c++ {
				cell[FacesOf(a, b, c)] = uint8(len(labels))
				labels = append(labels, joinNumbers([]int{a, b, c}))
			}
		}
	}
	return append(labels, "fewer"), cell
}

func record(cells [][]seat.Ratio, s *Sheet, throws, usualThrows int) {
	penalties := 0
	for i, marks := range s.rows {
		short := int(one(marks-1 < SafeRow-1))
		penalties += short
		cells[rowPenaltySeries][i].Add(short, int(one(marks > 0)))
		cells[rowMarksSeries][i].Add(int(marks), 1)
	}
	cells[throwsSeries][0].Add(throws, 1)
	cells[longGameSeries][0].Add(int(one(throws > usualThrows)), 1)
	cells[noPenaltyByRowsSeries][s.used-1].Add(int(one(penalties == 0)), 1)
	cells[penaltiesSeries][0].Add(penalties, 1)
	cells[noPenaltySeries][0].Add(int(one(penalties == 0)), 1)
	cells[meanByRowsSeries][s.used-1].Add(s.Score(), 1)
	cells[rowsUsedSeries][s.used-1].Add(1, 0)
	cells[fifthDiceSeries][fifthCell[s.inUse]].Add(1, 0)
}

// recordBlock counts a block's games for the series that share all games out among their labels.
func recordBlock(cells [][]seat.Ratio, games int) {
	for _, shared := range [...]int{rowsUsedSeries, fifthDiceSeries} {
		for i := range cells[shared] {
			cells[shared][i].Add(0, games)
		}
	}
}
