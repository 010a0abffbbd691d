// Package expression compiles the expressions of `avoid`, `prefer` and `when` into habits.
// docs/expressions.md says what they mean.
//
// The Expr library parses and type-checks them, and check.go limits what they may use.
// interpreter.go runs them on Expr's virtual machine, with the amendments of amend.go. That
// defines their meaning, but is slow, so games play a compiled form:
//
//   - translate.go and its siblings turn the tree into a graph of simple operations (graph.go),
//     with loops unrolled and constants folded.
//   - program.go orders a graph into steps. Each step is one tight loop (operations.go, steps.go)
//     over a column of values, for hundreds of turns or moves at once (lanes.go).
//   - handlookup.go remembers whatever depends only on the dice and the move.
//   - loss.go fetches the losses of all a turn's moves at once, from a solution or a model.
//   - flags.go judges && and || on whole sets of moves, and compile.go puts the parts together.
//
// The interpreter takes over for a turn in which the expression may fail, and for a whole
// expression that has something rare, such as a function of text. memo.go spares it from judging the
// same dice twice.
//
// Four words have a meaning of their own here:
//
//   - To doubt a move is to mark it as one for which the compiled form may not give what the
//     interpreter does, as with an index outside a list. The interpreter then judges its turn.
//   - A lane is one move of one turn: a place in a column that has a value for each move.
//   - To split an && or an || is to judge its sides one after the other, the second only on the
//     moves that the first leaves undecided. It has nothing to do with a split of Express's dice.
//   - A slot is a place in a compiled list. A list has one for each element that it could
//     hold, with a flag that says whether it is filled.
package expression

import (
	"errors"
	"fmt"
	"sync"
	"sync/atomic"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/file"

	"fivedice/internal/habit"
	"fivedice/internal/registry"
	"fivedice/internal/setting"
)

// Limits on an expression, so that a config from elsewhere cannot hang a run.
const (
	maxLength = 2000
	maxNodes  = 500
	// maxWrittenOutNodes counts the value of a let wherever its name stands.
	maxWrittenOutNodes = 5000
	// maxLoops is how deep count, any and the like may nest.
	maxLoops = 2
	// maxMemory bounds the list elements that one evaluation may make.
	maxMemory = 1000
)

// Language is what the expressions of one game, under one rule set, may name.
type Language[T any] struct {
	Variables []registry.Variable[T]
	// AllBoxes has the boxes of all the game's rule sets, with their aliases.
	AllBoxes setting.Vocabulary
	// Boxes names those of this rule set. They are the only strings that an expression may hold.
	Boxes []string
	// RuleSet is the name of the rule set, for messages.
	RuleSet string
	// Hands may be nil.
	Hands registry.Hands[T]
	// Losses gives the values of the variable that IsLoss. Without it, an expression that
	// names that variable can be checked, but not run.
	Losses registry.LossesFunc[T]
	// Conditions, unless nil, keeps each compiled condition by its text. A search gives the same
	// few to thousands of strategies, and compiling them would take longer than playing.
	Conditions *sync.Map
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

// Habit returns an `avoid` or a `prefer` without its condition, and what it reads.
func (l Language[T]) Habit(spec registry.HabitSpec, failure *Failure) (habit.Habit[T], registry.Needs, error) {
	e, err := l.compile(spec.Expression, purposeOf(spec), failure)
	if err != nil {
		return nil, registry.Needs{}, err
	}
	return e.keepHighest, e.needs, nil
}

// When returns a habit that applies another only in the turns where a condition holds,
// and what the condition reads.
func (l Language[T]) When(
	text string, inner habit.Habit[T], failure *Failure,
) (habit.Habit[T], registry.Needs, error) {
	shared, err := l.condition(text)
	if err != nil {
		return nil, registry.Needs{}, err
	}
	e := *shared
	e.failure = failure
	return habit.When(&e, inner), e.needs, nil
}

// Condition returns a condition by itself, for [habit.HoldsIn], and what it reads.
func (l Language[T]) Condition(text string) (habit.Condition[T], registry.Reads, error) {
	e, err := l.condition(text)
	if err != nil {
		return nil, 0, err
	}
	return e, e.needs.Reads, nil
}

// condition returns a compiled condition that has no Failure yet.
func (l Language[T]) condition(text string) (*expression[T], error) {
	if l.Conditions == nil {
		return l.compile(text, testsTurn, nil)
	}
	kept, _ := l.Conditions.LoadOrStore(text, sync.OnceValues(func() (*expression[T], error) {
		return l.compile(text, testsTurn, nil)
	}))
	compile, _ := kept.(func() (*expression[T], error))
	return compile()
}

// purpose is what an expression is for, which decides the variables and results that it may have.
type purpose int

const (
	ranksMoves purpose = iota
	// dropsMoves ranks the moves of which the expression is false above the others.
	dropsMoves
	testsTurn
)

func purposeOf(spec registry.HabitSpec) purpose {
	if spec.Name == registry.Avoid {
		return dropsMoves
	}
	return ranksMoves
}

// expression is ready to run. It is safe for concurrent use.
type expression[T any] struct {
	text        string
	needs       registry.Needs
	failure     *Failure
	interpreter *interpreter[T]
	// tree returns a new, checked tree.
	tree func() ast.Node
	// fast returns the compiled form, or nil if there is none. It compiles at the first call,
	// so that checking a config stays quick.
	fast func() *compiled[T]
}

func (l Language[T]) compile(text string, purpose purpose, failure *Failure) (*expression[T], error) {
	if len(text) > maxLength {
		return nil, fmt.Errorf("the expression has %d characters; the limit is %d", len(text), maxLength)
	}
	variables, err := l.checkNames(text, purpose)
	if err != nil {
		return nil, fmt.Errorf("in %q: %w", text, err)
	}
	interpreter, err := l.newInterpreter(text, variables, purpose)
	if err != nil {
		return nil, fmt.Errorf("in %q: %s", text, withHint(oneLineMessage(err)))
	}
	needs := registry.ReadsDice.Needs()
	for _, variable := range variables {
		own := variable.Reads.Needs()
		own.Variable = variable.Name
		needs = needs.And(own)
	}
	e := &expression[T]{text: text, needs: needs, failure: failure, interpreter: interpreter}
	e.tree = func() ast.Node {
		tree, _, _ := l.checkTypes(text, variables, purpose) // The interpreter has passed the same check.
		return tree.Node
	}
	e.fast = sync.OnceValue(func() *compiled[T] { return l.compileTree(e.tree(), variables, purpose) })
	return e, nil
}

// keepHighest is the habit of `avoid` and `prefer`.
func (e *expression[T]) keepHighest(batch *habit.Batch[T]) {
	moves := batch.Moves()
	fast := e.fast()
	if fast == nil || len(moves) == 0 {
		for i := range moves {
			e.interpretMoves(batch, i)
		}
		return
	}
	w := fast.workspaces.Get().(*workspace[T])
	defer fast.workspaces.Put(w)
	for first := 0; first < len(moves); first += columnLength {
		fast.evaluate(w, batch, first)
		for i, kept := range w.kept[:w.count] {
			if kept == 0 || w.doubted[i] != 0 {
				e.interpretMoves(batch, first+i)
			} else {
				moves[first+i] = kept
			}
		}
	}
}

// interpretMoves has the interpreter narrow the moves of turn i of a batch.
func (e *expression[T]) interpretMoves(batch *habit.Batch[T], i int) {
	if e.failure.Err() != nil {
		return // The run ends with this batch.
	}
	moves := batch.Moves()
	kept, err := e.interpreter.highest(batch.Turn(i), moves[i])
	switch {
	case err == nil:
		moves[i] = kept
	case batch.IsTrial():
		moves[i] = 0
	default:
		e.fail(batch.Turn(i), err)
	}
}

// Test implements habit.Condition.
func (e *expression[T]) Test(batch *habit.Batch[T], verdicts []habit.Verdict) {
	fast := e.fast()
	if fast == nil {
		for i := range verdicts {
			verdicts[i] = e.interpretCondition(batch.Turn(i))
		}
		return
	}
	w := fast.workspaces.Get().(*workspace[T])
	defer fast.workspaces.Put(w)
	for first := 0; first < len(verdicts); first += columnLength {
		fast.evaluate(w, batch, first)
		for i, kept := range w.kept[:w.count] {
			verdict := habit.DoesNotHold
			if kept != 0 {
				verdict = habit.Holds
			}
			if w.doubted[i] != 0 {
				verdict = e.interpretCondition(batch.Turn(first + i))
			}
			verdicts[first+i] = verdict
		}
	}
}

func (e *expression[T]) interpretCondition(turn *T) habit.Verdict {
	holds, err := e.interpreter.holds(turn)
	switch {
	case err != nil:
		return habit.Fails
	case holds:
		return habit.Holds
	}
	return habit.DoesNotHold
}

// ReportFailure implements habit.Condition.
func (e *expression[T]) ReportFailure(turn *T) {
	_, err := e.interpreter.holds(turn)
	e.fail(turn, err)
}

func (e *expression[T]) fail(turn *T, cause error) {
	e.failure.record(fmt.Errorf("the expression %q failed at %v: %w", e.text, *turn, cause))
}

// oneLineMessage drops the library's drawing of the place of an error, which takes several lines.
func oneLineMessage(err error) string {
	if located, ok := errors.AsType[*file.Error](err); ok {
		return located.Message
	}
	return err.Error()
}
