package strategies

import (
	"io"

	"fivedice/internal/registry"
	"fivedice/sim"
)

// Habit names a habit and gives its value, in whichever of Numbers, Boxes and Expression suits it.
// Any habit may have a condition:
//
//	Habit{Name: "discard", Numbers: []int{1, 6}}
//	Habit{Name: "fill_first", Boxes: []string{"full_house"}}
//	Habit{Name: "prefer", Expression: "-low", When: "throw > 10"}
type Habit = registry.HabitSpec // The games read it, and this package imports them.

// Spec describes a strategy: a base player, and habits that narrow its choice.
type Spec struct {
	// Name is what results call the strategy. No two in a lineup may share one.
	Name string
	// Player names a base player, or a ready-made strategy, whose
	// habits then come after Habits. It is empty if a Program plays.
	Player string
	// Program, unless nil, is an outside program that takes the place of a base player.
	Program *Program
	// Habits apply in order, before the base player chooses. There are at most 64.
	Habits []Habit
	// Mistakes is the share of moves, from 0 to 1, that are chosen at random among all legal ones.
	Mistakes float64
	// Adapt has Yacht's "optimal" plan around the habits: it is then the best play that obeys them.
	// They may read no more than the dice, the open boxes and the upper total.
	Adapt bool

	// Score is what the player "target" aims at.
	Score int
	// Model is a model file's content, for "expert". Without one it uses the built-in model.
	Model []byte
	// Weights overrides the player's defaults, by name.
	Weights map[string]float64

	// Sweep, unless nil, places the strategy in a grid of variants.
	Sweep *sim.SweepPoint
	// Over names the strategy of the lineup that this one was built on, if any. The effect of
	// its further habits is measured over that one.
	Over string
	// Added marks a point of a sweep that nobody asked for, which is there for comparison.
	Added bool
	// Start, unless nil, gives one of a lineup's Opponents a position of its own.
	Start *Start
}

// Lineup describes an experiment's players. It may have Seats or Opponents, but not both.
type Lineup struct {
	// Strategies are compared with the first.
	Strategies []Spec
	// Opponents asks that each strategy in turn sit down against these, at most three.
	Opponents []Spec
	// Seats, from 2 to 4, asks for a tournament: every combination of that many strategies.
	Seats int
	// Regret reports how many points each strategy loses to the best player, by kind of decision.
	Regret bool
	// Exact asks for exact distributions wherever they can be had, or for none.
	// Nil leaves them to where they are quick.
	Exact *bool
}

// Options changes how players are built, never how they play.
type Options struct {
	// AllowPrograms lets strategies start outside programs.
	AllowPrograms bool
	// Log takes those programs' standard error. It must be safe for concurrent use.
	Log io.Writer
	// Games is about how many games will be played, which says how much preparation pays.
	Games int64
}

// Names returns the strategies' names.
func (l *Lineup) Names() []string {
	var names []string
	for _, spec := range l.Strategies {
		names = append(names, spec.Name)
	}
	return names
}

// forGame returns the spec in the form that the games' packages take.
func (s *Spec) forGame() registry.Strategy {
	return registry.Strategy{
		Player:   s.Player,
		Habits:   s.Habits,
		Mistakes: s.Mistakes,
		Adapt:    s.Adapt,
		Score:    s.Score,
		Model:    s.Model,
		Weights:  s.Weights,
		InSweep:  s.Sweep != nil,
	}
}

// strategiesForGame returns the lineup's strategies in the form that the games' packages take.
func (l *Lineup) strategiesForGame() []registry.Strategy {
	var all []registry.Strategy
	for _, spec := range l.Strategies {
		all = append(all, spec.forGame())
	}
	return all
}
