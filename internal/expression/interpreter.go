package expression

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"strings"
	"sync"

	"github.com/expr-lang/expr"
	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/checker"
	"github.com/expr-lang/expr/compiler"
	"github.com/expr-lang/expr/conf"
	"github.com/expr-lang/expr/optimizer"
	"github.com/expr-lang/expr/parser"
	"github.com/expr-lang/expr/vm"

	"fivedice/internal/habit"
	"fivedice/internal/hot"
	"fivedice/internal/registry"
	"fivedice/sim"
)

// interpreter runs an expression on Expr's virtual machine, one move at a time. It defines
// what the expression means, and when it fails. It is safe for concurrent use.
type interpreter[T any] struct {
	// Expr's optimizer skips and reorders work, so either program may fail where the other
	// has a value. The expression fails only if both do, and the plain one then says why.
	optimized, plain *vm.Program
	purpose          purpose
	environments     sync.Pool
}

// newInterpreter takes an expression that has passed checkNames, and the variables that it uses.
func (l Language[T]) newInterpreter(
	text string, variables []registry.Variable[T], purpose purpose,
) (*interpreter[T], error) {
	build := func(optimize bool) (*vm.Program, error) {
		tree, config, err := l.checkTypes(text, variables, purpose)
		if err != nil {
			return nil, err
		}
		amend(&tree.Node, config)
		if optimize {
			if err := optimizer.Optimize(&tree.Node, config); err != nil {
				return nil, err
			}
		}
		return compiler.Compile(tree, config)
	}
	optimized, err := build(true)
	if err != nil {
		return nil, err
	}
	plain, err := build(false)
	if err != nil {
		return nil, err
	}
	in := &interpreter[T]{optimized: optimized, plain: plain, purpose: purpose}
	in.environments.New = func() any {
		tree, _, _ := l.checkTypes(text, variables, purpose) // It has passed the same check above.
		env := l.newEnvironment(variables)
		env.memo = l.newMemo(tree.Node, variables)
		return env
	}
	return in, nil
}

// checkTypes returns a new tree of an expression, with each box under its own name.
func (l Language[T]) checkTypes(
	text string, variables []registry.Variable[T], purpose purpose,
) (*parser.Tree, *conf.Config, error) {
	config := conf.CreateNew()
	expr.Env(l.newEnvironment(variables).values)(config)
	expr.MaxNodes(maxNodes)(config)
	expr.Patch(new(fractionCutter))(config)
	tree, err := checker.ParseCheck(text, config)
	if err != nil {
		return nil, nil, err
	}
	walk(&tree.Node, func(node *ast.Node) {
		if box, ok := (*node).(*ast.StringNode); ok {
			box.Value, _ = l.boxNamed(box.Value) // checkNames has found it.
		}
	})
	return tree, config, checkResultType(tree.Node.Type().Kind(), purpose)
}

func checkResultType(kind reflect.Kind, purpose purpose) error {
	knownOnlyWhenRun := kind == reflect.Interface
	switch {
	case kind == reflect.Bool || knownOnlyWhenRun:
		return nil
	case purpose == testsTurn:
		return errors.New("a condition must be true or false, as in score >= 100")
	case purpose == dropsMoves:
		return errors.New("avoid takes what is true or false of a move; compare it with something, or rank by a number with prefer")
	case kind != reflect.Int && kind != reflect.Float64:
		return errors.New("the result must be a number, or true or false")
	}
	return nil
}

// highest returns the moves of the highest value among some, or why one of them has no value.
func (in *interpreter[T]) highest(turn *T, among sim.Moves) (sim.Moves, error) {
	env := in.environments.Get().(*environment[T])
	defer in.environments.Put(env)
	values, err := in.valuesOf(env, turn, among)
	if err != nil {
		return 0, err
	}
	return habit.Highest(among, func(move sim.Move) float64 { return values[move] }), nil
}

// holds reports whether a condition is true of a turn.
func (in *interpreter[T]) holds(turn *T) (bool, error) {
	env := in.environments.Get().(*environment[T])
	defer in.environments.Put(env)
	const anyMove = 0 // A condition cannot read the move.
	values, err := in.valuesOf(env, turn, 1<<anyMove)
	return err == nil && values[anyMove] != 0, err
}

// valuesOf returns the ranks of some of a turn's moves, which are valid until the environment's next use.
func (in *interpreter[T]) valuesOf(env *environment[T], turn *T, moves sim.Moves) (*[64]float64, error) {
	entry := &env.unshared
	entry.known = 0
	if env.memo != nil {
		entry = env.memo.entryFor(turn)
	}
	missing := moves &^ entry.known
	if missing != 0 {
		env.setTurn(turn)
	}
	for move := range missing.All() {
		env.setMove(turn, move)
		value, err := in.evaluate(env)
		if err != nil {
			return nil, err
		}
		if in.purpose == dropsMoves {
			value = float64(hot.OneIf[int](value == 0))
		}
		entry.values[move] = value
		entry.known |= 1 << move
	}
	return &entry.values, nil
}

// evaluate returns the expression's value, with true as 1.
func (in *interpreter[T]) evaluate(env *environment[T]) (float64, error) {
	if value, err := env.run(in.optimized); err == nil {
		return value, nil
	}
	env.emptyList = ""
	value, err := env.run(in.plain)
	if err == nil {
		return value, nil
	}
	message := oneLineMessage(err)
	switch {
	case env.emptyList != "" && strings.Contains(message, "nil"):
		message = env.emptyList
	case strings.Contains(message, "integer divide by zero"):
		message = "the right side of % is 0"
	case strings.Contains(message, "memory budget exceeded"):
		message = fmt.Sprintf("its ranges and lists come to %d elements or more; "+
			"use a shorter range, or arithmetic, as in int(score / 7) for count(1..score, # %% 7 == 0)", maxMemory)
	}
	return 0, errors.New(message)
}

// run returns a program's result as a number.
func (e *environment[T]) run(program *vm.Program) (float64, error) {
	result, err := e.machine.Run(program, e.values)
	if err != nil {
		return 0, err
	}
	switch value := result.(type) {
	case int:
		return float64(value), nil
	case float64:
		if !math.IsNaN(value) {
			return value, nil
		}
	case bool:
		if value {
			return 1, nil
		}
		return 0, nil
	}
	return 0, fmt.Errorf("it gave %v, which is not a number", result)
}
