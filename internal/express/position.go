package express

import (
	"fivedice/internal/setting"
	"fivedice/sim/express"
)

const (
	// lowestSum and highestSum are the first and the last row.
	lowestSum  = 2
	highestSum = 12
	// faces is the number of faces of a die.
	faces = 6
)

// position is a sheet as a config or the flags of advise give it.
type position struct {
	rows  [express.Rows]int
	fifth [faces]int
}

var positionFields = setting.Fields[position]{
	setting.NumberedField(
		setting.Info{
			Key: "rows", Help: "the marks in rows 2 to 12", Placeholder: "MARKS", High: express.FullRow,
			Index: setting.Index{Noun: "row", First: lowestSum, Last: highestSum, AsList: true},
		},
		func(p *position) []int { return p.rows[:] }),
	setting.NumberedField(
		setting.Info{
			Key: "fifth", Help: "the fifth dice, as in 1:7,2:5", Placeholder: "FACE:MARKS", High: 20,
			Index: setting.Index{Noun: "face", First: 1, Last: faces},
		},
		func(p *position) []int { return p.fifth[:] }),
}

// sheetAt returns the sheet that some position keys describe.
func sheetAt(rules *express.Rules, values map[string]setting.Value) (express.Sheet, error) {
	var p position
	if err := positionFields.Apply(&p, values); err != nil {
		return express.Sheet{}, err
	}
	return rules.Sheet(p.rows, p.fifth)
}

// Position implements registry.Building.
func (s *Setup) Position() map[string]setting.Value {
	if s.start == (express.Sheet{}) {
		return nil
	}
	return positionFields.Values(&position{rows: rowMarksOf(&s.start), fifth: fifthMarksOf(&s.start)})
}

// rowMarksOf returns the marks in rows 2 to 12.
func rowMarksOf(sheet *express.Sheet) [express.Rows]int {
	var marks [express.Rows]int
	for i := range marks {
		marks[i] = sheet.Marks(lowestSum + i)
	}
	return marks
}

// fifthMarksOf returns the marks on fifth dice 1 to 6.
func fifthMarksOf(sheet *express.Sheet) [faces]int {
	var marks [faces]int
	for i := range marks {
		marks[i] = sheet.Fifth(1 + i)
	}
	return marks
}

// At returns the setup under the same rules, from a position given by key. It solves nothing yet.
func (s *Setup) At(position map[string]setting.Value) (*Setup, error) {
	start, err := sheetAt(&s.rules, position)
	if err != nil {
		return nil, err
	}
	moved, err := NewSetup(s.rules, start)
	if err != nil {
		return nil, err
	}
	moved.trained = s.trained
	moved.solved = s.solved
	return moved, nil
}
