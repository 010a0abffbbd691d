// Package expression compiles the expressions of `prefer` and `when` into habits.
//
// The Expr library parses, type-checks and runs them. This package limits what they may
// use (check.go), and gives them the values of a game's variables (environment.go).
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
	"fivedice/strategies/internal/registry"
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

// Language is what the expressions of one game, under one rule set, may name.
type Language[T any] struct {
	Variables []registry.Variable[T]
	// Boxes lists the only strings that an expression may hold.
	Boxes []string
}

// Failure keeps the first error that any expression of a strategy met while playing.
// A habit cannot return an error, so its player looks here after each batch of turns.
type Failure struct{ first atomic.Pointer[error] }

// Err returns that error, or nil.
func (f *Failure) Err() error {
	if err := f.first.Load(); err != nil {
		return *err
	}
	return nil
}

func (f *Failure) record(err error) { f.first.CompareAndSwap(nil, &err) }

// Prefer returns the habit that keeps the moves for which an expression is highest, and what it reads.
func (l Language[T]) Prefer(text string, failure *Failure) (habit.Habit[T], registry.Needs, error) {
	compiled, err := l.compile(text, ranksMoves, failure)
	if err != nil {
		return nil, registry.Needs{}, err
	}
	keepHighest := func(turn *T, among sim.Moves) sim.Moves {
		env := compiled.borrowEnvironment(turn)
		defer compiled.environments.Put(env)
		return habit.Highest(among, func(move sim.Move) float64 {
			env.setMove(turn, move)
			return compiled.evaluate(env, turn)
		})
	}
	return habit.Each(keepHighest), compiled.needs, nil
}

// When returns a habit that applies another only in the turns where a condition holds,
// and what the condition reads.
func (l Language[T]) When(text string, inner habit.Habit[T], failure *Failure) (habit.Habit[T], registry.Needs, error) {
	compiled, err := l.compile(text, testsTurn, failure)
	if err != nil {
		return nil, registry.Needs{}, err
	}
	holds := func(turn *T) bool {
		env := compiled.borrowEnvironment(turn)
		defer compiled.environments.Put(env)
		return compiled.evaluate(env, turn) != 0
	}
	return habit.When(holds, inner), compiled.needs, nil
}

// purpose is what an expression is for, which decides the variables and results that it may have.
type purpose int

const (
	ranksMoves purpose = iota
	testsTurn
)

// compiledExpression is an expression that is ready to run. It is safe for concurrent use.
type compiledExpression[T any] struct {
	text    string
	program *vm.Program
	// variables are those that the expression uses, the only ones that are worked out.
	variables    []registry.Variable[T]
	needs        registry.Needs
	failure      *Failure
	environments sync.Pool
}

func (l Language[T]) compile(text string, purpose purpose, failure *Failure) (*compiledExpression[T], error) {
	if len(text) > maxLength {
		return nil, fmt.Errorf("the expression has %d characters; the limit is %d", len(text), maxLength)
	}
	variables, err := l.checkNames(text, purpose)
	if err != nil {
		return nil, fmt.Errorf("in %q: %w", text, err)
	}
	program, err := expr.Compile(text, expr.Env(newEnvironment(variables).values), expr.MaxNodes(maxNodes))
	if err != nil {
		return nil, fmt.Errorf("in %q: %s", text, oneLineMessage(err))
	}
	if err := checkResultType(program.Node().Type().Kind(), purpose); err != nil {
		return nil, fmt.Errorf("in %q: %w", text, err)
	}
	needs := registry.ReadsDice.Needs()
	for _, variable := range variables {
		needs = needs.And(variable.Reads.Needs())
	}
	return &compiledExpression[T]{text: text, program: program, variables: variables, needs: needs, failure: failure}, nil
}

func checkResultType(kind reflect.Kind, purpose purpose) error {
	knownOnlyWhenRun := kind == reflect.Interface
	switch {
	case kind == reflect.Bool || knownOnlyWhenRun:
		return nil
	case purpose == testsTurn:
		return errors.New("a condition must be true or false, as in score >= 100")
	case kind != reflect.Int && kind != reflect.Float64:
		return errors.New("the result must be a number, or true or false")
	}
	return nil
}

// borrowEnvironment returns an environment that holds a turn's variables. The caller puts it back.
func (c *compiledExpression[T]) borrowEnvironment(turn *T) *environment[T] {
	env, reused := c.environments.Get().(*environment[T])
	if !reused {
		env = newEnvironment(c.variables)
	}
	env.setTurn(turn)
	return env
}

// evaluate returns the expression's value, with true as 1. After a failure it returns 0,
// and the run ends with the batch.
func (c *compiledExpression[T]) evaluate(env *environment[T], turn *T) float64 {
	if c.failure.Err() != nil {
		return 0
	}
	result, err := env.machine.Run(c.program, env.values)
	if err != nil {
		c.fail(turn, oneLineMessage(err))
		return 0
	}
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
	c.fail(turn, fmt.Sprintf("it gave %v, which is not a number", result))
	return 0
}

func (c *compiledExpression[T]) fail(turn *T, cause string) {
	c.failure.record(fmt.Errorf("the expression %q failed at %v: %s", c.text, *turn, cause))
}

// oneLineMessage drops the library's drawing of the place of an error, which takes several lines.
func oneLineMessage(err error) string {
	if located, ok := errors.AsType[*file.Error](err); ok {
		return located.Message
	}
	return err.Error()
}
