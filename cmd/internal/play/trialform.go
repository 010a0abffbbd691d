package play

import (
	"errors"

	"fivedice/configs"
	"fivedice/internal/configfile"
	"fivedice/internal/games"
	"fivedice/internal/registry"
	"fivedice/strategies"
)

// trialForm is what a trial can be made of under some rules. A trial seats no opponents, so whatever
// watches them is left out.
type trialForm struct {
	Players   []choice        `json:"players"`
	Variables []trialVariable `json:"variables"`
	Habits    []habitChoice   `json:"habits"`
	// Examples are players' rules of thumb.
	Examples []habitChoice `json:"examples"`
	Boxes    []string      `json:"boxes"`
	// Checks has an element for each of the request's habits.
	Checks    []habitCheck `json:"checks"`
	MaxHabits int          `json:"max_habits"`
}

type trialVariable struct {
	Name   string `json:"name"`
	Help   string `json:"help"`
	OfMove bool   `json:"of_move,omitempty"`
}

// habitChoice is a habit with a value to start from, and the values that it may have instead.
type habitChoice struct {
	Help  string           `json:"help"`
	Habit strategies.Habit `json:"habit"`
	// Many is true if it takes a list of numbers or of boxes.
	Many  bool     `json:"many"`
	Low   int      `json:"low"`
	High  int      `json:"high"`
	Words []string `json:"words"`
	// Usual has some values to tap, for a habit that takes one number.
	Usual []int `json:"usual"`
}

// habitCheck has a habit in words, or else what is wrong with its value or with its condition.
type habitCheck struct {
	Sentence  string `json:"sentence,omitempty"`
	Fault     string `json:"fault,omitempty"`
	WhenFault string `json:"when_fault,omitempty"`
}

func newTrialForm(table *configfile.Table, habits []strategies.Habit) (*trialForm, error) {
	game := table.Game
	catalogue := game.Catalogue()
	form := &trialForm{MaxHabits: maxTrialHabits}
	offerPlayer := func(name, help string) {
		if watches, err := game.Check(strategies.Spec{Player: name}); err == nil && !watches {
			form.Players = append(form.Players, choice{Name: name, Help: help})
		}
	}
	for _, player := range catalogue.Players {
		offerPlayer(player.Name, player.Help)
	}
	for _, strategy := range catalogue.Strategies {
		offerPlayer(strategy.Name, strategy.Help)
	}
	for _, variable := range catalogue.Variables {
		reading := strategies.Habit{Name: registry.Avoid, Expression: variable.Name + " == " + variable.Name}
		if watches, _ := game.CheckHabit(reading); !watches {
			form.Variables = append(form.Variables, trialVariable(variable))
		}
	}
	for _, info := range catalogue.Habits {
		habit, err := table.ExampleOf(info)
		if err != nil {
			return nil, err
		}
		if watches, _ := game.CheckHabit(habit); !watches {
			form.Habits = append(form.Habits, newHabitChoice(catalogue, info, habit))
		}
	}
	if table.Yacht != nil {
		for box := range table.Yacht.Boxes().All() {
			form.Boxes = append(form.Boxes, box.String())
		}
	}
	for _, habit := range habits {
		form.Checks = append(form.Checks, checkHabit(game, habit))
	}

	rulesOfThumb, err := configfile.FindBuiltIn(configs.BuiltIns, catalogue.Name+"-rules-of-thumb")
	if err != nil {
		return nil, err
	}
	examples, err := table.NamedHabits(rulesOfThumb)
	for _, example := range examples {
		form.Examples = append(form.Examples, habitChoice{Help: example.Name, Habit: example.Habits[0]})
	}
	return form, err
}

func newHabitChoice(catalogue *registry.Catalogue, info registry.HabitInfo, example strategies.Habit) habitChoice {
	c := habitChoice{Help: info.Help, Habit: example, Low: info.Low, High: info.High, Words: info.Words}
	c.Many = info.Takes == registry.TakesNumbers || info.Takes == registry.TakesBoxes
	for _, tried := range catalogue.HabitsToTry() {
		if tried.Name == info.Name && !c.Many {
			c.Usual = append(c.Usual, tried.Numbers...)
		}
	}
	return c
}

func checkHabit(game games.Game, habit strategies.Habit) habitCheck {
	always := habit
	always.When = ""
	if err := checkAlone(game, always); err != nil {
		return habitCheck{Fault: err.Error()}
	}
	if err := checkAlone(game, habit); err != nil {
		return habitCheck{WhenFault: err.Error()}
	}
	return habitCheck{Sentence: game.Catalogue().Sentence(habit)}
}

// checkAlone reports what is wrong with a habit for a player without opponents.
func checkAlone(game games.Game, habit strategies.Habit) error {
	watches, err := game.CheckHabit(habit)
	if watches {
		return errors.New("this looks at opponents, and there are none here; `fivedice run` can seat some")
	}
	return err
}
