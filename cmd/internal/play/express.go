package play

import (
	"errors"
	"fmt"
	"slices"

	expressgame "fivedice/internal/express"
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
	faces := turn.Hand().Faces()
	paired := withoutOne(faces[:], view.Aside)
	// The lowest die is in one of the pairs, and its partner decides the rest.
	for _, partner := range paired[1:] {
		first := [2]int{paired[0], partner}
		second := [2]int(withoutOne(paired[1:], partner))
		switch first[0] + first[1] {
		case view.Sums[0]:
			view.Pairs = [][2]int{first, second}
		case view.Sums[1]:
			view.Pairs = [][2]int{second, first}
		}
	}
}

func withoutOne(faces []int, face int) []int {
	i := slices.Index(faces, face)
	return slices.Concat(faces[:i], faces[i+1:])
}

func (expressLayout) addToView(view *view, history *written.History[express.Turn], _ []registry.WrittenTurn) {
	view.Free = history.Pending != nil && history.Pending.Turn.Free()
}

func (expressLayout) swapInto(running express.Turn, other *express.Turn) express.Turn {
	return running.At(*other.Sheet(), other.Hand())
}
