package registry

import (
	"slices"
)

// Catalogue is a [Definition] without its code, and so is the same type for every game. It lists what
// the game's strategies can be made of. It shares the game's own tables, and is for reading only.
type Catalogue struct {
	GameInfo
	// Players are the base players, and Habits can be laid over any of them.
	Players []PlayerInfo
	Habits  []HabitInfo
	// Variables are the names that expressions can use.
	Variables []VariableInfo
	// Weights are those of all the players. A name that several take is listed once, with the
	// default and the help of the first. Yacht's defaults depend on the preset: see [Player.WeightsUnder].
	Weights []Weight
	// Conditions, unless nil, lists those worth trying on a habit. Only a game under known rules has them.
	Conditions func() []Condition
}

// VariableInfo is a [Variable] without its code.
type VariableInfo struct {
	Name, Help string
	OfMove     bool
}

// Catalogue describes the game.
func (d *Definition[T, S]) Catalogue() *Catalogue {
	c := &Catalogue{GameInfo: d.GameInfo}
	for _, player := range d.Players {
		c.Players = append(c.Players, player.PlayerInfo)
		for _, weight := range player.Weights {
			isListed := slices.ContainsFunc(c.Weights, func(w Weight) bool { return w.Name == weight.Name })
			if !isListed {
				c.Weights = append(c.Weights, weight)
			}
		}
	}
	for i := range d.Habits {
		c.Habits = append(c.Habits, d.Habits[i].Info())
	}
	for _, variable := range d.Variables {
		c.Variables = append(c.Variables, VariableInfo{Name: variable.Name, Help: variable.Help, OfMove: variable.OfMove})
	}
	return c
}

// Player returns the base player of a name, or nil.
func (c *Catalogue) Player(name string) *PlayerInfo {
	i := slices.IndexFunc(c.Players, func(player PlayerInfo) bool { return player.Name == name })
	if i < 0 {
		return nil
	}
	return &c.Players[i]
}

// Habit returns the habit of a name, or nil.
func (c *Catalogue) Habit(name string) *HabitInfo {
	i := slices.IndexFunc(c.Habits, func(h HabitInfo) bool { return h.Name == name })
	if i < 0 {
		return nil
	}
	return &c.Habits[i]
}

// Label writes a habit and its value much as a config does. Of an unknown habit it writes the name.
func (c *Catalogue) Label(h HabitSpec) string {
	info := c.Habit(h.Name)
	if info == nil {
		return h.Name
	}
	return info.Label(h)
}

// HabitsToTry returns each habit with each of the values that a search for good habits should try.
// Some may not suit a rule set, which a builder's CheckHabit tells.
func (c *Catalogue) HabitsToTry() []HabitSpec {
	var habits []HabitSpec
	for _, info := range c.Habits {
		for _, value := range info.valuesToTry(c.Boxes.Names()) {
			value.Name = info.Name
			habits = append(habits, value)
		}
	}
	return habits
}
