package strategies

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"fivedice/internal/expression"
	"fivedice/internal/habit"
	"fivedice/internal/limits"
	"fivedice/internal/registry"
	"fivedice/internal/spelling"
	"fivedice/sim"
)

// Check reports what is wrong with a strategy, and whether it needs opponents to watch. It
// solves nothing, and so is quick.
func (b *Builder[T]) Check(spec Spec) (watches bool, err error) {
	if spec.isFinished() {
		return false, b.checkFinished(spec.Start)
	}
	own, err := b.builderFrom(spec.Start)
	if err != nil {
		return false, err
	}
	checked, err := own.compile(b.writtenOut(spec))
	if err != nil {
		return false, err
	}
	return checked.needs.Opponents, nil
}

// writtenOut replaces the name of a ready-made strategy with its base player, and puts its
// habits after the spec's own. It leaves any other spec as it is.
func (b *Builder[T]) writtenOut(spec Spec) Spec {
	for _, named := range b.catalogue.Strategies {
		if named.Name == spec.Player {
			spec.Player = named.Player
			spec.Habits = slices.Concat(spec.Habits, named.Habits)
			break
		}
	}
	return spec
}

// checkedSpec is a strategy that can be built, with its habits compiled.
type checkedSpec[T any] struct {
	chain habit.Chain[T]
	// failure is where the chain's expressions report.
	failure *expression.Failure
	// habitsRead is how much the chain looks at; needs covers the base player too.
	habitsRead registry.Reads
	needs      registry.Needs
}

// canTabulate reports whether a request's habits, which read only the dice, are to be treated as such.
//
// They may then be worked into a decision table, which also has turns that no game comes to. An expression
// must not fail a run there, or the run would fail or not by its number of games. So habits that can fail
// count as reading more, and are played turn by turn. Finding out can take longer than a short run, so it
// is not done where the game has no use for the answer.
func (b *Builder[T]) canTabulate(request *registry.Request[T]) bool {
	game, makesTables := b.setup.(registry.Tabulating[T])
	switch {
	case !makesTables:
		return true
	case !game.TriesEveryTurn(request):
		return b.language.NeverFails(request.Habits...)
	}
	movesOf := func(turn *T) sim.Moves { return (*turn).Moves() }
	return !b.language.CanFail(request.Habits, request.Chain, game.TabulatedTurns(), movesOf)
}

func (b *Builder[T]) compile(spec Spec) (*checkedSpec[T], error) {
	if len(spec.Habits) > limits.MaxHabits {
		return nil, fmt.Errorf("a strategy has at most %d habits, not %d", limits.MaxHabits, len(spec.Habits))
	}
	isShare := spec.Mistakes >= 0 && spec.Mistakes <= 1 // NaN is none.
	if !isShare {
		return nil, fmt.Errorf("mistakes is a share of moves, from 0 to 1, not %v", spec.Mistakes)
	}
	playerReads, err := b.checkPlayer(spec)
	if err != nil {
		return nil, err
	}

	checked := &checkedSpec[T]{failure: new(expression.Failure), habitsRead: registry.ReadsDice, needs: playerReads.Needs()}
	for _, h := range spec.Habits {
		compiled, needs, err := b.compileHabit(h, checked.failure)
		if err != nil {
			return nil, err
		}
		if spec.Adapt && needs.Reads > registry.ReadsUpper {
			return nil, fmt.Errorf("adapt plans only around habits that read no more than the dice, the open boxes "+
				"and the upper total, but %q reads %s", b.catalogue.Label(h), cmp.Or(needs.Variable, "more"))
		}
		checked.chain = append(checked.chain, compiled)
		checked.habitsRead = max(checked.habitsRead, needs.Reads)
		checked.needs = checked.needs.And(needs)
	}
	return checked, nil
}

// checkPlayer checks a strategy's base player or program, and returns how much that reads.
func (b *Builder[T]) checkPlayer(spec Spec) (registry.Reads, error) {
	if spec.Program != nil {
		return b.checkProgram(spec)
	}
	player, known := b.players[spec.Player]
	if !known {
		return 0, fmt.Errorf("%s has no player %q", b.catalogue.Name, spec.Player)
	}
	if err := b.checkParameters(spec, player.PlayerInfo); err != nil {
		return 0, err
	}
	return player.Reads, player.check(new(spec.forGame()))
}

func (b *Builder[T]) checkProgram(spec Spec) (registry.Reads, error) {
	program := spec.Program
	if spec.Player != "" || len(program.Command) == 0 || program.Timeout <= 0 {
		return 0, errors.New("a program needs a command and a timeout, and takes the place of a player")
	}
	var noParameters registry.PlayerInfo
	if err := b.checkParameters(spec, noParameters); err != nil {
		return 0, err
	}
	if program.Watch {
		return registry.ReadsOpponents, nil
	}
	return registry.ReadsSheet, nil
}

// checkParameters refuses a parameter that the player's row does not take.
func (b *Builder[T]) checkParameters(spec Spec, player registry.PlayerInfo) error {
	takesScore := func(p registry.PlayerInfo) bool { return p.TakesScore }
	takesModel := func(p registry.PlayerInfo) bool { return p.TakesModel }
	takesWeights := func(p registry.PlayerInfo) bool { return len(p.Weights) > 0 }
	switch {
	case spec.Score != 0 && !takesScore(player):
		return b.misplacedParameter("score", "is", takesScore)
	case spec.Model != nil && !takesModel(player):
		return b.misplacedParameter("model", "is", takesModel)
	case spec.Adapt && !player.TakesAdapt:
		return errors.New("adapt is for Yacht's player optimal only, since it takes solving the game exactly")
	case spec.Weights != nil && !takesWeights(player):
		return b.misplacedParameter("weights", "are", takesWeights)
	}
	return b.checkWeights(spec.Weights, player.Weights)
}

// misplacedParameter returns the error that says which players do take a parameter.
func (b *Builder[T]) misplacedParameter(key, verb string, takesIt func(registry.PlayerInfo) bool) error {
	var names []string
	for _, entry := range b.catalogue.Players {
		if takesIt(b.players[entry.Name].PlayerInfo) {
			names = append(names, entry.Name)
		}
	}
	if len(names) == 0 {
		return fmt.Errorf("no player of %s takes the key %s", b.catalogue.Name, key)
	}
	return fmt.Errorf("%s %s for the player %s only", key, verb, strings.Join(names, " or "))
}

func (b *Builder[T]) checkWeights(given map[string]float64, known []registry.Weight) error {
	const largestWeight = 1e9
	var names []string
	for _, weight := range known {
		names = append(names, weight.Name)
	}
	for _, name := range slices.Sorted(maps.Keys(given)) {
		isKnown := slices.Contains(names, name)
		if !isKnown && slices.Contains(b.catalogue.Boxes.Names(), name) {
			return b.unknownBox(name)
		}
		if !isKnown {
			return spelling.Unknown("weight", name, names)
		}
		inRange := math.Abs(given[name]) <= largestWeight // NaN is not.
		if !inRange {
			return fmt.Errorf("the weight of %s must be within ±%g, not %v", name, largestWeight, given[name])
		}
	}
	return nil
}

// compileHabit checks a habit and makes it ready to apply. Its expressions report to failure.
func (b *Builder[T]) compileHabit(h Habit, failure *expression.Failure) (habit.Habit[T], registry.Needs, error) {
	compiled, needs, err := b.compileWithoutCondition(h, failure)
	if err != nil || h.When == "" {
		return compiled, needs, err
	}
	conditional, conditionNeeds, err := b.language.When(h.When, compiled, failure)
	return conditional, needs.And(conditionNeeds), err
}

func (b *Builder[T]) compileWithoutCondition(h Habit, failure *expression.Failure) (habit.Habit[T], registry.Needs, error) {
	row, known := b.habits[h.Name]
	if !known {
		return nil, registry.Needs{}, fmt.Errorf("%s has no habit %q", b.catalogue.Name, h.Name)
	}
	info := row.Info()
	if err := info.Check(h); err != nil {
		return nil, registry.Needs{}, err
	}
	for _, box := range h.Boxes {
		if !slices.Contains(b.language.Boxes, box) {
			return nil, registry.Needs{}, b.unknownBox(box)
		}
	}
	if row.Takes == registry.TakesExpression {
		return b.language.Habit(h, failure)
	}
	return row.New(h), row.Reads.Needs(), nil
}

func (b *Builder[T]) unknownBox(box string) error {
	if inOtherRules := slices.Contains(b.catalogue.Boxes.Names(), box); inOtherRules {
		return fmt.Errorf("%s has no box %s", b.setup.RuleSet().Name(), box)
	}
	return spelling.Unknown("box", box, b.language.Boxes)
}
