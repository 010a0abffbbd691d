// Package expression compiles the expressions of `prefer` and `when`.
package expression

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"sync"
	"sync/atomic"

	"github.com/expr-lang/expr"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/vm"

	"fivedice/sim"
	"fivedice/strategies/internal/habit"
)

// Limits on an expression, so that a config from elsewhere cannot hang a run.
const (
	maxLength = 2000
	maxNodes  = 500
	// maxLoops is how deep count, any and the like may nest.
	maxLoops = 2
	// maxMemory is the list elements that one evaluation may make.
	maxMemory = 1000
)

// functions are the library's functions that depend on nothing but their arguments.
var functions = []string{"abs", "min", "max", "floor", "ceil", "round", "int", "float", "len", "sum", "count", "any", "all", "none", "filter", "map"}

// Reach is how much of a game an expression reads. Each level includes those before.
type Reach int

// The levels of Reach.
const (
	Dice      Reach = iota // the dice and which boxes or rows are open
	Upper                  // Yacht's upper total
	Score                  // anything on the sheet
	Opponents              // the other sheets
)

// Variable is a name that expressions can use.
type Variable struct {
	Name, Help string
	// OfMove is true if it describes a move, so that `when` cannot use it.
	OfMove bool
	reach  Reach
}

// Language is one game's variables. E is a struct whose fields are the variables,
// tagged with `expr`, `help`, and optionally `of:"move"` and `reach`.
type Language[T, E any] struct {
	setTurn func(*E, *T)
	setMove func(*E, *T, sim.Move)
	// words lists the strings that expressions may contain.
	words []string
}

// Variables lists the language's variables.
func (Language[T, E]) Variables() (all []Variable) {
	reaches := map[string]Reach{"upper": Upper, "score": Score, "opponents": Opponents}
	for field := range reflect.TypeFor[E]().Fields() {
		if tag := field.Tag; field.IsExported() {
			all = append(all, Variable{tag.Get("expr"), tag.Get("help"), tag.Get("of") == "move", reaches[tag.Get("reach")]})
		}
	}
	return all
}

// Failure keeps the first error that any expression of a strategy met while playing.
type Failure struct{ first atomic.Pointer[error] }

// Err returns that error, or nil.
func (f *Failure) Err() error {
	if err := f.first.Load(); err != nil {
		return *err
	}
	return nil
}

// Prefer returns the habit that keeps the moves for which an expression is highest.
func (l Language[T, E]) Prefer(text string, failure *Failure) (habit.Habit[T], Reach, error) {
	c, err := l.compile(text, true, failure)
	if err != nil {
		return nil, 0, err
	}
	return habit.Each(func(turn *T, among sim.Moves) sim.Moves {
		m := c.borrow(turn)
		defer c.pool.Put(m)
		return habit.Highest(among, func(move sim.Move) float64 {
			l.setMove(&m.env, turn, move)
			return c.run(m, turn)
		})
	}), c.reach, nil
}

// When returns a habit that applies only in the turns where a condition holds.
func (l Language[T, E]) When(text string, inner habit.Habit[T], failure *Failure) (habit.Habit[T], Reach, error) {
	c, err := l.compile(text, false, failure)
	if err != nil {
		return nil, 0, err
	}
	return habit.When(func(turn *T) bool {
		m := c.borrow(turn)
		defer c.pool.Put(m)
		return c.run(m, turn) != 0
	}, inner), c.reach, nil
}

type compiled[T, E any] struct {
	text    string
	program *vm.Program
	reach   Reach
	setTurn func(*E, *T)
	failure *Failure
	pool    sync.Pool
}

type machine[E any] struct {
	vm  vm.VM
	env E
}

func (c *compiled[T, E]) borrow(turn *T) *machine[E] {
	m, _ := c.pool.Get().(*machine[E])
	if m == nil {
		m = &machine[E]{vm: vm.VM{MemoryBudget: maxMemory}}
	}
	c.setTurn(&m.env, turn)
	return m
}

// run returns the expression's value, with true as 1.
func (c *compiled[T, E]) run(m *machine[E], turn *T) float64 {
	if c.failure.Err() != nil {
		return 0
	}
	result, err := m.vm.Run(c.program, &m.env)
	switch value := result.(type) {
	case int:
		return float64(value)
	case float64:
		if !math.IsNaN(value) {
			return value
		}
	case bool:
		if value {
			return 1
		}
		return 0
	}
	cause := fmt.Sprintf("it gave %v, which is not a number", result)
	if err != nil {
		cause = message(err)
	}
	c.failure.first.CompareAndSwap(nil, new(fmt.Errorf("the expression %q failed at %v: %s", c.text, *turn, cause)))
	return 0
}

// message drops the library's drawing of the place, which takes several lines.
func message(err error) string {
	if located, ok := errors.AsType[*file.Error](err); ok {
		return located.Message
	}
	return err.Error()
}

func (l Language[T, E]) compile(text string, ofMove bool, failure *Failure) (*compiled[T, E], error) {
	if len(text) > maxLength {
		return nil, fmt.Errorf("the expression has %d characters; the limit is %d", len(text), maxLength)
	}
	reader := &reader{variables: l.Variables(), words: l.words, ofMove: ofMove}
	if err := reader.read(text); err != nil {
		return nil, fmt.Errorf("in %q: %w", text, err)
	}
	program, err := expr.Compile(text, expr.Env(new(E)), expr.MaxNodes(maxNodes))
	if err != nil {
		return nil, fmt.Errorf("in %q: %s", text, message(err))
	}
	switch kind := program.Node().Type().Kind(); {
	case kind == reflect.Bool || kind == reflect.Interface:
	case !ofMove:
		return nil, fmt.Errorf("in %q: a condition must be true or false, as in score >= 100", text)
	case kind != reflect.Int && kind != reflect.Float64:
		return nil, fmt.Errorf("in %q: the result must be a number, or true or false", text)
	}
	return &compiled[T, E]{text: text, program: program, reach: reader.reach, setTurn: l.setTurn, failure: failure}, nil
}
