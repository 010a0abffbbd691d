// Package members uses each member of the types that the last release exposed from internal packages,
// which apidiff cannot compare. It compiles only while they are all there. See .ci/api.
package members

import (
	"time"

	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/strategies"
)

// has compiles only if its argument points to a T.
func has[T any](*T) {}

var _ interface {
	Game() int64
	Luck() dice.Luck
	Slot() int
	Step() int
	Changed() uint64
	NoteChanged(habits uint64)
	NoteMistake(phase, kind string, loss float64, describe func() sim.Example)
	IllegalMove(move int, position string) error
} = sim.Spot{}

var _ interface {
	Check(strategies.Habit) error
	Label(strategies.Habit) string
} = &strategies.HabitInfo{}

// A constant index is out of range unless each constant has kept its value.
var _ = [...]strategies.Takes{
	[1]strategies.Takes{}[strategies.TakesNothing-0],
	[1]strategies.Takes{}[strategies.TakesNumber-1],
	[1]strategies.Takes{}[strategies.TakesThreshold-2],
	[1]strategies.Takes{}[strategies.TakesNumbers-3],
	[1]strategies.Takes{}[strategies.TakesLead-4],
	[1]strategies.Takes{}[strategies.TakesBox-5],
	[1]strategies.Takes{}[strategies.TakesBoxes-6],
	[1]strategies.Takes{}[strategies.TakesExpression-7],
}

func _(example sim.Example) {
	has[string](&example.Position)
	has[string](&example.Played)
	has[string](&example.Best)
}

func _(habit strategies.Habit) {
	has[string](&habit.Name)
	has[[]int](&habit.Numbers)
	has[[]string](&habit.Boxes)
	has[string](&habit.Expression)
	has[string](&habit.When)
}

func _(info strategies.HabitInfo) {
	has[string](&info.Name)
	has[strategies.Takes](&info.Takes)
	has[int](&info.Low)
	has[int](&info.High)
	has[string](&info.Noun)
	has[string](&info.Example)
	has[string](&info.Help)
	has[string](&info.Rank)
	has[bool](&info.Watches)
}

func _(program strategies.Program) {
	has[[]string](&program.Command)
	has[string](&program.Dir)
	has[time.Duration](&program.Timeout)
	has[bool](&program.Watch)
}

func _(catalogue strategies.Catalogue) {
	has[string](&catalogue.Features[0].Name)
	has[float64](&catalogue.Features[0].Weight)
	has[string](&catalogue.Features[0].Help)
	has[string](&catalogue.Variables[0].Name)
	has[string](&catalogue.Variables[0].Help)
	has[bool](&catalogue.Variables[0].OfMove)
}
