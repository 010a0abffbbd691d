package play

import (
	"errors"
	"fmt"
	"slices"

	expressgame "fivedice/internal/express"
	"fivedice/internal/express/endgame"
	"fivedice/internal/registry"
	"fivedice/internal/written"
	"fivedice/sim"
	"fivedice/sim/express"
)

const lowestSum = 2

type expressLayout struct{ rules *express.Rules }

func (l expressLayout) emptySheet() sheetView { return l.sheet(new(registry.Sheet)) }

func (l expressLayout) start(seat *Seat) (registry.Opponent, error) {
	if len(seat.Rows) > express.Rows || len(seat.Fifth) > dieFaces {
		return registry.Opponent{}, errors.New("it has too many rows or faces")
	}
	var rows [express.Rows]int
	var fifth [dieFaces]int
	copy(rows[:], seat.Rows)
	copy(fifth[:], seat.Fifth)
	// The rules take only sheets in play, so a finished one is checked without its last fifth-die mark.
	fullTrack := slices.Index(seat.Fifth, l.rules.Track)
	if fullTrack >= 0 {
		fifth[fullTrack]--
	}
	sheet, err := l.rules.Sheet(rows, fifth)
	if err != nil {
		return registry.Opponent{}, err
	}
	if fullTrack >= 0 {
		return registry.Opponent{FinalScore: new(sheet.Score())}, nil
	}
	setup, err := expressgame.NewSetup(*l.rules, sheet)
	if err != nil {
		return registry.Opponent{}, err
	}
	return registry.Opponent{Position: setup.Position()}, nil
}

func (l expressLayout) sheet(sheet *registry.Sheet) sheetView {
	view := &expressSheet{
		Penalty: l.rules.Penalty,
		SafeAt:  express.SafeRow,
		FullAt:  express.FullRow,
		Fifth:   []trackView{},
		Tracks:  express.FifthFaces,
		Track:   l.rules.Track,
	}
	for row, points := range l.rules.Points {
		view.Rows = append(view.Rows, rowView{Sum: lowestSum + row, Points: points})
	}
	for row, marks := range sheet.Rows {
		view.Rows[row].Marks = marks
		view.Rows[row].Score = sheet.RowScores[row]
	}
	for i, marks := range sheet.Fifth {
		if marks > 0 {
			view.Fifth = append(view.Fifth, trackView{Face: i + 1, Marks: marks})
		}
	}
	return sheetView{Total: sheet.Score, Express: view}
}

func (expressLayout) addToMove(view *moveView, turn *express.Turn, move sim.Move) {
	after := turn.After(move)
	view.Ends = after.Over()
	view.Aside = turn.Aside(move)
	view.Label = fmt.Sprintf("%d and %d, %d aside", view.Sums[0], view.Sums[1], view.Aside)
	if view.Stop {
		view.Label += ", and stop"
	}
}

func (expressLayout) addToView(view *view, history *written.History[express.Turn]) {
	view.Free = history.Pending != nil && history.Pending.Turn.Free()
}

// mostEffort keeps a solve that nobody asked for within some hundred megabytes. Two marks earlier it takes gigabytes.
func (l expressLayout) mostEffort(turn *express.Turn, goal registry.Goal) registry.Effort {
	const mostMarksSolved = 6
	left := l.rules.MarksLeft(turn.Sheet())
	isPlayedOut := slices.ContainsFunc(goal.Opponents, func(o registry.Opponent) bool { return o.FinalScore == nil })
	if !isPlayedOut && left > mostMarksSolved && left <= endgame.MaxMarksLeft {
		return registry.Quick
	}
	return registry.Thorough
}

// checkTable requires that all who still play have had the same throws. A full row may hide some.
func (expressLayout) checkTable(seats []written.Seat, sheets []registry.Sheet) error {
	for i, sheet := range sheets {
		ahead := slices.IndexFunc(sheets, func(other registry.Sheet) bool { return other.Turns > sheet.Turns })
		if ahead >= 0 && !sheet.Over() && !slices.Contains(sheet.Rows, express.FullRow) {
			return fmt.Errorf("the sheet of %s shows %d of the throws, and that of %s %d; everyone uses every throw",
				seats[i].Name, sheet.Turns, seats[ahead].Name, sheets[ahead].Turns)
		}
	}
	return nil
}
