// Package strategies builds the built-in players and habits, and offers what their
// solvers know: advice, replays, exact distributions and training.
package strategies

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"fivedice/sim"
	"fivedice/strategies/internal/bot"
	"fivedice/strategies/internal/habit"
)

// playersVersion must go up whenever any built-in player or habit would play any game
// differently, so that results of old and new are never mixed.
const playersVersion = 1

// Habit names a habit and gives its value.
type Habit = habit.Spec

// Program is an outside program that plays: its Command, working Dir, Timeout for
// each request, and whether it may Watch its opponents.
type Program = bot.Program

// Spec describes a strategy: a base player, and habits that narrow its choice.
type Spec struct {
	Name string
	// Player is one of the catalogue's, or empty if a Program plays.
	Player  string   `json:",omitempty"`
	Program *Program `json:",omitempty"`
	Habits  []Habit  `json:",omitempty"`
	// Mistakes is the share of moves that are chosen at random.
	Mistakes float64 `json:",omitempty"`

	// Score is what the player "target" aims at.
	Score int `json:",omitempty"`
	// Model is a model file's content, for "expert". Without one it uses the built-in model.
	Model []byte `json:"-"`
	// Weights overrides the defaults of "weighted".
	Weights map[string]float64 `json:",omitempty"`

	Sweep *sim.SweepPoint `json:",omitempty"`
}

// Lineup describes an experiment's players. Seats and Opponents are as in [sim.Lineup].
type Lineup struct {
	Strategies []Spec
	Opponents  []Spec `json:",omitempty"`
	Seats      int    `json:",omitempty"`
	// Regret has every strategy's mistakes booked against the best player.
	Regret bool `json:",omitempty"`
	// Exact asks for exact distributions wherever they can be had, or for none.
	// Nil leaves them to where they are quick.
	Exact *bool `json:",omitempty"`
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
func (l *Lineup) Names() (names []string) {
	for _, spec := range l.Strategies {
		names = append(names, spec.Name)
	}
	return names
}

// ErrProgramsNotAllowed is the error for a strategy that is an outside program, without leave to start one.
var ErrProgramsNotAllowed = errors.New("outside programs are not allowed")

// CheckPrograms fails if the lineup has an outside program that the options do not allow.
func (l *Lineup) CheckPrograms(options Options) error {
	for _, spec := range slices.Concat(l.Strategies, l.Opponents) {
		if err := spec.checkProgram(options); err != nil {
			return err
		}
	}
	return nil
}

func (s *Spec) checkProgram(options Options) error {
	if s.Program != nil && !options.AllowPrograms {
		return fmt.Errorf("strategy %q would run %q, and %w", s.Name, s.Program.Command, ErrProgramsNotAllowed)
	}
	return nil
}
